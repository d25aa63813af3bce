#include "support/scripted_lp.h"

#include "base/options.h"
#include "lp/backend.h"
#include "lp/dense.h"

const pe_i_lp_backend *real_backend_of(int64_t choice) __asm__("__real_pe_i_lp_backend_of");
const pe_i_lp_backend *scripted_backend_of(int64_t choice) __asm__("__wrap_pe_i_lp_backend_of");
__typeof__(pe_i_dense_maximise) real_dense __asm__("__real_pe_i_dense_maximise");
__typeof__(pe_i_dense_maximise) scripted_dense __asm__("__wrap_pe_i_dense_maximise");

static _Thread_local struct {
    uint64_t target; /* in pe_i_lp_count(); 0 for none */
    lp_fault fault;
    bool fired;
} script;

void script_lp(uint64_t nth, lp_fault fault) {
    script.target = pe_i_lp_count() + nth;
    script.fault = fault;
    script.fired = false;
}

bool end_lp_script(void) {
    const bool fired = script.fired;
    script.target = 0;
    script.fired = false;
    return fired;
}

/* What becomes of one try that really ended with `status`. */
static pe_status spoil(pe_status status, double *point) {
    const bool once = script.fault == LP_FAILS_ONCE || script.fault == LP_LIES_ONCE;
    const bool due = pe_i_lp_count() == script.target ||
                     (pe_i_lp_count() > script.target && script.fault == LP_FAILS_ONWARDS);
    if (script.target == 0 || !due || (once && script.fired)) {
        return status;
    }
    script.fired = true;
    point[0] += 0.25;
    return script.fault == LP_LIES || script.fault == LP_LIES_ONCE ? PE_OK : PE_ERR_SOLVER;
}

bool scripted_dense(const pe_i_program *program, const double *objective, double *scratch,
                    double *point, double *duals) {
    const bool ended = real_dense(program, objective, scratch, point, duals);
    return spoil(ended ? PE_OK : PE_ERR_SOLVER, point) == PE_OK;
}

static pe_status open_default(const pe_i_program *program, int strategy, void **model) {
    return pe_i_lp_solve_backend.open(program, strategy, model);
}

static pe_status maximise_default(void *model, const double *objective, double *point,
                                  double *duals) {
    return spoil(pe_i_lp_solve_backend.maximise(model, objective, point, duals), point);
}

static void close_default(void *model) {
    pe_i_lp_solve_backend.close(model);
}

/* Only the default back end is scripted: what follows a fault is the same code for all. */
const pe_i_lp_backend *scripted_backend_of(int64_t choice) {
    static const pe_i_lp_backend scripted = {"lp_solve", open_default, maximise_default,
                                             close_default};
    return choice == PE_I_LP_SOLVE ? &scripted : real_backend_of(choice);
}
