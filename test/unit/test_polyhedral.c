#include "support/interview.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROWS = 40, WORD = 32 };

static const double two[] = {1, 0, 0, 1};
static const double units[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};

static interview begin(const double *values, size_t rows, size_t criteria) {
    interview talk = plan_interview(values, rows, criteria, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "polyhedral");
    return talk;
}

static bool next_word_is(FILE *file, const char *expected) {
    char word[WORD];
    assert_int_equal(fscanf(file, "%31s", word), 1);
    return strcmp(word, expected) == 0;
}

/* Reads a label, unless that is NULL, and a number. */
static double read_number(FILE *file, const char *label) {
    char word[WORD];
    assert_true(label == NULL || next_word_is(file, label));
    assert_int_equal(fscanf(file, "%31s", word), 1);
    return strtod(word, NULL);
}

static void check_probabilities(FILE *file, const interview *talk) {
    double expected[MAX_ROWS];
    for (size_t row = 0; row < talk->rows; row++) {
        expected[row] = read_number(file, row == 0 ? "probabilities" : NULL);
    }
    assert_chances(talk, expected, 1e-7);
}

static void check_case(FILE *file, int64_t max_vertices) {
    const int32_t model = next_word_is(file, "owa") ? PE_MODEL_OWA : PE_MODEL_WEIGHTED_SUM;
    const double delta = read_number(file, "delta");
    const int64_t allow_repeats = read_number(file, "allow_repeats");
    const size_t rows = read_number(file, "rows");
    const size_t criteria = read_number(file, "criteria");
    const size_t steps = read_number(file, "steps");
    double values[MAX_ROWS * 5];
    for (size_t i = 0; i < rows * criteria; i++) {
        values[i] = read_number(file, NULL);
    }
    interview talk = plan_interview(values, rows, criteria, model);
    assert_ok(pe_options_set_double(talk.options, "delta", delta));
    assert_ok(pe_options_set_int(talk.options, "allow_repeats", allow_repeats));
    assert_ok(pe_options_set_int(talk.options, "max_vertices", max_vertices));
    begin_interview(&talk, "polyhedral");
    check_probabilities(file, &talk);
    for (size_t step = 0; step < steps; step++) {
        size_t first = 0;
        size_t second = 0;
        assert_near(least_regret(&talk), read_number(file, "mmer"), 1e-7);
        assert_ok(pe_session_next_query(talk.session, &first, &second));
        assert_near(first, read_number(file, "query"), 0);
        assert_near(second, read_number(file, NULL), 0);
        assert_true(next_word_is(file, "answer"));
        assert_ok(
            pe_session_answer(talk.session, first, second,
                              next_word_is(file, "first") ? PE_ANSWER_FIRST : PE_ANSWER_SECOND));
        check_probabilities(file, &talk);
    }
    end_interview(&talk);
}

/* The paper's example and three random tables, as the NumPy baseline works them out. */
TEST(reference_sessions_by_vertices_and_by_lp) {
    for (int64_t max_vertices = 0; max_vertices <= 10000; max_vertices += 10000) {
        FILE *file = fopen(TEST_DIRECTORY "/cases/polyhedral.txt", "r");
        assert_non_null(file);
        int cases = 0;
        for (char name[WORD]; fscanf(file, "%31s", name) == 1; cases++) {
            check_case(file, max_vertices);
        }
        assert_int_equal(cases, 4);
        assert_int_equal(fclose(file), 0);
    }
}

/* Proposition 1. */
TEST(true_answers_never_lower_the_best_rows_probability) {
    double gained = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        const bool owa = seed % 3 == 0;
        interview talk =
            plan_random_interview(seed, owa ? SIM_LORENZ : SIM_SPHERE, 25, 2 + seed % 4,
                                  owa ? PE_MODEL_OWA : PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_double(talk.options, "delta", 1 - 0.07 * (seed % 7)));
        assert_ok(pe_options_set_int(talk.options, "allow_repeats", seed % 5 == 0));
        begin_interview(&talk, "polyhedral");
        double *utilities = random_utilities(&talk, seed);
        size_t best = 0;
        for (size_t row = 0; row < talk.rows; row++) {
            best = utilities[row] > utilities[best] ? row : best;
        }
        double chances[MAX_ROWS];
        assert_ok(pe_partition_prior(talk.partition, chances, talk.rows));
        for (int step = 0; step < 20 && answer_truly(&talk, utilities); step++) {
            const double before = chances[best];
            assert_ok(pe_session_probabilities(talk.session, chances, talk.rows));
            assert_true(chances[best] >= before * (1 - 1e-12));
            gained += chances[best] - before;
        }
        free(utilities);
        end_interview(&talk);
    }
    assert_true(gained > 15);
}

TEST(equal_narrows_the_weights_and_skip_does_not) {
    for (int32_t answer = PE_ANSWER_EQUAL; answer <= PE_ANSWER_SKIP; answer++) {
        interview talk = begin(two, 2, 2);
        double mean[2], low[2], high[2];
        assert_ok(pe_session_answer(talk.session, 0, 1, answer));
        assert_ok(pe_session_weights(talk.session, mean, low, high, 2));
        assert_near(mean[0], 0.5, 0.01);
        assert_near(high[0] - low[0], answer == PE_ANSWER_EQUAL ? 0.2 : 0.9, 0.05);
        assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_EXHAUSTED);
        end_interview(&talk);
    }
}

TEST(equal_favours_the_cells_where_the_gap_is_small) {
    interview talk = begin((double[]){1, 0, 0.9, 0.4, 0.4, 0.9, 0, 1}, 4, 2);
    assert_chances(&talk, (double[]){0.2, 0.3, 0.3, 0.2}, 1e-12);
    assert_ok(pe_session_answer(talk.session, 0, 3, PE_ANSWER_EQUAL));
    assert_chances(&talk, (double[]){1 / 14.0, 6 / 14.0, 6 / 14.0, 1 / 14.0}, 1e-12);
    end_interview(&talk);
}

TEST(the_weights_follow_the_cells_probabilities) {
    for (int64_t exact_budget = 0; exact_budget <= 100; exact_budget += 100) {
        interview talk = plan_interview(two, 2, 2, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_int(talk.options, "exact_budget", exact_budget));
        begin_interview(&talk, "polyhedral");
        double mean[2], low[2], high[2];
        assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
        assert_ok(pe_session_weights(talk.session, mean, low, high, 2));
        assert_near(mean[0], 0.8 * 0.75 + 0.2 * 0.25, 0.005);
        assert_near(low[0], 0.5 * 0.05 / 0.2, 0.05);
        assert_near(high[0], 1 - 0.5 * 0.05 / 0.8, 0.02);
        end_interview(&talk);
    }
}

TEST(a_cycle_leaves_about_a_third_each) {
    interview talk = begin(units, 3, 3);
    for (size_t row = 0; row < 3; row++) {
        assert_ok(pe_session_answer(talk.session, row, (row + 1) % 3, PE_ANSWER_FIRST));
    }
    assert_chances(&talk, (double[]){1 / 3.0, 1 / 3.0, 1 / 3.0}, 0.2);
    assert_true(recommendation(&talk) < 3);
    end_interview(&talk);
}

TEST(as_printed_it_stalls_and_says_so) {
    interview talk = plan_random_interview(4, SIM_SPHERE, 30, 5, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_int(talk.options, "allow_repeats", 1));
    begin_interview(&talk, "polyhedral");
    double *utilities = random_utilities(&talk, 1);
    for (int step = 0; step < 200 && pe_session_stop_reason(talk.session) == PE_STOP_NONE; step++) {
        answer_truly(&talk, utilities);
    }
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_STALLED);
    size_t pairs[2][2];
    assert_ok(pe_session_next_query(talk.session, &pairs[0][0], &pairs[0][1]));
    assert_ok(pe_session_answer(talk.session, pairs[0][0], pairs[0][1], PE_ANSWER_SKIP));
    assert_ok(pe_session_next_query(talk.session, &pairs[1][0], &pairs[1][1]));
    assert_true(pairs[1][0] == pairs[0][0] && pairs[1][1] != pairs[0][1]);
    free(utilities);
    end_interview(&talk);
}

TEST(no_run_of_answers_rules_a_row_out) {
    interview talk = plan_interview(two, 2, 2, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_int(talk.options, "allow_repeats", 1));
    begin_interview(&talk, "polyhedral");
    for (int i = 0; i < 4001; i++) {
        assert_ok(
            pe_session_answer(talk.session, 0, 1, i < 2000 ? PE_ANSWER_FIRST : PE_ANSWER_SECOND));
    }
    assert_int_equal(recommendation(&talk), 1);
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_TOLERANCE);
    end_interview(&talk);
}

TEST(a_row_that_wins_everywhere_decides_it) {
    interview talk = plan_interview(units, 3, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_weight(talk.problem, 1, 0.5, 1));
    begin_interview(&talk, "polyhedral");
    assert_int_equal(pe_session_stop_reason(talk.session), PE_STOP_DECIDED);
    assert_int_equal(recommendation(&talk), 1);
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reference_sessions_by_vertices_and_by_lp),
        cmocka_unit_test(true_answers_never_lower_the_best_rows_probability),
        cmocka_unit_test(equal_narrows_the_weights_and_skip_does_not),
        cmocka_unit_test(equal_favours_the_cells_where_the_gap_is_small),
        cmocka_unit_test(the_weights_follow_the_cells_probabilities),
        cmocka_unit_test(a_cycle_leaves_about_a_third_each),
        cmocka_unit_test(as_printed_it_stalls_and_says_so),
        cmocka_unit_test(no_run_of_answers_rules_a_row_out),
        cmocka_unit_test(a_row_that_wins_everywhere_decides_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
