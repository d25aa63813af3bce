#include "credal/session.h"

#include "base/error.h"
#include "base/memory.h"
#include "credal/situation.h"

pe_status pe_credal_session_create(const pe_credal *credal, const pe_options *options,
                                   pe_credal_session **out) {
    PE_REQUIRE(credal);
    PE_REQUIRE(out);
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open_coherent(credal, 0, &cone));
    pe_i_cone_close(&cone);
    pe_credal_session *session = PE_NEW_ZEROED(pe_credal_session, 1);
    if (session == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    session->options = pe_i_options_copy(options);
    pe_status status = pe_i_isa_choose(session->options.instruction_set, &session->isa);
    if (status == PE_OK) {
        status = pe_i_credal_copy(credal, &session->problem);
    }
    if (status != PE_OK) {
        pe_credal_session_free(session);
        return status;
    }
    *out = session;
    return PE_OK;
}

void pe_credal_session_free(pe_credal_session *session) {
    if (session != NULL) {
        pe_credal_free(session->problem);
        pe_i_free(session->answers);
        pe_i_free(session->gambles.values);
        pe_i_free(session);
    }
}

pe_status pe_credal_session_result(const pe_credal_session *session, pe_credal **out) {
    PE_REQUIRE(session);
    PE_REQUIRE(out);
    const size_t states = session->problem->states;
    pe_credal *known = NULL;
    pe_status status = pe_i_credal_copy(session->problem, &known);
    for (size_t i = 0; status == PE_OK && i < session->gambles.count; i++) {
        const pe_i_credal_answer *answer = &session->answers[i];
        if (!answer->replaced && answer->answer != PE_CREDAL_UNRESOLVED) {
            double gamble[PE_CREDAL_MAX_STATES] = {0};
            pe_i_add_scaled(gamble, answer->answer == PE_CREDAL_DESIRABLE ? 1 : -1,
                            session->gambles.values + i * states, states);
            status = pe_credal_assess(known, gamble, 1, states);
        }
    }
    if (status != PE_OK) {
        pe_credal_free(known);
        return status;
    }
    *out = known;
    return PE_OK;
}

/* The log */

size_t pe_i_credal_standing_answer(const pe_credal_session *session, size_t question) {
    for (size_t i = session->gambles.count; i-- > 0;) {
        if (session->answers[i].question == question) {
            return i; /* the latest, since any earlier one is replaced */
        }
    }
    return SIZE_MAX;
}

/* Puts the last slot of the log back in force, or takes it out of force. */
static void step(pe_credal_session *session, bool forward) {
    const size_t last = forward ? session->gambles.count++ : --session->gambles.count;
    if (session->answers[last].replaces != SIZE_MAX) {
        session->answers[session->answers[last].replaces].replaced = forward;
    }
    session->has_stop = session->has_question = false;
}

pe_status pe_i_credal_log(pe_credal_session *session, pe_i_credal_answer answer,
                          const double *gamble) {
    const size_t count = session->gambles.count;
    if (count == PE_MAX_ANSWERS) {
        return PE_FAIL(PE_ERR_LIMIT, "a session may have at most %d answers", PE_MAX_ANSWERS);
    }
    PE_TRY(PE_RESERVE(session->answers, session->capacity, count + 1));
    PE_TRY(pe_i_gambles_append(&session->gambles, gamble, 1, session->problem->states));
    session->answers[count] = answer;
    session->gambles.count = count;
    step(session, true);
    return PE_OK;
}

pe_status pe_i_credal_check_log(const pe_credal_session *session) {
    pe_credal *known = NULL;
    PE_TRY(pe_credal_session_result(session, &known));
    pe_i_cone cone = {0};
    const pe_status status = pe_i_cone_open_coherent(known, 0, &cone);
    pe_i_cone_close(&cone);
    pe_credal_free(known);
    if (status == PE_ERR_CONTRADICTION) {
        return PE_FAIL(status, "that cannot hold together with the assessment and the other "
                               "answers; change or undo one of those first");
    }
    return status;
}

/* Reverses the step just taken unless the log is sound. */
static pe_status confirm_step(pe_credal_session *session, bool forward) {
    const pe_status status = pe_i_credal_check_log(session);
    if (status != PE_OK) {
        step(session, !forward);
    }
    return status;
}

pe_status pe_credal_session_answer(pe_credal_session *session, size_t question, int32_t answer) {
    PE_REQUIRE(session);
    PE_TRY(pe_i_check_index("question", question, session->problem->questions.count));
    if (answer < PE_CREDAL_DESIRABLE || answer > PE_CREDAL_UNRESOLVED) {
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "answer %d is unknown; use PE_CREDAL_DESIRABLE, _UNDESIRABLE or _UNRESOLVED",
                       (int)answer);
    }
    const size_t earlier = pe_i_credal_standing_answer(session, question);
    if (earlier != SIZE_MAX && session->answers[earlier].answer == answer) {
        return PE_OK;
    }
    PE_TRY(pe_i_credal_log(session, (pe_i_credal_answer){question, answer, earlier, false},
                           pe_i_question(session->problem, question)));
    return confirm_step(session, true);
}

pe_status pe_credal_session_assess(pe_credal_session *session, const double *gamble,
                                   size_t states) {
    PE_REQUIRE(session);
    PE_TRY(pe_i_check_gambles(session->problem, "gamble", gamble, 1, states));
    PE_TRY(pe_i_credal_log(
        session, (pe_i_credal_answer){SIZE_MAX, PE_CREDAL_DESIRABLE, SIZE_MAX, false}, gamble));
    return confirm_step(session, true);
}

pe_status pe_credal_session_undo(pe_credal_session *session) {
    PE_REQUIRE(session);
    if (session->gambles.count == 0) {
        return PE_FAIL(PE_ERR_NO_ANSWER, "there is no answer to undo");
    }
    step(session, false);
    /* An answer that counts again may not fit the assessment that the session was loaded on. */
    const bool revives = session->answers[session->gambles.count].replaces != SIZE_MAX;
    return revives ? confirm_step(session, false) : PE_OK;
}

size_t pe_credal_session_answer_count(const pe_credal_session *session) {
    size_t count = 0;
    for (size_t i = 0; session != NULL && i < session->gambles.count; i++) {
        count += !session->answers[i].replaced;
    }
    return count;
}

pe_status pe_credal_session_history(const pe_credal_session *session, size_t index,
                                    size_t *question, int32_t *answer) {
    PE_REQUIRE(session);
    PE_REQUIRE(question);
    PE_REQUIRE(answer);
    PE_TRY(pe_i_check_index("answer", index, pe_credal_session_answer_count(session)));
    const pe_i_credal_answer *entry = session->answers;
    while (entry->replaced || index-- > 0) {
        entry++;
    }
    *question = entry->question;
    *answer = entry->answer;
    return PE_OK;
}

/* Looking ahead */

static pe_status pick(const pe_credal_session *session, pe_i_situation *situation, size_t *out) {
    pe_i_random random =
        pe_i_random_stream(session->options.seed, pe_credal_session_answer_count(session));
    switch (session->options.rule) {
    case PE_I_RULE_VOTE:
        return pe_i_pick_by_vote(situation, session->isa, &random, out);
    case PE_I_RULE_SEMI:
        return pe_i_pick_by_semi(situation, out);
    case PE_I_RULE_WIDTH:
        return pe_i_pick_by_width(situation, NULL, out);
    default:
        *out = pe_i_random_below(&random, situation->open_count);
        return PE_OK;
    }
}

static pe_status look_at(pe_credal_session *session, const pe_credal *known, bool wants_question,
                         pe_i_situation *situation) {
    uint64_t asked[PE_CREDAL_MAX_QUESTIONS / 64] = {0};
    for (size_t i = 0; i < session->gambles.count; i++) {
        if (session->answers[i].question != SIZE_MAX) {
            pe_i_bits_add(asked, session->answers[i].question);
        }
    }
    PE_TRY(pe_i_situation_assess(known, asked, situation));
    session->has_stop = true;
    session->stop = situation->maximal_count == 1 ? PE_STOP_DECIDED
                    : situation->open_count == 0  ? PE_STOP_EXHAUSTED
                                                  : PE_STOP_NONE;
    if (wants_question && session->stop == PE_STOP_NONE) {
        size_t position = 0;
        PE_TRY(pick(session, situation, &position));
        session->question = situation->open[position];
        session->has_question = true;
    }
    return PE_OK;
}

static pe_status look_ahead(pe_credal_session *session, bool wants_question) {
    if (session->has_stop &&
        (!wants_question || session->has_question || session->stop != PE_STOP_NONE)) {
        return PE_OK;
    }
    pe_credal *known = NULL;
    pe_i_situation situation = {0};
    PE_TRY(pe_credal_session_result(session, &known));
    const pe_status status = look_at(session, known, wants_question, &situation);
    pe_i_situation_release(&situation);
    pe_credal_free(known);
    return status;
}

pe_status pe_credal_session_next_question(pe_credal_session *session, size_t *question) {
    PE_REQUIRE(session);
    PE_REQUIRE(question);
    PE_TRY(look_ahead(session, true));
    if (session->stop != PE_STOP_NONE) {
        return PE_FAIL(PE_ERR_NO_QUERY, "%s",
                       session->stop == PE_STOP_DECIDED
                           ? "one action beats all the others, so there is nothing to ask"
                           : "no question that is left can settle the problem; add others");
    }
    *question = session->question;
    return PE_OK;
}

int32_t pe_credal_session_stop_reason(pe_credal_session *session) {
    if (session == NULL || look_ahead(session, false) != PE_OK) {
        return PE_STOP_NONE;
    }
    const bool is_capped =
        pe_credal_session_answer_count(session) >= (size_t)session->options.max_questions;
    return session->stop == PE_STOP_NONE && is_capped ? PE_STOP_MAX_QUESTIONS : session->stop;
}
