/* The ways in which lp_solve could trouble its host. This program alone is linked with --wrap for
 * the C library's allocator, for dlopen(), and for lp_solve's solve(). */
#include "support/check.h"
#include "support/corners.h"
#include "support/scripted_lp.h"

#include "base/options.h"
#include "geometry/probe.h"

#include <dlfcn.h>
#include <lpsolve/lp_lib.h>
#include <pthread.h>
#include <unistd.h>

enum { WALLS = 30, WEIGHTS = 5, OBJECTIVES = 3, THREADS = 8 };

#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name), wrapped_##name __asm__("__wrap_" #name)
WRAP(malloc);
WRAP(realloc);
WRAP(free);
WRAP(dlopen);
WRAP(solve);

static _Thread_local long blocks, calls_before_failure = -1, libraries_sought;
static _Thread_local int (*solver)(lprec *lp);

void *wrapped_malloc(size_t size) {
    void *block = calls_before_failure-- == 0 ? NULL : real_malloc(size);
    blocks += block != NULL;
    return block;
}

void *wrapped_realloc(void *block, size_t size) {
    return calls_before_failure-- == 0 ? NULL : real_realloc(block, size);
}

void wrapped_free(void *block) {
    blocks -= block != NULL;
    real_free(block);
}

void *wrapped_dlopen(const char *name, int flags) {
    libraries_sought++;
    return real_dlopen(name, flags);
}

int wrapped_solve(lprec *lp) {
    return solver != NULL ? solver(lp) : real_solve(lp);
}

/* Sums a few maxima over one region. After a failure it tries again, and gives that status. */
static pe_status sum_maxima(uint64_t seed, int64_t backend, double *sum) {
    double walls[(WALLS + OBJECTIVES) * WEIGHTS];
    draw_walls(&(pe_i_random){seed}, seed % WALL_KINDS, WALLS + OBJECTIVES, WEIGHTS, walls);
    const pe_i_region region = {.dimension = WEIGHTS, .wall_count = WALLS, .walls = walls};
    pe_i_probe probe = pe_i_probe_of(&region, backend, PE_I_ISA_BASELINE);
    pe_status failure = PE_OK;
    *sum = 0;
    for (size_t k = WALLS; k < WALLS + OBJECTIVES; k++) {
        pe_i_optimum optimum = {.value = NAN};
        const pe_status status = pe_i_probe_maximise(&probe, walls + k * WEIGHTS, &optimum);
        if (status != PE_OK) {
            failure = status;
            pe_i_probe_maximise(&probe, walls + k * WEIGHTS, &optimum);
        }
        *sum += optimum.value;
    }
    pe_i_probe_release(&probe);
    return failure;
}

static double sum_of(uint64_t seed) {
    double sum = 0;
    return sum_maxima(seed, PE_I_LP_SOLVE, &sum) == PE_OK ? sum : NAN;
}

TEST(a_bad_try_is_retried_and_a_bad_program_is_an_error) {
    const double expected = sum_of(5);
    for (lp_fault fault = LP_FAILS; fault <= LP_LIES; fault++) {
        for (uint64_t nth = 1; nth <= 2 * OBJECTIVES; nth++) {
            double sum = 0;
            script_lp((nth + 1) / 2, fault);
            const pe_status status = sum_maxima(5, nth % 2 * PE_I_LP_DENSE_FIRST, &sum);
            assert_true(end_lp_script());
            const bool recovers = fault == LP_FAILS_ONCE || fault == LP_LIES_ONCE;
            assert_int_equal(status, recovers ? PE_OK : PE_ERR_SOLVER);
            assert_true(fault == LP_FAILS_ONWARDS ? isnan(sum) : fabs(sum - expected) < 1e-9);
        }
    }
}

static long polls, aborts;

static int cycle(lprec *lp) {
    while (!lp->ctrlc(lp, lp->ctrlchandle)) {
        polls++;
    }
    return USERABORT;
}

static int solve_with_no_polls_left(lprec *lp) {
    while (!lp->ctrlc(lp, lp->ctrlchandle)) {
    }
    const int result = real_solve(lp);
    aborts += result == USERABORT;
    return result;
}

/* Each program is then left to the dense simplex. */
TEST(cycling_is_stopped_by_a_count) {
    const double expected = sum_of(5);
    double sum = 0;
    solver = cycle;
    assert_ok(sum_maxima(5, PE_I_LP_SOLVE, &sum));
    assert_near(sum, expected, 1e-9);
    assert_in_range(polls / OBJECTIVES, 1000, 100000);
    solver = solve_with_no_polls_left; /* lp_solve itself heeds a count that has run out */
    assert_ok(sum_maxima(5, PE_I_LP_SOLVE, &sum));
    assert_near(sum, expected, 1e-9);
    assert_true(aborts >= OBJECTIVES);
    solver = NULL;
}

TEST(nothing_is_printed_and_rand_is_left_alone) {
    FILE *capture = tmpfile();
    const int out = dup(STDOUT_FILENO), errors = dup(STDERR_FILENO);
    assert_true(capture != NULL && out >= 0 && errors >= 0);
    srand(7);
    const int first = rand();
    srand(7);
    fflush(NULL);
    dup2(fileno(capture), STDOUT_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    size_t solved = 0;
    for (uint64_t seed = 0; seed < 300; seed++) {
        solver = seed % 100 == 0 ? solve_with_no_polls_left : NULL;
        solved += !isnan(sum_of(seed));
    }
    fflush(NULL);
    dup2(out, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    assert_int_equal(lseek(fileno(capture), 0, SEEK_END), 0);
    assert_int_equal(rand(), first);
    assert_true(solved >= 297);
    close(out);
    close(errors);
    fclose(capture);
}

static void *sum_many(void *total) {
    for (uint64_t seed = 0; seed < 40; seed++) {
        *(double *)total += sum_of(seed);
    }
    return NULL;
}

TEST(eight_threads_each_get_what_one_gets_alone) {
    pthread_t threads[THREADS];
    double totals[THREADS] = {0}, alone = 0;
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_create(&threads[i], NULL, sum_many, &totals[i]), 0);
    }
    sum_many(&alone);
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        assert_near(totals[i], alone, 0);
    }
}

#ifdef PE_I_LP_SOLVE_STATIC

TEST(each_of_its_allocations_may_fail) {
    const double expected = sum_of(5);
    const long held = blocks;
    long nth = 0;
    for (pe_status status = PE_ERR_MEMORY; status != PE_OK; nth++) {
        double sum = 0;
        calls_before_failure = nth;
        status = sum_maxima(5, PE_I_LP_SOLVE, &sum);
        assert_int_equal(status, calls_before_failure < 0 ? PE_ERR_MEMORY : PE_OK);
        calls_before_failure = -1;
        assert_near(sum, expected, 1e-9);
        assert_int_equal(blocks, held);
    }
    print_message("%ld faults\n", nth - 1);
    assert_true(nth > 100);
}

TEST(no_blas_is_sought) {
    assert_false(isnan(sum_of(5)));
    assert_int_equal(libraries_sought, 0);
}

static int draw_and_solve(lprec *lp) {
    assert_in_range(rand_uniform(lp, 100), 0, 100);
    return real_solve(lp);
}

TEST(its_random_numbers_are_its_own) {
    srand(7);
    const int first = rand();
    srand(7);
    solver = draw_and_solve;
    assert_false(isnan(sum_of(5)));
    solver = NULL;
    assert_int_equal(rand(), first);
}

void *LUSOL_create(FILE *stream, int messages, int pivot_model, int update_limit);
MYBOOL LUSOL_tightenpivot(void *lusol);

/* Numerical trouble makes it tighten its pivoting, and the last step would be rook pivoting, whose
 * LU1MXR keeps its loop variables in statics. The thresholds level off before that step. */
static int tighten_and_solve(lprec *lp) {
    void *lusol = LUSOL_create(NULL, 0, 0, 0);
    for (int step = 0; step < 200; step++) {
        assert_int_equal(LUSOL_tightenpivot(lusol), TRUE);
    }
    return real_solve(lp);
}

TEST(rook_pivoting_is_never_reached) {
    solver = tighten_and_solve;
    assert_false(isnan(sum_of(5)));
    solver = NULL;
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_try_is_retried_and_a_bad_program_is_an_error),
        cmocka_unit_test(cycling_is_stopped_by_a_count),
        cmocka_unit_test(nothing_is_printed_and_rand_is_left_alone),
        cmocka_unit_test(eight_threads_each_get_what_one_gets_alone),
#ifdef PE_I_LP_SOLVE_STATIC
        cmocka_unit_test(each_of_its_allocations_may_fail),
        cmocka_unit_test(no_blas_is_sought),
        cmocka_unit_test(its_random_numbers_are_its_own),
        cmocka_unit_test(rook_pivoting_is_never_reached),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
