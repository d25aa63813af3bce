/* Every call into lp_solve goes through a fence, which keeps its faults from the host.
 *
 * Link.cmake points a static lp_solve's allocator, and its few uses of shared state, at fence.c.
 * A shared lp_solve cannot be rewired, so there the fence is only a lock. */
#ifndef PE_LP_FENCE_H
#define PE_LP_FENCE_H

#include <polyelicit/status.h>

/* All that lp_solve holds for one model. It starts zeroed, and must not move. */
typedef struct pe_i_fence {
    struct pe_i_fence_block *blocks;
} pe_i_fence;

/* Returns what `work` does, or PE_ERR_MEMORY if lp_solve had to be left part-way. After that the
 * model can only be cleared. */
pe_status pe_i_fence_run(pe_i_fence *fence, pe_status (*work)(void *), void *argument);

/* Frees `model`, an lprec or NULL, in whatever state it was left. */
void pe_i_fence_clear(pe_i_fence *fence, void *model);

#endif
