/* The optimality polyhedra of a shelf's contenders. */
#ifndef PE_PARTITION_CELLS_H
#define PE_PARTITION_CELLS_H

#include "partition/shelf.h"

typedef struct pe_i_cell {
    uint32_t contender; /* a position in the shelf's contenders */
    double prior;       /* above 0 */
    double *centroid;   /* feature weights */
    pe_i_region region;
} pe_i_cell;

struct pe_i_cells {
    size_t count;
    pe_i_cell *cells;
    double error; /* the largest standard error of a prior; 0 exactly when the cells are exact */
};

pe_status pe_i_cells_build(const pe_i_shelf *shelf, pe_i_progress progress, pe_i_cells **out);

void pe_i_cells_free(pe_i_cells *cells);

#endif
