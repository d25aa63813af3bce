/* The most stack that any public call takes, under each method and model. */
#include "support/dilemmas.h"
#include "support/every.h"
#include "support/tour.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK = 4 << 20, PAINT = 0xa5 };

/* The kilobytes of a painted stack that `work` writes over, with the thread's own storage. */
static size_t depth_of(void *(*work)(void *), void *argument) {
    static _Alignas(4096) unsigned char stack[STACK];
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack, PAINT, STACK);
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, STACK);
    assert_int_equal(pthread_create(&thread, &attributes, work, argument), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    size_t untouched = 0;
    while (stack[untouched] == PAINT) {
        untouched++;
    }
    return (STACK - untouched) / 1024;
}

static void *take_tour(void *t) {
    assert_ok(take_steps(t, STEPS(step_problem, step_constrain, step_build)));
    assert_ok(take_steps(t, partition_readings));
    assert_ok(take_steps(t, interview_steps));
    assert_ok(take_steps(t, session_readings));
    assert_ok(take_steps(t, analysis_steps));
    end_tour(t);
    return NULL;
}

static void *settle_dilemma(void *seed) {
    pe_credal *credal = drawn_problem((trial_shape){6, 25, 3, 0}, *(uint64_t *)seed, NULL);
    pe_credal_sets *sets = NULL;
    pe_credal_session *session = NULL;
    size_t question = 0;
    assert_ok(pe_credal_search(credal, NULL, &sets));
    assert_ok(pe_credal_session_create(credal, NULL, &session));
    assert_ok(pe_credal_session_next_question(session, &question));
    assert_ok(pe_credal_session_answer(session, question, PE_CREDAL_DESIRABLE));
    pe_credal_session_free(session);
    pe_credal_sets_free(sets);
    pe_credal_free(credal);
    return NULL;
}

int main(void) {
    sim_random random = sim_random_stream(1, 0);
    double *values = sim_table(&random, SIM_SPHERE, TOUR_ROWS, TOUR_CRITERIA);
    pe_options *options = NULL;
    assert_ok(pe_options_create(&options));
    puts("KB of stack, by PE_MODEL_*");
    for (size_t method = 0; method < METHODS; method++) {
        assert_ok(pe_options_set_string(options, "method", methods[method]));
        printf("%-10s", methods[method]);
        for (int32_t model = 0; model < MODELS; model++) {
            tour t = {values, TOUR_ROWS, TOUR_CRITERIA, model, PE_SCALE_RANGE, .options = options};
            printf(" %4zu", depth_of(take_tour, &t));
        }
        puts("");
    }
    printf("%-10s %4zu\n", "credal", depth_of(settle_dilemma, &(uint64_t){1}));
    pe_options_free(options);
    free(values);
    return 0;
}
