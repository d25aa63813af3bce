#include "geometry/margin.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <string.h>

/* The columns are the weights, and the depth by which the margin falls short of 1. The first row
 * sums the weights; the sides follow. `matrix` and `bounds` come zeroed. */
static void write_rows(const pe_i_region *region, const bool *firm, double *matrix,
                       double *bounds) {
    const size_t dimension = region->dimension, walls = region->wall_count;
    for (size_t j = 0; j < dimension; j++) {
        matrix[j] = 1;
    }
    bounds[0] = 1;
    for (size_t side = 0; side < walls + dimension; side++) {
        double *row = matrix + (side + 1) * (dimension + 1);
        if (side < walls) {
            pe_i_rescale(region->walls + side * dimension, dimension, row);
        } else {
            row[side - walls] = 1;
        }
        row[dimension] = bounds[side + 1] = firm == NULL || !firm[side];
    }
}

pe_status pe_i_region_margin(const pe_i_region *region, const bool *firm, int64_t lp_backend,
                             double *margin, double *point, double *duals) {
    const size_t dimension = region->dimension, sides = region->wall_count + dimension;
    const size_t rows = sides + 1, columns = dimension + 1;
    double *matrix = pe_i_allocate_zeroed(rows + 1, (columns + 1) * sizeof(double));
    if (matrix == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    double *bounds = matrix + rows * columns, *objective = bounds + rows;
    write_rows(region, firm, matrix, bounds);
    objective[dimension] = -1;
    pe_i_lp *lp = NULL;
    pe_i_optimum optimum = {0};
    pe_status status =
        pe_i_lp_open(&(pe_i_program){rows, columns, 1, matrix, bounds}, lp_backend, &lp);
    if (status == PE_OK) {
        status = pe_i_lp_maximise(lp, objective, &optimum);
    }
    if (status == PE_OK) {
        *margin = 1 + optimum.value;
        if (point != NULL) {
            memcpy(point, optimum.point, dimension * sizeof(double));
        }
        if (duals != NULL) {
            memcpy(duals, optimum.duals + 1, sides * sizeof(double));
        }
    }
    pe_i_lp_close(lp);
    pe_i_free(matrix);
    return status;
}
