/* Some contenders' features, laid out for the regret search. */
#ifndef PE_SESSION_REGRET_LINEUP_H
#define PE_SESSION_REGRET_LINEUP_H

#include "partition/cells.h"

/* In the order of their lowest available rows, so that the first of equals is the lowest row. */
typedef struct pe_i_lineup {
    size_t count, width;
    uint32_t *groups;
    double *features; /* in the layout of lanes.h */
} pe_i_lineup;

/* The owners of `cells`, or all contenders if that is NULL. `out` must be zeroed, and be released
 * whatever the result. PE_ERR_LIMIT if the features would take more than a gigabyte. */
pe_status pe_i_lineup_build(const pe_i_shelf *shelf, const pe_i_cells *cells, pe_i_lineup *out);

void pe_i_lineup_release(pe_i_lineup *lineup);

void pe_i_lineup_get(const pe_i_lineup *lineup, size_t place, double *features);

#endif
