/* Random numbers by the vector, for kernels: one xoshiro128+ generator in each lane. */
#ifndef PE_BASE_NOISE_H
#define PE_BASE_NOISE_H

#include "base/random.h"
#include "base/simd.h"

struct noise {
    words a, b, c, d;
};

static inline noise noise_start(pe_i_random *random) {
    uint64_t seeds[2 * LANES];
    for (size_t i = 0; i < (size_t)2 * LANES; i++) {
        seeds[i] = pe_i_random_next(random);
    }
    noise source;
    memcpy(&source, seeds, sizeof source);
    return source;
}

static inline words noise_bits(noise *source) {
    const words result = source->a + source->d;
    const words shifted = source->b << 9;
    source->c ^= source->a;
    source->d ^= source->b;
    source->b ^= source->c;
    source->a ^= source->d;
    source->c ^= shifted;
    source->d = (source->d << 11) | (source->d >> 21);
    return result;
}

/* Strictly between 0 and 1. */
static inline floats noise_uniform(noise *source) {
    return (floats)((noise_bits(source) >> 9) | 0x3f800000U) - (1 - 0x1p-24F);
}

/* Two independent standard normals, by Box and Muller's method on a quarter circle. */
static inline void noise_normals(noise *source, floats *first, floats *second) {
    const floats radius = square_root(-logarithm(noise_uniform(source)));
    const words bits = noise_bits(source);
    const floats angle = ((floats)((bits >> 9) | 0x3f800000U) - 1.5F) * 1.57079633F;
    const floats square = angle * angle;
    const floats sine = angle * (1 + square * (-0.16662834F + square * 0.00815299F));
    const floats cosine = 1 + square * (-0.49977631F + square * 0.04048894F);
    *first = (floats)((words)(radius * (cosine + sine)) ^ ((bits >> 8) << 31));
    *second = (floats)((words)(radius * (cosine - sine)) ^ ((bits >> 7) << 31));
}

/* `count` is whole vectors. */
static inline void noise_fill_normal(noise *source, float *out, size_t count) {
    for (size_t i = 0; i < count; i += (size_t)2 * LANES) {
        floats first;
        floats second;
        noise_normals(source, &first, &second);
        store(out + i, first);
        if (i + LANES < count) {
            store(out + i + LANES, second);
        }
    }
}

#endif
