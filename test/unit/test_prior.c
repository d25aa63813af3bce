/* People drawn from the prior, against moments known in closed form. */
#include "partition/partition.h"
#include "support/instruction_sets.h"
#include "support/interview.h"

#include <math.h>

enum { MOST = 20, BATCHES = 4 };

/* Each weight's mean, and the mean of its square. */
static void measure(interview *talk, const char *isa, sim_mean *firsts, sim_mean *seconds) {
    assert_ok(pe_options_set_string(talk->options, "instruction_set", isa));
    begin_interview(talk, "adaptive");
    const pe_i_space *space = &talk->partition->space;
    pe_i_random random = {7};
    pe_i_people people = {0};
    assert_ok(pe_i_people_create(space, &people));
    for (size_t batch = 0; batch < BATCHES; batch++) {
        assert_ok(pe_i_people_draw(space, &random, &people));
        for (size_t i = 0; i < people.count; i++) {
            double feature_weights[PE_I_MAX_FEATURES];
            double weights[MOST];
            pe_i_people_get(&people, i, feature_weights);
            pe_i_space_weights(space, feature_weights, weights);
            for (size_t j = 0; j < talk->criteria; j++) {
                sim_mean_add(&firsts[j], weights[j]);
                sim_mean_add(&seconds[j], weights[j] * weights[j]);
            }
        }
    }
    pe_i_people_release(&people);
    end_interview(talk);
}

static void assert_mean(const sim_mean *mean, double expected) {
    assert_near(mean->mean, expected, 4.5 * sim_mean_error(mean) + 1e-6);
}

static void check_whole_simplex(const char *isa) {
    sim_mean firsts[MOST] = {{0}};
    sim_mean seconds[MOST] = {{0}};
    interview talk = plan_random_interview(1, SIM_SPHERE, 5, 4, PE_MODEL_WEIGHTED_SUM);
    measure(&talk, isa, firsts, seconds);
    for (size_t j = 0; j < 4; j++) {
        assert_mean(&firsts[j], 1.0 / 4);
        assert_mean(&seconds[j], 2.0 / (4 * 5));
    }
}

/* The k-th largest of p uniform weights has the mean (1/k + ... + 1/p) / p. */
static void check_falling_weights(const char *isa, int32_t model, size_t criteria) {
    sim_mean firsts[MOST] = {{0}};
    sim_mean seconds[MOST] = {{0}};
    size_t order[MOST];
    interview talk = plan_random_interview(2, SIM_SPHERE, 30, criteria, model);
    for (size_t j = 0; j < criteria; j++) {
        order[j] = j;
    }
    if (model != PE_MODEL_OWA) {
        assert_ok(pe_problem_order_weights(talk.problem, order, criteria));
    }
    measure(&talk, isa, firsts, seconds);
    double tail = 0;
    for (size_t k = criteria; k > 0; k--) {
        tail += 1 / (double)k;
        assert_mean(&firsts[k - 1], tail / (double)criteria);
    }
}

static void check_ordered(const char *isa) {
    check_falling_weights(isa, PE_MODEL_OWA, 6);
    check_falling_weights(isa, PE_MODEL_WEIGHTED_SUM, 12);
    check_falling_weights(isa, PE_MODEL_ADDITIVE, 4);
}

/* A sliver around w0 = 0.4 leaves w1 uniform from 0 to 0.6, as the equality itself does. */
static void check_thin_and_flat(const char *isa) {
    for (int thin = 0; thin < 2; thin++) {
        sim_mean firsts[MOST] = {{0}};
        sim_mean seconds[MOST] = {{0}};
        interview talk = plan_random_interview(3, SIM_SPHERE, 5, 3, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.4, 0.4 + thin * 1e-6));
        measure(&talk, isa, firsts, seconds);
        assert_mean(&firsts[0], 0.4);
        assert_mean(&firsts[1], 0.3);
        assert_mean(&seconds[1], 0.12);
    }
}

TEST(weights_are_uniform_on_the_simplex) {
    under_each_instruction_set(check_whole_simplex);
}

TEST(ordered_weights_have_their_known_means) {
    under_each_instruction_set(check_ordered);
}

TEST(thin_and_flat_regions_are_sampled_evenly) {
    under_each_instruction_set(check_thin_and_flat);
}

TEST(picks_follow_the_masses) {
    float mass[PE_I_BLOCK] = {0, 0.5F, 0, 0.125F, 0.375F};
    const pe_i_people people = {.count = PE_I_BLOCK, .mass = mass};
    const uint32_t expected[] = {1, 1, 1, 1, 3, 4, 4, 4};
    uint32_t picks[COUNT(expected)];
    for (int tenths = 1; tenths < 10; tenths++) {
        pe_i_people_pick(&people, tenths / 10.0, COUNT(picks), picks);
        assert_memory_equal(picks, expected, sizeof picks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weights_are_uniform_on_the_simplex),
        cmocka_unit_test(ordered_weights_have_their_known_means),
        cmocka_unit_test(thin_and_flat_regions_are_sampled_evenly),
        cmocka_unit_test(picks_follow_the_masses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
