/* Rank acceptabilities, central weights and pairwise chances. */
#include "support/every.h"
#include "support/textbook.h"

#include <math.h>
#include <stdlib.h>

enum { MOST = 12 };

typedef struct table {
    double shares[MOST][MOST], errors[MOST][MOST]; /* by place, then row */
} table;

static pe_analysis *analyse(const interview *talk, size_t samples, size_t ranks) {
    pe_analysis *analysis = NULL;
    assert_ok(pe_analysis_create(talk->session, samples, ranks, NULL, &analysis));
    return analysis;
}

static table places_of(const interview *talk, size_t samples) {
    table places = {0};
    pe_analysis *analysis = analyse(talk, samples, 0);
    for (size_t rank = 0; rank < pe_analysis_ranks(analysis); rank++) {
        assert_ok(pe_analysis_acceptability(analysis, rank, places.shares[rank],
                                            places.errors[rank], MOST));
    }
    pe_analysis_free(analysis);
    return places;
}

static void assert_all_near(const double *actual, const double *expected, size_t count,
                            double tolerance) {
    for (size_t i = 0; i < count; i++) {
        assert_near(actual[i], expected[i], tolerance);
    }
}

/* With w the first weight, the values are w, 3 - 3w, 0.5 and 0. */
TEST(a_worked_example_is_exact_under_every_method) {
    const double values[] = {1, 0, 0, 3, 0.5, 0.5, 0, 0};
    for (size_t method = 0; method < METHODS; method++) {
        interview talk = plan_interview(values, 4, 2, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&talk, methods[method]);
        assert_ok(pe_session_answer(talk.session, 2, 3, PE_ANSWER_SKIP));
        const table places = places_of(&talk, 0);
        assert_all_near(places.shares[0], (double[]){0.25, 0.75, 0, 0}, 4, 1e-12);
        assert_all_near(places.errors[0], (double[]){0, 0, 0, 0}, 4, 0);
        assert_all_near(places.shares[1], (double[]){0.25, 1.0 / 12, 2.0 / 3, 0}, 4, 0.02);
        assert_all_near(places.shares[3], (double[]){0, 0, 0, 1}, 4, 1e-12);
        pe_analysis *analysis = analyse(&talk, 0, 1);
        end_interview(&talk);
        double weights[2];
        assert_ok(pe_analysis_central_weights(analysis, 0, weights, 2));
        assert_all_near(weights, (double[]){0.875, 0.125}, 2, 1e-12);
        assert_fails(pe_analysis_central_weights(analysis, 2, weights, 2), PE_ERR_EMPTY_REGION,
                     "row 2 is never best");
        double chances[9];
        double errors[9];
        assert_ok(pe_analysis_pairwise(analysis, (size_t[]){0, 2, 3}, 3, chances, errors, 9));
        assert_all_near(chances, (double[]){0.5, 0.5, 1, 0.5, 0.5, 1, 0, 0, 0.5}, 9, 0.02);
        assert_all_near(errors, (double[]){0, 0.005, 0, 0.005, 0, 0, 0, 0, 0}, 9, 2e-4);
        pe_analysis_free(analysis);
    }
}

TEST(places_agree_with_independent_sampling) {
    enum { PEOPLE = 10000, CRITERIA = 3 };
    for (int32_t model = 0; model < MODELS; model++) {
        if (is_layered(model) || model == PE_MODEL_WOWA) {
            continue;
        }
        sim_random random = sim_random_stream(model, 0);
        double *values = sim_table(&random, SIM_ANTICORRELATED, MOST, CRITERIA);
        table expected = {0};
        for (size_t i = 0; i < PEOPLE; i++) {
            const taste person = random_taste(&random, model, CRITERIA);
            double utilities[MOST];
            for (size_t row = 0; row < MOST; row++) {
                utilities[row] = textbook_value(&person, values + row * CRITERIA);
            }
            for (size_t row = 0; row < MOST; row++) {
                const sim_person judge = {.utilities = utilities, .rows = MOST};
                expected.shares[sim_true_rank(&judge, row) - 1][row] += 1.0 / PEOPLE;
            }
        }
        interview talk = plan_interview(values, MOST, CRITERIA, model);
        begin_interview(&talk, "adaptive");
        const table places = places_of(&talk, 40000);
        for (size_t rank = 0; rank < MOST; rank++) {
            assert_all_near(places.shares[rank], expected.shares[rank], MOST, 0.02);
        }
        end_interview(&talk);
        free(values);
    }
}

TEST(places_add_up_and_match_the_session_under_every_method_and_model) {
    for (size_t run = 0; run < (size_t)METHODS * MODELS; run++) {
        interview talk = plan_random_interview(run, SIM_RATINGS, MOST, 3, (int32_t)(run / METHODS));
        begin_interview(&talk, methods[run % METHODS]);
        answer_as_someone(&talk, run, 2);
        const table places = places_of(&talk, 1);
        double largest_error = 0;
        for (size_t i = 0; i < MOST; i++) {
            double of_row = 0;
            double of_place = 0;
            for (size_t k = 0; k < MOST; k++) {
                of_row += places.shares[k][i];
                of_place += places.shares[i][k];
            }
            assert_near(of_row, 1, 2e-3);
            assert_near(of_place, 1, 1e-9);
            largest_error = fmax(largest_error, places.errors[0][i]);
        }
        assert_chances(&talk, places.shares[0], largest_error == 0 ? 1e-12 : 0.1);
        end_interview(&talk);
    }
}

TEST(copies_share_their_places_and_hidden_rows_take_none) {
    const double values[] = {1, 0, 0, 1, 1, 0, 1, 1e-12, 2, 2};
    interview talk = plan_interview(values, 5, 2, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "adaptive");
    assert_ok(pe_session_set_available(talk.session, (uint8_t[]){0, 1, 1, 1, 0}, 5));
    const table places = places_of(&talk, 0);
    assert_all_near(places.shares[0], (double[]){0, 0.5, 0.25, 0.25, 0}, 5, 1e-12);
    assert_all_near(places.shares[1], (double[]){0, 0, 0.5, 0.5, 0}, 5, 1e-6);
    assert_all_near(places.shares[2], (double[]){0, 0.5, 0.25, 0.25, 0}, 5, 1e-6);
    pe_analysis *analysis = analyse(&talk, 0, 99);
    double out[4];
    assert_int_equal(pe_analysis_ranks(analysis), 3);
    assert_fails(pe_analysis_central_weights(analysis, 0, out, 2), PE_ERR_EMPTY_REGION,
                 "available");
    assert_ok(pe_analysis_pairwise(analysis, (size_t[]){2, 3}, 2, out, NULL, 4));
    assert_near(out[1], 0.5, 1e-12);
    pe_analysis_free(analysis);
    end_interview(&talk);
}

/* Under w0 = w1 and w2 = 0 all rows tie. Row 0 is dominated, so row 1 leads. */
TEST(rows_that_tie_over_a_flat_region_keep_a_fixed_order) {
    const double values[] = {0.3, 0.7, 0, 0.9, 0.1, 0, 0.1, 0.9, 0.2, 0.3, 0.7, 1, 0.55, 0.45, 0};
    for (int64_t budget = 0; budget <= 1000; budget += 1000) {
        interview talk = plan_interview(values, 5, 3, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_int(talk.options, "exact_budget", budget));
        assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 1, 1));
        assert_ok(pe_problem_bound_weight(talk.problem, 2, 0, 0));
        begin_interview(&talk, "polyhedral");
        const table places = places_of(&talk, 0);
        const size_t order[] = {1, 0, 2, 3, 4};
        for (size_t rank = 0; rank < 5; rank++) {
            assert_near(places.shares[rank][order[rank]], 1, 1e-12);
        }
        assert_chances(&talk, places.shares[0], 1e-12);
        end_interview(&talk);
    }
}

static void check_first_places(int32_t model, const char *instruction_set) {
    enum { ROWS = 400, FEW = 5 };
    interview talk =
        plan_random_interview(7, model % 2 ? SIM_ANTICORRELATED : SIM_RATINGS, ROWS, 5, model);
    assert_ok(pe_options_set_string(talk.options, "instruction_set", instruction_set));
    begin_interview(&talk, "adaptive");
    pe_analysis *all = analyse(&talk, 1, 0);
    pe_analysis *few = analyse(&talk, 1, FEW);
    for (size_t rank = 0; rank < FEW; rank++) {
        double expected[ROWS];
        double shares[ROWS];
        assert_ok(pe_analysis_acceptability(all, rank, expected, NULL, ROWS));
        assert_ok(pe_analysis_acceptability(few, rank, shares, NULL, ROWS));
        assert_all_near(shares, expected, ROWS, 1e-12);
    }
    pe_analysis_free(all);
    pe_analysis_free(few);
    end_interview(&talk);
}

TEST(the_first_few_places_are_those_of_the_full_ranking) {
    for (int32_t model = 0; model < MODELS; model++) {
        check_first_places(model, "auto");
    }
    check_first_places(PE_MODEL_WEIGHTED_SUM, "baseline");
}

TEST(sampled_central_weights_are_near_the_centroids) {
    interview exact = plan_random_interview(2, SIM_SPHERE, 4, 3, PE_MODEL_WEIGHTED_SUM);
    interview sampled = plan_random_interview(2, SIM_SPHERE, 4, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_int(sampled.options, "exact_budget", 0));
    begin_interview(&exact, "polyhedral");
    begin_interview(&sampled, "adaptive");
    pe_analysis *analysis = analyse(&sampled, 50000, 1);
    for (size_t row = 0; row < 4; row++) {
        double centroid[3];
        double centre[3];
        assert_ok(pe_partition_centroid(exact.partition, row, centroid, 3));
        assert_ok(pe_analysis_central_weights(analysis, row, centre, 3));
        assert_all_near(centre, centroid, 3, 0.015);
    }
    pe_analysis_free(analysis);
    end_interview(&exact);
    end_interview(&sampled);
}

/* Over many seeds, the shares must scatter by about the errors that they state. */
static double scatter_over_error(size_t answers) {
    enum { SEEDS = 24 };
    sim_mean shares[MOST][MOST] = {0};
    double stated = 0;
    double found = 0;
    for (int64_t seed = 0; seed < SEEDS; seed++) {
        interview talk = plan_random_interview(4, SIM_SPHERE, MOST, 5, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_int(talk.options, "exact_budget", 0));
        assert_ok(pe_options_set_int(talk.options, "seed", seed));
        begin_interview(&talk, "adaptive");
        for (size_t row = 0; row < answers; row++) {
            assert_ok(pe_session_answer(talk.session, row, row + 1, PE_ANSWER_FIRST));
        }
        const table places = places_of(&talk, 1);
        for (size_t i = 0; i < (size_t)MOST * MOST; i++) {
            sim_mean_add(&shares[i / MOST][i % MOST], places.shares[i / MOST][i % MOST]);
            stated += pow(places.errors[i / MOST][i % MOST], 2) / SEEDS;
        }
        end_interview(&talk);
    }
    for (size_t i = 0; i < (size_t)MOST * MOST; i++) {
        found += shares[i / MOST][i % MOST].squares / (SEEDS - 1);
    }
    return sqrt(found / stated);
}

TEST(errors_are_honest_before_and_after_answers) {
    assert_near(scatter_over_error(0), 1, 0.15);
    assert_near(scatter_over_error(9), 1, 0.2);
}

static int32_t count_down(void *user, double done) {
    double *state = user; /* the reports to allow, and the last share */
    assert_true(done >= state[1] && done <= 1);
    state[1] = done;
    return --state[0] < 0;
}

TEST(progress_rises_and_may_cancel_at_any_report) {
    interview talk = plan_random_interview(1, SIM_SPHERE, MOST, 3, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "adaptive");
    pe_analysis *analysis = NULL;
    for (int allowed = 0; analysis == NULL; allowed++) {
        double reports[] = {allowed, 0};
        assert_ok(pe_options_set_progress(talk.options, count_down, reports));
        const pe_status status = pe_analysis_create(talk.session, 3000, 0, talk.options, &analysis);
        assert_int_equal(status, reports[0] < 0 ? PE_ERR_CANCELLED : PE_OK);
        assert_true(status != PE_OK || (reports[1] == 1 && allowed > 5));
    }
    pe_analysis_free(analysis);
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worked_example_is_exact_under_every_method),
        cmocka_unit_test(places_agree_with_independent_sampling),
        cmocka_unit_test(places_add_up_and_match_the_session_under_every_method_and_model),
        cmocka_unit_test(copies_share_their_places_and_hidden_rows_take_none),
        cmocka_unit_test(rows_that_tie_over_a_flat_region_keep_a_fixed_order),
        cmocka_unit_test(the_first_few_places_are_those_of_the_full_ranking),
        cmocka_unit_test(sampled_central_weights_are_near_the_centroids),
        cmocka_unit_test(errors_are_honest_before_and_after_answers),
        cmocka_unit_test(progress_rises_and_may_cancel_at_any_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
