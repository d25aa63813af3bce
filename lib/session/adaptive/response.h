/* How a person answers. For kernels only.
 *
 * A person sees the gap between two rows through noise, and now and then slips. Part of the noise
 * is fixed, and part grows with the size of the trade-off: the sum of weight * |difference|. */
#ifndef PE_SESSION_ADAPTIVE_RESPONSE_H
#define PE_SESSION_ADAPTIVE_RESPONSE_H

#include "base/simd.h"
#include "session/adaptive/belief.h"

/* The variance of the noise. */
static inline floats blur_of(floats fixed, floats growing, floats size) {
    return fixed + growing * size * size;
}

/* The chance of choosing a row that leads by `gap`. The curve is that of Student's t with two
 * degrees of freedom: it needs no exponential, and its long tails forgive a wrong model. */
static inline floats chance_of_lead(floats gap, floats blur, floats slip) {
    return 0.5F + (0.5F - slip) * gap * inverse_root(blur + gap * gap);
}

/* The chance of choosing each of `count` rows, where the first leads row k + 1 by gaps[k]. Each
 * row's share is its odds against the best of them, so two rows give chance_of_lead. */
static inline void chances_of_slate(const floats *gaps, size_t count, floats blur, floats slip,
                                    floats *chances) {
    floats least = {0};
    for (size_t k = 0; k + 1 < count; k++) {
        least = lesser(least, gaps[k]);
    }
    floats total = {0};
    for (size_t k = 0; k < count; k++) {
        const floats behind = k == 0 ? -least : gaps[k - 1] - least;
        const floats square = blur + behind * behind;
        const floats reach = square * inverse_root(square) + behind;
        total += chances[k] = blur / (reach * reach);
    }
    const floats scale = (1 - 2 * slip) / total;
    for (size_t k = 0; k < count; k++) {
        chances[k] = chances[k] * scale + slip * (2 / (float)count);
    }
}

#endif
