#include "base/noise.h"
#include "geometry/sampling.h"

/* A point that rounding has put on or past a wall is treated as just inside it. */
static const float LEAST_SLACK = 1e-9F;

static void measure_slacks(const pe_i_frame *frame, const float *points, float *slacks) {
    for (size_t i = 0; i < frame->wall_count; i++) {
        floats slack = splat(1);
        for (size_t k = 0; k < frame->dimension; k++) {
            slack += (float)frame->walls[i * frame->dimension + k] * field(points, k);
        }
        set_field(slacks, i, slack);
    }
}

/* Moves along one axis, bouncing off the ends of the chord. A stride of 1 forgets the start. */
static void move_along(const pe_i_frame *frame, size_t axis, floats shift, float *points,
                       float *slacks) {
    const double *slopes = frame->walls + axis;
    floats behind = splat(LEAST_SLACK);
    floats ahead = splat(LEAST_SLACK);
    for (size_t i = 0; i < frame->wall_count; i++) {
        const floats nearness =
            (float)slopes[i * frame->dimension] / greater(field(slacks, i), splat(LEAST_SLACK));
        behind = greater(behind, nearness);
        ahead = greater(ahead, -nearness);
    }
    const floats back = 1 / behind;
    const floats chord = back + 1 / ahead;
    const floats place = chord - magnitude(chord - magnitude(back + shift * chord));
    set_field(points, axis, field(points, axis) + (place - back));
    for (size_t i = 0; i < frame->wall_count; i++) {
        set_field(slacks, i,
                  field(slacks, i) + (float)slopes[i * frame->dimension] * (place - back));
    }
}

static void step(const pe_i_frame *frame, noise *source, float stride, float *points, float *room) {
    /* A sweep in either order with equal chance is reversible; one order alone is not. */
    const bool forward = noise_uniform(source)[0] < 0.5F;
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        measure_slacks(frame, points + lane, room);
        for (size_t k = 0; k < frame->dimension; k++) {
            const floats shift = (2 * noise_uniform(source) - 1) * stride;
            move_along(frame, forward ? k : frame->dimension - 1 - k, shift, points + lane, room);
        }
    }
}

static void start(const pe_i_frame *frame, noise *source, float *points, float *room) {
    memset(points, 0, frame->dimension * PE_I_BLOCK * sizeof *points);
    for (size_t sweep = 0; sweep < 8 + 2 * frame->dimension; sweep++) {
        step(frame, source, 1, points, room);
    }
}

static void weights_of(const pe_i_frame *frame, const float *points, float *weights) {
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        for (size_t j = 0; j < frame->weight_count; j++) {
            floats offset = {0};
            for (size_t k = 0; k < frame->dimension; k++) {
                offset += (float)frame->axes[k * frame->weight_count + j] * field(points + lane, k);
            }
            set_field(weights + lane, j, greater((float)frame->origin[j] + offset, splat(0)));
        }
    }
}

static void sample(const pe_i_frame *frame, pe_i_random *random, size_t count, float *weights,
                   float *room) {
    noise source = noise_start(random);
    float *points = room + frame->wall_count * PE_I_BLOCK;
    for (size_t i = 0; i < count; i += PE_I_BLOCK) {
        start(frame, &source, points, room);
        weights_of(frame, points, weights + i * frame->weight_count);
    }
}

const pe_i_walk_kernel PE_I_VARIANT(pe_i_walk) = {start, step, weights_of, sample};
