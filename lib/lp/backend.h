/* What a back end provides: one file, and one entry in backend.c. It prints nothing and always
 * ends. Its answers need not be right, since lp.c checks them. */
#ifndef PE_LP_BACKEND_H
#define PE_LP_BACKEND_H

#include "lp/lp.h"

enum { PE_I_LP_STRATEGIES = 4 };

/* Rows and objectives come scaled to a largest magnitude of 1, or are 0. A failure is PE_ERR_MEMORY
 * or PE_ERR_SOLVER, without a message; after one, the model is only closed. */
typedef struct pe_i_lp_backend {
    const char *name;
    /* The program outlives the model. Strategy 0 is the usual one; the others are for retries. */
    pe_status (*open)(const pe_i_program *program, int strategy, void **model);
    pe_status (*maximise)(void *model, const double *objective, double *point, double *duals);
    void (*close)(void *model);
} pe_i_lp_backend;

extern const pe_i_lp_backend pe_i_lp_solve_backend, pe_i_glpk_backend;

/* The back end that the option `lp_backend` names. */
const pe_i_lp_backend *pe_i_lp_backend_of(int64_t choice);

/* Far more than any solve needs, unless it is cycling. */
static inline size_t pe_i_lp_pivot_limit(const pe_i_program *program) {
    return 1000 + 20 * (program->row_count + program->column_count);
}

#endif
