/* One person's values of a block of points under any model. For kernels only. */
#ifndef PE_PROBLEM_APPRAISE_H
#define PE_PROBLEM_APPRAISE_H

#include "base/simd.h"
#include "problem/space.h"

/* As in model.h. */
static inline void appraise(const pe_i_space *space, const float *taste, const float *points,
                            float *values) {
    if (!pe_i_space_is_flat(space)) {
        space->model->appraise(space, taste, points, values);
        return;
    }
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        store(values + lane, weighted_fields(taste, points + lane, space->criteria));
    }
}

#endif
