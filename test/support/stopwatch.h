/* The benchmarks' clock. */
#ifndef TEST_SUPPORT_STOPWATCH_H
#define TEST_SUPPORT_STOPWATCH_H

#include <time.h>

/* The seconds that have passed since this file's last call. */
static inline double lap(void) {
    static struct timespec last;
    const struct timespec before = last;
    clock_gettime(CLOCK_MONOTONIC, &last);
    return (double)(last.tv_sec - before.tv_sec) + 1e-9 * (double)(last.tv_nsec - before.tv_nsec);
}

#endif
