/* The lp_solve back end. */
#include "base/memory.h"
#include "lp/backend.h"
#include "lp/fence.h"

#include <lpsolve/lp_lib.h>
#include <stdbool.h>

typedef struct model {
    pe_i_fence fence;
    lprec *lp;
    const pe_i_program *program;
    int strategy;
    size_t polls_left;
    double *point, *duals;
    double row[]; /* lp_solve counts columns from 1 */
} model;

/* The rows come scaled, and more scaling on top fails more often than it helps. */
static const struct {
    int scaling, pricing, simplex;
} strategies[PE_I_LP_STRATEGIES] = {
    {SCALE_NONE, PRICER_DEVEX | PRICE_ADAPTIVE, SIMPLEX_DUAL_PRIMAL},
    {SCALE_GEOMETRIC, PRICER_DEVEX | PRICE_ADAPTIVE, SIMPLEX_DUAL_PRIMAL},
    {SCALE_NONE, PRICER_FIRSTINDEX, SIMPLEX_DUAL_PRIMAL},
    {SCALE_NONE, PRICER_DANTZIG, SIMPLEX_PRIMAL_PRIMAL},
};

/* lp_solve can cycle, and its own limit is in seconds. It polls this about twice a pivot. */
static int __WINAPI has_run_too_long(__attribute__((unused)) lprec *lp, void *argument) {
    model *self = argument;
    self->polls_left -= self->polls_left > 0;
    return self->polls_left == 0;
}

static pe_status build(void *argument) {
    model *self = argument;
    const pe_i_program *program = self->program;
    const size_t columns = program->column_count;
    lprec *lp = self->lp = make_lp(0, (int)columns);
    if (lp == NULL) {
        return PE_ERR_MEMORY;
    }
    set_verbose(lp, NEUTRAL);
    set_outputfile(lp, "");
    set_anti_degen(lp, ANTIDEGEN_NONE); /* which would draw on rand() */
    set_scaling(lp, strategies[self->strategy].scaling);
    set_pivoting(lp, strategies[self->strategy].pricing);
    set_simplextype(lp, strategies[self->strategy].simplex);
    set_presolve(lp, PRESOLVE_DUALS, get_presolveloops(lp));
    put_abortfunc(lp, has_run_too_long, self);
    bool built = resize_lp(lp, (int)program->row_count, (int)columns) && set_add_rowmode(lp, TRUE);
    for (size_t i = 0; built && i < program->row_count; i++) {
        memcpy(self->row + 1, program->rows + i * columns, columns * sizeof(double));
        built = add_constraint(lp, self->row, i < program->equality_count ? EQ : GE,
                               program->bounds[i]);
    }
    return built && set_add_rowmode(lp, FALSE) ? PE_OK : PE_ERR_MEMORY;
}

static void close_model(void *argument) {
    model *self = argument;
    pe_i_fence_clear(&self->fence, self->lp);
    pe_i_free(self);
}

static pe_status open_model(const pe_i_program *program, int strategy, void **out) {
    model *self =
        pe_i_allocate_zeroed(1, sizeof *self + (program->column_count + 1) * sizeof(double));
    if (self == NULL) {
        return PE_ERR_MEMORY;
    }
    self->program = program;
    self->strategy = strategy;
    const pe_status status = pe_i_fence_run(&self->fence, build, self);
    if (status != PE_OK) {
        close_model(self);
        return status;
    }
    *out = self;
    return PE_OK;
}

static pe_status minimise_row(void *argument) {
    model *self = argument;
    const int outcome = set_obj_fn(self->lp, self->row) ? solve(self->lp) : NOMEMORY;
    REAL *duals = NULL;
    if (outcome != OPTIMAL || !get_variables(self->lp, self->point) ||
        !get_ptr_sensitivity_rhs(self->lp, &duals, NULL, NULL)) {
        return outcome == NOMEMORY ? PE_ERR_MEMORY : PE_ERR_SOLVER;
    }
    memcpy(self->duals, duals, self->program->row_count * sizeof(double));
    return PE_OK;
}

static pe_status maximise(void *argument, const double *objective, double *point, double *duals) {
    model *self = argument;
    for (size_t j = 0; j < self->program->column_count; j++) {
        self->row[j + 1] = -objective[j];
    }
    self->point = point;
    self->duals = duals;
    self->polls_left = 2 * pe_i_lp_pivot_limit(self->program);
    return pe_i_fence_run(&self->fence, minimise_row, self);
}

const pe_i_lp_backend pe_i_lp_solve_backend = {"lp_solve", open_model, maximise, close_model};
