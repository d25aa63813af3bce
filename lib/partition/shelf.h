/* The rows on offer: the whole table, or those that a session's host has made available.
 *
 * Its contenders are the available groups that no other is known to dominate. Only they can be
 * best. Of groups that tie under all allowed weights, only that of the lowest row contends.
 * A shelf never changes once built, but for its cells, which are computed on first use. */
#ifndef PE_PARTITION_SHELF_H
#define PE_PARTITION_SHELF_H

#include "partition/groups.h"
#include "problem/people.h"

#include <pthread.h>

typedef struct pe_i_cells pe_i_cells;
typedef struct pe_i_tree pe_i_tree;

enum { PE_I_SHOWROOM = 128 };

typedef struct pe_i_shelf {
    const pe_i_space *space;
    const pe_i_groups *groups;
    const pe_options *options; /* the partition's */
    uint8_t *available;        /* per row, or NULL for all */
    size_t contender_count;
    uint32_t *contenders; /* their groups, in the tree's order */
    pe_i_tree *tree;      /* NULL where the showroom holds them all */

    /* Positions in `contenders`: all if they are few, else the prior's usual winners and others. */
    size_t showroom_count;
    uint32_t showroom[PE_I_SHOWROOM];
    float *showroom_features;

    pthread_mutex_t cells_lock;
    pe_i_cells *cells;
} pe_i_shelf;

/* Borrows the first three arguments. `available` is copied; it may be NULL. */
pe_status pe_i_shelf_create(const pe_i_space *space, const pe_i_groups *groups,
                            const pe_options *options, const uint8_t *available,
                            pe_i_progress progress, pe_i_shelf **out);

void pe_i_shelf_free(pe_i_shelf *shelf);

/* The lowest available row of a group, or PE_I_NONE. */
uint32_t pe_i_shelf_row(const pe_i_shelf *shelf, uint32_t group);

/* The next available row in the group of `row`, or PE_I_NONE. */
uint32_t pe_i_shelf_next_copy(const pe_i_shelf *shelf, uint32_t row);

/* The number of available rows in a group. */
size_t pe_i_shelf_copies(const pe_i_shelf *shelf, uint32_t group);

/* Writes an equal part of `amount` to `per_row` for each available row of a group. */
void pe_i_shelf_share(const pe_i_shelf *shelf, uint32_t group, double amount, double *per_row);

/* Each person's best contender, as a position in `contenders`, and its value. Adds the vector
 * steps that it took to `*work`. `values` and `work` may be NULL. */
pe_status pe_i_shelf_winners(const pe_i_shelf *shelf, const pe_i_people *people, uint32_t *winners,
                             float *values, size_t *work);

/* The distinct ones among `count` winners, the most frequent first, and how many there are. */
size_t pe_i_tally_winners(const uint32_t *winners, size_t count, size_t most, uint32_t *distinct);

/* Appends to `list`, up to `most`, those of some distinct items that it lacks. Gives its length. */
size_t pe_i_add_distinct(uint32_t *list, size_t count, size_t most, const uint32_t *more,
                         size_t more_count);

/* The cells, which the first caller computes while any others wait. */
pe_status pe_i_shelf_cells(pe_i_shelf *shelf, pe_i_progress progress, const pe_i_cells **out);

#endif
