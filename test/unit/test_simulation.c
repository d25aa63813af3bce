#include "simulation/simulation.h"
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

enum { DRAWS = 20000 };

static void assert_mean(const sim_mean *summary, double expected) {
    assert_near(summary->mean, expected, 4 * sim_mean_error(summary));
}

TEST(summaries_match_values_worked_by_hand) {
    double values[] = {9, 2, 4, 5};
    sim_mean summary = {0};
    for (size_t i = 0; i < COUNT(values); i++) {
        sim_mean_add(&summary, values[i]);
    }
    assert_near(summary.mean, 5, 1e-12);
    assert_near(sim_mean_error(&summary), sqrt(26.0 / 3 / 4), 1e-12);
    sim_sort(values, COUNT(values));
    assert_near(sim_quantile(values, COUNT(values), 0.5), 4.5, 1e-12);
    assert_near(sim_quantile(values, COUNT(values), 1), 9, 0);
}

TEST(concave_weights_are_distributed_as_sorted_uniform_ones) {
    sim_random random = sim_random_stream(1, 0);
    sim_mean largest = {0};
    for (size_t i = 0; i < DRAWS; i++) {
        double weights[3];
        sim_weights(&random, SIM_CONCAVE_OWA, weights, 3);
        assert_true(weights[0] >= weights[1] && weights[1] >= weights[2]);
        assert_near(weights[0] + weights[1] + weights[2], 1, 1e-12);
        sim_mean_add(&largest, weights[0]);
    }
    assert_mean(&largest, 11.0 / 18);
}

TEST(utilities_ranks_and_regrets_follow_the_taste) {
    const double values[] = {4, 0, 1, 2, 1, 2};
    double utilities[3];
    sim_person person = {.utilities = utilities, .rows = 3};
    assert_true(sim_utilities(SIM_WEIGHTED_SUM, (double[]){0.75, 0.25}, values, 3, 2, utilities));
    assert_int_equal(sim_true_rank(&person, 2), 2);
    assert_near(sim_true_regret(&person, 2), 1.75, 1e-12);
    assert_true(sim_utilities(SIM_CONCAVE_OWA, (double[]){0.75, 0.25}, values, 3, 2, utilities));
    assert_int_equal(sim_true_rank(&person, 0), 3);
    assert_near(sim_true_regret(&person, 0), 0.25, 1e-12);
}

TEST(errors_come_at_the_rate_that_noise_and_slips_imply) {
    sim_person person = {(double[]){0.1, 0}, 2, 0.1, 0.2, sim_random_stream(2, 0)};
    sim_mean right = {0};
    for (size_t i = 0; i < DRAWS; i++) {
        sim_mean_add(&right, sim_prefers_first(&person, 0, 1));
    }
    double noticed = erfc(-M_SQRT1_2) / 2;
    assert_mean(&right, noticed * 0.8 + (1 - noticed) * 0.2);
}

static double covariance_of_two_columns(sim_shape shape, double centre) {
    sim_random random = sim_random_stream(3, shape);
    double *values = sim_table(&random, shape, DRAWS, 2);
    double sum = 0;
    for (size_t i = 0; i < DRAWS; i++) {
        sum += (values[2 * i] - centre) * (values[2 * i + 1] - centre);
    }
    free(values);
    return sum / DRAWS;
}

TEST(columns_are_related_as_each_shape_says) {
    assert_near(covariance_of_two_columns(SIM_INDEPENDENT, 0.5), 0, 0.003);
    assert_near(covariance_of_two_columns(SIM_RATINGS, 3), 0, 0.06);
    assert_near(covariance_of_two_columns(SIM_CORRELATED, 0.5), 0.49 / 12, 0.002);
    assert_true(covariance_of_two_columns(SIM_ANTICORRELATED, 0.5) < -0.05);
}

/* The squared length of a sphere's row is 1; that of a Lorenz curve is the sum of i^2. */
TEST(the_papers_rows_lie_on_their_surfaces) {
    sim_random random = sim_random_stream(4, 0);
    for (size_t criteria = 1; criteria <= SIM_MAX_LORENZ_CRITERIA; criteria++) {
        double *sphere = sim_table(&random, SIM_SPHERE, 1, criteria);
        double *lorenz = sim_table(&random, SIM_LORENZ, 1, criteria);
        sim_sort(lorenz, criteria);
        double length = 0;
        double curve = 0;
        double excess = 0;
        for (size_t j = 0; j < criteria; j++) {
            length += sphere[j] * sphere[j];
            curve += lorenz[j];
            excess += curve * curve - (double)((j + 1) * (j + 1));
        }
        assert_near(length, 1, 1e-12);
        assert_near(excess, 0, 1e-9);
        free(sphere);
        free(lorenz);
    }
    assert_null(sim_table(&random, SIM_LORENZ, 1, SIM_MAX_LORENZ_CRITERIA + 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(summaries_match_values_worked_by_hand),
        cmocka_unit_test(concave_weights_are_distributed_as_sorted_uniform_ones),
        cmocka_unit_test(utilities_ranks_and_regrets_follow_the_taste),
        cmocka_unit_test(errors_come_at_the_rate_that_noise_and_slips_imply),
        cmocka_unit_test(columns_are_related_as_each_shape_says),
        cmocka_unit_test(the_papers_rows_lie_on_their_surfaces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
