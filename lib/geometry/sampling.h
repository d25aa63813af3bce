/* Uniform points of a region, by many coordinate hit-and-run walks side by side. */
#ifndef PE_GEOMETRY_SAMPLING_H
#define PE_GEOMETRY_SAMPLING_H

#include "base/isa.h"
#include "base/random.h"
#include "geometry/frame.h"

/* Writes `count` independent points as weights, in the layout of lanes.h. `count` is whole blocks.
 * It costs about dimension^2 * wall_count vector steps a block. */
pe_status pe_i_sample_frame(const pe_i_frame *frame, pe_i_isa isa, pe_i_random *random,
                            size_t count, float *weights);

/* Each works on one block of points, given by their coordinates in the frame. `room` holds
 * wall_count blocks. */
typedef struct pe_i_walk_kernel {
    /* Fresh uniform points. */
    void (*start)(const pe_i_frame *frame, noise *source, float *points, float *room);

    /* One reversible sweep of the axes, each step up to `stride` (0 to 1) of its chord. */
    void (*step)(const pe_i_frame *frame, noise *source, float stride, float *points, float *room);

    void (*weights)(const pe_i_frame *frame, const float *points, float *weights);

    /* pe_i_sample_frame, with `room` longer by `dimension` blocks. */
    void (*sample)(const pe_i_frame *frame, pe_i_random *random, size_t count, float *weights,
                   float *room);
} pe_i_walk_kernel;

PE_I_DECLARE_VARIANTS(pe_i_walk_kernel, pe_i_walk);

#endif
