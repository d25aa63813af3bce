/* Choosing a kernel at run time.
 *
 * A file named *_kernel.c, and each model, is compiled once per instruction set. It defines one
 * constant table of functions, named PE_I_VARIANT(name); its header declares the variants, and a
 * caller picks one. */
#ifndef PE_BASE_ISA_H
#define PE_BASE_ISA_H

#include "base/options.h"

/* One of PE_I_ISA_BASELINE, PE_I_ISA_AVX2 and PE_I_ISA_AVX512. */
typedef int pe_i_isa;

/* Resolves the option `instruction_set`. PE_ERR_UNSUPPORTED if this processor lacks the set. */
pe_status pe_i_isa_choose(int64_t wanted, pe_i_isa *out);

#define PE_I_JOIN(name, suffix) name##_##suffix
#define PE_I_JOIN_EXPANDED(name, suffix) PE_I_JOIN(name, suffix)
#define PE_I_VARIANT(name) PE_I_JOIN_EXPANDED(name, PE_I_ISA_SUFFIX)

#ifdef PE_I_X86_KERNELS
#define PE_I_DECLARE_VARIANTS(type, name)                                                          \
    extern const type name##_baseline, name##_avx2, name##_avx512
#define PE_I_PICK(name, isa)                                                                       \
    ((isa) == PE_I_ISA_AVX512 ? &name##_avx512                                                     \
     : (isa) == PE_I_ISA_AVX2 ? &name##_avx2                                                       \
                              : &name##_baseline)
#else
#define PE_I_DECLARE_VARIANTS(type, name) extern const type name##_baseline
#define PE_I_PICK(name, isa) ((void)(isa), &name##_baseline)
#endif

#endif
