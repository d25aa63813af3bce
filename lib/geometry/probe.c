#include "geometry/probe.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/probe_kernel.h"

#include <string.h>

void pe_i_probe_release(pe_i_probe *probe) {
    pe_i_free(probe->lanes);
    pe_i_lp_close(probe->lp);
    probe->lanes = NULL;
    probe->lp = NULL;
}

void pe_i_region_bounds(const pe_i_region *region, const double *objective, double *low,
                        double *high) {
    if (region->centre == NULL) {
        *low = -INFINITY;
        *high = INFINITY;
        return;
    }
    const size_t dimension = region->dimension;
    double mean = 0, squares = 0;
    for (size_t j = 0; j < dimension; j++) {
        mean += objective[j];
    }
    mean /= (double)dimension;
    for (size_t j = 0; j < dimension; j++) {
        squares += (objective[j] - mean) * (objective[j] - mean);
    }
    /* Only the slope within the simplex's plane counts. The allowance covers rounding, so that
     * the ball never answers differently from the vertices. */
    const double slope = sqrt(squares), allowance = 1e-12 * (slope + fabs(mean));
    const double middle = pe_i_dot(objective, region->centre, dimension);
    *low = middle - region->radius * slope - allowance;
    *high = middle + region->radius * slope + allowance;
}

/* The last block is filled with copies of the last vertex, which never win a tie. */
static pe_status lay_out_vertices(pe_i_probe *probe) {
    const pe_i_region *region = &probe->region;
    const size_t dimension = region->dimension, padded = pe_i_whole_blocks(region->vertex_count);
    probe->lanes = pe_i_allocate(padded, dimension * sizeof(double));
    if (probe->lanes == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < padded; i++) {
        const double *vertex = region->vertices + pe_i_min(i, region->vertex_count - 1) * dimension;
        double *lane = probe->lanes + pe_i_lane(i, dimension);
        for (size_t j = 0; j < dimension; j++) {
            lane[j * PE_I_BLOCK] = vertex[j];
        }
    }
    return PE_OK;
}

static const double *best_of_few(const pe_i_region *region, const double *objective) {
    const double *best = region->vertices;
    double highest = -INFINITY;
    for (size_t i = 0; i < region->vertex_count; i++) {
        const double *vertex = region->vertices + i * region->dimension;
        const double value = pe_i_dot(objective, vertex, region->dimension);
        best = value > highest ? vertex : best;
        highest = value > highest ? value : highest;
    }
    return best;
}

static pe_status scan_vertices(pe_i_probe *probe, const double *objective, pe_i_optimum *out) {
    const pe_i_region *region = &probe->region;
    const size_t dimension = region->dimension;
    const double *best = NULL;
    if (region->vertex_count < PE_I_BLOCK) {
        best = best_of_few(region, objective);
    } else {
        if (probe->lanes == NULL) {
            PE_TRY(lay_out_vertices(probe));
        }
        const pe_i_probe_kernel *kernel = PE_I_PICK(pe_i_probe_kernel, probe->isa);
        best = region->vertices +
               dimension * kernel->best(probe->lanes, region->vertex_count, dimension, objective);
    }
    *out = (pe_i_optimum){pe_i_dot(objective, best, dimension), best, NULL};
    return PE_OK;
}

/* Row 0 makes the weights sum to 1; the walls follow. */
static pe_status open_lp(pe_i_probe *probe) {
    const size_t dimension = probe->region.dimension, rows = probe->region.wall_count + 1;
    double *matrix = pe_i_allocate_zeroed(rows, (dimension + 1) * sizeof(double));
    if (matrix == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    double *bounds = matrix + rows * dimension;
    bounds[0] = 1;
    for (size_t j = 0; j < dimension; j++) {
        matrix[j] = 1;
    }
    if (rows > 1) {
        memcpy(matrix + dimension, probe->region.walls, (rows - 1) * dimension * sizeof(double));
    }
    const pe_i_program program = {rows, dimension, 1, matrix, bounds};
    const pe_status status = pe_i_lp_open(&program, probe->lp_backend, &probe->lp);
    pe_i_free(matrix);
    return status;
}

pe_status pe_i_probe_maximise(pe_i_probe *probe, const double *objective, pe_i_optimum *out) {
    if (probe->region.vertex_count > 0) {
        return scan_vertices(probe, objective, out);
    }
    if (probe->lp == NULL) {
        PE_TRY(open_lp(probe));
    }
    PE_TRY(pe_i_lp_maximise(probe->lp, objective, out));
    out->duals++;
    return PE_OK;
}

pe_status pe_i_probe_maximum_above(pe_i_probe *probe, const double *objective, double floor,
                                   double *out) {
    double low = 0, high = 0;
    pe_i_region_bounds(&probe->region, objective, &low, &high);
    pe_i_optimum optimum = {.value = floor};
    if (high > floor) {
        PE_TRY(pe_i_probe_maximise(probe, objective, &optimum));
    }
    *out = optimum.value > floor ? optimum.value : floor;
    return PE_OK;
}

pe_status pe_i_probe_exceeds(pe_i_probe *probe, const double *objective, double threshold,
                             bool *out) {
    double low = 0, high = 0;
    pe_i_region_bounds(&probe->region, objective, &low, &high);
    pe_i_optimum optimum = {.value = low};
    if (low <= threshold && high > threshold) {
        PE_TRY(pe_i_probe_maximise(probe, objective, &optimum));
    }
    *out = optimum.value > threshold;
    return PE_OK;
}
