/* The hull, and each way in which Qhull could harm its host. Qhull calls its own allocator and exit
 * through the dynamic linker, so the definitions here take their place. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */

#include "support/check.h"

#include "base/random.h"
#include "base/vector.h"
#include "geometry/hull.h"

#include <dlfcn.h>
#include <libqhull_r/qhull_ra.h>
#include <unistd.h>

enum { MAX_WALLS = 400, MAX_DIMENSION = 7 };

typedef struct faults {
    long allocations_left; /* before one fails; negative for never */
    bool keep_failing;
    long points_left; /* before `error` is raised; negative for never */
    int error;
    bool fired;
    long points_added;
} faults;

static const faults no_faults = {.allocations_left = -1, .points_left = -1};
static faults script = {.allocations_left = -1, .points_left = -1};

static void *live_blocks[4096];
static size_t live_count;

void *qh_malloc(size_t size) {
    if (script.allocations_left-- == 0 || (script.fired && script.keep_failing)) {
        script.fired = true;
        return NULL;
    }
    assert_true(live_count < COUNT(live_blocks));
    return live_blocks[live_count++] = malloc(size);
}

/* Some blocks that come here are from calloc. */
void qh_free(void *mem) {
    for (size_t i = 0; i < live_count; i++) {
        if (live_blocks[i] == mem) {
            live_blocks[i] = live_blocks[--live_count];
        }
    }
    free(mem);
}

void qh_exit(int exitcode) {
    fail_msg("Qhull tried to exit with %d", exitcode);
}

void qh_findhorizon(qhT *qh, pointT *point, facetT *facet, int *goodvisible, int *goodhorizon) {
    void (*own)(qhT *, pointT *, facetT *, int *, int *) = NULL;
    *(void **)&own = dlsym(RTLD_NEXT, "qh_findhorizon");
    own(qh, point, facet, goodvisible, goodhorizon);
    script.points_added++;
    if (script.points_left-- == 0) {
        script.fired = true;
        qh_fprintf(qh, qh->ferr, 6271, "an injected error\n");
        qh_errexit(qh, script.error, facet, NULL);
    }
}

/* Builds a hull, and checks that nothing was printed or left allocated. */
static pe_status quiet_hull(const double *walls, size_t count, size_t dimension,
                            pe_i_hull_budget budget, pe_i_polytope *out) {
    FILE *capture = tmpfile();
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    (void)fflush(NULL);
    dup2(fileno(capture), STDOUT_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    const pe_status status = pe_i_hull_build(walls, count, dimension, budget, out);
    (void)fflush(NULL);
    for (int i = 0; i < 2; i++) {
        dup2(saved[i], STDOUT_FILENO + i);
        close(saved[i]);
    }
    assert_int_equal(lseek(fileno(capture), 0, SEEK_END), 0);
    assert_int_equal(fclose(capture), 0);
    assert_int_equal(live_count, 0);
    return status;
}

static pe_status try_hull(const double *walls, size_t count, size_t dimension,
                          pe_i_hull_budget budget) {
    pe_i_polytope polytope = {0};
    const pe_status status = quiet_hull(walls, count, dimension, budget, &polytope);
    pe_i_polytope_release(&polytope);
    return status;
}

static const pe_i_hull_budget ample = {.vertices = 100000};

/* Walls that all touch the unit ball. */
static const double *round_walls(size_t count, size_t dimension) {
    static double walls[MAX_WALLS * MAX_DIMENSION];
    pe_i_random random = {3};
    for (double *wall = walls; wall < walls + count * dimension; wall += dimension) {
        for (size_t k = 0; k < dimension; k++) {
            wall[k] = pe_i_random_uniform(&random) - 0.5;
        }
        const double length = sqrt(pe_i_dot(wall, wall, dimension));
        for (size_t k = 0; k < dimension; k++) {
            wall[k] /= length;
        }
    }
    return walls;
}

/* The cross-polytope, half of whose walls meet in each vertex: Qhull must merge facets. */
static const double *crossed_walls(size_t dimension) {
    static double walls[MAX_WALLS * MAX_DIMENSION];
    for (size_t i = 0; i < dimension << dimension; i++) {
        walls[i] = (i / dimension >> i % dimension & 1) != 0 ? 1 : -1;
    }
    return walls;
}

TEST(vertices_lie_on_just_the_walls_that_they_name) {
    for (size_t dimension = 1; dimension <= 5; dimension++) {
        for (int crossed = 0; crossed < 2; crossed++) {
            const size_t count = crossed ? (size_t)1 << dimension : 40;
            const double *walls =
                crossed ? crossed_walls(dimension) : round_walls(count, dimension);
            pe_i_polytope hull = {0};
            assert_ok(quiet_hull(walls, count, dimension, ample, &hull));
            assert_true(crossed ? hull.vertex_count == 2 * dimension
                                : hull.vertex_count > dimension);
            for (size_t v = 0; v < hull.vertex_count; v++) {
                const double *vertex = hull.vertices + v * dimension;
                size_t touched = 0;
                for (size_t i = 0; i < count; i++) {
                    const double slack = 1 + pe_i_dot(walls + i * dimension, vertex, dimension);
                    assert_true(slack > -1e-12);
                    touched += slack < 1e-12;
                }
                for (size_t t = hull.first_tight[v]; t < hull.first_tight[v + 1]; t++) {
                    assert_near(pe_i_dot(walls + hull.tight[t] * dimension, vertex, dimension), -1,
                                1e-12);
                }
                assert_true(dimension == 1 ||
                            touched == hull.first_tight[v + 1] - hull.first_tight[v]);
            }
            pe_i_polytope_release(&hull);
        }
    }
}

TEST(bad_input_is_a_silent_error) {
    const double flat[] = {1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0};
    const double open[] = {1, 0, 0, 1, 1, 1};
    assert_fails(try_hull(flat, 4, 3, ample), PE_ERR_SOLVER, "QH6");
    assert_fails(try_hull(flat, 2, 3, ample), PE_ERR_SOLVER, "QH6");
    assert_fails(try_hull(open, 3, 2, ample), PE_ERR_SOLVER, "unbounded");
}

TEST(an_error_at_any_step_is_returned) {
    const int errors[] = {qh_ERRinput, qh_ERRsingular, qh_ERRprec,
                          qh_ERRqhull, qh_ERRtopology, qh_ERRwide};
    for (long step = 0; step < 24; step++) {
        script = (faults){.allocations_left = -1, .points_left = step, .error = errors[step % 6]};
        assert_fails(try_hull(round_walls(40, 4), 40, 4, ample), PE_ERR_SOLVER, "QH6271");
    }
}

static void fail_each_allocation(const double *walls, size_t count, size_t dimension,
                                 bool keep_failing) {
    for (long n = 0;; n++) {
        script = (faults){.allocations_left = n, .keep_failing = keep_failing, .points_left = -1};
        const pe_status status = try_hull(walls, count, dimension, ample);
        if (!script.fired) {
            assert_ok(status);
            assert_true(n > 10);
            return;
        }
        assert_fails(status, PE_ERR_MEMORY, "out of memory");
    }
}

TEST(each_allocation_may_fail) {
    for (int keep_failing = 0; keep_failing < 2; keep_failing++) {
        fail_each_allocation(round_walls(200, 4), 200, 4, keep_failing);
        fail_each_allocation(crossed_walls(5), 32, 5, keep_failing);
    }
}

TEST(memory_may_run_out_while_an_error_is_reported) {
    for (long n = 0; n < 200; n++) {
        script = (faults){
            .allocations_left = n, .keep_failing = true, .points_left = 20, .error = qh_ERRprec};
        assert_int_not_equal(try_hull(crossed_walls(5), 32, 5, ample), PE_OK);
    }
}

static int32_t cancel_at_zero(void *calls_left, double done) {
    assert_true(done >= 0 && done <= 1);
    return (*(int *)calls_left)-- == 0;
}

TEST(it_can_be_cancelled_before_any_point) {
    for (int step = 0; step < 30; step++) {
        int calls_left = step;
        const pe_i_hull_budget budget = {.vertices = 100000,
                                         .progress = {cancel_at_zero, &calls_left, 0, 1}};
        script = no_faults;
        assert_fails(try_hull(round_walls(40, 4), 40, 4, budget), PE_ERR_CANCELLED, "cancel");
        assert_int_equal(script.points_added, step);
    }
}

TEST(it_gives_up_at_the_budget_or_on_the_forecast) {
    const double *walls = round_walls(MAX_WALLS, MAX_DIMENSION);
    pe_i_hull_budget budget = {.vertices = 5000};
    script = no_faults;
    assert_fails(try_hull(walls, MAX_WALLS, MAX_DIMENSION, budget), PE_ERR_LIMIT, "budget");
    const long unwarned = script.points_added;
    assert_in_range(unwarned, 20, 60);
    script = no_faults;
    budget.expected_walls = MAX_WALLS;
    assert_fails(try_hull(walls, MAX_WALLS, MAX_DIMENSION, budget), PE_ERR_LIMIT, "budget");
    assert_in_range(script.points_added, 1, unwarned / 2);
    assert_false(pe_i_hull_may_fit(300, 256, ample));
}

TEST(merging_counts_against_the_budget) {
    const pe_i_hull_budget budget = {.vertices = 500};
    assert_ok(try_hull(crossed_walls(4), 16, 4, budget));
    assert_fails(try_hull(crossed_walls(7), 128, 7, budget), PE_ERR_LIMIT, "budget");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vertices_lie_on_just_the_walls_that_they_name),
        cmocka_unit_test(bad_input_is_a_silent_error),
        cmocka_unit_test(an_error_at_any_step_is_returned),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(memory_may_run_out_while_an_error_is_reported),
        cmocka_unit_test(it_can_be_cancelled_before_any_point),
        cmocka_unit_test(it_gives_up_at_the_budget_or_on_the_forecast),
        cmocka_unit_test(merging_counts_against_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
