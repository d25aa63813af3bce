/* The adaptive method: its belief against plain importance sampling, and what it achieves. */
#include "base/vector.h"
#include "session/adaptive/belief.h"
#include "session/session.h"
#include "support/instruction_sets.h"
#include "support/interview.h"

#include <math.h>
#include <stdlib.h>

enum { CRITERIA = 4, ROWS = 100 };

/* The posterior mean weights, from many fresh people each weighed by all the facts. */
static void weigh_fresh_people(const pe_i_context *context, const pe_i_belief *taught,
                               double *mean) {
    double total = 0;
    for (uint64_t batch = 1; batch <= 80; batch++) {
        pe_i_belief fresh = {0};
        assert_ok(pe_i_belief_start(context, batch, &fresh));
        fresh.terms = taught->terms;
        for (size_t k = 0; k < taught->fact_count; k++) {
            float chances[PE_I_MAX_PEOPLE];
            PE_I_PICK(pe_i_crowd, fresh.space->isa)->chances(&fresh, &taught->facts[k], chances);
            for (size_t i = 0; i < fresh.people.count; i++) {
                fresh.people.mass[i] *= chances[i];
            }
        }
        for (size_t i = 0; i < fresh.people.count; i++) {
            double feature_weights[PE_I_MAX_FEATURES];
            double weights[CRITERIA];
            pe_i_people_get(&fresh.people, i, feature_weights);
            pe_i_space_weights(fresh.space, feature_weights, weights);
            for (size_t j = 0; j < CRITERIA; j++) {
                mean[j] += fresh.people.mass[i] * weights[j];
            }
            total += fresh.people.mass[i];
        }
        fresh.terms = NULL;
        pe_i_belief_release(&fresh);
    }
    for (size_t j = 0; j < CRITERIA; j++) {
        mean[j] /= total;
    }
}

/* The same from the method's own sampler, over several independent runs. */
static void average_retraced(const pe_i_context *context, const pe_i_belief *taught, double *mean) {
    enum { RUNS = 16 };
    for (uint64_t run = 0; run < RUNS; run++) {
        pe_i_belief belief = {0};
        double feature_weights[PE_I_MAX_FEATURES];
        double weights[CRITERIA];
        assert_ok(pe_i_belief_start(context, 100 + run, &belief));
        assert_ok(pe_i_belief_retrace(&belief, taught));
        pe_i_people_mean(belief.space, &belief.people, feature_weights);
        pe_i_space_weights(belief.space, feature_weights, weights);
        pe_i_add_scaled(mean, 1.0 / RUNS, weights, CRITERIA);
        pe_i_belief_release(&belief);
    }
}

static void check_posterior(const char *isa, int32_t model, bool constrained) {
    interview talk = plan_random_interview(1, SIM_SPHERE, ROWS, CRITERIA, model);
    assert_ok(pe_options_set_string(talk.options, "instruction_set", isa));
    if (constrained) {
        assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 2, 2));
    }
    begin_interview(&talk, "adaptive");
    const pe_i_context *context = &talk.session->context;
    const pe_i_space *space = &talk.partition->space;
    pe_i_belief belief = {0};
    assert_ok(pe_i_belief_start(context, 0, &belief));
    /* Arbitrary answers, at odds with each other: pairs, slates and one "about equal". */
    for (size_t k = 0; k < 8; k++) {
        double features[PE_I_MAX_FEATURES];
        const pe_i_evidence evidence = {k == 1, k % 3 == 2 ? 3 + k / 4 : 2, features};
        for (size_t i = 0; i < evidence.count; i++) {
            pe_i_session_row_features(talk.session, 4 * k + i, features + i * space->feature_count);
        }
        assert_ok(pe_i_belief_learn(&belief, &evidence));
    }

    double expected[CRITERIA] = {0};
    double mean[CRITERIA] = {0};
    weigh_fresh_people(context, &belief, expected);
    average_retraced(context, &belief, mean);
    for (size_t j = 0; j < CRITERIA; j++) {
        assert_near(mean[j], expected[j], 0.02);
    }
    pe_i_belief_release(&belief);
    end_interview(&talk);
}

static void check_posteriors(const char *isa) {
    check_posterior(isa, PE_MODEL_WEIGHTED_SUM, false);
    check_posterior(isa, PE_MODEL_WEIGHTED_SUM, true);
    check_posterior(isa, PE_MODEL_ADDITIVE, false);
}

TEST(the_belief_is_the_posterior) {
    under_each_instruction_set(check_posteriors);
}

/* The share of people whose recommendation is among their best three rows of a hundred. */
static double well_served(const char *isa, double slips, size_t size, int questions) {
    sim_mean served = {0};
    for (uint64_t run = 0; run < 25; run++) {
        interview talk =
            plan_random_interview(run, SIM_SPHERE, ROWS, CRITERIA, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_string(talk.options, "instruction_set", isa));
        begin_interview(&talk, "adaptive");
        double *utilities = random_utilities(&talk, 100 + run);
        sim_person person = {utilities, ROWS, 0, slips, sim_random_stream(run, 1)};
        for (int question = 0; question < questions; question++) {
            size_t rows[PE_MAX_SLATE];
            size_t count = 0;
            assert_ok(pe_session_next_slate(talk.session, size, rows, &count));
            assert_int_equal(count, size);
            assert_ok(pe_session_answer_slate(talk.session, rows, count,
                                              (int32_t)sim_choose(&person, rows, count) + 1));
        }
        sim_mean_add(&served, sim_true_rank(&person, recommendation(&talk)) <= 3);
        free(utilities);
        end_interview(&talk);
    }
    return served.mean;
}

static void check_ranks(const char *isa) {
    assert_true(well_served(isa, 0, 2, 10) >= 0.8);
    assert_true(well_served(isa, 0, 4, 5) >= 0.8);
}

TEST(a_few_questions_find_a_row_near_the_top) {
    under_each_instruction_set(check_ranks);
    assert_true(well_served("auto", 0.1, 2, 20) >= 0.8);
}

TEST(a_wrong_answer_is_outvoted_and_pointed_out) {
    enum { QUESTIONS = 25 };
    interview talk = plan_random_interview(3, SIM_SPHERE, ROWS, CRITERIA, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "adaptive");
    double *utilities = random_utilities(&talk, 4);
    const sim_person person = {.utilities = utilities, .rows = ROWS};
    size_t best = 0;
    size_t worst = 0;
    for (size_t row = 0; row < ROWS; row++) {
        best = utilities[row] > utilities[best] ? row : best;
        worst = utilities[row] < utilities[worst] ? row : worst;
    }
    assert_ok(pe_session_answer(talk.session, (best + 1) % ROWS, worst, PE_ANSWER_SKIP));
    assert_ok(pe_session_answer(talk.session, worst, best, PE_ANSWER_FIRST));
    while (pe_session_answer_count(talk.session) < QUESTIONS) {
        assert_true(answer_truly(&talk, utilities));
    }
    double fit[QUESTIONS];
    assert_ok(pe_session_answer_fit(talk.session, fit, QUESTIONS));
    assert_in_range(sim_true_rank(&person, recommendation(&talk)), 1, 2);
    assert_near(fit[0], 1, 0);
    for (size_t i = 2; i < QUESTIONS; i++) {
        assert_true(fit[1] < fit[i]);
    }
    free(utilities);
    end_interview(&talk);
}

/* Before any answer the weight w is uniform, and row 1 falls short by max(0, 4w - 3). */
TEST(the_regret_and_interval_of_the_prior_are_known) {
    interview talk = plan_interview((const double[]){1, 0, 0, 3}, 2, 2, PE_MODEL_WEIGHTED_SUM);
    double regret = 0;
    double low[2];
    double high[2];
    begin_interview(&talk, "adaptive");
    assert_int_equal(recommendation(&talk), 1);
    assert_ok(pe_session_expected_regret(talk.session, &regret));
    assert_ok(pe_session_weights(talk.session, NULL, low, high, 2));
    assert_near(regret, 0.125, 0.025);
    assert_near(low[0], 0.05, 0.025);
    assert_near(high[0], 0.95, 0.025);
    end_interview(&talk);
}

static bool was_shown(const interview *talk, size_t row) {
    return pe_i_log_was_shown(&talk->session->context.log, talk->partition->groups.group_of[row]);
}

TEST(the_default_stop_comes_after_the_recommendation_is_shown) {
    for (uint64_t run = 0; run < 8; run++) {
        interview talk =
            plan_random_interview(run, SIM_ANTICORRELATED, 3000, CRITERIA,
                                  run % 2 == 0 ? PE_MODEL_ADDITIVE : PE_MODEL_WEIGHTED_SUM);
        pe_options_free(talk.options);
        assert_ok(pe_options_create(&talk.options));
        begin_interview(&talk, "adaptive");
        double *utilities = random_utilities(&talk, run);
        while (pe_session_stop_reason(talk.session) == PE_STOP_NONE) {
            assert_true(answer_truly(&talk, utilities));
        }
        size_t top = 0;
        size_t count = 0;
        assert_in_range(pe_session_answer_count(talk.session), 8, 40);
        assert_true(was_shown(&talk, recommendation(&talk)));
        assert_ok(pe_session_ranking(talk.session, &top, NULL, 1, &count));
        assert_int_equal(top, recommendation(&talk));
        free(utilities);
        end_interview(&talk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_belief_is_the_posterior),
        cmocka_unit_test(a_few_questions_find_a_row_near_the_top),
        cmocka_unit_test(a_wrong_answer_is_outvoted_and_pointed_out),
        cmocka_unit_test(the_regret_and_interval_of_the_prior_are_known),
        cmocka_unit_test(the_default_stop_comes_after_the_recommendation_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
