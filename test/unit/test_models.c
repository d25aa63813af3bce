/* The free OWA, WOWA and Choquet models. */
#include "partition/partition.h"
#include "support/every.h"
#include "support/textbook.h"

#include <math.h>
#include <stdlib.h>

static const int32_t models[] = {PE_MODEL_FREE_OWA, PE_MODEL_WOWA, PE_MODEL_CHOQUET};

static double score_of(const interview *talk, const double *row) {
    double score = 0;
    assert_ok(pe_session_score(talk->session, row, 1, talk->criteria, &score));
    return score;
}

/* The value is linear in what the session reports, so its scores must follow the formula. */
static void check_scores(uint64_t seed, int32_t model, size_t criteria, const char *method) {
    sim_random random = sim_random_stream(seed, 1);
    taste person = {.model = model, .criteria = criteria};
    interview talk = plan_random_interview(seed, SIM_RATINGS, 12, criteria, model);
    sim_simplex(&random, person.importances, criteria);
    for (size_t j = 0; j < criteria && model == PE_MODEL_WOWA; j++) {
        assert_ok(pe_problem_set_importance(talk.problem, j, 1e300 * person.importances[j]));
    }
    begin_interview(&talk, method);
    answer_as_someone(&talk, seed, 3);
    assert_ok(pe_session_weights(talk.session, person.weights, NULL, NULL, criteria));
    if (model == PE_MODEL_CHOQUET) {
        assert_ok(pe_session_interactions(talk.session, person.interactions, criteria * criteria));
    }
    for (size_t trial = 0; trial < 20; trial++) {
        double row[TASTE_CRITERIA];
        for (size_t j = 0; j < criteria; j++) {
            row[j] = trial % 2 ? (double)sim_below(&random, 4) : 8 * sim_uniform(&random) - 1;
        }
        assert_near(score_of(&talk, row), textbook_value(&person, row), 1e-5);
    }
    end_interview(&talk);
}

TEST(scores_follow_the_textbook_under_every_method) {
    for (size_t i = 0; i < COUNT(models); i++) {
        for (size_t criteria = 1; criteria <= 6; criteria++) {
            check_scores(criteria, models[i], criteria, methods[criteria % METHODS]);
        }
    }
}

/* By hand: the worst half of the importance is 0.25 at value 0 and 0.25 at 1, and the rest is 1. */
TEST(wowa_matches_a_worked_example) {
    const double values[] = {0, 1, 1, 0};
    interview talk = plan_interview(values, 2, 2, PE_MODEL_WOWA);
    assert_ok(pe_problem_set_importance(talk.problem, 1, 3));
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.8, 0.8));
    begin_interview(&talk, "minimax");
    assert_near(score_of(&talk, values), 0.8 * 0.5 + 0.2 * 1, 1e-9);
    assert_near(score_of(&talk, values + 2), 0.8 * 0 + 0.2 * 0.5, 1e-9);
    end_interview(&talk);
}

TEST(wowa_with_equal_importances_is_concave_owa) {
    double prior[30];
    interview owa = plan_random_interview(3, SIM_LORENZ, 30, 4, PE_MODEL_OWA);
    interview wowa = plan_random_interview(3, SIM_LORENZ, 30, 4, PE_MODEL_WOWA);
    begin_interview(&owa, "polyhedral");
    begin_interview(&wowa, "polyhedral");
    assert_ok(pe_partition_prior(owa.partition, prior, 30));
    assert_chances(&wowa, prior, 1e-9);
    end_interview(&owa);
    end_interview(&wowa);
}

/* (0, 1) beats (0.25, 0.25) when the best value weighs over a quarter. */
TEST(free_owa_may_favour_the_extreme_row) {
    interview talk = plan_interview((double[]){0, 1, 0.25, 0.25, 1, 0}, 3, 2, PE_MODEL_FREE_OWA);
    begin_interview(&talk, "polyhedral");
    assert_chances(&talk, (double[]){0.375, 0.25, 0.375}, 1e-12);
    end_interview(&talk);
}

/* Counts the people of the prior whose first Shapley importance is above `threshold`. */
static double share_above(const interview *talk, double threshold) {
    const pe_i_space *space = &talk->partition->space;
    pe_i_people people = {0};
    assert_ok(pe_i_people_create_few(space, PE_I_MAX_PEOPLE, &people));
    assert_ok(pe_i_people_draw(space, &(pe_i_random){5}, &people));
    size_t above = 0;
    for (size_t i = 0; i < people.count; i++) {
        double features[PE_I_MAX_FEATURES];
        double weights[PE_MAX_CRITERIA];
        double total = 0;
        pe_i_people_get(&people, i, features);
        for (size_t f = 0; f < space->feature_count; f++) {
            assert_true(features[f] >= 0);
            total += features[f];
        }
        assert_near(total, 1, 1e-5);
        pe_i_space_weights(space, features, weights);
        above += weights[0] > threshold;
    }
    pe_i_people_release(&people);
    return (double)above / PE_I_MAX_PEOPLE;
}

TEST(choquet_importances_are_uniform_and_obey_constraints) {
    for (size_t criteria = 2; criteria <= 64; criteria *= 2) {
        interview talk = plan_random_interview(1, SIM_SPHERE, 4, criteria, PE_MODEL_CHOQUET);
        begin_interview(&talk, "adaptive");
        const double threshold = 1.5 / (double)criteria;
        assert_near(share_above(&talk, threshold), pow(1 - threshold, (double)criteria - 1), 0.05);
        end_interview(&talk);
    }
    interview talk = plan_random_interview(1, SIM_SPHERE, 4, 4, PE_MODEL_CHOQUET);
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.7, 0.7));
    begin_interview(&talk, "adaptive");
    assert_near(share_above(&talk, 0.69999), 1, 0);
    assert_near(share_above(&talk, 0.70001), 0, 0);
    end_interview(&talk);
}

TEST(choquet_learns_that_both_are_needed_or_that_either_will_do) {
    const double values[] = {0.4, 0.4, 1, 0, 0, 1, 0.6, 0.6};
    for (int sign = -1; sign <= 1; sign += 2) {
        interview talk = plan_interview(values, 4, 2, PE_MODEL_CHOQUET);
        begin_interview(&talk, "adaptive");
        for (size_t extreme = 1; extreme <= 2; extreme++) {
            assert_ok(sign > 0 ? pe_session_answer(talk.session, 0, extreme, PE_ANSWER_FIRST)
                               : pe_session_answer(talk.session, 3, extreme, PE_ANSWER_SECOND));
        }
        double table[4];
        assert_ok(pe_session_interactions(talk.session, table, 4));
        assert_true(sign * table[1] > 0.05 && table[1] == table[2] && table[0] == 0);
        end_interview(&talk);
    }
}

TEST(each_kind_of_person_is_served_better_by_its_own_model) {
    for (size_t i = 0; i < COUNT(models); i++) {
        size_t own = 0;
        size_t plain = 0;
        for (uint64_t seed = 0; seed < 30; seed++) {
            own += rank_when_served(seed, models[i], models[i], "adaptive", 15) - 1;
            plain += rank_when_served(seed, models[i], PE_MODEL_WEIGHTED_SUM, "adaptive", 15) - 1;
        }
        assert_true(own < plain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scores_follow_the_textbook_under_every_method),
        cmocka_unit_test(wowa_matches_a_worked_example),
        cmocka_unit_test(wowa_with_equal_importances_is_concave_owa),
        cmocka_unit_test(free_owa_may_favour_the_extreme_row),
        cmocka_unit_test(choquet_importances_are_uniform_and_obey_constraints),
        cmocka_unit_test(choquet_learns_that_both_are_needed_or_that_either_will_do),
        cmocka_unit_test(each_kind_of_person_is_served_better_by_its_own_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
