#include "support/check.h"

#include "base/random.h"
#include "geometry/volume.h"

#include <math.h>
#include <string.h>

enum { MOST = 7, MAX_WALLS = 80 };

typedef struct lid {
    size_t dimension;
    double volume, centroid[MOST];
} lid;

static pe_status keep(void *user, const pe_i_facet *facet) {
    lid *out = user;
    out->volume = facet->volume;
    memcpy(out->centroid, facet->centroid, out->dimension * sizeof(double));
    return PE_OK;
}

/* Measures a polytope as the lid of a prism over it. */
static pe_status measure(const double *walls, size_t count, size_t budget, lid *out) {
    const size_t width = out->dimension + 1;
    double prism[(MAX_WALLS + 2) * (MOST + 1)] = {0};
    prism[width - 1] = -1;
    prism[2 * width - 1] = 1;
    for (size_t i = 0; i < count; i++) {
        memcpy(prism + (i + 2) * width, walls + i * out->dimension,
               out->dimension * sizeof(double));
    }
    pe_i_polytope polytope = {0};
    assert_ok(
        pe_i_hull_build(prism, count + 2, width, (pe_i_hull_budget){.vertices = 9999}, &polytope));
    const pe_status status =
        pe_i_measure_facets(&polytope, 1, budget, (pe_i_progress){0}, keep, out);
    pe_i_polytope_release(&polytope);
    return status;
}

TEST(boxes_of_any_proportions) {
    for (size_t dimension = 1; dimension <= MOST; dimension++) {
        double walls[2 * MOST * MOST] = {0};
        double volume = 1;
        for (size_t k = 0; k < dimension; k++) { /* from -1 to 3^k */
            walls[2 * k * dimension + k] = 1;
            walls[(2 * k + 1) * dimension + k] = -pow(3, -(double)k);
            volume *= 1 + pow(3, k);
        }
        lid box = {.dimension = dimension};
        assert_ok(measure(walls, 2 * dimension, 100, &box));
        assert_near(box.volume / volume, 1, 1e-12);
        for (size_t k = 0; k < dimension; k++) {
            assert_near(box.centroid[k], (pow(3, k) - 1) / 2, 1e-10);
        }
    }
}

TEST(cross_polytopes_where_many_walls_meet) {
    double volume = 2;
    for (size_t dimension = 2; dimension <= 6; dimension++) {
        double walls[MAX_WALLS * MOST];
        for (size_t i = 0; i < dimension << dimension; i++) {
            walls[i] = 1 - 2.0 * (i / dimension >> i % dimension & 1);
        }
        volume *= 2.0 / dimension;
        lid cross = {.dimension = dimension};
        assert_ok(measure(walls, (size_t)1 << dimension, 100, &cross));
        assert_near(cross.volume, volume, 1e-13);
        assert_near(cross.centroid[0], 0, 1e-13);
        assert_true(dimension < 6 || measure(walls, 64, 1, &cross) == PE_ERR_LIMIT);
    }
}

TEST(cut_cubes_agree_with_counting_points) {
    enum { DIMENSION = 4, WALLS = 20, POINTS = 100000 };
    pe_i_random random = {5};
    for (int trial = 0; trial < 5; trial++) {
        double walls[WALLS][DIMENSION] = {0};
        for (size_t k = 0; k < DIMENSION; k++) {
            walls[2 * k][k] = 1;
            walls[2 * k + 1][k] = -1;
            for (size_t i = 2 * DIMENSION; i < WALLS; i++) {
                walls[i][k] = (double)pe_i_random_below(&random, 5) / 2 - 1;
            }
        }
        double inside = 0;
        double moment = 0;
        for (int point = 0; point < POINTS; point++) {
            double slacks[WALLS] = {0};
            for (size_t k = 0; k < DIMENSION; k++) {
                const double y = 2 * pe_i_random_uniform(&random) - 1;
                for (size_t i = 0; i < WALLS; i++) {
                    slacks[i] += walls[i][k] * y;
                }
            }
            size_t met = 0;
            while (met < WALLS && slacks[met] > -1) {
                met++;
            }
            inside += met == WALLS;
            moment += met == WALLS ? slacks[0] : 0;
        }
        lid cut = {.dimension = DIMENSION};
        assert_ok(measure(walls[0], WALLS, 100, &cut));
        assert_near(cut.volume / 16, inside / POINTS, 0.006);
        assert_near(cut.centroid[0], moment / inside, 0.015);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_of_any_proportions),
        cmocka_unit_test(cross_polytopes_where_many_walls_meet),
        cmocka_unit_test(cut_cubes_agree_with_counting_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
