/* A dual simplex for tiny programs, on which a back end spends far longer setting up than
 * pivoting. It is a first try or a last resort, and lp.c checks its answer like any other. */
#ifndef PE_LP_DENSE_H
#define PE_LP_DENSE_H

#include "lp/lp.h"

#include <stdbool.h>

static inline size_t pe_i_dense_scratch_size(size_t columns) {
    return columns * (columns + 3);
}

/* False if it gives up. It needs the equalities alone to bound the objective, as the sum of a
 * region's weights does. */
bool pe_i_dense_maximise(const pe_i_program *program, const double *objective, double *scratch,
                         double *point, double *duals);

#endif
