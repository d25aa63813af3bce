/* The scan of a region's vertices. */
#ifndef PE_GEOMETRY_PROBE_KERNEL_H
#define PE_GEOMETRY_PROBE_KERNEL_H

#include "base/isa.h"
#include "base/lanes.h"

typedef struct pe_i_probe_kernel {
    /* The first of the highest vertices, which are doubles in the layout of lanes.h. */
    size_t (*best)(const double *vertices, size_t count, size_t dimension, const double *objective);
} pe_i_probe_kernel;

PE_I_DECLARE_VARIANTS(pe_i_probe_kernel, pe_i_probe_kernel);

#endif
