#include "lp/backend.h"

#include "base/options.h"

const pe_i_lp_backend *pe_i_lp_backend_of(int64_t choice) {
    static const pe_i_lp_backend *const backends[] = {
        [PE_I_LP_SOLVE] = &pe_i_lp_solve_backend,
#ifdef PE_I_WITH_GLPK
        [PE_I_LP_GLPK] = &pe_i_glpk_backend,
#endif
    };
    return backends[choice];
}
