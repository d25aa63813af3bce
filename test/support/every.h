/* Every method and every model, for tests that must hold under them all. */
#ifndef TEST_SUPPORT_EVERY_H
#define TEST_SUPPORT_EVERY_H

#include "support/interview.h"

enum { METHODS = 3, MODELS = PE_MODEL_CHOQUET + 1 };

extern const char *const methods[METHODS];

static inline bool is_layered(int32_t model) {
    return model == PE_MODEL_ADDITIVE || model == PE_MODEL_CHOQUET;
}

/* Gives up to `count` true answers of a random person of the problem's own model. */
void answer_as_someone(const interview *talk, uint64_t seed, size_t count);

#endif
