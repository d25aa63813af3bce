/* Thinning a list of groups to those that can be best. */
#ifndef PE_PARTITION_CONTENDERS_H
#define PE_PARTITION_CONTENDERS_H

#include "partition/shelf.h"

/* Fills the shelf's contenders, in the groups' order. */
pe_status pe_i_contenders_find(pe_i_shelf *shelf);

typedef struct pe_i_dominance_kernel {
    /* Drops from `list`, which is in the groups' order, those that an earlier one dominates, and
     * gives how many are left. It compares with the first `window_size` survivors at most, which
     * it keeps in `window`. Its time is linear, so on a large table some dominated groups stay. */
    size_t (*thin)(const float *coordinates, size_t width, uint32_t *list, size_t count,
                   float *window, size_t window_size);
} pe_i_dominance_kernel;

PE_I_DECLARE_VARIANTS(pe_i_dominance_kernel, pe_i_dominance);

#endif
