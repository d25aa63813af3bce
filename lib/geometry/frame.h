/* A region in its own dimension, and made roughly round, so that flat and thin regions are no
 * harder than others. The point y stands for the weights origin + sum of y[k] * axes[k], and is
 * inside where 1 + walls[i] . y >= 0 for every i. The unit ball is inside. */
#ifndef PE_GEOMETRY_FRAME_H
#define PE_GEOMETRY_FRAME_H

#include "geometry/region.h"

typedef struct pe_i_frame {
    size_t weight_count;
    size_t dimension; /* 0 for a single point */
    double *origin;   /* weight_count */
    double *axes;     /* dimension by weight_count */
    size_t wall_count;
    double *walls; /* wall_count by dimension; the simplex's own are among them */
} pe_i_frame;

/* Finds stated and implied equalities. PE_ERR_EMPTY_REGION if the region has no point. */
pe_status pe_i_frame_build(const pe_i_region *region, int64_t lp_backend, pe_i_frame *out);

/* A zeroed frame is fine. */
void pe_i_frame_release(pe_i_frame *frame);

#endif
