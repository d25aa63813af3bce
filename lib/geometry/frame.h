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
    double radius; /* the region lies within this distance of y = 0 */
} pe_i_frame;

/* Finds stated and implied equalities: a region thinner than about 1e-10 counts as flat. It takes
 * some tens of steps, each of dimension^2 * wall_count. PE_ERR_EMPTY_REGION if there is no point.
 */
pe_status pe_i_frame_build(const pe_i_region *region, pe_i_frame *out);

/* A zeroed frame is fine. */
void pe_i_frame_release(pe_i_frame *frame);

/* The weights that a point of the frame stands for. */
void pe_i_frame_weights(const pe_i_frame *frame, const double *point, double *weights);

#endif
