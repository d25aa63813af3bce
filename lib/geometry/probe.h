/* A region's one operation: maximising a linear function. The ball answers when only a sign or a
 * bound is needed; otherwise the vertices, where they are stored; otherwise the LP back end.
 *
 * A probe belongs to one thread. It is free to make, and gathers on first use what speeds up later
 * objectives. Its region must have a point: see margin.h. */
#ifndef PE_GEOMETRY_PROBE_H
#define PE_GEOMETRY_PROBE_H

#include "base/isa.h"
#include "geometry/region.h"
#include "lp/lp.h"

typedef struct pe_i_probe {
    pe_i_region region;
    int64_t lp_backend;
    pe_i_isa isa;
    double *lanes; /* the vertices, laid out for vectors */
    pe_i_lp *lp;
} pe_i_probe;

/* The region's arrays must stay as they are until the probe is released. */
static inline pe_i_probe pe_i_probe_of(const pe_i_region *region, int64_t lp_backend,
                                       pe_i_isa isa) {
    return (pe_i_probe){.region = *region, .lp_backend = lp_backend, .isa = isa};
}

/* A zeroed probe is fine, and a released one may be used again. */
void pe_i_probe_release(pe_i_probe *probe);

/* The maximum and a maximiser, valid until the next call. From an LP there is also one dual per
 * wall, so that no entry of objective + duals . walls is above the value; otherwise NULL. */
pe_status pe_i_probe_maximise(pe_i_probe *probe, const double *objective, pe_i_optimum *out);

/* The larger of the maximum and `floor`. */
pe_status pe_i_probe_maximum_above(pe_i_probe *probe, const double *objective, double floor,
                                   double *out);

/* Whether the maximum is above `threshold`. */
pe_status pe_i_probe_exceeds(pe_i_probe *probe, const double *objective, double threshold,
                             bool *out);

/* What the ball alone knows: the function stays within these. They are infinite without a ball. */
void pe_i_region_bounds(const pe_i_region *region, const double *objective, double *low,
                        double *high);

#endif
