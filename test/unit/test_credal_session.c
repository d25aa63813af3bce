/* Credal interviews: answers, rules and saving. */
#include "support/check.h"
#include "support/corners.h"
#include "support/dilemmas.h"
#include "support/instruction_sets.h"

#include "base/record.h"

#include <stdio.h>
#include <string.h>

enum { YES = PE_CREDAL_DESIRABLE, NO = PE_CREDAL_UNDESIRABLE, SKIP = PE_CREDAL_UNRESOLVED };

typedef struct record {
    size_t size;
    uint8_t bytes[2048];
} record;

static pe_credal_session *coin_session(void) {
    pe_credal *credal = coin_problem();
    pe_credal_session *session = NULL;
    assert_ok(pe_credal_session_create(credal, NULL, &session));
    pe_credal_free(credal);
    return session;
}

static uint64_t contenders(const pe_credal_session *session) {
    pe_credal *known = NULL;
    assert_ok(pe_credal_session_result(session, &known));
    const uint64_t kept = kept_by(known, PE_CREDAL_MAXIMAL);
    pe_credal_free(known);
    return kept;
}

static size_t next(pe_credal_session *session) {
    size_t question = SIZE_MAX;
    assert_ok(pe_credal_session_next_question(session, &question));
    return question;
}

static void check_history(const pe_credal_session *session, size_t index, size_t question,
                          int32_t answer) {
    size_t asked = 0;
    int32_t said = 0;
    assert_ok(pe_credal_session_history(session, index, &asked, &said));
    assert_int_equal(asked, question);
    assert_int_equal(said, answer);
}

static record saved(const pe_credal_session *session) {
    record out = {0};
    assert_ok(pe_credal_session_save(session, out.bytes, sizeof out.bytes, &out.size));
    return out;
}

TEST(answers_are_replaced_undone_and_refused) {
    pe_credal_session *session = coin_session();
    const size_t first = next(session);
    assert_fails(pe_credal_session_undo(session), PE_ERR_NO_ANSWER, "no answer");
    assert_ok(pe_credal_session_answer(session, 0, YES));
    assert_ok(pe_credal_session_answer(session, 0, YES));
    assert_fails(pe_credal_session_answer(session, 1, YES), PE_ERR_CONTRADICTION, "cannot hold");
    assert_fails(pe_credal_session_assess(session, (double[]){-2, 1}, 2), PE_ERR_CONTRADICTION,
                 "cannot hold");
    assert_fails(pe_credal_session_answer(session, 7, YES), PE_ERR_ARGUMENT, "question 7");
    assert_fails(pe_credal_session_answer(session, 2, 0), PE_ERR_ARGUMENT, "answer 0");
    assert_ok(pe_credal_session_answer(session, 2, NO));
    assert_int_equal(pe_credal_session_stop_reason(session), PE_STOP_DECIDED);
    assert_fails(pe_credal_session_next_question(session, &(size_t){0}), PE_ERR_NO_QUERY, "beats");
    assert_int_equal(contenders(session), 1 << 2);
    assert_ok(pe_credal_session_answer(session, 2, YES));
    assert_int_equal(contenders(session), 1 << 0);
    assert_fails(pe_credal_session_answer(session, 0, NO), PE_ERR_CONTRADICTION, "cannot hold");
    assert_int_equal(pe_credal_session_answer_count(session), 2);
    check_history(session, 0, 0, YES);
    check_history(session, 1, 2, YES);
    assert_ok(pe_credal_session_undo(session));
    check_history(session, 1, 2, NO);
    assert_ok(pe_credal_session_undo(session));
    assert_ok(pe_credal_session_undo(session));
    assert_int_equal(next(session), first);
    pe_credal_session_free(session);
}

TEST(a_session_that_cannot_decide_says_what_is_known) {
    pe_credal *credal = coin_problem();
    pe_options *options = NULL;
    pe_credal_session *session = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_set_int(options, "max_questions", 6));
    assert_ok(pe_credal_session_create(credal, options, &session));
    for (size_t asked = 0; asked < 7; asked++) {
        assert_int_equal(pe_credal_session_stop_reason(session),
                         asked < 6 ? PE_STOP_NONE : PE_STOP_MAX_QUESTIONS);
        assert_ok(pe_credal_session_answer(session, next(session), SKIP));
    }
    assert_int_equal(pe_credal_session_stop_reason(session), PE_STOP_EXHAUSTED);
    assert_fails(pe_credal_session_next_question(session, &(size_t){0}), PE_ERR_NO_QUERY,
                 "add others");
    assert_int_equal(contenders(session), kept_by(credal, PE_CREDAL_MAXIMAL));
    pe_credal_session_free(session);
    assert_ok(pe_credal_assess(credal, (double[]){-1, 0}, 1, 2));
    assert_fails(pe_credal_session_create(credal, NULL, &session), PE_ERR_CONTRADICTION,
                 "incoherent");
    pe_options_free(options);
    pe_credal_free(credal);
}

TEST(the_log_has_a_limit) {
    pe_credal_session *session = coin_session();
    for (size_t i = 0; i < PE_CREDAL_MAX_STATEMENTS - 2; i++) {
        assert_ok(pe_credal_session_assess(session, (double[]){1, 0}, 2));
    }
    assert_fails(pe_credal_session_answer(session, 0, YES), PE_ERR_LIMIT, "1000 statements");
    assert_int_equal(pe_credal_session_answer_count(session), PE_CREDAL_MAX_STATEMENTS - 2);
    pe_credal_session_free(session);
}

static size_t truly_best(const trial *drawn) {
    const size_t states = drawn->shape.states;
    size_t best = 0;
    for (size_t action = 1; action < drawn->shape.actions; action++) {
        double gain = 0;
        for (size_t j = 0; j < states; j++) {
            gain += drawn->belief[j] *
                    (drawn->payoffs[action * states + j] - drawn->payoffs[best * states + j]);
        }
        best = gain > 0 ? action : best;
    }
    return best;
}

/* Goes on from a saved copy after each answer, which must ask what the original would. */
static size_t interview(const pe_credal *credal, const trial *drawn, const char *rule) {
    pe_credal_session *session = NULL;
    bool decidable = false;
    assert_ok(trial_start(drawn, rule, &session));
    while (pe_credal_session_stop_reason(session) == PE_STOP_NONE) {
        const size_t question = next(session);
        const record copy = saved(session);
        pe_credal_session_free(session);
        assert_ok(pe_credal_session_load(credal, copy.bytes, copy.size, &session));
        assert_int_equal(next(session), question);
        assert_ok(pe_credal_session_answer(session, question, trial_answer(drawn, question)));
    }
    assert_ok(trial_is_decidable(drawn, &decidable));
    assert_int_equal(pe_credal_session_stop_reason(session),
                     decidable ? PE_STOP_DECIDED : PE_STOP_EXHAUSTED);
    assert_true(contenders(session) >> truly_best(drawn) & 1);
    const size_t asked = pe_credal_session_answer_count(session);
    pe_credal_session_free(session);
    return asked;
}

TEST(every_rule_decides_rightly_whenever_the_answers_can) {
    static const char *const rules[] = {"random", "width", "semi", "vote"};
    static trial drawn;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        const trial_shape shape = {3 + seed % 3, 20, 2 + seed % 4, seed % 2 == 0 ? 0 : 0.05};
        pe_credal *credal = drawn_problem(shape, seed, &drawn);
        size_t fewest = 0;
        assert_ok(trial_fewest_questions(&drawn, &fewest));
        for (size_t rule = 0; rule < COUNT(rules); rule++) {
            assert_true(interview(credal, &drawn, rules[rule]) >= fewest);
        }
        pe_credal_free(credal);
    }
}

static void answer_at_random(pe_i_random *random, const pe_credal *credal,
                             const pe_options *options) {
    pe_credal_session *session = NULL;
    assert_ok(pe_credal_session_create(credal, options, &session));
    while (pe_credal_session_stop_reason(session) == PE_STOP_NONE) {
        const size_t question = next(session);
        const int32_t answer = YES + (int32_t)pe_i_random_below(random, 2);
        /* An answer that leaves a sliver within the tolerance is refused. */
        if (pe_credal_session_answer(session, question, answer) == PE_ERR_CONTRADICTION) {
            assert_ok(pe_credal_session_answer(session, question, SKIP));
        }
        assert_int_not_equal(contenders(session), 0);
    }
    pe_credal *known = NULL;
    assert_ok(pe_credal_session_result(session, &known));
    assert_int_not_equal(kept_by(known, PE_CREDAL_MINIMAX_REGRET), 0);
    assert_int_not_equal(kept_by(known, PE_CREDAL_E_ADMISSIBLE), 0);
    pe_credal_free(known);
    pe_credal_session_free(session);
}

static void end_on_awkward_problems(const char *instruction_set) {
    static const char *const rules[] = {"random", "width", "semi", "vote"};
    pe_i_random random = {(uint64_t)instruction_set[3]};
    pe_options *options = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_set_string(options, "instruction_set", instruction_set));
    for (size_t i = 0; i < 200; i++) {
        const size_t states = 1 + pe_i_random_below(&random, 5);
        const size_t actions = 1 + pe_i_random_below(&random, 4);
        double gambles[16 * 5];
        pe_credal *credal = NULL;
        pe_credal_sets *sets = NULL;
        draw_walls(&random, i % WALL_KINDS, 16, states, gambles);
        assert_ok(pe_credal_create(gambles + i % 13 * states, actions, states, NULL, &credal));
        assert_ok(pe_credal_add_questions(credal, gambles, 16, states));
        assert_ok(pe_credal_search(credal, NULL, &sets));
        assert_ok(pe_options_set_string(options, "rule", rules[i % COUNT(rules)]));
        answer_at_random(&random, credal, options);
        pe_credal_sets_free(sets);
        pe_credal_free(credal);
    }
    pe_options_free(options);
}

TEST(every_rule_ends_on_awkward_problems) {
    under_each_instruction_set(end_on_awkward_problems);
}

static size_t total_questions(trial_shape shape, uint64_t last_seed, const char *rule) {
    static trial drawn;
    size_t total = 0;
    for (uint64_t seed = 1; seed <= last_seed; seed++) {
        bool decidable = false;
        size_t asked = 0;
        assert_true(trial_draw(shape, seed, &drawn));
        assert_ok(trial_is_decidable(&drawn, &decidable));
        assert_ok(decidable ? trial_interview(&drawn, rule, &asked) : PE_OK);
        total += asked;
    }
    return total;
}

/* An independent implementation gave means of 3.22 and 3.02 over these 1,000 decidable runs. */
TEST(width_and_semi_ask_as_specified) {
    const trial_shape shape = {4, 30, 2, 0};
    assert_in_range(total_questions(shape, 1301, "width"), 3215, 3225);
    assert_in_range(total_questions(shape, 1301, "semi"), 3015, 3025);
}

TEST(vote_asks_a_quarter_fewer_than_width) {
    const trial_shape shape = {5, 40, 4, 0};
    assert_true(4 * total_questions(shape, 60, "vote") < 3 * total_questions(shape, 60, "width"));
}

TEST(the_first_saved_format_loads) {
    record fixture = {0};
    FILE *file = fopen(TEST_DIRECTORY "/fixtures/credal-1.session", "rb");
    assert_non_null(file);
    fixture.size = fread(fixture.bytes, 1, sizeof fixture.bytes, file);
    fclose(file);
    pe_credal *credal = coin_problem();
    pe_credal_session *session = NULL;
    assert_ok(pe_credal_session_load(credal, fixture.bytes, fixture.size, &session));
    check_history(session, 0, 5, SKIP);
    check_history(session, 1, SIZE_MAX, YES);
    check_history(session, 2, 2, YES);
    assert_int_equal(contenders(session), 1 << 0);
    assert_ok(pe_credal_session_undo(session));
    assert_int_equal(contenders(session), 1 << 2);
    pe_credal_session_free(session);
    pe_credal_free(credal);
}

TEST(answers_follow_their_gambles_into_a_changed_problem) {
    pe_credal_session *session = coin_session(), *loaded = NULL;
    assert_ok(pe_credal_session_answer(session, 0, NO));
    assert_ok(pe_credal_session_answer(session, 2, NO));
    assert_ok(pe_credal_session_answer(session, 0, YES));
    const record copy = saved(session);
    pe_credal *changed = NULL, *larger = NULL;
    assert_ok(pe_credal_create((double[]){0, 1, 1, 0}, 2, 2, NULL, &changed));
    assert_ok(pe_credal_add_questions(changed, (double[]){1, -2, 5, -1}, 2, 2));
    assert_ok(pe_credal_assess(changed, (double[]){4, -5}, 1, 2));
    assert_ok(pe_credal_session_load(changed, copy.bytes, copy.size, &loaded));
    check_history(loaded, 0, 0, NO);
    check_history(loaded, 1, SIZE_MAX, YES);
    assert_fails(pe_credal_session_undo(loaded), PE_ERR_CONTRADICTION, "cannot hold");
    assert_int_equal(contenders(loaded), 1 << 1);
    pe_credal_session_free(loaded);
    assert_ok(pe_credal_assess(changed, (double[]){1, -3}, 1, 2));
    assert_fails(pe_credal_session_load(changed, copy.bytes, copy.size, &loaded), PE_ERR_MISMATCH,
                 "cannot all hold");
    assert_ok(pe_credal_create((double[]){0, 1, 1}, 1, 3, NULL, &larger));
    assert_fails(pe_credal_session_load(larger, copy.bytes, copy.size, &loaded), PE_ERR_MISMATCH,
                 "2 states");
    pe_credal_free(larger);
    pe_credal_free(changed);
    pe_credal_session_free(session);
}

/* A body whose checksum is right: the states, the count, and one answer's three numbers. */
static void write_forgery(pe_i_writer *writer, const void *subject) {
    const uint32_t *numbers = subject;
    const pe_options options = pe_i_options_copy(NULL);
    pe_i_write_options(writer, &options);
    for (size_t i = 0; i < 5; i++) {
        pe_i_write_u32(writer, numbers[i]);
    }
    pe_i_write_doubles(writer, (double[]){1, -1}, 2);
}

TEST(damaged_records_are_refused) {
    const uint32_t forgeries[][5] = {{2, 1, 1, YES, 0},
                                     {2, 1, 1, 4, 0},
                                     {2, 1, 1, YES, 1},
                                     {2, 0, 1, YES, 0},
                                     {2, ~0U, 1, YES, 0}};
    pe_credal *credal = coin_problem();
    pe_credal_session *session = NULL, *loaded = NULL;
    record copy;
    for (size_t i = 0; i < COUNT(forgeries); i++) {
        assert_ok(pe_i_record_save("PECR", 1, write_forgery, forgeries[i], copy.bytes,
                                   sizeof copy.bytes, &copy.size));
        assert_int_equal(pe_credal_session_load(credal, copy.bytes, copy.size, &session),
                         i == 0 ? PE_OK : PE_ERR_FORMAT);
    }
    copy = saved(session);
    for (size_t i = 0; i < copy.size; i++) {
        assert_int_equal(pe_credal_session_load(credal, copy.bytes, i, &loaded), PE_ERR_FORMAT);
        copy.bytes[i] ^= 4;
        assert_int_equal(pe_credal_session_load(credal, copy.bytes, copy.size, &loaded),
                         PE_ERR_FORMAT);
        copy.bytes[i] ^= 4;
    }
    pe_credal_session_free(session);
    pe_credal_free(credal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_replaced_undone_and_refused),
        cmocka_unit_test(a_session_that_cannot_decide_says_what_is_known),
        cmocka_unit_test(the_log_has_a_limit),
        cmocka_unit_test(every_rule_decides_rightly_whenever_the_answers_can),
        cmocka_unit_test(every_rule_ends_on_awkward_problems),
        cmocka_unit_test(width_and_semi_ask_as_specified),
        cmocka_unit_test(vote_asks_a_quarter_fewer_than_width),
        cmocka_unit_test(the_first_saved_format_loads),
        cmocka_unit_test(answers_follow_their_gambles_into_a_changed_problem),
        cmocka_unit_test(damaged_records_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
