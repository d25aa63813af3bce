/* Some contenders' features, laid out for the regret search. */
#ifndef PE_SESSION_REGRET_LINEUP_H
#define PE_SESSION_REGRET_LINEUP_H

#include "partition/cells.h"

enum { PE_I_SQUAD = 16, PE_I_SQUAD_LEVELS = 4 };

/* In the order of the shelf's tree, so that rows close in the list are alike. A squad of level k is
 * a run of PE_I_SQUAD^k rows, and its ideal has the best of each feature among them. */
typedef struct pe_i_lineup {
    size_t count, width;
    uint32_t *groups;
    uint32_t *rows;                    /* the lowest available, which breaks ties */
    double *features;                  /* in the layout of lanes.h */
    double *ideals[PE_I_SQUAD_LEVELS]; /* from level 1: squads by width */
} pe_i_lineup;

/* The owners of `cells`, or all contenders if that is NULL. `out` must be zeroed, and be released
 * whatever the result. PE_ERR_LIMIT if the features would take more than a gigabyte. */
pe_status pe_i_lineup_build(const pe_i_shelf *shelf, const pe_i_cells *cells, pe_i_lineup *out);

/* Fills in the ideals. */
pe_status pe_i_lineup_form_squads(pe_i_lineup *lineup);

void pe_i_lineup_release(pe_i_lineup *lineup);

void pe_i_lineup_get(const pe_i_lineup *lineup, size_t place, double *features);

#endif
