/* The additive model: its curves, and the tastes and tables that a weighted sum gets wrong. */
#include "support/interview.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 1500, CRITERIA = 3, SIZE = 0, GRADE = 1, PRICE = 2 };

typedef double shop[ROWS][CRITERIA];

/* Invented goods whose price rises steeply with size and grade. */
static void stock(shop goods) {
    sim_random random = sim_random_stream(1, 0);
    for (size_t row = 0; row < ROWS; row++) {
        goods[row][SIZE] = exp(0.5 * sim_normal(&random));
        goods[row][GRADE] = (double)sim_below(&random, 6);
        goods[row][PRICE] = 100 * pow(goods[row][SIZE], 1.6) * pow(1.15, goods[row][GRADE]) *
                            exp(0.1 * sim_normal(&random));
    }
}

static interview open_shop(shop goods, int32_t model) {
    interview talk = {.rows = ROWS, .criteria = CRITERIA};
    assert_ok(pe_problem_create(goods[0], ROWS, CRITERIA, model, PE_SCALE_RANGE, &talk.problem));
    assert_ok(pe_problem_set_direction(talk.problem, PRICE, PE_MINIMIZE));
    assert_ok(pe_options_create(&talk.options));
    begin_interview(&talk, "adaptive");
    return talk;
}

static void value_with_budget(shop goods, double budget, double *utilities) {
    for (size_t row = 0; row < ROWS; row++) {
        utilities[row] = log(goods[row][SIZE]) + 0.12 * goods[row][GRADE] -
                         10 * fmax(0, goods[row][PRICE] / budget - 1);
    }
}

static double regret_after(interview *talk, const double *utilities, int questions) {
    for (int question = 0; question < questions; question++) {
        assert_true(answer_truly(talk, utilities));
    }
    return sim_true_regret(&(sim_person){.utilities = utilities, .rows = ROWS},
                           recommendation(talk));
}

TEST(a_budget_is_served_far_better_than_by_a_weighted_sum) {
    static shop goods;
    double utilities[ROWS];
    double regrets[2] = {0};
    stock(goods);
    for (int budget = 80; budget <= 240; budget += 40) {
        value_with_budget(goods, budget, utilities);
        for (int additive = 0; additive < 2; additive++) {
            interview talk = open_shop(goods, additive ? PE_MODEL_ADDITIVE : PE_MODEL_WEIGHTED_SUM);
            regrets[additive] += regret_after(&talk, utilities, 20);
            end_interview(&talk);
        }
    }
    assert_true(regrets[1] < 0.5 * regrets[0]);
}

TEST(the_price_curve_falls_past_the_budget) {
    static shop goods;
    double utilities[ROWS];
    stock(goods);
    value_with_budget(goods, 150, utilities);
    double prices[] = {INFINITY, 80, 130, 180, 0};
    for (size_t row = 0; row < ROWS; row++) {
        prices[0] = fmin(prices[0], goods[row][PRICE]);
        prices[4] = fmax(prices[4], goods[row][PRICE]);
    }
    interview talk = open_shop(goods, PE_MODEL_ADDITIVE);
    regret_after(&talk, utilities, 25);
    double mean[COUNT(prices)];
    double low[COUNT(prices)];
    double high[COUNT(prices)];
    assert_ok(pe_session_value_curve(talk.session, PRICE, prices, COUNT(prices), mean, low, high));
    assert_near(mean[0], 1, 1e-5);
    assert_near(mean[4], 0, 1e-5);
    assert_true(mean[2] - mean[3] > 2 * (mean[1] - mean[2]) && mean[1] > mean[2]);
    assert_true(low[3] < mean[3] && mean[3] < high[3]);
    end_interview(&talk);
}

/* Three rows are absurd, as if mistyped: enormous, and a million times too dear. */
TEST(a_few_outliers_decide_neither_the_questions_nor_the_winner) {
    static shop goods;
    double utilities[ROWS];
    stock(goods);
    for (size_t row = 0; row < 3; row++) {
        goods[row][SIZE] *= 1000;
        goods[row][PRICE] *= 1e6;
    }
    for (size_t row = 0; row < ROWS; row++) {
        utilities[row] = log(goods[row][SIZE]) + 0.12 * goods[row][GRADE] - goods[row][PRICE] / 250;
    }
    interview talk = open_shop(goods, PE_MODEL_ADDITIVE);
    assert_true(regret_after(&talk, utilities, 20) < 0.05);
    size_t absurd = 0;
    for (size_t i = 0; i < 20; i++) {
        size_t rows[2];
        size_t count = 0;
        int32_t answer = 0;
        assert_ok(pe_session_history(talk.session, i, rows, 2, &count, &answer));
        absurd += rows[0] < 3 || rows[1] < 3;
    }
    assert_in_range(absurd, 0, 1);
    end_interview(&talk);
}

/* The dearest goods cost over two hundred times as much as the cheapest. */
TEST(questions_keep_to_one_market) {
    static shop goods;
    double utilities[ROWS];
    stock(goods);
    value_with_budget(goods, 400, utilities);
    interview talk = open_shop(goods, PE_MODEL_ADDITIVE);
    for (int question = 0; question < 12; question++) {
        size_t a = 0;
        size_t b = 0;
        assert_ok(pe_session_next_query(talk.session, &a, &b));
        assert_true(fabs(log(goods[a][PRICE] / goods[b][PRICE])) < log(12));
        assert_true(answer_truly(&talk, utilities));
    }
    end_interview(&talk);
}

TEST(scores_rise_with_every_criterion_even_beyond_the_table) {
    static shop goods;
    stock(goods);
    interview talk = open_shop(goods, PE_MODEL_ADDITIVE);
    for (size_t j = 0; j < CRITERIA; j++) {
        double row[CRITERIA];
        double before = -INFINITY;
        memcpy(row, goods[0], sizeof row);
        for (int step = -20; step < 60; step++) {
            double score = 0;
            row[j] = (j == PRICE ? 4000 - 100 * step : step * 0.25);
            assert_ok(pe_session_score(talk.session, row, 1, CRITERIA, &score));
            assert_true(score > before);
            before = score;
        }
    }
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_budget_is_served_far_better_than_by_a_weighted_sum),
        cmocka_unit_test(the_price_curve_falls_past_the_budget),
        cmocka_unit_test(a_few_outliers_decide_neither_the_questions_nor_the_winner),
        cmocka_unit_test(questions_keep_to_one_market),
        cmocka_unit_test(scores_rise_with_every_criterion_even_beyond_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
