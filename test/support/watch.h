/* A progress callback that checks what it is told, and cancels when it has heard enough. */
#ifndef TEST_SUPPORT_WATCH_H
#define TEST_SUPPORT_WATCH_H

#include "support/check.h"

typedef struct watch {
    double done;
    int calls, calls_allowed; /* -1 allows any number */
} watch;

static inline int32_t watch_progress(void *user, double done) {
    watch *seen = user;
    assert_true(done >= seen->done && done <= 1);
    seen->done = done;
    return seen->calls++ == seen->calls_allowed;
}

#endif
