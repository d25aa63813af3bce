#include "partition/partition.h"
#include "support/interview.h"

#include <math.h>

static const double example[] = {14, 9, 10, 10, 12, 10, 9, 16, 6};

static void fix_weights(const interview *talk, const double weights[3]) {
    for (size_t j = 0; j < 3; j++) {
        assert_ok(pe_problem_bound_weight(talk->problem, j, weights[j], weights[j]));
    }
}

static void assert_scores(interview *talk, const double *rows, size_t count,
                          const double *expected) {
    double scores[4];
    begin_interview(talk, "adaptive");
    assert_ok(pe_session_score(talk->session, rows, count, talk->criteria, scores));
    for (size_t i = 0; i < count; i++) {
        assert_near(scores[i], expected[i], 1e-6);
    }
    end_interview(talk);
}

TEST(scores_are_the_models_formulas) {
    interview talk = plan_interview(example, 3, 3, PE_MODEL_OWA);
    fix_weights(&talk, (const double[]){1.0 / 2, 1.0 / 3, 1.0 / 6});
    assert_scores(&talk, example, 3, (const double[]){61.0 / 6, 62.0 / 6, 52.0 / 6});

    talk = plan_interview(example, 3, 3, PE_MODEL_WEIGHTED_SUM);
    fix_weights(&talk, (const double[]){0.25, 0.5, 0.25});
    assert_ok(pe_problem_set_direction(talk.problem, 2, PE_MINIMIZE));
    assert_scores(&talk, example, 3, (const double[]){5.5, 6, 8.75});
}

TEST(a_fixed_range_sets_the_scale_and_runs_on) {
    const double rows[] = {20, 1, 0, 0, 1, 0, 30, 0, 0};
    interview talk = plan_interview(example, 3, 3, PE_MODEL_WEIGHTED_SUM);
    fix_weights(&talk, (const double[]){0.5, 0.5, 0});
    assert_ok(pe_problem_set_range(talk.problem, 0, 20, 0));
    assert_scores(&talk, rows, 3, (const double[]){0.5, 1, -0.25});
}

TEST(a_ratio_bounds_the_weights) {
    double mean[2];
    interview talk = plan_interview((const double[]){1, 0, 0, 3}, 2, 2, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 1, 4));
    assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 0, INFINITY));
    begin_interview(&talk, "polyhedral");
    assert_ok(pe_session_weights(talk.session, mean, NULL, NULL, 2));
    assert_near(mean[0], 0.65, 1e-9);
    assert_chances(&talk, (const double[]){1.0 / 6, 5.0 / 6}, 1e-9);
    end_interview(&talk);
}

TEST(an_empty_region_names_the_first_constraint_at_fault) {
    interview talk = plan_interview(example, 3, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.6, 1));
    assert_ok(pe_problem_bound_weight(talk.problem, 2, 0, 0.9));
    assert_ok(pe_problem_bound_weight(talk.problem, 1, 0.6, 1));
    assert_ok(pe_problem_bound_weight(talk.problem, 2, 0.6, 1));
    assert_fails(pe_partition_build(talk.problem, NULL, &talk.partition), PE_ERR_EMPTY_REGION,
                 "constraint 2 together");
    end_interview(&talk);
}

TEST(a_constraint_that_always_holds_is_dropped) {
    interview talk = plan_interview(example, 3, 3, PE_MODEL_OWA);
    assert_ok(
        pe_problem_add_constraint(talk.problem, (const double[]){0.1, 0.1, 0.1}, 3, 0.1, 0.1));
    assert_ok(pe_problem_order_weights(talk.problem, (const size_t[]){0, 1, 2}, 3));
    begin_interview(&talk, "adaptive");
    assert_false(pe_i_space_is_constrained(&talk.partition->space));
    end_interview(&talk);
}

TEST(a_column_that_varies_by_rounding_counts_as_constant) {
    const double rows[] = {1, 0.3, 0, 0.1 + 0.2};
    interview talk = plan_interview(rows, 2, 2, PE_MODEL_ADDITIVE);
    begin_interview(&talk, "adaptive");
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_DECIDED);
    assert_int_equal(recommendation(&talk), 0);
    end_interview(&talk);
}

TEST(bad_statements_are_refused_whole) {
    interview talk = plan_interview(example, 3, 3, PE_MODEL_WEIGHTED_SUM);
    pe_problem *problem = talk.problem;
    assert_fails(pe_problem_order_weights(problem, (const size_t[]){0, 1, 0}, 3), PE_ERR_ARGUMENT,
                 "twice");
    assert_fails(pe_problem_bound_weight(problem, 0, 0.7, 0.2), PE_ERR_ARGUMENT, "lower <= upper");
    assert_fails(pe_problem_bound_ratio(problem, 1, 1, 0, 2), PE_ERR_ARGUMENT, "two different");
    assert_fails(pe_problem_add_constraint(problem, example, 2, 0, 1), PE_ERR_ARGUMENT,
                 "3 criteria");
    assert_fails(pe_problem_set_range(problem, 1, 2, 2), PE_ERR_ARGUMENT, "criterion 1");
    assert_fails(pe_problem_set_importance(problem, 1, 2), PE_ERR_UNSUPPORTED, "WOWA");
    assert_int_equal(problem->constraint_count, 0);
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_are_the_models_formulas),
        cmocka_unit_test(a_fixed_range_sets_the_scale_and_runs_on),
        cmocka_unit_test(a_ratio_bounds_the_weights),
        cmocka_unit_test(an_empty_region_names_the_first_constraint_at_fault),
        cmocka_unit_test(a_constraint_that_always_holds_is_dropped),
        cmocka_unit_test(a_column_that_varies_by_rounding_counts_as_constant),
        cmocka_unit_test(bad_statements_are_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
