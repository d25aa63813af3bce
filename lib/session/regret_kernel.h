/* The regret search's passes over many items, which are doubles in the layout of lanes.h. Each
 * writes one number per item, to the end of the last block. */
#ifndef PE_SESSION_REGRET_KERNEL_H
#define PE_SESSION_REGRET_KERNEL_H

#include "base/isa.h"
#include "base/lanes.h"

typedef struct pe_i_regret_kernel {
    /* Each item's dot product with `vector`. Returns the sum of those above 0. */
    double (*dots)(const double *items, size_t count, size_t fields, const double *vector,
                   double *out);

    /* The largest field of each item + `shift`. */
    void (*peaks)(const double *items, size_t count, size_t fields, const double *shift,
                  double *out);
} pe_i_regret_kernel;

PE_I_DECLARE_VARIANTS(pe_i_regret_kernel, pe_i_regret_kernel);

#endif
