/* Every public call with NULLs, bad indices and short arrays: an error that names the cause. */
#include "support/every.h"

#include <math.h>

enum { ROWS = 3, CRITERIA = 2 };

static const double values[] = {1, 0, 0, 0.9, 0.6, 0.5};
static const size_t pair[] = {0, 1};

/* Any output may go to these. A refused call must leave them zero. */
static double x[16];
static size_t n[8];

static void check_refusal(pe_status actual, pe_status expected, const char *words, int line) {
    static const uint8_t zeros[sizeof x];
    check_status(actual, expected, words, __FILE__, line);
    assert_memory_equal(x, zeros, sizeof x);
    assert_memory_equal(n, zeros, sizeof n);
}

#define IS_NULL(call) check_refusal((call), PE_ERR_ARGUMENT, "is NULL", __LINE__)
#define IS_BAD(call, words) check_refusal((call), PE_ERR_ARGUMENT, (words), __LINE__)
#define IS_SHORT(call) check_refusal((call), PE_ERR_CAPACITY, "", __LINE__)

/* Makes the call once for each of its `count` pointers: there, P(i, pointer) is NULL for one i. */
#define EACH_NULL(count, call)                                                                     \
    for (int missing = 0; missing < (count); missing++)                                            \
    IS_NULL(call)
#define P(i, pointer) (missing == (i) ? NULL : (pointer))

static interview begin(const char *method, int32_t model) {
    interview talk = plan_interview(values, ROWS, CRITERIA, model);
    begin_interview(&talk, method);
    assert_ok(pe_session_answer(talk.session, 0, 2, PE_ANSWER_FIRST));
    return talk;
}

TEST(null_handles_are_freed_and_measured) {
    pe_options_free(NULL);
    pe_problem_free(NULL);
    pe_partition_free(NULL);
    pe_session_free(NULL);
    pe_analysis_free(NULL);
    assert_int_equal(pe_partition_rows(NULL) + pe_partition_criteria(NULL), 0);
    assert_int_equal(pe_session_answer_count(NULL) + pe_analysis_ranks(NULL), 0);
    assert_int_equal(pe_session_stop_reason(NULL), PE_STOP_NONE);
    assert_non_null(pe_status_string(INT32_MIN));
    assert_non_null(pe_status_string(INT32_MAX));
}

TEST(options) {
    pe_options *o = NULL;
    int64_t whole = 0;
    const char *text = NULL;
    IS_NULL(pe_options_create(NULL));
    assert_ok(pe_options_create(&o));
    EACH_NULL(2, pe_options_set_int(P(0, o), P(1, "seed"), 1));
    EACH_NULL(2, pe_options_set_double(P(0, o), P(1, "delta"), 1));
    EACH_NULL(3, pe_options_set_string(P(0, o), P(1, "method"), P(2, "minimax")));
    EACH_NULL(3, pe_options_get_int(P(0, o), P(1, "seed"), P(2, &whole)));
    EACH_NULL(3, pe_options_get_double(P(0, o), P(1, "delta"), P(2, x)));
    EACH_NULL(3, pe_options_get_string(P(0, o), P(1, "method"), P(2, &text)));
    IS_NULL(pe_options_set_progress(NULL, NULL, NULL));
    pe_options_free(o);
}

TEST(problems) {
    pe_problem *p = NULL;
    EACH_NULL(2, pe_problem_create(P(0, values), ROWS, CRITERIA, 0, 0, P(1, &p)));
    IS_BAD(pe_problem_create(values, 0, CRITERIA, 0, 0, &p), "no rows");
    IS_BAD(pe_problem_create(values, ROWS, 0, 0, 0, &p), "no criteria");
    IS_BAD(pe_problem_create(values, ROWS, CRITERIA, MODELS, 0, &p), "model");
    IS_BAD(pe_problem_create(values, ROWS, CRITERIA, 0, -1, &p), "scale");
    assert_ok(pe_problem_create(values, ROWS, CRITERIA, PE_MODEL_WOWA, 0, &p));
    IS_NULL(pe_problem_set_direction(NULL, 0, PE_MINIMIZE));
    IS_NULL(pe_problem_set_range(NULL, 0, 0, 1));
    IS_NULL(pe_problem_set_importance(NULL, 0, 1));
    IS_NULL(pe_problem_bound_weight(NULL, 0, 0, 1));
    IS_NULL(pe_problem_bound_ratio(NULL, 0, 1, 0, 1));
    EACH_NULL(2, pe_problem_add_constraint(P(0, p), P(1, values), CRITERIA, 0, 1));
    EACH_NULL(2, pe_problem_order_weights(P(0, p), P(1, pair), 2));
    IS_BAD(pe_problem_set_direction(p, CRITERIA, PE_MINIMIZE), "criterion 2");
    IS_BAD(pe_problem_set_direction(p, 0, 2), "direction");
    IS_BAD(pe_problem_set_range(p, SIZE_MAX, 0, 1), "criterion");
    IS_BAD(pe_problem_set_importance(p, CRITERIA, 1), "criterion 2");
    IS_BAD(pe_problem_set_importance(p, 0, NAN), "importance");
    IS_BAD(pe_problem_bound_weight(p, CRITERIA, 0, 1), "criterion 2");
    IS_BAD(pe_problem_bound_weight(p, 0, NAN, 1), "bounds");
    IS_BAD(pe_problem_bound_ratio(p, 0, CRITERIA, 0, 1), "criterion 2");
    IS_BAD(pe_problem_add_constraint(p, values, 1, 0, 1), "coefficients");
    IS_BAD(pe_problem_order_weights(p, (size_t[]){0, CRITERIA}, 2), "criterion 2");
    pe_problem_free(p);
}

TEST(partitions) {
    interview talk = begin("polyhedral", PE_MODEL_WEIGHTED_SUM);
    pe_partition *p = talk.partition;
    EACH_NULL(2, pe_partition_build(P(0, talk.problem), NULL, P(1, &p)));
    EACH_NULL(2, pe_partition_representative(P(0, p), 0, P(1, n)));
    EACH_NULL(2, pe_partition_prior(P(0, p), P(1, x), ROWS));
    EACH_NULL(2, pe_partition_prior_error(P(0, p), P(1, x)));
    EACH_NULL(2, pe_partition_centroid(P(0, p), 0, P(1, x), CRITERIA));
    EACH_NULL(2, pe_partition_vertices(P(0, p), 0, x, COUNT(x), P(1, n)));
    EACH_NULL(2, pe_partition_max_regret(P(0, p), 0, 1, 0, P(1, x)));
    IS_BAD(pe_partition_representative(p, ROWS, n), "row 3");
    IS_BAD(pe_partition_centroid(p, ROWS, x, CRITERIA), "row 3");
    IS_BAD(pe_partition_vertices(p, ROWS, x, COUNT(x), n), "row 3");
    IS_BAD(pe_partition_max_regret(p, ROWS, 1, 0, x), "row 3");
    IS_BAD(pe_partition_max_regret(p, 0, ROWS, 0, x), "row 3");
    IS_BAD(pe_partition_max_regret(p, 0, 1, ROWS, x), "row 3");
    IS_SHORT(pe_partition_prior(p, x, ROWS - 1));
    IS_SHORT(pe_partition_centroid(p, 0, x, CRITERIA - 1));
    IS_SHORT(pe_partition_vertices(p, 0, x, 2 * CRITERIA - 1, n));
    end_interview(&talk);
}

TEST(questions_and_answers) {
    interview talk = begin("adaptive", PE_MODEL_WEIGHTED_SUM);
    pe_session *s = talk.session;
    int32_t answer = 0;
    uint8_t bytes[1] = {0};
    EACH_NULL(2, pe_session_create(P(0, talk.partition), NULL, P(1, &s)));
    EACH_NULL(2, pe_session_options(P(0, s), P(1, &talk.options)));
    EACH_NULL(3, pe_session_next_query(P(0, s), P(1, n), P(2, n)));
    EACH_NULL(3, pe_session_next_slate(P(0, s), 2, P(1, n), P(2, n)));
    EACH_NULL(2, pe_session_answer_slate(P(0, s), P(1, pair), 2, PE_ANSWER_FIRST));
    EACH_NULL(4, pe_session_history(P(0, s), 0, P(1, n), 2, P(2, n), P(3, &answer)));
    EACH_NULL(2, pe_session_save(P(0, s), NULL, 0, P(1, n)));
    EACH_NULL(3, pe_session_load(P(0, talk.partition), P(1, bytes), 1, P(2, &s)));
    IS_NULL(pe_session_answer(NULL, 0, 1, PE_ANSWER_FIRST));
    IS_NULL(pe_session_undo(NULL));
    IS_NULL(pe_session_set_available(NULL, NULL, 0));
    IS_BAD(pe_session_next_slate(s, 1, n, n), "2 to 4");
    IS_BAD(pe_session_next_slate(s, SIZE_MAX, n, n), "2 to 4");
    IS_BAD(pe_session_answer_slate(s, pair, 5, PE_ANSWER_FIRST), "2 to 4");
    IS_BAD(pe_session_answer(s, 0, (size_t)UINT32_MAX + 2, PE_ANSWER_FIRST), "row");
    IS_BAD(pe_session_answer(s, 1, 1, PE_ANSWER_FIRST), "itself");
    IS_BAD(pe_session_answer(s, 0, 1, PE_ANSWER_THIRD), "answer 3");
    IS_BAD(pe_session_answer(s, 0, 1, INT32_MIN), "answer");
    IS_BAD(pe_session_history(s, 1, n, 2, n, &answer), "answer 1");
    IS_BAD(pe_session_set_available(s, bytes, 1), "flags");
    IS_BAD(pe_session_set_available(s, (uint8_t[ROWS]){0}, ROWS), "no row");
    IS_SHORT(pe_session_history(s, 0, n, 1, n, &answer));
    size_t size = 0;
    IS_SHORT(pe_session_save(s, x, 8, &size));
    assert_int_equal(pe_session_answer_count(s), 1);
    end_interview(&talk);
}

TEST(results) {
    interview talk = begin("adaptive", PE_MODEL_ADDITIVE);
    pe_session *s = talk.session;
    EACH_NULL(2, pe_session_recommend(P(0, s), P(1, n)));
    EACH_NULL(2, pe_session_probabilities(P(0, s), P(1, x), ROWS));
    EACH_NULL(3, pe_session_leaders(P(0, s), P(1, n), x, 2, P(2, n)));
    EACH_NULL(3, pe_session_ranking(P(0, s), P(1, n), x, 2, P(2, n)));
    EACH_NULL(3, pe_session_score(P(0, s), P(1, values), 1, CRITERIA, P(2, x)));
    EACH_NULL(4, pe_session_chance_better(P(0, s), P(1, values), P(2, values), CRITERIA, P(3, x)));
    EACH_NULL(2, pe_session_value_curve(P(0, s), 0, P(1, values), 1, x, x, x));
    EACH_NULL(2, pe_session_expected_regret(P(0, s), P(1, x)));
    EACH_NULL(2, pe_session_answer_fit(P(0, s), P(1, x), 1));
    IS_NULL(pe_session_weights(NULL, x, x, x, CRITERIA));
    IS_BAD(pe_session_score(s, values, 1, CRITERIA + 1, x), "criteria");
    IS_BAD(pe_session_score(s, (double[]){0, NAN}, 1, CRITERIA, x), "column 1");
    IS_BAD(pe_session_chance_better(s, values, values, 1, x), "criteria");
    IS_BAD(pe_session_value_curve(s, CRITERIA, values, 1, x, x, x), "criterion 2");
    IS_BAD(pe_session_value_curve(s, 0, (double[]){NAN}, 1, x, x, x), "level 0");
    IS_SHORT(pe_session_probabilities(s, x, ROWS - 1));
    IS_SHORT(pe_session_weights(s, x, x, x, CRITERIA - 1));
    IS_SHORT(pe_session_answer_fit(s, x, 0));
    assert_ok(pe_session_leaders(s, n, x, 0, n));
    assert_ok(pe_session_ranking(s, n, x, 0, n));
    assert_int_equal(n[0], 0);
    end_interview(&talk);
}

TEST(regrets_and_interactions) {
    interview talk = begin("minimax", PE_MODEL_CHOQUET);
    pe_session *s = talk.session;
    EACH_NULL(2, pe_session_interactions(P(0, s), P(1, x), COUNT(x)));
    EACH_NULL(2, pe_session_minimax_regret(P(0, s), P(1, x)));
    EACH_NULL(2, pe_session_max_regret(P(0, s), 0, P(1, x)));
    EACH_NULL(2, pe_session_pairwise_regret(P(0, s), 0, 1, P(1, x)));
    IS_BAD(pe_session_max_regret(s, ROWS, x), "row 3");
    IS_BAD(pe_session_pairwise_regret(s, ROWS, 0, x), "row 3");
    IS_BAD(pe_session_pairwise_regret(s, 0, ROWS, x), "row 3");
    IS_SHORT(pe_session_interactions(s, x, CRITERIA * CRITERIA - 1));
    end_interview(&talk);
}

TEST(analyses) {
    interview talk = begin("adaptive", PE_MODEL_WEIGHTED_SUM);
    pe_session *s = talk.session;
    pe_analysis *a = NULL;
    EACH_NULL(2, pe_analysis_create(P(0, s), 1, 2, NULL, P(1, &a)));
    assert_ok(pe_analysis_create(s, 1, 2, NULL, &a));
    EACH_NULL(2, pe_analysis_acceptability(P(0, a), 0, P(1, x), x, ROWS));
    EACH_NULL(2, pe_analysis_central_weights(P(0, a), 0, P(1, x), CRITERIA));
    EACH_NULL(3, pe_analysis_pairwise(P(0, a), P(1, pair), 2, P(2, x), x, 4));
    EACH_NULL(2, pe_session_contributions(P(0, s), 0, 1, P(1, x), CRITERIA));
    EACH_NULL(3, pe_session_reversal(P(0, s), 0, 1, P(1, x), CRITERIA, P(2, x)));
    IS_BAD(pe_analysis_acceptability(a, 2, x, x, ROWS), "rank 2");
    IS_BAD(pe_analysis_central_weights(a, ROWS, x, CRITERIA), "row 3");
    IS_BAD(pe_analysis_pairwise(a, (size_t[]){0, ROWS}, 2, x, x, 4), "row 3");
    IS_BAD(pe_session_contributions(s, ROWS, 1, x, CRITERIA), "row 3");
    IS_BAD(pe_session_reversal(s, 0, ROWS, x, CRITERIA, x), "row 3");
    IS_SHORT(pe_analysis_acceptability(a, 0, x, x, ROWS - 1));
    IS_SHORT(pe_analysis_central_weights(a, 0, x, CRITERIA - 1));
    IS_SHORT(pe_analysis_pairwise(a, pair, 2, x, x, 3));
    IS_SHORT(pe_session_contributions(s, 0, 1, x, CRITERIA - 1));
    IS_SHORT(pe_session_reversal(s, 0, 1, x, CRITERIA - 1, x));
    assert_ok(pe_analysis_pairwise(a, pair, 0, x, x, 0));
    pe_analysis_free(a);
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(null_handles_are_freed_and_measured),
        cmocka_unit_test(options),
        cmocka_unit_test(problems),
        cmocka_unit_test(partitions),
        cmocka_unit_test(questions_and_answers),
        cmocka_unit_test(results),
        cmocka_unit_test(regrets_and_interactions),
        cmocka_unit_test(analyses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
