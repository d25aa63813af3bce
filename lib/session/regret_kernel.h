/* The regret search's pass over many rows or balls, which are doubles in the layout of lanes.h. */
#ifndef PE_SESSION_REGRET_KERNEL_H
#define PE_SESSION_REGRET_KERNEL_H

#include "base/isa.h"
#include "base/lanes.h"

typedef struct pe_i_regret_kernel {
    /* Each item's dot product with `vector`, to the end of the last block. Returns the sum of those
     * above 0. */
    double (*dots)(const double *items, size_t count, size_t fields, const double *vector,
                   double *out);
} pe_i_regret_kernel;

PE_I_DECLARE_VARIANTS(pe_i_regret_kernel, pe_i_regret_kernel);

#endif
