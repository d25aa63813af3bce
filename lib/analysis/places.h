/* How often each group takes each place. Only groups that ever take one have a line. */
#ifndef PE_ANALYSIS_PLACES_H
#define PE_ANALYSIS_PLACES_H

#include "analysis/draws.h"

typedef struct pe_i_line {
    uint32_t group;
    uint32_t copies; /* its available rows, which fill as many places in a row */
} pe_i_line;

typedef struct pe_i_places {
    size_t ranks, line_count;
    pe_i_line *lines;
    pe_i_estimate *masses; /* line_count by ranks: of the people who give the group that place */
    uint32_t *winners;     /* each person's best group, batch after batch */
} pe_i_places;

/* `places` must be zeroed, and be released whatever the result. */
pe_status pe_i_places_count(const pe_i_shelf *shelf, const pe_i_draws *draws, size_t ranks,
                            pe_i_progress progress, pe_i_places *places);

void pe_i_places_release(pe_i_places *places);

#endif
