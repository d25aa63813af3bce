#include "base/isa.h"

#include "base/error.h"

static pe_i_isa widest(void) {
#ifdef PE_I_X86_KERNELS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        const int wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
        return wide ? PE_I_ISA_AVX512 : PE_I_ISA_AVX2;
    }
#endif
    return PE_I_ISA_BASELINE;
}

pe_status pe_i_isa_choose(int64_t wanted, pe_i_isa *out) {
    if (wanted > widest()) {
        return PE_FAIL(PE_ERR_UNSUPPORTED,
                       "this processor lacks the chosen 'instruction_set'; leave it at auto");
    }
    *out = wanted == PE_I_ISA_AUTO ? widest() : (pe_i_isa)wanted;
    return PE_OK;
}
