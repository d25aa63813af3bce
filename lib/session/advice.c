/* The recommendation, its regret, and how well the answers fit: what a method says for itself. */
#include "base/error.h"
#include "base/memory.h"
#include "session/session.h"

pe_status pe_session_recommend(pe_session *session, size_t *row) {
    PE_REQUIRE(row);
    PE_TRY(pe_i_session_ready(session));
    if (!session->memo.has_recommendation) {
        PE_TRY(session->method->recommend(session->state, &session->memo.recommendation));
        session->memo.has_recommendation = true;
    }
    *row = pe_i_shelf_row(session->context.shelf, session->memo.recommendation);
    return PE_OK;
}

static pe_status own_regret(pe_session *session, bool worst_case, double *out) {
    PE_REQUIRE(out);
    PE_TRY(pe_i_session_ready(session));
    if (worst_case != (session->method->regret_against != NULL)) {
        return pe_i_session_lacks(session, worst_case
                                               ? "a minimax regret; ask for the expected regret"
                                               : "an expected regret; ask for the minimax regret");
    }
    double regret = 0;
    PE_TRY(session->method->regret(session->state, &regret));
    *out = regret * pe_i_session_space(session)->spread;
    return PE_OK;
}

pe_status pe_session_expected_regret(pe_session *session, double *out) {
    return own_regret(session, false, out);
}

pe_status pe_session_minimax_regret(pe_session *session, double *out) {
    return own_regret(session, true, out);
}

static pe_status regret_against(pe_session *session, size_t row, const size_t *rival, double *out) {
    PE_REQUIRE(out);
    PE_TRY(pe_i_session_ready(session));
    const pe_i_space *space = pe_i_session_space(session);
    if (session->method->regret_against == NULL) {
        return pe_i_session_lacks(session, "worst-case regrets");
    }
    PE_TRY(pe_i_check_index("row", row, space->table->rows));
    PE_TRY(pe_i_check_index("row", rival == NULL ? row : *rival, space->table->rows));
    double *features = PE_NEW(double, 2 * space->feature_count);
    if (features == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    double *rival_features = NULL;
    pe_i_session_row_features(session, row, features);
    if (rival != NULL) {
        rival_features = features + space->feature_count;
        pe_i_session_row_features(session, *rival, rival_features);
    }
    double regret = 0;
    const pe_status status =
        session->method->regret_against(session->state, features, rival_features, &regret);
    if (status == PE_OK) {
        *out = regret * space->spread;
    }
    pe_i_free(features);
    return status;
}

pe_status pe_session_max_regret(pe_session *session, size_t row, double *out) {
    return regret_against(session, row, NULL, out);
}

pe_status pe_session_pairwise_regret(pe_session *session, size_t row, size_t rival, double *out) {
    return regret_against(session, row, &rival, out);
}

pe_status pe_session_answer_fit(pe_session *session, double *out, size_t capacity) {
    PE_REQUIRE(out);
    PE_TRY(pe_i_session_ready(session));
    const pe_i_log *log = &session->context.log;
    if (session->method->fit == NULL) {
        return pe_i_session_lacks(session, "the fit of answers");
    }
    PE_TRY(pe_i_check_capacity(capacity, log->standing_count));
    PE_TRY(session->method->fit(session->state, out));
    /* Spread from the back, to make room for the skips. */
    size_t evidence = pe_i_log_evidence_count(log);
    for (size_t place = log->standing_count; place-- > 0;) {
        out[place] = pe_i_log_standing(log, place)->answer == PE_ANSWER_SKIP ? 1 : out[--evidence];
    }
    return PE_OK;
}
