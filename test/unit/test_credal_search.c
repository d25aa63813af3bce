/* Minimal question sets, against the poster's search and against brute force without an LP. */
#include "support/check.h"
#include "support/corners.h"
#include "support/dilemmas.h"
#include "support/poster_search.h"

#include "credal/problem.h"
#include "lp/lp.h"

#include <string.h>

enum { MOST_STATES = 4, MOST_WALLS = 9, MOST_CORNERS = 300, UNDECIDED = 99 };

static set_list expected;

static double least_at_corners(const pe_i_region *region, const double *gamble, double *mean) {
    double least = INFINITY;
    *mean = 0;
    for (size_t i = 0; i < region->vertex_count; i++) {
        const double value =
            pe_i_dot(gamble, region->vertices + i * region->dimension, region->dimension);
        least = fmin(least, value);
        *mean += value / (double)region->vertex_count;
    }
    return least;
}

/* Desirable: never negative, and positive at the mean of the corners. */
static bool is_desirable(const pe_i_region *region, const double *gamble) {
    double mean = 0;
    return least_at_corners(region, gamble, &mean) > -1e-10 && mean > 1e-10;
}

static size_t decide_by_corners(const pe_credal *credal, uint64_t set) {
    const size_t states = credal->states;
    double walls[MOST_WALLS * MOST_STATES], corners[MOST_CORNERS * MOST_STATES];
    pe_i_region region = {.dimension = states, .walls = walls, .vertices = corners};
    for (size_t i = 0; i < credal->assessment.count + credal->questions.count; i++) {
        const size_t question = i - credal->assessment.count;
        if (i < credal->assessment.count || (set >> question & 1)) {
            memcpy(walls + region.wall_count++ * states,
                   i < credal->assessment.count ? credal->assessment.values + i * states
                                                : pe_i_question(credal, question),
                   states * sizeof(double));
        }
    }
    region.vertex_count = list_corners(&region, corners, MOST_CORNERS);
    bool coherent = true;
    for (size_t i = 0; i < region.wall_count + states; i++) {
        double unit[MOST_STATES] = {0};
        unit[i % states] = 1;
        coherent &= is_desirable(&region, i < states ? unit : walls + (i - states) * states);
    }
    for (size_t action = 0; coherent && action < credal->actions.count; action++) {
        size_t beaten = 0;
        for (size_t rival = 0; rival < credal->actions.count; rival++) {
            double advantage[MOST_STATES];
            pe_i_advantage(credal, action, rival, advantage);
            beaten += is_desirable(&region, advantage);
        }
        if (beaten + 1 == credal->actions.count) {
            return action;
        }
    }
    return UNDECIDED;
}

static void brute_force(const pe_credal *credal, set_list *out) {
    out->count = 0;
    for (uint64_t set = 0; set >> credal->questions.count == 0; set++) {
        bool minimal = true;
        for (size_t i = 0; i < out->count; i++) {
            minimal &= (out->sets[i] & ~set) != 0;
        }
        const size_t action = minimal ? decide_by_corners(credal, set) : UNDECIDED;
        if (action != UNDECIDED) {
            set_list_add(out, set, action);
        }
    }
}

/* Small integers, so that ties, copies, opposites and zeros abound. */
static pe_credal *degenerate_problem(pe_i_random *random, size_t trial_number) {
    const size_t states = 2 + trial_number % 3, actions = 2 + trial_number / 3 % 3;
    const size_t statements = trial_number / 9 % 3, questions = 3 + trial_number % 5;
    double values[(4 + MOST_WALLS) * MOST_STATES];
    for (size_t i = 0; i < COUNT(values); i++) {
        values[i] = (double)pe_i_random_below(random, 5) - 2;
    }
    for (size_t i = 0; trial_number % 4 > 0 && i < MOST_WALLS; i++) { /* mostly of both signs */
        const size_t gain = pe_i_random_below(random, states);
        values[i * states + gain] = 1;
        values[i * states + (gain + 1 + pe_i_random_below(random, states - 1)) % states] = -1;
    }
    pe_credal *credal = NULL;
    assert_ok(pe_credal_create(values + MOST_WALLS * states, actions, states, NULL, &credal));
    assert_ok(pe_credal_assess(credal, values, statements, states));
    assert_ok(pe_credal_add_questions(credal, values + statements * states, questions, states));
    return credal;
}

static pe_credal_sets *search(const pe_credal *credal, const char *option, int64_t value) {
    pe_options *options = NULL;
    pe_credal_sets *sets = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_set_int(options, option, value));
    assert_ok(pe_credal_search(credal, options, &sets));
    pe_options_free(options);
    return sets;
}

TEST(both_searches_agree_with_brute_force_on_degenerate_cases) {
    pe_i_random random = {4};
    size_t of_several_questions = 0;
    for (size_t trial_number = 0; trial_number < 2000; trial_number++) {
        pe_credal *credal = degenerate_problem(&random, trial_number);
        pe_credal_sets *sets = search(credal, "max_set_size", -1);
        assert_int_equal(pe_credal_sets_cut(sets), 0);
        brute_force(credal, &expected);
        assert_true(set_list_matches(&expected, sets));
        poster_search(credal, SIZE_MAX, &expected);
        assert_true(set_list_matches(&expected, sets));
        for (size_t i = 0; i < expected.count; i++) {
            of_several_questions += (expected.sets[i] & (expected.sets[i] - 1)) != 0;
        }
        pe_credal_sets_free(sets);
        pe_credal_free(credal);
    }
    assert_in_range(of_several_questions, 100, SIZE_MAX);
}

TEST(the_witness_search_gives_the_posters_sets_with_far_fewer_programs) {
    uint64_t ours = 0, posters = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        pe_credal *credal = drawn_problem((trial_shape){4, 15, 2 + seed % 3, 0}, seed, NULL);
        const uint64_t start = pe_i_lp_count();
        pe_credal_sets *sets = search(credal, "max_set_size", -1);
        const uint64_t middle = pe_i_lp_count();
        poster_search(credal, SIZE_MAX, &expected);
        assert_true(set_list_matches(&expected, sets));
        ours += middle - start;
        posters += pe_i_lp_count() - middle;
        pe_credal_sets_free(sets);
        pe_credal_free(credal);
    }
    assert_true(posters > 50 * ours);
}

static void check_is_start_of(const pe_credal_sets *part, const pe_credal_sets *whole) {
    for (size_t index = 0; index < pe_credal_sets_count(part); index++) {
        size_t got[2][22] = {{0}};
        assert_ok(pe_credal_sets_get(part, index, got[0], 20, &got[0][20], &got[0][21]));
        assert_ok(pe_credal_sets_get(whole, index, got[1], 20, &got[1][20], &got[1][21]));
        assert_memory_equal(got[0], got[1], sizeof got[0]);
    }
}

TEST(caps_keep_the_first_sets_and_say_that_they_cut) {
    pe_credal *credal = drawn_problem((trial_shape){5, 100, 2, 0}, 3, NULL);
    pe_credal_sets *whole = search(credal, "max_set_size", 4);
    const int64_t total = (int64_t)pe_credal_sets_count(whole);
    const struct {
        const char *option;
        int64_t value;
        int32_t cut;
    } caps[] = {{"max_set_size", 2, PE_CREDAL_CUT_SIZE},
                {"max_sets", total - 1, PE_CREDAL_CUT_COUNT},
                {"max_sets", 5, PE_CREDAL_CUT_COUNT},
                {"max_sets", total, 0}};
    assert_int_equal(pe_credal_sets_cut(whole), 0);
    for (size_t i = 0; i < COUNT(caps); i++) {
        pe_credal_sets *part = search(credal, caps[i].option, caps[i].value);
        assert_int_equal(pe_credal_sets_cut(part), caps[i].cut);
        assert_in_range(pe_credal_sets_count(part), i == 0 ? 1 : caps[i].value,
                        i == 0 ? total - 1 : caps[i].value);
        check_is_start_of(part, whole);
        pe_credal_sets_free(part);
    }
    pe_credal_sets *part = search(credal, "search_budget", 1);
    assert_int_equal(pe_credal_sets_cut(part), PE_CREDAL_CUT_BUDGET);
    assert_in_range(pe_credal_sets_count(part), 1, total - 1);
    assert_fails(pe_credal_sets_get(whole, (size_t)total, NULL, 0, &(size_t){0}, &(size_t){0}),
                 PE_ERR_ARGUMENT, "does not exist");
    assert_fails(pe_credal_sets_get(whole, 0, NULL, 0, &(size_t){0}, &(size_t){0}), PE_ERR_CAPACITY,
                 "needs");
    pe_credal_sets_free(part);
    pe_credal_sets_free(whole);
    pe_credal_free(credal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_agree_with_brute_force_on_degenerate_cases),
        cmocka_unit_test(the_witness_search_gives_the_posters_sets_with_far_fewer_programs),
        cmocka_unit_test(caps_keep_the_first_sets_and_say_that_they_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
