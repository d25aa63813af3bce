/* The GLPK back end. GLPK aborts when it runs out of memory, and its way back would free the
 * host's own GLPK objects too, so that is not contained. */
#include "lp/backend.h"

#ifdef PE_I_WITH_GLPK

#include "base/memory.h"

#include <glpk.h>
#include <string.h>

/* GLPK's objects belong to the thread that made them, and a handle may change threads. So a
 * problem lasts for one solve, and only its basis is kept. */
typedef struct model {
    const pe_i_program *program;
    int strategy;
    int *indices; /* 0, 1, 2, ...: GLPK counts from 1 */
    int *basis;   /* the status of each row, then of each column; zeros before the first solve */
    double row[];
} model;

static pe_status open_model(const pe_i_program *program, int strategy, void **out) {
    const size_t slots = program->column_count + 1;
    model *self = pe_i_allocate_zeroed(1, sizeof *self + slots * sizeof(double) +
                                              (2 * slots + program->row_count) * sizeof(int));
    if (self == NULL) {
        return PE_ERR_MEMORY;
    }
    self->program = program;
    self->strategy = strategy;
    self->indices = (int *)(self->row + slots);
    self->basis = self->indices + slots;
    for (size_t j = 0; j < slots; j++) {
        self->indices[j] = (int)j;
    }
    *out = self;
    return PE_OK;
}

static glp_prob *build(model *self, const double *objective) {
    const pe_i_program *program = self->program;
    const int rows = (int)program->row_count, columns = (int)program->column_count;
    glp_prob *problem = glp_create_prob();
    glp_add_rows(problem, rows);
    glp_add_cols(problem, columns);
    for (int j = 0; j < columns; j++) {
        glp_set_col_bnds(problem, j + 1, GLP_LO, 0, 0);
        glp_set_obj_coef(problem, j + 1, -objective[j]);
    }
    for (int i = 0; i < rows; i++) {
        memcpy(self->row + 1, program->rows + (size_t)i * columns, columns * sizeof(double));
        glp_set_mat_row(problem, i + 1, columns, self->indices, self->row);
        glp_set_row_bnds(problem, i + 1, (size_t)i < program->equality_count ? GLP_FX : GLP_LO,
                         program->bounds[i], 0);
    }
    for (int k = 0; self->basis[0] != 0 && k < rows + columns; k++) {
        if (k < rows) {
            glp_set_row_stat(problem, k + 1, self->basis[k]);
        } else {
            glp_set_col_stat(problem, k - rows + 1, self->basis[k]);
        }
    }
    return problem;
}

static void read_solution(model *self, glp_prob *problem, double *point, double *duals) {
    const int rows = glp_get_num_rows(problem);
    for (int i = 0; i < rows; i++) {
        duals[i] = glp_get_row_dual(problem, i + 1);
        self->basis[i] = glp_get_row_stat(problem, i + 1);
    }
    for (int j = 0; j < glp_get_num_cols(problem); j++) {
        point[j] = glp_get_col_prim(problem, j + 1);
        self->basis[rows + j] = glp_get_col_stat(problem, j + 1);
    }
}

static pe_status maximise(void *argument, const double *objective, double *point, double *duals) {
    model *self = argument;
    const int was_fresh = glp_init_env() == 0;
    glp_smcp settings;
    glp_init_smcp(&settings);
    settings.msg_lev = GLP_MSG_OFF;
    settings.it_lim = (int)pe_i_lp_pivot_limit(self->program);
    settings.tol_bnd = settings.tol_dj = PE_I_LP_TOLERANCE / 100;
    settings.meth = self->strategy % 2 == 0 ? GLP_PRIMAL : GLP_DUALP;
    settings.r_test = self->strategy < 2 ? GLP_RT_HAR : GLP_RT_STD;
    glp_prob *problem = build(self, objective);
    const int solved = glp_simplex(problem, &settings) == 0 && glp_get_status(problem) == GLP_OPT;
    if (solved) {
        read_solution(self, problem, point, duals);
    }
    glp_delete_prob(problem);
    if (was_fresh) { /* otherwise the host is using GLPK on this thread */
        glp_free_env();
    }
    return solved ? PE_OK : PE_ERR_SOLVER;
}

const pe_i_lp_backend pe_i_glpk_backend = {"GLPK", open_model, maximise, pe_i_free};

#endif
