#include "geometry/sampling.h"

#include "base/error.h"
#include "base/lanes.h"
#include "base/memory.h"

pe_status pe_i_sample_frame(const pe_i_frame *frame, pe_i_isa isa, pe_i_random *random,
                            size_t count, float *weights) {
    float *room = PE_NEW(float, (frame->wall_count + frame->dimension) * PE_I_BLOCK);
    if (room == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    PE_I_PICK(pe_i_walk, isa)->sample(frame, random, count, weights, room);
    pe_i_free(room);
    return PE_OK;
}
