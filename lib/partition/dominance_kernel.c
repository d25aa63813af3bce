#include "base/simd.h"
#include "base/vector.h"
#include "partition/contenders.h"

/* Each row earns this many comparisons of one criterion with one block of the window. */
enum { EARNED = 96, STARTING_CREDIT = 1 << 16, CRITERIA_PER_LOOK = 6 };

/* Takes its cost from `credit`. */
static inline bool block_dominates(const float *block, const float *point, size_t width,
                                   int64_t *credit) {
    for (size_t from = 0; from < width; from += CRITERIA_PER_LOOK) {
        *credit -= (int64_t)pe_i_min(CRITERIA_PER_LOOK, width - from);
        uint32_t possible = 0;
        for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
            floats lead = field(block + lane, 0) - point[0];
            for (size_t j = 1; j < pe_i_min(from + CRITERIA_PER_LOOK, width); j++) {
                lead = lesser(lead, field(block + lane, j) - point[j]);
            }
            possible |= true_lanes(lead >= 0);
        }
        if (possible == 0) {
            return false;
        }
    }
    return true;
}

static size_t thin(const float *coordinates, size_t width, uint32_t *list, size_t count,
                   float *window, size_t window_size) {
    for (size_t i = 0; i < window_size * width; i++) {
        window[i] = -INFINITY;
    }
    int64_t credit = STARTING_CREDIT;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const float *point = coordinates + list[i] * width;
        const size_t filled = pe_i_min(kept, window_size);
        bool dominated = false;
        credit += EARNED;
        for (size_t from = 0; from < filled && credit > 0 && !dominated; from += PE_I_BLOCK) {
            dominated = block_dominates(window + from * width, point, width, &credit);
        }
        if (dominated) {
            continue;
        }
        if (kept < window_size) {
            pe_i_set_lane(window, kept, point, width);
        }
        list[kept++] = list[i];
    }
    return kept;
}

const pe_i_dominance_kernel PE_I_VARIANT(pe_i_dominance) = {thin};
