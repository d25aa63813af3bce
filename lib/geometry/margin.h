/* The deepest point of a region, which also tells whether it is empty or flat. */
#ifndef PE_GEOMETRY_MARGIN_H
#define PE_GEOMETRY_MARGIN_H

#include "geometry/region.h"
#include "lp/lp.h"

/* Finds the largest margin, up to 1, by which a point of the simplex clears every side. The sides
 * are the region's walls, each scaled to a largest magnitude of 1, and then the simplex's own
 * `dimension`. Below -PE_I_LP_TOLERANCE the region is empty; within it of 0, flat.
 *
 * Sides flagged in `firm` need only be met, and must have a point in common. `duals` takes one per
 * side: those above 0 hold the margin down, and in a flat region are equalities all over it.
 * `firm`, `point` and `duals` may be NULL. */
pe_status pe_i_region_margin(const pe_i_region *region, const bool *firm, int64_t lp_backend,
                             double *margin, double *point, double *duals);

#endif
