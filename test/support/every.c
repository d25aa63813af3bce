#include "support/every.h"

#include <stdlib.h>

const char *const methods[METHODS] = {"adaptive", "polyhedral", "minimax"};

static size_t running = SIZE_MAX; /* a failure jumps out of the loop, and leaves this behind */

__attribute__((destructor)) static void name_the_failure(void) {
    if (running != SIZE_MAX) {
        print_error("A test failed under the %s method and model %zu.\n",
                    methods[running % METHODS], running / METHODS);
        running = SIZE_MAX;
    }
}

void under_every(void (*body)(const char *method, int32_t model)) {
    name_the_failure();
    for (running = 0; running < (size_t)METHODS * MODELS; running++) {
        body(methods[running % METHODS], (int32_t)(running / METHODS));
    }
    running = SIZE_MAX;
}

interview plan_scaled_interview(const double *values, size_t rows, size_t criteria, int32_t model) {
    interview talk = plan_interview(values, rows, criteria, model);
    pe_problem_free(talk.problem);
    assert_ok(pe_problem_create(values, rows, criteria, model, PE_SCALE_RANGE, &talk.problem));
    return talk;
}

void assert_same_last_answer(const interview *a, const interview *b) {
    size_t rows[2][PE_MAX_SLATE] = {{0}};
    int32_t answers[2];
    for (size_t i = 0, count = 0; i < 2; i++) {
        const pe_session *session = i == 0 ? a->session : b->session;
        assert_ok(pe_session_history(session, pe_session_answer_count(session) - 1, rows[i],
                                     PE_MAX_SLATE, &count, &answers[i]));
    }
    assert_memory_equal(rows[0], rows[1], sizeof rows[0]);
    assert_int_equal(answers[0], answers[1]);
}

bool is_thorough(void) {
    return getenv("POLYELICIT_THOROUGH") != NULL;
}

void answer_as_someone(const interview *talk, uint64_t seed, size_t count) {
    double *utilities = random_utilities(talk, seed);
    while (count > 0 && answer_truly(talk, utilities)) {
        count--;
    }
    free(utilities);
}
