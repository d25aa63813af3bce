/* Failing the library's own allocations, and counting the blocks that it holds. Single-threaded. */
#ifndef TEST_SUPPORT_FAULTS_H
#define TEST_SUPPORT_FAULTS_H

#include <stdbool.h>
#include <stddef.h>

/* Fails allocation number `n` from now, counted from 1, and with `onward` all later ones too. */
void fail_allocation(size_t n, bool onward);

/* Ends the failing, and says whether an allocation was refused. */
bool end_allocation_faults(void);

/* Calls `watcher` at each allocation from now; NULL ends that. */
void watch_allocations(void (*watcher)(void));

/* Blocks allocated and not yet freed, by all threads. */
long live_blocks(void);

#endif
