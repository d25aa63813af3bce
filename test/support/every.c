#include "support/every.h"

#include <stdlib.h>

const char *const methods[METHODS] = {"adaptive", "polyhedral", "minimax"};

void answer_as_someone(const interview *talk, uint64_t seed, size_t count) {
    double *utilities = random_utilities(talk, seed);
    while (count > 0 && answer_truly(talk, utilities)) {
        count--;
    }
    free(utilities);
}
