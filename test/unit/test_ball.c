#include "support/check.h"

#include "base/random.h"
#include "base/vector.h"
#include "geometry/ball.h"
#include "support/corners.h"

#include <math.h>
#include <string.h>

enum { MOST = 40, MAX_POINTS = 2000 };

static size_t farthest(const double *points, size_t count, size_t dimension, const double *centre,
                       double *distance) {
    size_t found = 0;
    *distance = 0;
    for (size_t i = 0; i < count; i++) {
        double offset[MOST];
        pe_i_subtract(points + i * dimension, centre, dimension, offset);
        const double length = sqrt(pe_i_dot(offset, offset, dimension));
        found = length > *distance ? i : found;
        *distance = fmax(*distance, length);
    }
    return found;
}

/* Badoiu and Clarkson's steps towards the farthest point come near the smallest ball from above. */
static double slow_radius(const double *points, size_t count, size_t dimension) {
    double centre[MOST];
    double least = INFINITY;
    memcpy(centre, points, dimension * sizeof *centre);
    for (int step = 2; step < 2000; step++) {
        double distance = 0;
        double towards[MOST];
        const size_t far = farthest(points, count, dimension, centre, &distance);
        least = fmin(least, distance);
        pe_i_subtract(points + far * dimension, centre, dimension, towards);
        pe_i_add_scaled(centre, 1.0 / step, towards, dimension);
    }
    return least;
}

TEST(an_obtuse_triangle_rests_on_two_corners) {
    const double corners[] = {1, 0.5, 0, 0, 4, 0};
    double centre[2];
    assert_near(pe_i_ball_around(corners, 3, 2, centre), 2, 1e-9);
    assert_near(centre[0], 2, 1e-9);
    assert_near(centre[1], 0, 1e-9);
    assert_near(pe_i_ball_around(corners, 1, 2, centre), 0, 0);
}

TEST(no_slow_search_finds_a_smaller_ball) {
    pe_i_random random = {11};
    for (int trial = 0; trial < 200; trial++) {
        const size_t dimension = trial % 50 == 0 ? MOST : 1 + pe_i_random_below(&random, 9);
        const size_t count = 1 + pe_i_random_below(&random, 40);
        double points[MOST * MOST];
        double centre[MOST];
        for (size_t i = 0; i < count * dimension; i++) { /* on a grid, many are on one sphere */
            const double x = pe_i_random_uniform(&random);
            points[i] = trial % 2 == 0 ? x : 0.5 + 1e-5 * floor(3 * x);
        }
        const double radius = pe_i_ball_around(points, count, dimension, centre);
        double reach = 0;
        farthest(points, count, dimension, centre, &reach);
        assert_near(radius, reach, 1e-15);
        assert_true(radius <=
                    slow_radius(points, count, dimension) * (dimension < MOST ? 1 + 1e-8 : 1.1));
    }
}

TEST(the_ball_around_the_box_holds_every_corner) {
    pe_i_random random = {2};
    for (int trial = 0; trial < 60; trial++) {
        const size_t dimension = 2 + trial % 4;
        double walls[6 * 5];
        static double corners[MAX_POINTS * 5];
        draw_walls(&random, trial % WALL_KINDS, 6, dimension, walls);
        const pe_i_region region = {.dimension = dimension, .wall_count = 6, .walls = walls};
        const size_t count = list_corners(&region, corners, MAX_POINTS);
        pe_i_probe probe = pe_i_probe_of(&region, PE_I_LP_SOLVE, PE_I_ISA_BASELINE);
        double centre[5];
        double radius = 0;
        double reach = 0;
        assert_ok(pe_i_ball_around_box(&probe, centre, &radius));
        farthest(corners, count, dimension, centre, &reach);
        assert_true(reach <= radius + 1e-6 && radius <= sqrt(dimension) * reach + 1e-6);
        pe_i_probe_release(&probe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obtuse_triangle_rests_on_two_corners),
        cmocka_unit_test(no_slow_search_finds_a_smaller_ball),
        cmocka_unit_test(the_ball_around_the_box_holds_every_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
