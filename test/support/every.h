/* Every method and every model, for tests that must hold under them all. */
#ifndef TEST_SUPPORT_EVERY_H
#define TEST_SUPPORT_EVERY_H

#include "support/interview.h"

enum { METHODS = 3, MODELS = PE_MODEL_CHOQUET + 1 };

extern const char *const methods[METHODS];

/* Defines a test whose body runs with each `method`, one of `methods`, and each `model`. */
#define TEST_EVERY(name)                                                                           \
    static void name##_under(const char *method, int32_t model);                                   \
    TEST(name) {                                                                                   \
        under_every(name##_under);                                                                 \
    }                                                                                              \
    static void name##_under(const char *method, int32_t model)

/* Names the method and model if the body fails. */
void under_every(void (*body)(const char *method, int32_t model));

static inline bool is_ordered(int32_t model) {
    return model == PE_MODEL_OWA || model == PE_MODEL_FREE_OWA || model == PE_MODEL_WOWA;
}

static inline bool is_layered(int32_t model) {
    return model == PE_MODEL_ADDITIVE || model == PE_MODEL_CHOQUET;
}

/* Whether POLYELICIT_THOROUGH is set, which asks for runs too long for every change. */
bool is_thorough(void);

/* As plan_interview(), with each criterion scaled by its range. */
interview plan_scaled_interview(const double *values, size_t rows, size_t criteria, int32_t model);

void assert_same_last_answer(const interview *a, const interview *b);

/* Gives up to `count` true answers of a random person of the problem's own model. */
void answer_as_someone(const interview *talk, uint64_t seed, size_t count);

#endif
