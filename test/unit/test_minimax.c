#include "support/every.h"

#include <stdlib.h>

static const double units[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};

static interview begin(const double *values, size_t rows, size_t criteria) {
    interview talk = plan_interview(values, rows, criteria, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_double(talk.options, "tolerance", 0.1));
    begin_interview(&talk, "minimax");
    return talk;
}

TEST(the_safest_row_may_own_no_cell) {
    interview talk = begin((double[]){1, 0, 0, 1, 0.4, 0.4, 0.5, 0.5}, 4, 2);
    assert_int_equal(recommendation(&talk), 3);
    assert_near(least_regret(&talk), 0.5, 1e-12);
    assert_chances(&talk, (double[]){0.5, 0.5, 0, 0}, 1e-12);
    end_interview(&talk);
}

/* All three fall short by 1 at worst, but the second has been chosen over the first. */
TEST(a_beaten_row_does_not_win_a_tie) {
    interview talk = begin(units, 3, 3);
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_SECOND));
    assert_int_equal(recommendation(&talk), 1);
    assert_near(least_regret(&talk), 1, 1e-9);
    end_interview(&talk);
}

TEST(a_contradiction_is_refused_and_changes_nothing) {
    interview talk = begin(units, 3, 3);
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
    assert_chances(&talk, (double[]){2 / 3.0, 0, 1 / 3.0}, 1e-9);
    assert_ok(pe_session_answer(talk.session, 1, 2, PE_ANSWER_FIRST));
    assert_fails(pe_session_answer(talk.session, 2, 0, PE_ANSWER_FIRST), PE_ERR_CONTRADICTION,
                 "earlier answers");
    assert_int_equal(pe_session_answer_count(talk.session), 2);
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_DECIDED);
    assert_chances(&talk, (double[]){1, 0, 0}, 1e-9);
    double mean[3];
    assert_ok(pe_session_weights(talk.session, mean, NULL, NULL, 3));
    assert_near(mean[0], 11 / 18.0, 1e-6);
    assert_near(mean[2], 2 / 18.0, 1e-6);
    end_interview(&talk);
}

TEST(equal_holds_the_gap_within_the_tolerance) {
    interview talk = begin((double[]){1, 0, 0, 1, 0, 0}, 3, 2);
    double low[2], high[2];
    assert_fails(pe_session_answer(talk.session, 0, 2, PE_ANSWER_SECOND), PE_ERR_CONTRADICTION, "");
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_EQUAL));
    assert_ok(pe_session_weights(talk.session, NULL, low, high, 2));
    assert_near(low[0], 0.455, 0.003);
    assert_near(high[0], 0.545, 0.003);
    assert_near(least_regret(&talk), 0.1, 1e-9);
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_TOLERANCE);
    assert_fails(pe_session_answer(talk.session, 0, 2, PE_ANSWER_EQUAL), PE_ERR_CONTRADICTION, "");
    end_interview(&talk);
}

TEST(either_of_two_tied_rows_may_be_chosen) {
    interview talk = plan_interview(units, 3, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 1, 1));
    begin_interview(&talk, "minimax");
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_SECOND));
    assert_ok(pe_session_answer(talk.session, 1, 2, PE_ANSWER_FIRST));
    assert_int_equal(recommendation(&talk), 0);
    assert_chances(&talk, (double[]){1, 0, 0}, 1e-9);
    end_interview(&talk);
}

TEST(true_answers_find_the_best_row_under_every_flat_model) {
    for (int32_t model = 0; model < MODELS; model++) {
        if (is_layered(model)) {
            continue;
        }
        interview talk = plan_random_interview(model, SIM_ANTICORRELATED, 40, 4, model);
        begin_interview(&talk, "minimax");
        double *utilities = random_utilities(&talk, 3);
        const sim_person person = {.utilities = utilities, .rows = talk.rows};
        double bound = least_regret(&talk);
        while (pe_session_stop_reason(talk.session) == PE_STOP_NONE) {
            assert_true(answer_truly(&talk, utilities));
            assert_true(least_regret(&talk) <= bound + 1e-8);
            bound = least_regret(&talk);
            assert_true(sim_true_regret(&person, recommendation(&talk)) <= bound + 1e-6);
        }
        double chances[40] = {0};
        chances[recommendation(&talk)] = 1;
        assert_int_equal(sim_true_rank(&person, recommendation(&talk)), 1);
        assert_chances(&talk, chances, 1e-3);
        free(utilities);
        end_interview(&talk);
    }
}

/* The worst case over every step-shaped curve would leave these people a row from mid-table. */
TEST(layered_models_give_good_advice_early_and_come_to_a_stop) {
    enum { ROWS = 1000, PEOPLE = 4, EARLY = 15, MOST = 80 };
    for (uint64_t seed = 0; seed < 2 * PEOPLE; seed++) {
        const int32_t model = seed < PEOPLE ? PE_MODEL_ADDITIVE : PE_MODEL_CHOQUET;
        interview talk = plan_random_interview(seed, SIM_ANTICORRELATED, ROWS, 5, model);
        begin_interview(&talk, "minimax");
        double *utilities = random_utilities(&talk, seed);
        const sim_person person = {.utilities = utilities, .rows = ROWS};
        for (size_t asked = 0; pe_session_stop_reason(talk.session) == PE_STOP_NONE; asked++) {
            assert_true(asked < MOST && answer_truly(&talk, utilities));
            assert_true(asked < EARLY || sim_true_rank(&person, recommendation(&talk)) <= 10);
        }
        static double chances[ROWS];
        assert_ok(pe_session_probabilities(talk.session, chances, ROWS));
        assert_true(chances[recommendation(&talk)] > 0.9);
        assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_TOLERANCE);
        assert_in_range(sim_true_rank(&person, recommendation(&talk)), 1, 2);
        free(utilities);
        end_interview(&talk);
    }
}

TEST(a_long_run_of_true_answers_is_accepted) {
    interview talk = plan_random_interview(8, SIM_SPHERE, 70, 4, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "minimax");
    double *utilities = random_utilities(&talk, 5);
    for (int i = 0; i < 2000; i++) {
        assert_true(answer_truly(&talk, utilities));
    }
    assert_int_equal(
        sim_true_rank(&(sim_person){.utilities = utilities, .rows = 70}, recommendation(&talk)), 1);
    free(utilities);
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_safest_row_may_own_no_cell),
        cmocka_unit_test(a_beaten_row_does_not_win_a_tie),
        cmocka_unit_test(a_contradiction_is_refused_and_changes_nothing),
        cmocka_unit_test(equal_holds_the_gap_within_the_tolerance),
        cmocka_unit_test(either_of_two_tied_rows_may_be_chosen),
        cmocka_unit_test(true_answers_find_the_best_row_under_every_flat_model),
        cmocka_unit_test(layered_models_give_good_advice_early_and_come_to_a_stop),
        cmocka_unit_test(a_long_run_of_true_answers_is_accepted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
