/* Tables that trouble tools of this kind, under every method and model. */
#include "support/every.h"

#include <math.h>
#include <stdlib.h>

enum { MOST = 16 };

static void read_prior(const interview *talk, double *prior) {
    assert_ok(pe_partition_prior(talk->partition, prior, talk->rows));
}

/* Within the stated error, which is 0 for exact cells. */
static void assert_prior(const interview *talk, const double *expected) {
    double prior[MOST];
    read_prior(talk, prior);
    for (size_t row = 0; row < talk->rows; row++) {
        assert_near(prior[row], expected[row], 1e-9 + 5 * prior_error(talk));
    }
}

static void assert_decided(interview talk, const char *method, size_t row) {
    size_t pair[2];
    double weights[3];
    begin_interview(&talk, method);
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_DECIDED);
    assert_int_equal(recommendation(&talk), row);
    assert_fails(pe_session_next_query(talk.session, pair, pair + 1), PE_ERR_NO_QUERY, "nothing");
    assert_ok(pe_session_weights(talk.session, weights, NULL, NULL, 3));
    assert_true(isfinite(weights[0]));
    end_interview(&talk);
}

TEST_EVERY(a_constant_column_does_no_harm) {
    const double values[] = {0, 0, 1, 0, 0, 1, 1, 0, 1, 0, 0, 0};
    assert_decided(plan_scaled_interview(values, 4, 3, model), method, 2);
}

TEST_EVERY(with_nothing_to_choose_it_recommends_at_once) {
    assert_decided(plan_interview((double[]){3, 4}, 1, 2, model), method, 0);
    assert_decided(plan_scaled_interview((double[]){3, 4, 3, 4, 3, 4}, 3, 2, model), method, 0);
    assert_decided(plan_interview((double[]){3, 5, 4}, 3, 1, model), method, 1);
}

TEST_EVERY(a_tiny_table_runs_out_of_pairs) {
    for (size_t rows = 2; rows <= 6; rows += 2) {
        interview talk = plan_random_interview(rows, SIM_LORENZ, rows, 3, model);
        begin_interview(&talk, method);
        double *utilities = random_utilities(&talk, rows);
        bool asked[6][6] = {{false}};
        size_t a = 0;
        size_t b = 0;
        while (pe_session_next_query(talk.session, &a, &b) == PE_OK) {
            assert_true(a != b && !asked[a][b]);
            asked[a][b] = asked[b][a] = true;
            answer_truly(&talk, utilities);
        }
        assert_fails(pe_session_next_query(talk.session, &a, &b), PE_ERR_NO_QUERY, "every pair");
        assert_int_not_equal(pe_session_stop_reason(talk.session), PE_STOP_NONE);
        free(utilities);
        end_interview(&talk);
    }
}

TEST_EVERY(copies_share_their_prior_and_are_never_compared) {
    for (int off = 0; off <= 1; off++) {
        const double values[] = {1, 0, 0, 1, 1 + off * 1e-12, 0};
        interview talk = plan_interview(values, 3, 2, model);
        begin_interview(&talk, method);
        double prior[3];
        read_prior(&talk, prior);
        assert_near(prior[0], prior[2], 0);
        /* The additive prior leans on the columns' quantiles, which count each copy. */
        assert_near(prior[0], is_ordered(model) ? 1.0 / 3 : 0.25, is_layered(model) ? 0.02 : 1e-9);
        size_t a = 0;
        size_t b = 0;
        while (pe_session_next_query(talk.session, &a, &b) == PE_OK) {
            assert_int_equal(a + b, 1);
            assert_ok(pe_session_answer(talk.session, a, b, PE_ANSWER_FIRST));
        }
        assert_int_equal(pe_session_answer_count(talk.session), !is_ordered(model));
        end_interview(&talk);
    }
}

/* Both give the same prior, questions, stops and recommendations. Ends both. */
static void assert_same_interviews(interview *a, interview *b, const char *method) {
    begin_interview(a, method);
    begin_interview(b, method);
    double prior[MOST];
    read_prior(a, prior);
    assert_prior(b, prior);
    double *utilities = random_utilities(a, 1);
    for (size_t i = 0; i < 7 && answer_truly(a, utilities); i++) {
        assert_true(answer_truly(b, utilities));
        assert_same_last_answer(a, b);
        assert_int_equal(pe_session_stop_reason(a->session), pe_session_stop_reason(b->session));
        assert_int_equal(recommendation(a), recommendation(b));
    }
    free(utilities);
    end_interview(a);
    end_interview(b);
}

TEST_EVERY(a_cost_is_a_negated_gain) {
    interview cost = plan_scaled_interview((double[]){0, 1, 50, 6, 100, 9}, 3, 2, model);
    interview gain = plan_scaled_interview((double[]){0, 1, -50, 6, -100, 9}, 3, 2, model);
    assert_ok(pe_problem_set_direction(cost.problem, 0, PE_MINIMIZE));
    assert_same_interviews(&cost, &gain, method);
}

TEST_EVERY(units_change_nothing) {
    enum { ROWS = 6, SIZE = 3 * ROWS };
    static const struct {
        double factors[3], shift;
    } units[] = {{{1e9, 1e-6, 1}, 0}, {{1e6, 1e6, 1e6}, 0}, {{1, 1, 1}, 1e6}};
    sim_random random = sim_random_stream(1, 0);
    double *values = sim_table(&random, SIM_LORENZ, ROWS, 3);
    for (size_t i = 0; i < SIZE; i++) {
        values[i] = round(values[i] * 0x1p20) * 0x1p-20; /* so that the shift loses no digit */
    }
    for (size_t u = 0; u < COUNT(units); u++) {
        double changed[SIZE];
        for (size_t i = 0; i < SIZE; i++) {
            changed[i] = values[i] * units[u].factors[i % 3] + units[u].shift;
        }
        __typeof__(plan_interview) *plan = u == 0 ? plan_scaled_interview : plan_interview;
        interview a = plan(values, ROWS, 3, model);
        interview b = plan(changed, ROWS, 3, model);
        assert_ok(pe_options_set_double(a.options, "tolerance", 0.01));
        assert_ok(pe_options_set_double(b.options, "tolerance", 0.01));
        assert_same_interviews(&a, &b, method);
    }
    free(values);
}

TEST(the_prior_is_uniform_in_the_weights) {
    for (size_t method = 0; method < METHODS; method++) {
        interview talk = plan_interview((double[]){1, 0, 0, 3}, 2, 2, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&talk, methods[method]);
        assert_prior(&talk, (double[]){0.25, 0.75});
        assert_chances(&talk, (double[]){0.25, 0.75}, method == 0 ? 0.06 : 1e-9);
        end_interview(&talk);
    }
}

TEST_EVERY(a_row_that_a_mix_beats_may_still_be_the_choice) {
    interview talk = plan_interview((double[]){1, 0, 0, 1, 0.4, 0.4, 0.5, 0.5}, 4, 2, model);
    begin_interview(&talk, method);
    double prior[4];
    read_prior(&talk, prior);
    assert_near(prior[2], 0, 0);
    if (model == PE_MODEL_WEIGHTED_SUM) {
        assert_prior(&talk, (double[]){0.5, 0.5, 0, 0});
        assert_true(method != methods[2] || recommendation(&talk) == 3);
    } else if (model == PE_MODEL_OWA || model == PE_MODEL_WOWA) {
        assert_prior(&talk, (double[]){0, 0, 0, 1});
        assert_int_equal(recommendation(&talk), 3);
    } else {
        assert_true(prior[0] > 0.01 && prior[3] > 0.01);
    }
    end_interview(&talk);
}

TEST_EVERY(many_criteria_do_not_hang) {
    enum { MANY = 15 };
    double values[MANY * MANY] = {0};
    double even[MANY];
    size_t order[MANY];
    for (size_t j = 0; j < MANY; j++) {
        values[j * MANY + j] = 1;
        even[j] = 1.0 / MANY;
        order[j] = j;
    }
    interview talk = plan_interview(values, MANY, MANY, model);
    begin_interview(&talk, method);
    assert_prior(&talk, even);
    answer_as_someone(&talk, 1, 1);
    end_interview(&talk);

    /* The other methods sample cells, which takes a walk for each draw. */
    if (method != methods[0] && !is_thorough()) {
        return;
    }
    talk = plan_interview(values, MANY, MANY, model);
    assert_ok(pe_problem_order_weights(talk.problem, order, MANY));
    begin_interview(&talk, method);
    if (model == PE_MODEL_WEIGHTED_SUM || model == PE_MODEL_ADDITIVE) {
        assert_chances(&talk, values, 1e-6);
        assert_int_equal(recommendation(&talk), 0);
    }
    end_interview(&talk);
}

TEST(an_outlier_changes_nothing_within_fixed_ranges) {
    enum { ROWS = 12 };
    sim_random random = sim_random_stream(2, 0);
    double *values = sim_table(&random, SIM_SPHERE, ROWS + 1, 3);
    values[3 * ROWS] = values[3 * ROWS + 1] = values[3 * ROWS + 2] = -1e4;
    for (size_t method = 0; method < METHODS; method++) {
        interview talks[2];
        for (size_t with = 0; with < 2; with++) {
            talks[with] = plan_scaled_interview(values, ROWS + with, 3, PE_MODEL_WEIGHTED_SUM);
            for (size_t j = 0; j < 3; j++) {
                assert_ok(pe_problem_set_range(talks[with].problem, j, 0, 1));
            }
        }
        assert_same_interviews(&talks[0], &talks[1], methods[method]);
    }
    free(values);
}

TEST(priors_of_ratings_agree_with_sampling) {
    enum { ROWS = 200, CRITERIA = 6 };
    for (int32_t model = 0; model < MODELS; model++) {
        interview exact = plan_random_interview(5, SIM_RATINGS, ROWS, CRITERIA, model);
        interview sampled = plan_random_interview(5, SIM_RATINGS, ROWS, CRITERIA, model);
        assert_ok(pe_options_set_int(sampled.options, "exact_budget", 0));
        assert_ok(pe_options_set_int(sampled.options, "seed", 2));
        begin_interview(&exact, "adaptive");
        begin_interview(&sampled, "adaptive");
        double prior[ROWS];
        double shares[ROWS];
        double sum = 0;
        pe_analysis *analysis = NULL;
        read_prior(&exact, prior);
        assert_ok(pe_analysis_create(sampled.session, 0, 1, NULL, &analysis));
        assert_ok(pe_analysis_acceptability(analysis, 0, shares, NULL, ROWS));
        for (size_t row = 0; row < ROWS; row++) {
            assert_near(prior[row], shares[row], 0.025);

            sum += prior[row];
        }
        assert_near(sum, 1, 1e-9);
        pe_analysis_free(analysis);
        end_interview(&exact);
        end_interview(&sampled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_constant_column_does_no_harm),
        cmocka_unit_test(with_nothing_to_choose_it_recommends_at_once),
        cmocka_unit_test(a_tiny_table_runs_out_of_pairs),
        cmocka_unit_test(copies_share_their_prior_and_are_never_compared),
        cmocka_unit_test(a_cost_is_a_negated_gain),
        cmocka_unit_test(units_change_nothing),
        cmocka_unit_test(the_prior_is_uniform_in_the_weights),
        cmocka_unit_test(a_row_that_a_mix_beats_may_still_be_the_choice),
        cmocka_unit_test(many_criteria_do_not_hang),
        cmocka_unit_test(an_outlier_changes_nothing_within_fixed_ranges),
        cmocka_unit_test(priors_of_ratings_agree_with_sampling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
