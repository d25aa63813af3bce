/* Small dense linear programs: maximise objective . x over x >= 0, where rows[i] . x >= bounds[i],
 * with equality in the first `equality_count` rows.
 *
 * A program must be feasible and bounded. Whether a region is empty is the sign of an optimum (see
 * geometry/margin.h), so that no breakdown of a solver can pass for an answer. */
#ifndef PE_LP_LP_H
#define PE_LP_LP_H

#include <polyelicit/status.h>

/* How far a solution may be from feasible and optimal, once each row and the objective have been
 * divided by their largest magnitude. */
#define PE_I_LP_TOLERANCE 1e-9

typedef struct pe_i_program {
    size_t row_count, column_count, equality_count;
    const double *rows; /* row_count by column_count; finite */
    const double *bounds;
} pe_i_program;

/* Its arrays belong to the solver, until the next call. The duals prove the value: they are at
 * least 0 on inequalities, objective + duals . rows <= 0, and value = -duals . bounds. */
typedef struct pe_i_optimum {
    double value;
    const double *point; /* one per column */
    const double *duals; /* one per row */
} pe_i_optimum;

/* One thread's solver for one program. */
typedef struct pe_i_lp pe_i_lp;

/* Added to a back end's number, wherever one is taken, by callers with many tiny programs. */
enum { PE_I_LP_DENSE_FIRST = 256 };

/* Copies the program. `backend` is the option `lp_backend`. */
pe_status pe_i_lp_open(const pe_i_program *program, int64_t backend, pe_i_lp **out);

/* Starts from the last optimum. Each solution is checked against its duals, and one that fails is
 * sought again from scratch by other means. PE_ERR_SOLVER if none passes; `lp` stays usable. */
pe_status pe_i_lp_maximise(pe_i_lp *lp, const double *objective, pe_i_optimum *out);

void pe_i_lp_close(pe_i_lp *lp);

/* The calls of pe_i_lp_maximise() that this thread has made. */
uint64_t pe_i_lp_count(void);

#endif
