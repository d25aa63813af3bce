/* What to ask next, and whether to ask at all. */
#include "base/error.h"
#include "session/session.h"

/* Whether each of two groups is better than the other at something. */
static bool is_trade_off(const pe_i_context *context, uint32_t a, uint32_t b) {
    const size_t width = context->partition->space.criteria;
    const float *first = context->partition->groups.coordinates + a * width;
    const float *second = context->partition->groups.coordinates + b * width;
    bool ahead = false;
    bool behind = false;
    for (size_t j = 0; j < width; j++) {
        ahead = ahead || first[j] > second[j];
        behind = behind || first[j] < second[j];
    }
    return ahead && behind;
}

/* For someone who goes on when the method has nothing left to ask: any pair of the best groups,
 * trade-offs first. Those groups make more pairs than a session can hold answers. */
static bool find_any_pair(const pe_i_context *context, uint32_t *pair) {
    uint32_t groups[PE_I_MAX_MARKED] = {0};
    size_t count = 0;
    for (uint32_t g = 0; g < context->partition->groups.count && count < PE_I_MAX_MARKED; g++) {
        if (pe_i_shelf_row(context->shelf, g) != PE_I_NONE) {
            groups[count++] = g;
        }
    }
    pe_i_pair_marks retired;
    pe_i_log_mark_retired(&context->log, context->options.allow_repeats != 0, groups, count,
                          &retired);
    bool found = false;
    for (size_t b = 1; b < count; b++) {
        for (size_t a = 0; a < b; a++) {
            const bool trade_off = is_trade_off(context, groups[a], groups[b]);
            if (!pe_i_pair_is_marked(&retired, a, b) && (trade_off || !found)) {
                pair[0] = groups[a];
                pair[1] = groups[b];
                found = true;
                if (trade_off) {
                    return true;
                }
            }
        }
    }
    return found;
}

/* Leaves the method's own question in the memo. */
static pe_status consult(pe_session *session, size_t size) {
    PE_TRY(pe_i_session_ready(session));
    pe_i_memo *memo = &session->memo;
    if (memo->slate_size != size) {
        memo->slate_size = 0;
        PE_TRY(session->method->ask(session->state, size, memo->slate, &memo->slate_count));
        memo->slate_size = size;
    }
    return PE_OK;
}

pe_status pe_session_next_slate(pe_session *session, size_t size, size_t *rows, size_t *count) {
    PE_REQUIRE(session);
    PE_REQUIRE(rows);
    PE_REQUIRE(count);
    PE_TRY(pe_i_session_check_slate(session, size));
    if (session->context.shelf->contender_count == 1) {
        return PE_FAIL(PE_ERR_NO_QUERY, "there is nothing to ask: one row is best in any case");
    }
    PE_TRY(consult(session, size));
    pe_i_memo memo = session->memo;
    if (memo.slate_count == 0) {
        if (!find_any_pair(&session->context, memo.slate)) {
            return PE_FAIL(PE_ERR_NO_QUERY, "every pair has been asked; take the recommendation");
        }
        memo.slate_count = 2;
    }
    for (size_t i = 0; i < memo.slate_count; i++) {
        rows[i] = pe_i_shelf_row(session->context.shelf, memo.slate[i]);
    }
    *count = memo.slate_count;
    return PE_OK;
}

pe_status pe_session_next_query(pe_session *session, size_t *first, size_t *second) {
    PE_REQUIRE(first);
    PE_REQUIRE(second);
    size_t rows[2] = {0};
    size_t count = 0;
    PE_TRY(pe_session_next_slate(session, 2, rows, &count));
    *first = rows[0];
    *second = rows[1];
    return PE_OK;
}

static pe_status find_stop(pe_session *session, int32_t *reason) {
    const pe_i_context *context = &session->context;
    if (context->shelf->contender_count == 1) {
        *reason = PE_STOP_DECIDED;
        return PE_OK;
    }
    PE_TRY(pe_i_session_ready(session));
    PE_TRY(session->method->stop(session->state, reason));
    const bool too_soon =
        pe_i_log_evidence_count(&context->log) <
        pe_i_question_count(context->options.min_questions, session->method->min_questions);
    if (*reason != PE_STOP_NONE &&
        !(too_soon && (*reason == PE_STOP_TOLERANCE || *reason == PE_STOP_CONFIDENCE))) {
        return PE_OK;
    }
    if (context->log.standing_count >=
        pe_i_question_count(context->options.max_questions, session->method->max_questions)) {
        *reason = PE_STOP_MAX_QUESTIONS;
        return PE_OK;
    }
    PE_TRY(consult(session, session->memo.slate_size == 0 ? 2 : session->memo.slate_size));
    *reason = session->memo.slate_count == 0 ? PE_STOP_EXHAUSTED : PE_STOP_NONE;
    return PE_OK;
}

int32_t pe_session_stop_reason(pe_session *session) {
    if (session == NULL) {
        return PE_STOP_NONE;
    }
    int32_t reason = PE_STOP_NONE;
    if (!session->memo.has_stop && find_stop(session, &reason) == PE_OK) {
        session->memo.has_stop = true;
        session->memo.stop = reason;
    }
    return session->memo.stop;
}
