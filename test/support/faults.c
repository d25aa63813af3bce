/* Test programs are linked with --wrap for base/heap.c's two functions. */
#include "support/faults.h"

#include <stdatomic.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker fixes these names. */
void *__real_pe_i_allocate(size_t count, size_t size);
void *__wrap_pe_i_allocate(size_t count, size_t size);
void __real_pe_i_free(void *block);
void __wrap_pe_i_free(void *block);

static size_t countdown;
static bool keeps_failing, fired;
static atomic_long live;
static void (*watch)(void);

void *__wrap_pe_i_allocate(size_t count, size_t size) {
    if (watch != NULL) {
        watch();
    }
    if ((fired && keeps_failing) || (countdown > 0 && --countdown == 0)) {
        fired = true;
        return NULL;
    }
    void *block = __real_pe_i_allocate(count, size);
    atomic_fetch_add_explicit(&live, block != NULL, memory_order_relaxed);
    return block;
}

void __wrap_pe_i_free(void *block) {
    atomic_fetch_sub_explicit(&live, block != NULL, memory_order_relaxed);
    __real_pe_i_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

void fail_allocation(size_t n, bool onward) {
    countdown = n;
    keeps_failing = onward;
    fired = false;
}

bool end_allocation_faults(void) {
    const bool refused = fired;
    fail_allocation(0, false);
    return refused;
}

void watch_allocations(void (*watcher)(void)) {
    watch = watcher;
}

long live_blocks(void) {
    return atomic_load(&live);
}
