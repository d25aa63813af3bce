/* The witness search. Minimal settling sets are the minimal hitting sets of all edges, which are
 * enumerated as in Murakami and Uno's MMCS while the edges themselves are still being found. */
#ifndef PE_CREDAL_HUNT_H
#define PE_CREDAL_HUNT_H

#include "credal/witnesses.h"

/* Set the first two fields, and zero the rest. */
typedef struct pe_i_hunt {
    pe_i_witnesses *witnesses;
    uint64_t work_limit; /* for the cone's work */

    size_t action;
    const uint64_t *allowed;
    bool all_viable; /* the allowed candidates are viable together, and so in any part */
    bool deeper;     /* after a run: larger sets may exist */

    size_t size;
    pe_i_pool *found;
    pe_i_pool edges, stack;
    bool pruned, stale;
} pe_i_hunt;

/* Takes up an action, and the candidates to choose from, which it borrows. */
pe_status pe_i_hunt_aim(pe_i_hunt *hunt, size_t action, const uint64_t *allowed);

/* Adds the minimal sets of exactly `size` to `found`: all of them, unless it runs out of work. */
pe_status pe_i_hunt_run(pe_i_hunt *hunt, size_t size, pe_i_pool *found);

static inline bool pe_i_hunt_is_spent(const pe_i_hunt *hunt) {
    return hunt->witnesses->cone->work > hunt->work_limit;
}

void pe_i_hunt_release(pe_i_hunt *hunt);

/* The hunts for all actions at once, a size at a time. */
typedef struct pe_i_harvest {
    pe_i_pool sets[PE_CREDAL_MAX_ACTIONS]; /* of each contender, smallest first */
    size_t count;
    bool deeper, spent; /* whether larger sets may exist; whether the work ran out */
} pe_i_harvest;

/* Goes up to the size `largest`, or to the first at which there are `enough` sets. `out` starts
 * zeroed, and is to be released even after a failure. */
pe_status pe_i_harvest_sets(pe_i_witnesses *witnesses, const uint64_t *allowed, size_t largest,
                            size_t enough, uint64_t work_limit, pe_i_harvest *out);

void pe_i_harvest_release(pe_i_harvest *harvest);

#endif
