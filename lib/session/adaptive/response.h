/* How a person answers. For kernels only.
 *
 * A person sees the gap between two rows through noise, whose variance is their blur, and now and
 * then slips. The noise follows Student's t with four degrees of freedom: that needs no
 * exponential, and its long tails forgive a model that is a little wrong. */
#ifndef PE_SESSION_ADAPTIVE_RESPONSE_H
#define PE_SESSION_ADAPTIVE_RESPONSE_H

#include "base/simd.h"
#include "session/adaptive/belief.h"

/* The chance of choosing a row that leads by `gap`. */
static inline floats chance_of_lead(floats gap, floats blur, floats slip) {
    const floats u = gap * inverse_root(blur + gap * gap);
    return 0.5F + (0.5F - slip) * u * (1.5F - 0.5F * u * u);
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
        const floats losing = greater(chance_of_lead(-behind, blur, splat(0)), splat(0));
        total += chances[k] = losing / (1 - losing);
    }
    const floats scale = (1 - 2 * slip) / total;
    for (size_t k = 0; k < count; k++) {
        chances[k] = chances[k] * scale + slip * (2 / (float)count);
    }
}

#endif
