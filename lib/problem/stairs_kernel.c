#include "problem/stairs.h"

#include "base/simd.h"
#include "problem/curves.h"

/* A criterion's part of a taste: the value at the foot of each segment, and its rise. */
enum { FEET = 0, RISES = SHORT_TABLE };

_Static_assert((int)PE_I_MAX_SEGMENTS <= SHORT_TABLE && 2 * SHORT_TABLE <= PE_I_TASTE_EACH,
               "a curve must fit its tables");

void PE_I_VARIANT(pe_i_stairs_tabulate)(const pe_i_space *space, const float *weights,
                                        float *taste) {
    const pe_i_curve *curves = space->detail;
    for (size_t j = 0; j < space->criteria; j++, taste += PE_I_TASTE_EACH) {
        float foot = 0;
        for (size_t k = 0; k < curves[j].segments; k++, weights += PE_I_BLOCK) {
            taste[FEET + k] = foot;
            taste[RISES + k] = *weights;
            foot += *weights;
        }
    }
}

void PE_I_VARIANT(pe_i_stairs_appraise)(const pe_i_space *space, const float *taste,
                                        const float *points, float *values) {
    const pe_i_curve *curves = space->detail;
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        floats sum = {0};
        for (size_t j = 0; j < space->criteria; j++) {
            const float *own = taste + j * PE_I_TASTE_EACH;
            const float segments = (float)(int32_t)curves[j].segments;
            const floats position = field(points + lane, j) * segments;
            /* Beyond the range, the outer segments run on. */
            const ints k = __builtin_convertvector(clamp(position, 0, segments - 1), ints);
            const floats climbed = position - __builtin_convertvector(k, floats);
            sum += look_up(own + FEET, k) + climbed * look_up(own + RISES, k);
        }
        store(values + lane, sum);
    }
}
