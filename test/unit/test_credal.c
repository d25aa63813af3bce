/* Problems, what their assessments imply, and intuitive questions. */
#include "support/check.h"
#include "support/dilemmas.h"

#include <math.h>

static pe_credal *problem_of(const double *payoffs, size_t actions, size_t states) {
    pe_credal *credal = NULL;
    assert_ok(pe_credal_create(payoffs, actions, states, NULL, &credal));
    return credal;
}

static size_t question_count(const pe_credal *credal) {
    size_t count = 0;
    assert_ok(pe_credal_size(credal, NULL, NULL, NULL, &count));
    return count;
}

static bool implies(const pe_credal *credal, const double *gamble, size_t states) {
    int32_t holds = -1;
    assert_ok(pe_credal_implies(credal, gamble, states, &holds));
    return holds;
}

TEST(the_coin_gives_its_published_choices) {
    pe_credal *credal = coin_problem();
    double lower = 0, upper = 0, regret = 0;
    assert_ok(pe_credal_previsions(credal, (double[]){82, -6}, 2, &lower, &upper));
    assert_near(lower, 18.64, 1e-12);
    assert_near(upper, 55.6, 1e-12);
    assert_int_equal(kept_by(credal, PE_CREDAL_MAXIMAL), 0x17);
    assert_int_equal(kept_by(credal, PE_CREDAL_E_ADMISSIBLE), 0x07);
    assert_int_equal(kept_by(credal, PE_CREDAL_GAMMA_MAXIMIN), 0x10);
    assert_int_equal(kept_by(credal, PE_CREDAL_MINIMAX_REGRET), 0x10);
    assert_ok(pe_credal_max_regret(credal, 4, &regret));
    assert_near(regret, 57.6 - 47, 1e-12);
    pe_credal_free(credal);
}

TEST(a_lower_prevision_of_zero_counts_but_the_zero_gamble_does_not) {
    pe_credal *credal = problem_of((double[]){0, 0, 0}, 1, 3);
    assert_ok(pe_credal_assess(credal, (double[]){1, -1, 0, 0, 1, -1}, 2, 3));
    assert_true(implies(credal, (double[]){1, 0, -1}, 3));
    assert_true(implies(credal, (double[]){1e-300, 0, -1e-300}, 3));
    assert_true(implies(credal, (double[]){0, 0, 1}, 3));
    assert_false(implies(credal, (double[]){1, 0, -1.00001}, 3));
    assert_false(implies(credal, (double[]){0, 0, 0}, 3));
    pe_credal_free(credal);
}

TEST(ties_and_boundaries_among_actions) {
    /* Action 2 is best only where the states are equally likely; actions 0 and 3 are twins. */
    pe_credal *credal = problem_of((double[]){2, 0, 0, 2, 1, 1, 2, 0}, 4, 2);
    assert_int_equal(kept_by(credal, PE_CREDAL_E_ADMISSIBLE), 0xf);
    assert_ok(pe_credal_assess(credal, (double[]){1, -1}, 1, 2));
    assert_int_equal(kept_by(credal, PE_CREDAL_MAXIMAL), 0x9);
    assert_int_equal(kept_by(credal, PE_CREDAL_E_ADMISSIBLE), 0x9);
    assert_int_equal(kept_by(credal, PE_CREDAL_GAMMA_MAXIMIN), 0xd);
    assert_int_equal(kept_by(credal, PE_CREDAL_MINIMAX_REGRET), 0x9);
    pe_credal_free(credal);
}

TEST(units_and_offsets_change_no_choice) {
    const double payoffs[] = {80, 0, 0, 80, 60, 40, 10, 60, 47, 47, 82, -6};
    const double changes[][2] = {{1e-200, 0}, {1e140, 0}, {1, 1e13}};
    pe_credal *plain = coin_problem();
    for (size_t k = 0; k < COUNT(changes); k++) {
        double changed[COUNT(payoffs)];
        for (size_t i = 0; i < COUNT(payoffs); i++) {
            changed[i] = payoffs[i] * changes[k][0] + changes[k][1];
        }
        pe_credal *credal = problem_of(changed, 6, 2);
        assert_ok(pe_credal_assess(credal, (double[]){18e-90, -7e-90, -3e90, 7e90}, 2, 2));
        for (int32_t criterion = 1; criterion <= PE_CREDAL_MINIMAX_REGRET; criterion++) {
            assert_int_equal(kept_by(credal, criterion), kept_by(plain, criterion));
        }
        pe_credal_free(credal);
    }
    pe_credal_free(plain);
}

TEST(a_sliver_has_previsions) {
    /* Two walls that are nearly opposite leave the probabilities with p0 = p1 >= p2, and a hair. */
    pe_credal *credal = problem_of((double[]){0, 0, 0}, 1, 3);
    double lower = 0, upper = 0;
    assert_ok(pe_credal_assess(credal, (double[]){0.7, -0.7, 0, -0.7, 0.70000003, -3e-8}, 2, 3));
    assert_ok(pe_credal_previsions(credal, (double[]){0.3, 0.3, 1}, 3, &lower, &upper));
    assert_near(lower, 0.3, 1e-7);
    assert_near(upper, 1.6 / 3, 1e-7);
    pe_credal_free(credal);
}

TEST(a_conflict_names_its_statements) {
    const struct {
        double gambles[9];
        size_t count, conflict_count, last;
    } cases[] = {
        {{1, -1, 0, 5, 5, -1}, 2, 0, 0},
        {{1, -1, 0, 5, 5, -1, -2, 2, 0}, 3, 2, 2},
        {{1, -1, 0, 0, 1, -1, -1, 0, 1}, 3, 3, 2},
        {{1, -1, 0, 0, 0, 0}, 2, 1, 1},
        {{0, 0, -1}, 1, 1, 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        pe_credal *credal = problem_of((double[]){1, 2, 3}, 1, 3);
        size_t conflict[4] = {0}, count = 0;
        assert_ok(pe_credal_assess(credal, cases[i].gambles, cases[i].count, 3));
        assert_ok(pe_credal_conflict(credal, conflict, 4, &count));
        assert_int_equal(count, cases[i].conflict_count);
        if (count > 0) {
            assert_int_equal(conflict[count - 1], cases[i].last);
            assert_fails(pe_credal_previsions(credal, cases[i].gambles, 3, NULL, NULL),
                         PE_ERR_CONTRADICTION, "incoherent");
        }
        pe_credal_free(credal);
    }
}

TEST(bad_input_is_named_and_changes_nothing) {
    pe_credal *credal = coin_problem(), *other = NULL;
    const double one[] = {1, 1};
    size_t sizes[4], count = 0;
    assert_fails(pe_credal_create(one, 0, 2, NULL, &other), PE_ERR_ARGUMENT, "one action");
    assert_fails(pe_credal_create(one, 1, 0, NULL, &other), PE_ERR_ARGUMENT, "one state");
    assert_fails(pe_credal_create(one, 1, 65, NULL, &other), PE_ERR_LIMIT, "64 states");
    assert_fails(pe_credal_create(one, SIZE_MAX, 2, NULL, &other), PE_ERR_LIMIT, "64 actions");
    assert_fails(pe_credal_assess(credal, one, 999, 2), PE_ERR_LIMIT, "1000 statements");
    assert_fails(pe_credal_add_questions(credal, one, SIZE_MAX, 2), PE_ERR_LIMIT, "4096 questions");
    assert_fails(pe_credal_assess(credal, one, 1, 1), PE_ERR_ARGUMENT, "needs 2 payoffs");
    assert_fails(pe_credal_assess(credal, (double[]){1, 1, 1, NAN}, 2, 2), PE_ERR_ARGUMENT,
                 "statement 1, column 1 is NaN");
    assert_fails(pe_credal_add_questions(credal, (double[]){1, -1e200}, 1, 2), PE_ERR_LIMIT,
                 "question 0");
    assert_fails(pe_credal_choose(credal, 9, sizes, 4, &count), PE_ERR_ARGUMENT, "criterion 9");
    assert_fails(pe_credal_choose(credal, PE_CREDAL_MAXIMAL, sizes, 3, &count), PE_ERR_CAPACITY,
                 "needs 4");
    assert_fails(pe_credal_max_regret(credal, 6, &(double){0}), PE_ERR_ARGUMENT, "action 6");
    assert_fails(pe_credal_add_comparisons(credal, 0, 0), PE_ERR_ARGUMENT, "event size");
    assert_fails(pe_credal_add_thresholds(credal, 1, (double[]){0.1, 30}, 2, 0), PE_ERR_ARGUMENT,
                 "level 1");
    assert_ok(pe_credal_size(credal, sizes, sizes + 1, sizes + 2, sizes + 3));
    assert_memory_equal(sizes, ((size_t[]){6, 2, 2, 7}), sizeof sizes);
    assert_null(other);
    pe_credal_free(credal);
}

TEST(generators_count_each_question_once) {
    const double zeros[PE_CREDAL_MAX_STATES] = {0};
    pe_credal *credal = problem_of(zeros, 1, 4);
    assert_ok(pe_credal_add_comparisons(credal, 1, 0));
    assert_int_equal(question_count(credal), 6);
    assert_ok(pe_credal_add_comparisons(credal, 99, 0));
    assert_int_equal(question_count(credal), (81 - 2 * 16 + 1) / 2);
    /* An event above 30% is the opposite of its complement above 70%; 50% is a comparison. */
    assert_ok(pe_credal_add_thresholds(credal, 4, (double[]){0.3, 0.5, 0.7}, 3, 0));
    assert_int_equal(question_count(credal), 25 + 14);
    assert_ok(pe_credal_add_comparisons(credal, 3, 1));
    assert_int_equal(question_count(credal), 50 + 14);
    assert_ok(pe_credal_add_random_questions(credal, 5, 1, 1));
    assert_int_equal(question_count(credal), 69);
    assert_ok(pe_credal_add_random_questions(credal, 1000, 1, 1));
    assert_int_equal(question_count(credal), 50 + 14 * 8);
    pe_credal_free(credal);

    credal = problem_of(zeros, 1, PE_CREDAL_MAX_STATES);
    assert_fails(pe_credal_add_comparisons(credal, 2, 0), PE_ERR_LIMIT, "4096 questions");
    assert_fails(pe_credal_add_comparisons(credal, 64, 0), PE_ERR_LIMIT, "4096 questions");
    assert_fails(pe_credal_add_thresholds(credal, 1, zeros, SIZE_MAX, 0), PE_ERR_LIMIT, "levels");
    assert_int_equal(question_count(credal), 0);
    assert_ok(pe_credal_add_comparisons(credal, 1, 0));
    assert_int_equal(question_count(credal), 64 * 63 / 2);
    pe_credal_free(credal);
}

TEST(gambles_are_put_in_plain_words) {
    const char *const names[] = {"rain", "sun", "100%s snow"};
    const struct {
        double gamble[3];
        const char *words;
    } cases[] = {
        {{2, -2, 0}, "Is rain more likely than sun?"},
        {{1, 1, -1}, "Is (rain or sun) more likely than 100%s snow?"},
        {{0.7, -0.3, -0.3}, "Is rain more likely than 30%?"},
        {{1, -7, 1}, "Is sun less likely than 12.5%?"},
        {{2, -1, -1}, "Is rain more likely than about 33.3333%?"},
        {{1, -3, 0}, "Given (rain or sun), is rain more likely than 75%?"},
        {{3, 0.05, -2},
         "Would you take a bet that wins 3 on rain, wins 0.05 on sun, loses 2 on "
         "100%s snow?"},
        {{0, 0, -2e30},
         "Would you take a bet that wins 0 on (rain or sun), loses 2 on 100%s snow?"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char text[100];
        size_t size = 0;
        assert_ok(pe_credal_wording(cases[i].gamble, names, 3, NULL, 0, &size));
        assert_fails(pe_credal_wording(cases[i].gamble, names, 3, text, size - 1, &size),
                     PE_ERR_CAPACITY, "needs");
        assert_ok(pe_credal_wording(cases[i].gamble, names, 3, text, size, &size));
        assert_string_equal(text, cases[i].words);
    }
    assert_fails(
        pe_credal_wording(cases->gamble, (const char *[]){"a", NULL}, 2, NULL, 0, &(size_t){0}),
        PE_ERR_ARGUMENT, "state 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_coin_gives_its_published_choices),
        cmocka_unit_test(a_lower_prevision_of_zero_counts_but_the_zero_gamble_does_not),
        cmocka_unit_test(ties_and_boundaries_among_actions),
        cmocka_unit_test(units_and_offsets_change_no_choice),
        cmocka_unit_test(a_sliver_has_previsions),
        cmocka_unit_test(a_conflict_names_its_statements),
        cmocka_unit_test(bad_input_is_named_and_changes_nothing),
        cmocka_unit_test(generators_count_each_question_once),
        cmocka_unit_test(gambles_are_put_in_plain_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
