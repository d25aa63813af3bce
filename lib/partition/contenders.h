/* Thinning a list of groups to those that can be best. */
#ifndef PE_PARTITION_CONTENDERS_H
#define PE_PARTITION_CONTENDERS_H

#include "partition/tree.h"

/* Fills the shelf's contenders, and its tree if the showroom cannot hold them. */
pe_status pe_i_contenders_find(pe_i_shelf *shelf);

/* Groups the positions in a list whose groups tie under every allowed weight: those that a block of
 * random people all value alike. `ties` must be zeroed, and be released whatever the result. */
pe_status pe_i_ties_find(const pe_i_shelf *shelf, const uint32_t *groups, size_t count,
                         pe_i_groups *ties);

/* Each gives the number of groups that are left. Their time is linear, so on a large table some
 * dominated groups stay. */
typedef struct pe_i_dominance_kernel {
    /* Drops from `list`, which is in the groups' order, those that one of the first `window_size`
     * survivors dominates. It keeps those in `window`. */
    size_t (*thin_by_best)(const float *coordinates, size_t width, uint32_t *list, size_t count,
                           float *window, size_t window_size);

    /* Copies from the tree's `list` those that no other dominates. */
    size_t (*thin_by_tree)(const pe_i_tree *tree, const uint32_t *list, uint32_t *survivors);
} pe_i_dominance_kernel;

PE_I_DECLARE_VARIANTS(pe_i_dominance_kernel, pe_i_dominance);

#endif
