/* Why one row beats another, and what would reverse it. */
#include "support/every.h"
#include "support/textbook.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 8, CRITERIA = 3 };

static double lead_of(const interview *talk, const double *row, const double *rival) {
    double scores[2];
    assert_ok(pe_session_score(talk->session, row, 1, talk->criteria, &scores[0]));
    assert_ok(pe_session_score(talk->session, rival, 1, talk->criteria, &scores[1]));
    return scores[0] - scores[1];
}

/* The definition: all six orders of changing the rival's three values into the row's. */
static void shapley_values(const interview *talk, const double *row, const double *rival,
                           double *out) {
    for (size_t order = 0; order < 6; order++) {
        double hybrid[CRITERIA];
        memcpy(hybrid, rival, sizeof hybrid);
        for (size_t step = 0; step < CRITERIA; step++) {
            const size_t j = (order + step * (order < 3 ? 1 : 2)) % CRITERIA;
            out[j] -= lead_of(talk, hybrid, rival) / 6;
            hybrid[j] = row[j];
            out[j] += lead_of(talk, hybrid, rival) / 6;
        }
    }
}

TEST(contributions_are_shapley_values_under_every_method_and_model) {
    for (size_t run = 0; run < (size_t)METHODS * MODELS; run++) {
        sim_random random = sim_random_stream(run, 0);
        double *values = sim_table(&random, SIM_RATINGS, ROWS, CRITERIA);
        interview talk = plan_interview(values, ROWS, CRITERIA, (int32_t)(run / METHODS));
        assert_ok(pe_problem_set_range(talk.problem, 1, 5, 0));
        begin_interview(&talk, methods[run % METHODS]);
        answer_as_someone(&talk, run, 2);
        for (size_t rival = 0; rival < ROWS; rival++) {
            double parts[CRITERIA];
            double expected[CRITERIA] = {0};
            assert_ok(pe_session_contributions(talk.session, 3, rival, parts, CRITERIA));
            shapley_values(&talk, values + 3 * CRITERIA, values + rival * CRITERIA, expected);
            for (size_t j = 0; j < CRITERIA; j++) {
                assert_near(parts[j], expected[j], 1e-6);
            }
        }
        end_interview(&talk);
        free(values);
    }
}

TEST(contributions_of_many_criteria_keep_their_signs_and_their_sum) {
    enum { MANY = 40 };
    for (int32_t model = 0; model < MODELS; model++) {
        sim_random random = sim_random_stream(model, 0);
        double *values = sim_table(&random, SIM_INDEPENDENT, 2, MANY);
        interview talk = plan_interview(values, 2, MANY, model);
        begin_interview(&talk, "adaptive");
        double parts[MANY];
        double sum = 0;
        assert_ok(pe_session_contributions(talk.session, 0, 1, parts, MANY));
        for (size_t j = 0; j < MANY; j++) {
            assert_true(parts[j] * (values[j] - values[MANY + j]) > 0);
            sum += parts[j];
        }
        assert_near(sum, lead_of(&talk, values, values + MANY), 1e-9);
        end_interview(&talk);
        free(values);
    }
}

/* At the mean (1/3, 1/3, 1/3) the lead is 1/3, and weight that moves from the first criterion to
 * the second takes three times as much off it. */
TEST(a_worked_reversal) {
    const double values[] = {2, 0, 1, 0, 1, 1, 0, 0, 0};
    interview talk = plan_interview(values, 3, 3, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "polyhedral");
    double weights[3];
    double shift = 0;
    assert_ok(pe_session_reversal(talk.session, 0, 1, weights, 3, &shift));
    assert_near(shift, 1.0 / 9, 1e-9);
    assert_near(weights[0], 2.0 / 9, 1e-9);
    assert_near(weights[1], 4.0 / 9, 1e-9);
    assert_ok(pe_session_reversal(talk.session, 1, 0, weights, 3, &shift));
    assert_near(shift, 0, 0);
    assert_ok(pe_session_reversal(talk.session, 0, 2, weights, 3, &shift));
    assert_near(weights[1], 1, 1e-6);
    end_interview(&talk);

    talk = plan_interview(values, 3, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.4, 1));
    begin_interview(&talk, "polyhedral");
    assert_fails(pe_session_reversal(talk.session, 0, 1, weights, 3, &shift), PE_ERR_EMPTY_REGION,
                 "no allowed weights");
    end_interview(&talk);
}

TEST(a_reversal_may_lie_in_a_sliver_of_the_region) {
    interview talk = plan_interview((double[]){0, 1, 0, 0, 0, 0}, 2, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_ratio(talk.problem, 1, 2, 1e-8, 5));
    begin_interview(&talk, "polyhedral");
    double weights[3];
    double shift = 0;
    assert_ok(pe_session_reversal(talk.session, 0, 1, weights, 3, &shift));
    assert_near(weights[1], 0, 1e-6);
    assert_near(shift, 5.0 / 18, 1e-6);
    end_interview(&talk);
}

/* The rival's lead for a person with these weights, and the session's curves and interactions. */
static double rival_lead(const interview *talk, const taste *person, const double *row,
                         const double *rival) {
    if (person->model != PE_MODEL_ADDITIVE) {
        return textbook_value(person, rival) - textbook_value(person, row);
    }
    double mean[CRITERIA];
    double lead = 0;
    assert_ok(pe_session_weights(talk->session, mean, NULL, NULL, CRITERIA));
    for (size_t j = 0; j < CRITERIA; j++) {
        double hybrid[CRITERIA];
        memcpy(hybrid, row, sizeof hybrid);
        hybrid[j] = rival[j];
        lead += lead_of(talk, hybrid, row) / mean[j] * person->weights[j];
    }
    return lead;
}

static bool is_allowed(const taste *person) {
    const double *w = person->weights;
    const bool concave = person->model == PE_MODEL_OWA || person->model == PE_MODEL_WOWA;
    bool allowed = w[0] > 0.2 - 1e-6 && (!concave || (w[0] > w[1] - 1e-6 && w[1] > w[2] - 1e-6));
    for (size_t j = 0; j < CRITERIA; j++) {
        const double *pairs = person->interactions + j * CRITERIA;
        allowed = allowed && w[j] > (fabs(pairs[0]) + fabs(pairs[1]) + fabs(pairs[2])) / 2 - 2e-6;
    }
    return allowed;
}

/* The least shift that does it on a grid of weights, or infinity. */
static double search_grid(const interview *talk, taste person, const double *row,
                          const double *rival) {
    enum { STEPS = 30 };
    double mean[CRITERIA];
    double least = INFINITY;
    double *w = person.weights;
    assert_ok(pe_session_weights(talk->session, mean, NULL, NULL, CRITERIA));
    for (int a = 0; a <= STEPS; a++) {
        for (int b = 0; a + b <= STEPS; b++) {
            w[0] = (double)a / STEPS;
            w[1] = (double)b / STEPS;
            w[2] = 1 - w[0] - w[1];
            if (is_allowed(&person) && rival_lead(talk, &person, row, rival) >= 0) {
                least =
                    fmin(least,
                         (fabs(w[0] - mean[0]) + fabs(w[1] - mean[1]) + fabs(w[2] - mean[2])) / 2);
            }
        }
    }
    return least;
}

TEST(reversals_are_allowed_work_and_beat_a_grid_search) {
    size_t moved = 0;
    for (int32_t model = 0; model < MODELS; model++) {
        sim_random random = sim_random_stream(model, 1);
        double *values = sim_table(&random, SIM_ANTICORRELATED, ROWS, CRITERIA);
        interview talk = plan_interview(values, ROWS, CRITERIA, model);
        assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.2, 1));
        begin_interview(&talk, "adaptive");
        answer_as_someone(&talk, 1, 3);
        taste person = {
            .model = model, .criteria = CRITERIA, .importances = {1 / 3., 1 / 3., 1 / 3.}};
        if (model == PE_MODEL_CHOQUET) {
            assert_ok(pe_session_interactions(talk.session, person.interactions, 9));
        }
        const size_t row = recommendation(&talk);
        for (size_t rival = 0; rival < ROWS; rival++) {
            const double *pair[] = {values + row * CRITERIA, values + rival * CRITERIA};
            const double on_grid = search_grid(&talk, person, pair[0], pair[1]);
            double shift = 0;
            if (pe_session_reversal(talk.session, row, rival, person.weights, CRITERIA, &shift) ==
                PE_ERR_EMPTY_REGION) {
                assert_true(isinf(on_grid));
                continue;
            }
            assert_true(is_allowed(&person) && shift <= on_grid + 1e-6);
            assert_near(rival_lead(&talk, &person, pair[0], pair[1]), 0, 1e-6);
            moved += shift > 0;
        }
        end_interview(&talk);
        free(values);
    }
    assert_true(moved >= 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contributions_are_shapley_values_under_every_method_and_model),
        cmocka_unit_test(contributions_of_many_criteria_keep_their_signs_and_their_sum),
        cmocka_unit_test(a_worked_reversal),
        cmocka_unit_test(a_reversal_may_lie_in_a_sliver_of_the_region),
        cmocka_unit_test(reversals_are_allowed_work_and_beat_a_grid_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
