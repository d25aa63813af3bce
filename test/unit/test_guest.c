/* The library is a quiet guest: threads, the locale and the host's rand() change nothing, and it
 * prints nothing. */
#include "support/every.h"
#include "support/tour.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { THREADS = 8, ROWS = 7, CRITERIA = 3 };

typedef struct visitor {
    tour t;
    pe_options *options;
    pthread_barrier_t *start; /* or NULL */
    pe_status status;
    uint64_t digest;
    char message[128];
} visitor;

static void *visit(void *argument) {
    visitor *v = argument;
    tour t = v->t;
    tour_step *const *const stages[] = {partition_readings, interview_steps, session_readings,
                                        analysis_steps};
    if (v->start != NULL) {
        pthread_barrier_wait(v->start);
    }
    for (size_t i = 0; i < COUNT(stages) && v->status == PE_OK; i++) {
        v->status = take_steps(&t, stages[i]);
    }
    pe_partition_representative(t.partition, ROWS + v->t.slate[0], t.found.indices);
    snprintf(v->message, sizeof v->message, "%s", pe_last_error());
    v->digest = end_tour(&t);
    return NULL;
}

/* A partition whose cells are yet to be computed, and then go through the LP back end. */
static tour fresh_partition(const double *values, int32_t model) {
    pe_options *options = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_set_int(options, "max_vertices", 0));
    tour t = {
        .values = values, .rows = ROWS, .criteria = CRITERIA, .model = model, .options = options};
    assert_ok(take_steps(&t, STEPS(step_problem, step_constrain, step_build)));
    pe_options_free(options);
    return t;
}

static visitor visitor_of(const tour *host, size_t number) {
    visitor v = {.t = *host};
    assert_ok(pe_options_create(&v.options));
    assert_ok(pe_options_set_string(v.options, "method", methods[number % METHODS]));
    assert_ok(pe_options_set_int(v.options, "seed", (int64_t)number));
    v.t.options = v.options;
    v.t.problem = NULL;
    v.t.borrows_partition = true;
    v.t.slate[0] = number;
    return v;
}

static visitor visit_alone(const double *values, int32_t model, size_t number) {
    tour host = fresh_partition(values, model);
    visitor v = visitor_of(&host, number);
    visit(&v);
    pe_options_free(v.options);
    end_tour(&host);
    return v;
}

static void assert_same_visit(const visitor *actual, const visitor *expected) {
    assert_int_equal(actual->status, PE_OK);
    assert_int_equal(actual->digest, expected->digest);
    assert_string_equal(actual->message, expected->message);
}

static double *some_table(void) {
    sim_random random = sim_random_stream(1, 0);
    return sim_table(&random, SIM_ANTICORRELATED, ROWS, CRITERIA);
}

static void check_threads(const double *values, int32_t model) {
    tour host = fresh_partition(values, model);
    visitor visitors[THREADS];
    pthread_t threads[THREADS];
    pthread_barrier_t start;
    assert_int_equal(pthread_barrier_init(&start, NULL, THREADS), 0);
    for (size_t i = 0; i < THREADS; i++) {
        visitors[i] = visitor_of(&host, i);
        visitors[i].start = &start;
        assert_int_equal(pthread_create(&threads[i], NULL, visit, &visitors[i]), 0);
    }
    for (size_t i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
        pe_options_free(visitors[i].options);
    }
    for (size_t i = 0; i < THREADS; i++) {
        const visitor alone = visit_alone(values, model, i);
        assert_same_visit(&visitors[i], &alone);
        assert_true(i == 0 || visitors[i].digest != visitors[i - 1].digest);
    }
    pthread_barrier_destroy(&start);
    end_tour(&host);
}

TEST(eight_threads_on_one_partition_each_get_what_they_would_alone) {
    double *values = some_table();
    for (int32_t model = 0; model < MODELS; model++) {
        if (model == PE_MODEL_WEIGHTED_SUM || model == PE_MODEL_CHOQUET || is_thorough()) {
            check_threads(values, model);
        }
    }
    free(values);
}

/* Swaps the standard streams' descriptors with these two. */
static void swap_streams(int *descriptors) {
    fflush(NULL);
    for (int i = 0; i < 2; i++) {
        const int before = dup(STDOUT_FILENO + i);
        dup2(descriptors[i], STDOUT_FILENO + i);
        close(descriptors[i]);
        descriptors[i] = before;
    }
}

static void check_quiet_visit(const double *values, int32_t model, size_t method) {
    const visitor expected = visit_alone(values, model, method);
    srand(7);
    const int next_random = rand();
    srand(7);
    assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
    FILE *heard = tmpfile();
    assert_non_null(heard);
    int descriptors[] = {dup(fileno(heard)), dup(fileno(heard))};
    swap_streams(descriptors);
    const visitor actual = visit_alone(values, model, method);
    swap_streams(descriptors);
    assert_string_equal(localeconv()->decimal_point, ",");
    setlocale(LC_ALL, "C");
    assert_int_equal(rand(), next_random);
    assert_int_equal(lseek(descriptors[0], 0, SEEK_END), 0);
    assert_same_visit(&actual, &expected);
    close(descriptors[0]);
    close(descriptors[1]);
    fclose(heard);
}

TEST(a_german_host_that_uses_rand_sees_no_difference_and_hears_nothing) {
    if (setlocale(LC_ALL, "de_DE.UTF-8") == NULL) {
        assert_null(getenv("CI")); /* .ci/install makes the locale */
        skip();
    }
    setlocale(LC_ALL, "C");
    double *values = some_table();
    for (int32_t model = 0; model < MODELS; model++) {
        check_quiet_visit(values, model, (size_t)(model + 1) % METHODS);
    }
    free(values);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_threads_on_one_partition_each_get_what_they_would_alone),
        cmocka_unit_test(a_german_host_that_uses_rand_sees_no_difference_and_hears_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
