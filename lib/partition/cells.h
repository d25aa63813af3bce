/* The optimality polyhedra of a shelf's contenders.
 *
 * An exact cell has its walls and, within the option `max_vertices`, its vertices. A sampled cell
 * keeps some of the draws that it won. Where LPs over all the cells are affordable it has its
 * walls; otherwise those draws stand in for its vertices. Every cell has a ball. */
#ifndef PE_PARTITION_CELLS_H
#define PE_PARTITION_CELLS_H

#include "lp/lp.h"
#include "partition/shelf.h"

typedef struct pe_i_cell {
    uint32_t contender; /* a position in the shelf's contenders */
    uint32_t group;
    double prior;     /* above 0 */
    double *centroid; /* feature weights; it starts the one block that holds the cell's arrays */
    pe_i_region region;
    size_t draw_count;
    double *draws;
} pe_i_cell;

struct pe_i_cells {
    size_t count, capacity;
    pe_i_cell *cells; /* by rising group */
    double error; /* the largest standard error of a prior; 0 exactly when the cells are exact */
};

/* The feature weights that cells divide, and a distribution on them. */
typedef struct pe_i_domain {
    pe_i_region region;
    bool uniform;            /* only then can cells be exact */
    const pe_i_frame *frame; /* of a uniform region; may be NULL for the whole simplex */
    pe_status (*draw)(const void *source, pe_i_random *random, pe_i_people *people);
    const void *source;
    double draw_work; /* vector steps for a block of people */
    bool brief;       /* only priors and centroids are wanted, and for a smaller effort */
} pe_i_domain;

/* What a block of people from a frame costs. */
static inline double pe_i_walk_work(const pe_i_frame *frame) {
    return 10.0 * (frame->dimension + 4) * frame->dimension * frame->wall_count;
}

/* The model's prior within the constraints. */
pe_i_domain pe_i_domain_of(const pe_i_space *space);

pe_status pe_i_cells_within(const pe_i_shelf *shelf, const pe_i_domain *domain,
                            pe_i_progress progress, pe_i_cells **out);

/* The cells of the space's own domain. */
pe_status pe_i_cells_build(const pe_i_shelf *shelf, pe_i_progress progress, pe_i_cells **out);

void pe_i_cells_free(pe_i_cells *cells);

/* NULL if the group owns no cell. */
const pe_i_cell *pe_i_cells_find(const pe_i_cells *cells, uint32_t group);

/* What to give a probe for `lp_backend`. With `max_vertices` at 0 it is the back end alone. */
static inline int64_t pe_i_cell_solver(const pe_i_shelf *shelf, int64_t lp_backend) {
    const bool tiny = shelf->space->feature_count <= 64 && shelf->options->max_vertices > 0;
    return lp_backend + (tiny ? PE_I_LP_DENSE_FIRST : 0);
}

/* A contender's features: those of its group's first row, whichever rows are available. */
static inline void pe_i_contender_features(const pe_i_shelf *shelf, uint32_t contender,
                                           double *features) {
    const uint32_t row = shelf->groups->first_row[shelf->contenders[contender]];
    pe_i_space_features(shelf->space, pe_i_space_row(shelf->space, row), features);
}

#endif
