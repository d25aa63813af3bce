#include "support/check.h"

#include "base/random.h"
#include "base/vector.h"
#include "geometry/frame.h"

#include <math.h>

enum { MOST = 64 };

static double least_slack(const pe_i_region *region, const double *weights) {
    double least = INFINITY;
    for (size_t j = 0; j < region->dimension; j++) {
        least = fmin(least, weights[j]);
    }
    for (size_t i = 0; i < region->wall_count; i++) {
        const double *wall = region->walls + i * region->dimension;
        least = fmin(least, pe_i_dot(wall, weights, region->dimension));
    }
    return least;
}

/* Along random rays, the frame's boundary must be the region's, between 1 and the radius. */
static void check_boundary(const pe_i_region *region, const pe_i_frame *frame) {
    pe_i_random random = {1};
    for (int ray = 0; ray < 20 && frame->dimension > 0; ray++) {
        double y[MOST] = {0};
        double weights[MOST] = {0};
        for (size_t k = 0; k < frame->dimension; k++) {
            y[k] = pe_i_random_uniform(&random) - 0.5;
        }
        double fall = 0;
        for (size_t i = 0; i < frame->wall_count; i++) {
            fall = fmax(fall, -pe_i_dot(frame->walls + i * frame->dimension, y, frame->dimension));
        }
        const double distance = sqrt(pe_i_dot(y, y, frame->dimension)) / fall;
        assert_true(distance >= 1 - 1e-9 && distance <= frame->radius);
        pe_i_add_scaled(weights, 1, frame->origin, region->dimension);
        for (size_t k = 0; k < frame->dimension; k++) {
            pe_i_add_scaled(weights, y[k] / fall, frame->axes + k * region->dimension,
                            region->dimension);
        }
        double sum = 0;
        for (size_t j = 0; j < region->dimension; j++) {
            sum += weights[j];
        }
        assert_near(sum, 1, 1e-12);
        assert_near(least_slack(region, weights), 0, 1e-11);
    }
}

static pe_i_frame checked_frame(size_t weights, size_t wall_count, const double *walls,
                                size_t dimension) {
    const pe_i_region region = {.dimension = weights, .wall_count = wall_count, .walls = walls};
    pe_i_frame frame = {0};
    assert_ok(pe_i_frame_build(&region, &frame));
    assert_int_equal(frame.dimension, dimension);
    assert_true(least_slack(&region, frame.origin) > -1e-11);
    check_boundary(&region, &frame);
    return frame;
}

TEST(the_simplex_is_centred) {
    for (size_t weights = 1; weights < 9; weights++) {
        pe_i_frame frame = checked_frame(weights, 0, NULL, weights - 1);
        assert_near(frame.origin[0], 1.0 / weights, 1e-14);
        pe_i_frame_release(&frame);
    }
}

TEST(implied_equalities_leave_a_point) {
    const double halves[] = {0.5, -0.5, -0.5, -0.5, 0.5, -0.5};
    pe_i_frame frame = checked_frame(3, 2, halves, 0);
    assert_near(frame.origin[0], 0.5, 1e-15);
    assert_near(frame.origin[2], 0, 1e-15);
    pe_i_frame_release(&frame);
    const double cycle[] = {1, -1, 0, 0, 0, 1, -1, 0, -1, 0, 1, 0};
    frame = checked_frame(4, 3, cycle, 1);
    pe_i_frame_release(&frame);
}

TEST(a_slab_is_thin_flat_or_empty_by_its_width) {
    const double widths[] = {1e-3, 1e-7, 1e-9, 1e-13, 0, -1e-13, -1e-9, -0.2};
    for (size_t i = 0; i < COUNT(widths); i++) {
        const double top = 0.3 + widths[i];
        const double walls[] = {0.7, -0.3, -0.3, top - 1, top, top};
        pe_i_frame frame = {0};
        if (widths[i] < -1e-10) {
            const pe_i_region region = {.dimension = 3, .wall_count = 2, .walls = walls};
            assert_fails(pe_i_frame_build(&region, &frame), PE_ERR_EMPTY_REGION, "no weights");
        } else {
            frame = checked_frame(3, 2, walls, widths[i] > 1e-10 ? 2 : 1);
            assert_true(frame.radius < 6);
        }
        pe_i_frame_release(&frame);
    }
}

TEST(repeated_walls_do_not_squash_the_frame) {
    double walls[500][3];
    for (size_t i = 0; i < COUNT(walls); i++) {
        walls[i][0] = 1;
        walls[i][1] = -1 + 1e-4 * i;
        walls[i][2] = 0;
    }
    pe_i_frame frame = checked_frame(3, COUNT(walls), walls[0], 2);
    assert_true(frame.radius < 6);
    pe_i_frame_release(&frame);
}

/* A random wall whose slack at `point` is `slack`. */
static void wall_near(pe_i_random *random, const double *point, size_t count, double slack,
                      double *wall) {
    for (size_t j = 0; j < count; j++) {
        wall[j] = 2 * pe_i_random_uniform(random) - 1;
    }
    const double shift = slack - pe_i_dot(wall, point, count);
    for (size_t j = 0; j < count; j++) {
        wall[j] += shift;
    }
}

/* Some walls through a point, and one more against their sum, imply that all are equalities. */
TEST(hidden_equalities_are_told_from_thin_slabs) {
    pe_i_random random = {7};
    static double walls[5 * MOST * MOST];
    for (int trial = 0; trial < 300; trial++) {
        const size_t count = trial % 100 == 0 ? MOST : 2 + pe_i_random_below(&random, 10);
        const size_t equalities = pe_i_random_below(&random, count);
        const size_t slabs = pe_i_random_below(&random, count);
        double point[MOST];
        double *wall = walls + count;
        for (size_t j = 0; j < count; j++) {
            point[j] = 2.0 * (j + 1) / (count * (count + 1));
            walls[j] = 0;
        }
        for (size_t i = 0; i < equalities; i++, wall += count) {
            wall_near(&random, point, count, 0, wall);
            pe_i_add_scaled(walls, -1, wall, count);
        }
        for (size_t i = 0; i < slabs; i++, wall += 2 * count) {
            wall_near(&random, point, count, 5e-8, wall);
            for (size_t j = 0; j < count; j++) {
                wall[count + j] = 1e-7 - wall[j];
            }
        }
        for (size_t i = 0; i < count; i++, wall += count) {
            wall_near(&random, point, count, 0.1 * pe_i_random_uniform(&random), wall);
        }
        pe_i_frame frame =
            checked_frame(count, (size_t)(wall - walls) / count, walls, count - 1 - equalities);
        assert_true(frame.radius < 4 * count);
        pe_i_frame_release(&frame);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simplex_is_centred),
        cmocka_unit_test(implied_equalities_leave_a_point),
        cmocka_unit_test(a_slab_is_thin_flat_or_empty_by_its_width),
        cmocka_unit_test(repeated_walls_do_not_squash_the_frame),
        cmocka_unit_test(hidden_equalities_are_told_from_thin_slabs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
