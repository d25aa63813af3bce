/* The vertices of a polytope, from one convex hull of its walls' polar points. */
#ifndef PE_GEOMETRY_HULL_H
#define PE_GEOMETRY_HULL_H

#include "base/options.h"

#include <stdbool.h>

/* Vertex v lies on the walls tight[first_tight[v]] up to tight[first_tight[v + 1]]. */
typedef struct pe_i_polytope {
    size_t dimension, wall_count, vertex_count;
    double *vertices; /* vertex_count by dimension */
    size_t *first_tight;
    uint32_t *tight;
} pe_i_polytope;

typedef struct pe_i_hull_budget {
    size_t vertices;       /* above 7 dimensions a vertex counts for more, as it costs more */
    size_t expected_walls; /* that touch the polytope, at a low guess: for giving up early */
    pe_i_progress progress;
} pe_i_hull_budget;

/* False if the sizes alone show that the budget is too small. */
bool pe_i_hull_may_fit(size_t wall_count, size_t dimension, pe_i_hull_budget budget);

/* The bounded polytope where 1 + walls[i] . y >= 0 for every i. `out` must be zeroed, and be
 * released whatever the result. PE_ERR_LIMIT past the budget; PE_ERR_SOLVER if Qhull fails. */
pe_status pe_i_hull_build(const double *walls, size_t wall_count, size_t dimension,
                          pe_i_hull_budget budget, pe_i_polytope *out);

void pe_i_polytope_release(pe_i_polytope *polytope);

#endif
