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

#endif
