#include "lp/lp.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "lp/backend.h"
#include "lp/dense.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

struct pe_i_lp {
    const pe_i_lp_backend *backend;
    void *model; /* NULL before the first solve, and after a failure */
    pe_i_program scaled;
    double *row_scales, *duals;
    double *objective, *point, *reduced_costs;
    double *dense_scratch; /* NULL unless the dense simplex goes first */
    double storage[];
};

static _Thread_local uint64_t solves;

uint64_t pe_i_lp_count(void) {
    return solves;
}

pe_status pe_i_lp_open(const pe_i_program *program, int64_t backend, pe_i_lp **out) {
    const size_t rows = program->row_count, columns = program->column_count;
    const size_t scratch = backend >= PE_I_LP_DENSE_FIRST ? pe_i_dense_scratch_size(columns) : 0;
    pe_i_lp *lp =
        pe_i_allocate(1, sizeof *lp + ((rows + 3) * (columns + 3) + scratch) * sizeof(double));
    if (lp == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    double *matrix = lp->storage, *bounds = matrix + rows * columns;
    lp->backend = pe_i_lp_backend_of(backend % PE_I_LP_DENSE_FIRST);
    lp->model = NULL;
    lp->scaled = (pe_i_program){rows, columns, program->equality_count, matrix, bounds};
    lp->row_scales = bounds + rows;
    lp->duals = lp->row_scales + rows;
    lp->objective = lp->duals + rows;
    lp->point = lp->objective + columns;
    lp->reduced_costs = lp->point + columns;
    lp->dense_scratch = scratch > 0 ? lp->reduced_costs + columns : NULL;
    for (size_t i = 0; i < rows; i++) {
        lp->row_scales[i] =
            pe_i_rescale(program->rows + i * columns, columns, matrix + i * columns);
        bounds[i] = program->bounds[i] / lp->row_scales[i];
    }
    *out = lp;
    return PE_OK;
}

static void drop_model(pe_i_lp *lp) {
    if (lp->model != NULL) {
        lp->backend->close(lp->model);
        lp->model = NULL;
    }
}

void pe_i_lp_close(pe_i_lp *lp) {
    if (lp != NULL) {
        drop_model(lp);
        pe_i_free(lp);
    }
}

/* Rounding leaves specks below 0. A NaN stays, and fails the checks. */
static void clip_negatives(double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        values[i] = values[i] <= 0 ? 0 : values[i];
    }
}

/* Feasible, dual feasible and without a gap, by our own arithmetic. A sliver between two nearly
 * opposite rows has huge duals, which magnify the last bits of those rows; so much is allowed. */
static bool is_optimal(pe_i_lp *lp) {
    const pe_i_program *program = &lp->scaled;
    const size_t columns = program->column_count, equalities = program->equality_count;
    clip_negatives(lp->point, columns);
    clip_negatives(lp->duals + equalities, program->row_count - equalities);
    memcpy(lp->reduced_costs, lp->objective, columns * sizeof(double));
    const double tolerance =
        PE_I_LP_TOLERANCE * fmax(1, pe_i_largest_magnitude(lp->point, columns));
    bool sound = isfinite(tolerance);
    double dual_sum = 0;
    for (size_t i = 0; i < program->row_count; i++) {
        const double *row = program->rows + i * columns;
        const double slack = pe_i_dot(row, lp->point, columns) - program->bounds[i];
        sound &= slack >= -tolerance && (i >= equalities || slack <= tolerance);
        pe_i_add_scaled(lp->reduced_costs, lp->duals[i], row, columns);
        dual_sum += fabs(lp->duals[i]);
    }
    const double rounding = 1e-15 * fmin(dual_sum, 1e10);
    for (size_t j = 0; j < columns; j++) {
        sound &= lp->reduced_costs[j] <= PE_I_LP_TOLERANCE + rounding;
    }
    const double gap = pe_i_dot(lp->objective, lp->point, columns) +
                       pe_i_dot(lp->duals, program->bounds, program->row_count);
    return sound && fabs(gap) <= tolerance + rounding;
}

static pe_status attempt(pe_i_lp *lp, int strategy) {
    if (lp->model == NULL) {
        PE_TRY(lp->backend->open(&lp->scaled, strategy, &lp->model));
    }
    pe_status status = lp->backend->maximise(lp->model, lp->objective, lp->point, lp->duals);
    if (status == PE_OK && !is_optimal(lp)) {
        status = PE_ERR_SOLVER;
    }
    if (status != PE_OK) {
        drop_model(lp);
    }
    return status;
}

static bool solves_densely(pe_i_lp *lp, double *scratch) {
    return pe_i_dense_maximise(&lp->scaled, lp->objective, scratch, lp->point, lp->duals) &&
           is_optimal(lp);
}

/* A back end rounds tiny entries away, which spoils rows of mixed sizes; the dense simplex keeps
 * them. */
static pe_status last_resort(pe_i_lp *lp) {
    enum { MOST_COLUMNS = 1024 };
    if (lp->dense_scratch != NULL || lp->scaled.column_count > MOST_COLUMNS) {
        return PE_ERR_SOLVER;
    }
    double *scratch = PE_NEW(double, pe_i_dense_scratch_size(lp->scaled.column_count));
    if (scratch == NULL) {
        return PE_ERR_MEMORY;
    }
    const bool solved = solves_densely(lp, scratch);
    pe_i_free(scratch);
    return solved ? PE_OK : PE_ERR_SOLVER;
}

static pe_status try_every_means(pe_i_lp *lp) {
    if (lp->dense_scratch != NULL && solves_densely(lp, lp->dense_scratch)) {
        return PE_OK;
    }
    pe_status status = lp->model != NULL ? attempt(lp, 0) : PE_ERR_SOLVER;
    for (int strategy = 0; strategy < PE_I_LP_STRATEGIES && status == PE_ERR_SOLVER; strategy++) {
        status = attempt(lp, strategy);
    }
    return status == PE_ERR_SOLVER ? last_resort(lp) : status;
}

pe_status pe_i_lp_maximise(pe_i_lp *lp, const double *objective, pe_i_optimum *out) {
    const size_t rows = lp->scaled.row_count, columns = lp->scaled.column_count;
    const double scale = pe_i_rescale(objective, columns, lp->objective);
    solves++;
    const pe_status status = try_every_means(lp);
    if (status == PE_ERR_MEMORY) {
        return PE_FAIL(status, "%s: out of memory", lp->backend->name);
    }
    if (status != PE_OK) {
        return PE_FAIL(status,
                       "%s found no sound optimum of a linear program of %zu rows and %zu columns; "
                       "look for constraints that are nearly the same, or of wildly mixed sizes",
                       lp->backend->name, rows, columns);
    }
    for (size_t i = 0; i < rows; i++) {
        lp->duals[i] = lp->duals[i] * scale / lp->row_scales[i];
    }
    *out = (pe_i_optimum){pe_i_dot(objective, lp->point, columns), lp->point, lp->duals};
    return PE_OK;
}
