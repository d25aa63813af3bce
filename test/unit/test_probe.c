/* The conformance suite: every test runs over every LP back end in the build. */
#include "support/check.h"
#include "support/corners.h"

#include "base/vector.h"
#include "geometry/margin.h"
#include "geometry/probe.h"

enum { MOST_WALLS = 8, MOST_WEIGHTS = 5, MOST_CORNERS = 800 };

static int64_t backend;

static double highest_corner(const pe_i_region *region, const double *objective) {
    double highest = -INFINITY;
    for (size_t i = 0; i < region->vertex_count; i++) {
        highest = fmax(highest, pe_i_dot(objective, region->vertices + i * region->dimension,
                                         region->dimension));
    }
    return highest;
}

static void check_duals(const pe_i_region *region, const double *objective, pe_i_optimum optimum) {
    for (size_t j = 0; j < region->dimension; j++) {
        double bound = objective[j];
        for (size_t i = 0; i < region->wall_count; i++) {
            assert_true(optimum.duals[i] >= 0);
            bound += optimum.duals[i] * region->walls[i * region->dimension + j];
        }
        assert_true(bound <= optimum.value + 1e-8);
    }
}

TEST(optima_agree_with_brute_force) {
    static double corners[MOST_CORNERS * MOST_WEIGHTS];
    pe_i_random random = {1};
    for (size_t trial = 0; trial < 600; trial++) {
        double walls[MOST_WALLS * MOST_WEIGHTS], objective[MOST_WEIGHTS];
        pe_i_region region = {.dimension = 2 + trial % 4, .wall_count = trial % 9, .walls = walls};
        draw_walls(&random, trial % WALL_KINDS, region.wall_count, region.dimension, walls);
        pe_i_probe probe = pe_i_probe_of(&region, backend, PE_I_ISA_BASELINE);
        region.vertices = corners;
        region.vertex_count = list_corners(&region, corners, MOST_CORNERS);
        for (size_t k = 0; k < 4; k++) {
            pe_i_optimum optimum;
            draw_walls(&random, k % 2, 1, region.dimension, objective);
            assert_ok(pe_i_probe_maximise(&probe, objective, &optimum));
            assert_near(optimum.value, highest_corner(&region, objective), 1e-8);
            check_duals(&region, objective, optimum);
        }
        pe_i_probe_release(&probe);
    }
}

TEST(a_general_program_gives_its_point_and_duals) {
    /* The most of 3x + 2y where x + y + z = 4, x <= 3 and x + 3y <= 9. */
    const double rows[] = {1, 1, 1, -100, 0, 0, -1, -3, 0}, bounds[] = {4, -300, -9};
    pe_i_lp *lp = NULL;
    pe_i_optimum optimum;
    const uint64_t before = pe_i_lp_count();
    assert_ok(pe_i_lp_open(&(pe_i_program){3, 3, 1, rows, bounds}, backend, &lp));
    assert_ok(pe_i_lp_maximise(lp, (double[]){3, 2, 0}, &optimum));
    assert_near(optimum.value, 11, 1e-10);
    assert_near(optimum.point[1], 1, 1e-10);
    assert_near(optimum.duals[0], -2, 1e-10);
    assert_near(optimum.duals[1], 0.01, 1e-10);
    assert_near(optimum.duals[2], 0, 1e-10);
    assert_ok(pe_i_lp_maximise(lp, (double[]){0, 0, 0}, &optimum));
    assert_near(optimum.value, 0, 0);
    assert_int_equal(pe_i_lp_count() - before, 2);
    pe_i_lp_close(lp);
}

TEST(a_program_without_an_optimum_is_an_error) {
    const double rows[] = {1, -1, -1, 1};
    pe_i_lp *lp = NULL;
    pe_i_optimum optimum;
    assert_ok(pe_i_lp_open(&(pe_i_program){2, 2, 0, rows, (double[]){1, 1}}, backend, &lp));
    assert_fails(pe_i_lp_maximise(lp, (double[]){-1, -1}, &optimum), PE_ERR_SOLVER, "2 rows");
    pe_i_lp_close(lp);
    assert_ok(pe_i_lp_open(&(pe_i_program){1, 2, 0, rows, (double[]){1}}, backend, &lp));
    assert_fails(pe_i_lp_maximise(lp, (double[]){1, 1}, &optimum), PE_ERR_SOLVER, "2 columns");
    assert_ok(pe_i_lp_maximise(lp, (double[]){-1, -1}, &optimum));
    assert_near(optimum.value, -1, 1e-10);
    pe_i_lp_close(lp);
}

TEST(the_margin_tells_full_from_flat_from_empty) {
    const double walls[] = {5, -5, 0, -1, 1, 0, -1, 0.5, -1};
    pe_i_region region = {.dimension = 3, .walls = walls};
    double margin = 0, point[3], duals[6];
    assert_ok(pe_i_region_margin(&region, NULL, backend, &margin, NULL, NULL));
    assert_near(margin, 1.0 / 3, 1e-10);
    region.wall_count = 1;
    assert_ok(pe_i_region_margin(&region, NULL, backend, &margin, point, NULL));
    assert_near(margin, 0.25, 1e-10);
    assert_near(point[0], 0.5, 1e-10);
    region.wall_count = 2;
    assert_ok(pe_i_region_margin(&region, NULL, backend, &margin, point, duals));
    assert_near(margin, 0, 1e-10);
    assert_near(duals[0], 0.5, 1e-10);
    assert_near(duals[1], 0.5, 1e-10);
    assert_ok(pe_i_region_margin(&region, (bool[5]){true, true}, backend, &margin, NULL, NULL));
    assert_near(margin, 1.0 / 3, 1e-10);
    region.wall_count = 3;
    assert_ok(pe_i_region_margin(&region, NULL, backend, &margin, NULL, NULL));
    assert_near(margin, -1.0 / 7, 1e-10);
}

TEST(every_kernel_finds_the_first_highest_vertex) {
    double vertices[70 * 6], objective[6];
    pe_i_random random = {2};
    for (size_t trial = 0; trial < 1260; trial++) {
        pe_i_isa isa = PE_I_ISA_BASELINE;
        if (pe_i_isa_choose(PE_I_ISA_BASELINE + (int64_t)(trial / 420), &isa) != PE_OK) {
            continue;
        }
        const pe_i_region region = {
            .dimension = 1 + trial / 70 % 6, .vertex_count = 1 + trial % 70, .vertices = vertices};
        draw_walls(&random, WALLS_WHOLE, region.vertex_count, region.dimension, vertices);
        draw_walls(&random, WALLS_WHOLE, 1, region.dimension, objective);
        const double highest = highest_corner(&region, objective), *first = vertices;
        while (pe_i_dot(first, objective, region.dimension) < highest) {
            first += region.dimension;
        }
        pe_i_probe probe = pe_i_probe_of(&region, backend, isa);
        pe_i_optimum optimum;
        assert_ok(pe_i_probe_maximise(&probe, objective, &optimum));
        assert_ptr_equal(optimum.point, first);
        assert_near(optimum.value, highest, 0);
        pe_i_probe_release(&probe);
    }
}

TEST(the_ball_spares_programs_and_changes_no_answer) {
    /* The weights from (0.5, 0.5) to (1, 0), on which the objective runs from 11 to 12. */
    const double walls[] = {1, -1}, centre[] = {0.75, 0.25}, objective[] = {12, 10};
    const double thresholds[] = {10.9, 11.5, 12.1};
    for (int has_ball = 0; has_ball < 2; has_ball++) {
        const pe_i_region region = {2, 1, walls, 0, NULL, has_ball ? centre : NULL, sqrt(0.125)};
        pe_i_probe probe = pe_i_probe_of(&region, backend, PE_I_ISA_BASELINE);
        const uint64_t before = pe_i_lp_count();
        for (size_t k = 0; k < COUNT(thresholds); k++) {
            bool exceeds = false;
            double maximum = 0;
            assert_ok(pe_i_probe_exceeds(&probe, objective, thresholds[k], &exceeds));
            assert_ok(pe_i_probe_maximum_above(&probe, objective, thresholds[k], &maximum));
            assert_int_equal(exceeds, thresholds[k] < 12);
            assert_near(maximum, fmax(12, thresholds[k]), 1e-10);
        }
        assert_int_equal(pe_i_lp_count() - before, has_ball ? 3 : 6);
        pe_i_probe_release(&probe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(optima_agree_with_brute_force),
        cmocka_unit_test(a_general_program_gives_its_point_and_duals),
        cmocka_unit_test(a_program_without_an_optimum_is_an_error),
        cmocka_unit_test(the_margin_tells_full_from_flat_from_empty),
        cmocka_unit_test(every_kernel_finds_the_first_highest_vertex),
        cmocka_unit_test(the_ball_spares_programs_and_changes_no_answer),
    };
    int failures = cmocka_run_group_tests_name("lp_solve", tests, NULL, NULL);
    backend = PE_I_LP_SOLVE + PE_I_LP_DENSE_FIRST;
    failures += cmocka_run_group_tests_name("dense first", tests, NULL, NULL);
#ifdef PE_I_WITH_GLPK
    backend = PE_I_LP_GLPK;
    failures += cmocka_run_group_tests_name("glpk", tests, NULL, NULL);
#endif
    return failures;
}
