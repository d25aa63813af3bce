#include "support/interview.h"
#include "support/watch.h"

#include "base/vector.h"

#include <math.h>

static const double example[] = {14, 9, 10, 10, 12, 10, 9, 16, 6};
static const double units[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};

static void assert_prior(const interview *talk, const double *expected, double tolerance) {
    double prior[256];
    assert_ok(pe_partition_prior(talk->partition, prior, talk->rows));
    for (size_t row = 0; row < talk->rows; row++) {
        assert_near(prior[row], expected[row], tolerance);
    }
}

/* Ends the interview, having checked its prior on the exact path, by LP and by sampling. */
static void check_every_path(interview talk, const double *expected) {
    for (int path = 0; path < 3; path++) {
        pe_session_free(talk.session);
        pe_partition_free(talk.partition);
        assert_ok(pe_options_set_int(talk.options, "max_vertices", path == 1 ? 0 : 1000));
        assert_ok(pe_options_set_int(talk.options, "exact_budget", path == 2 ? 0 : 1000));
        begin_interview(&talk, "polyhedral");
        assert_true((prior_error(&talk) > 0) == (path == 2));
        assert_prior(&talk, expected, 1e-8 + 4 * prior_error(&talk));
        assert_true(least_regret(&talk) >= 0);
    }
    end_interview(&talk);
}

static interview plan(const double *values, size_t rows, size_t criteria) {
    return plan_interview(values, rows, criteria, PE_MODEL_WEIGHTED_SUM);
}

TEST(the_papers_example_has_its_priors) {
    check_every_path(plan(example, 3, 3), (double[]){257 / 492.0, 6 / 41.0, 163 / 492.0});
}

TEST(the_papers_examples_have_their_values) {
    const struct {
        int32_t model;
        double weights[3], values[3], prior[3];
    } cases[] = {
        {PE_MODEL_FREE_OWA, {0.25, 0.5, 0.25}, {10.75, 10.5, 10}, {1, 0, 0}},
        {PE_MODEL_OWA, {1 / 2.0, 1 / 3.0, 1 / 6.0}, {61 / 6.0, 62 / 6.0, 52 / 6.0}, {0, 1, 0}}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        interview talk = plan_interview(example, 3, 3, cases[i].model);
        for (size_t j = 0; j < 2; j++) {
            assert_ok(
                pe_problem_bound_weight(talk.problem, j, cases[i].weights[j], cases[i].weights[j]));
        }
        begin_interview(&talk, "polyhedral");
        double values[3];
        assert_ok(pe_session_score(talk.session, example, 3, 3, values));
        for (size_t row = 0; row < 3; row++) {
            assert_near(values[row], cases[i].values[row], 1e-9);
        }
        check_every_path(talk, cases[i].prior);
    }
}

TEST(small_awkward_tables) {
    check_every_path(plan((double[]){1, 0, 0, 3}, 2, 2), (double[]){0.25, 0.75});
    check_every_path(plan((double[]){1, 0, 0, 1, 1, 1e-12}, 3, 2), (double[]){0.25, 0.5, 0.25});
    check_every_path(plan((double[]){1, 0, 0, 1, 0.4, 0.4, 0.5, 0.5}, 4, 2),
                     (double[]){0.5, 0.5, 0, 0});
    check_every_path(plan((double[]){1, 3, 2}, 3, 1), (double[]){0, 1, 0});
    check_every_path(plan(example, 1, 3), (double[]){1});
}

TEST(rows_that_constraints_make_equal_go_to_the_lowest) {
    interview talk = plan(units, 3, 3);
    assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 1, 1));
    check_every_path(talk, (double[]){1 / 3.0, 0, 2 / 3.0});
    talk = plan((double[]){0, 0, 1, 0, 1, 0, 1, 0, 0}, 3, 3);
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.5, 1));
    assert_ok(pe_problem_bound_weight(talk.problem, 1, 0.5, 1));
    check_every_path(talk, (double[]){0, 1, 0});
}

TEST(a_thin_region_is_divided_like_its_middle) {
    interview talk = plan(units, 3, 3);
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.4 - 5e-8, 0.4 + 5e-8));
    check_every_path(talk, (double[]){1 / 3.0, 1 / 3.0, 1 / 3.0});
}

TEST(many_criteria_are_sampled) {
    enum { SIZE = 15 };
    double identity[SIZE * SIZE] = {0};
    double even[SIZE];
    size_t order[SIZE];
    for (size_t j = 0; j < SIZE; j++) {
        identity[j * SIZE + j] = 1;
        even[j] = 1.0 / SIZE;
        order[j] = j;
    }
    interview talk = plan(identity, SIZE, SIZE);
    begin_interview(&talk, "polyhedral");
    assert_near(prior_error(&talk), sqrt(14.0 / 225 / 102400), 3e-5);
    assert_prior(&talk, even, 4 * prior_error(&talk));
    end_interview(&talk);
    talk = plan(identity, SIZE, SIZE);
    assert_ok(pe_problem_order_weights(talk.problem, order, SIZE));
    begin_interview(&talk, "polyhedral");
    assert_prior(&talk, identity, 0);
    assert_int_not_equal(pe_session_stop_reason(talk.session), PE_STOP_NONE);
    end_interview(&talk);
}

TEST(a_cell_has_its_vertices_centroid_and_regrets) {
    interview talk = plan(units, 3, 3);
    begin_interview(&talk, "polyhedral");
    double vertices[4][3];
    double sums[3] = {0};
    double centroid[3];
    size_t count = 0;
    assert_ok(pe_partition_vertices(talk.partition, 0, NULL, 0, &count));
    assert_int_equal(count, 4);
    assert_ok(pe_partition_vertices(talk.partition, 0, vertices[0], 12, &count));
    for (size_t v = 0; v < count; v++) {
        pe_i_add_scaled(sums, 1, vertices[v], 3);
    }
    assert_near(sums[0], 1 + 0.5 + 0.5 + 1 / 3.0, 1e-12);
    assert_near(sums[2], 0.5 + 1 / 3.0, 1e-12);
    assert_ok(pe_partition_centroid(talk.partition, 0, centroid, 3));
    assert_near(centroid[0], 11 / 18.0, 1e-12);
    assert_near(centroid[1], 7 / 36.0, 1e-12);
    const double regrets[][3] = {{0, 0, 0}, {1, 0, 0.5}, {1, 0.5, 0}};
    for (size_t i = 0; i < 9; i++) {
        double regret = 0;
        assert_ok(pe_partition_max_regret(talk.partition, i / 3, i % 3, 0, &regret));
        assert_near(regret, regrets[i / 3][i % 3], 1e-12);
    }
    end_interview(&talk);
}

/* Under constraints too, sampled cells have the priors, centroids and regrets of exact ones. */
TEST(sampled_cells_agree_with_exact_ones) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        interview talks[2];
        double prior[20];
        for (int sampled = 0; sampled < 2; sampled++) {
            interview *talk = &talks[sampled];
            *talk = plan_random_interview(seed, SIM_SPHERE, 20, 4,
                                          seed < 4 ? PE_MODEL_WEIGHTED_SUM : PE_MODEL_OWA);
            assert_ok(pe_problem_bound_ratio(talk->problem, 0, 1, 1.5, seed % 2 == 0 ? 1.5 : 4));
            assert_ok(pe_options_set_int(talk->options, "exact_budget", sampled ? 0 : 10000));
            begin_interview(talk, "polyhedral");
        }
        assert_ok(pe_partition_prior(talks[0].partition, prior, 20));
        assert_prior(&talks[1], prior, 4 * prior_error(&talks[1]));
        for (size_t row = 0; row < 20; row++) {
            double centroids[2][4] = {0};
            double regrets[2] = {0};
            for (int i = 0; i < 2 && prior[row] > 0.02; i++) {
                assert_ok(pe_partition_centroid(talks[i].partition, row, centroids[i], 4));
                assert_ok(pe_partition_max_regret(talks[i].partition, 3, 7, row, &regrets[i]));
            }
            assert_near(centroids[1][2], centroids[0][2], 0.01);
            assert_near(regrets[1], regrets[0], 1e-6);
        }
        end_interview(&talks[0]);
        end_interview(&talks[1]);
    }
}

TEST(refusals_say_why) {
    const double table[] = {1, 0, 0, 1, 0.4, 0.4};
    interview talk = plan(table, 3, 2);
    assert_ok(pe_options_set_int(talk.options, "max_vertices", 0));
    begin_interview(&talk, "polyhedral");
    double out[4];
    size_t count = 9;
    assert_fails(pe_partition_prior(talk.partition, out, 2), PE_ERR_CAPACITY, "3");
    assert_fails(pe_partition_centroid(talk.partition, 2, out, 2), PE_ERR_EMPTY_REGION, "row 2");
    assert_fails(pe_partition_centroid(talk.partition, 3, out, 2), PE_ERR_ARGUMENT, "row 3");
    assert_fails(pe_partition_max_regret(talk.partition, 0, 7, 1, out), PE_ERR_ARGUMENT, "row 7");
    assert_fails(pe_partition_vertices(talk.partition, 0, out, 4, &count), PE_ERR_UNSUPPORTED,
                 "max_vertices");
    assert_ok(pe_partition_vertices(talk.partition, 2, out, 4, &count));
    assert_int_equal(count, 0);
    end_interview(&talk);
    talk = plan_interview(table, 3, 2, PE_MODEL_ADDITIVE);
    begin_interview(&talk, "polyhedral");
    assert_fails(pe_partition_vertices(talk.partition, 0, out, 4, &count), PE_ERR_UNSUPPORTED,
                 "sampled");
    end_interview(&talk);
}

TEST(a_build_reports_progress_and_can_be_cancelled) {
    const int64_t budgets[] = {10000, 300}; /* the second gives up in the hull, and samples */
    for (size_t i = 0; i < COUNT(budgets); i++) {
        interview talk = plan_random_interview(1, SIM_SPHERE, 30, 5, PE_MODEL_WEIGHTED_SUM);
        watch seen = {.calls_allowed = -1};
        assert_ok(pe_options_set_int(talk.options, "exact_budget", budgets[i]));
        assert_ok(pe_options_set_progress(talk.options, watch_progress, &seen));
        begin_interview(&talk, "polyhedral");
        assert_near(seen.done, 1, 0);
        const int calls = seen.calls;
        for (int allowed = 0; allowed < calls; allowed += 1 + calls / 12) {
            pe_partition *partition = NULL;
            seen = (watch){.calls_allowed = allowed};
            assert_fails(pe_partition_build(talk.problem, talk.options, &partition),
                         PE_ERR_CANCELLED, "cancel");
            assert_int_equal(seen.calls, allowed + 1);
        }
        end_interview(&talk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_papers_example_has_its_priors),
        cmocka_unit_test(the_papers_examples_have_their_values),
        cmocka_unit_test(small_awkward_tables),
        cmocka_unit_test(rows_that_constraints_make_equal_go_to_the_lowest),
        cmocka_unit_test(a_thin_region_is_divided_like_its_middle),
        cmocka_unit_test(many_criteria_are_sampled),
        cmocka_unit_test(a_cell_has_its_vertices_centroid_and_regrets),
        cmocka_unit_test(sampled_cells_agree_with_exact_ones),
        cmocka_unit_test(refusals_say_why),
        cmocka_unit_test(a_build_reports_progress_and_can_be_cancelled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
