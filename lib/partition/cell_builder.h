/* What the two ways of finding cells share. */
#ifndef PE_PARTITION_CELL_BUILDER_H
#define PE_PARTITION_CELL_BUILDER_H

#include "partition/cells.h"

typedef struct pe_i_builder {
    const pe_i_shelf *shelf;
    const pe_i_domain *domain;
    size_t width;  /* the number of features */
    double effort; /* the share of each budget to spend */
    pe_i_cells *cells;
} pe_i_builder;

/* A new cell's arrays, zeroed and still open to writing. */
typedef struct pe_i_draft {
    pe_i_cell *cell; /* valid until the next is added */
    double *centre, *points, *walls;
} pe_i_draft;

pe_status pe_i_add_cell(const pe_i_builder *builder, uint32_t contender, size_t point_count,
                        size_t wall_count, pe_i_draft *out);

/* A low guess at the number of cells, from one batch of draws. */
pe_status pe_i_guess_cell_count(const pe_i_builder *builder, size_t *out);

/* PE_ERR_LIMIT past the budget; PE_ERR_SOLVER if the volumes cannot be trusted. */
pe_status pe_i_find_exact_cells(const pe_i_builder *builder, pe_i_progress progress);

pe_status pe_i_sample_cells(const pe_i_builder *builder, pe_i_progress progress);

#endif
