/* Vectors of the widest size that the file is being compiled for. For kernels only. This is the
 * one place that names an instruction. */
#ifndef PE_BASE_SIMD_H
#define PE_BASE_SIMD_H

#include "base/isa.h"
#include "base/lanes.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

#if defined(__AVX512F__)
#define LANES 16
#define NATIVE(operation) _mm512_##operation
#elif defined(__AVX2__)
#define LANES 8
#define NATIVE(operation) _mm256_##operation
#else
#define LANES 4
#if defined(__SSE2__)
#define NATIVE(operation) _mm_##operation
#endif
#endif
#ifdef NATIVE
#include <immintrin.h>
#endif

/* Before a short loop of fixed length, so that its arrays stay in registers. */
#define UNROLLED _Pragma("GCC unroll 16")

typedef float floats __attribute__((vector_size(LANES * 4)));
typedef int32_t ints __attribute__((vector_size(LANES * 4)));
typedef uint32_t words __attribute__((vector_size(LANES * 4)));

static inline floats splat(float value) {
    return value - (floats){0};
}

static inline floats load(const float *from) {
    floats vector;
    memcpy(&vector, from, sizeof vector);
    return vector;
}

static inline void store(float *to, floats vector) {
    memcpy(to, &vector, sizeof vector);
}

/* 0, 1, 2, ... */
static inline floats lane_numbers(void) {
    static const float numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers);
}

/* One field of the items that start at `item`, in the layout of lanes.h. */
static inline floats field(const float *item, size_t index) {
    return load(item + index * PE_I_BLOCK);
}

static inline void set_field(float *item, size_t index, floats vector) {
    store(item + index * PE_I_BLOCK, vector);
}

/* The items' first `count` fields, each times that field of the one item at `weights`. */
static inline floats weighted_fields(const float *weights, const float *item, size_t count) {
    floats sum = {0};
    for (size_t f = 0; f < count; f++) {
        sum += weights[f * PE_I_BLOCK] * field(item, f);
    }
    return sum;
}

enum { SHORT_TABLE = 32 };

/* Each lane's entry in a table of SHORT_TABLE numbers. */
static inline floats look_up(const float *table, ints index) {
#if LANES == 16
    return _mm512_permutex2var_ps(load(table), (__m512i)index, load(table + LANES));
#elif LANES == 8
    return _mm256_i32gather_ps(table, (__m256i)index, sizeof *table);
#else
    return (floats){table[index[0]], table[index[1]], table[index[2]], table[index[3]]};
#endif
}

static inline ints choose_ints(ints mask, ints yes, ints no) {
    return (mask & yes) | (~mask & no);
}

static inline floats choose(ints mask, floats yes, floats no) {
    return (floats)choose_ints(mask, (ints)yes, (ints)no);
}

static inline floats lesser(floats a, floats b) {
#ifdef NATIVE
    return NATIVE(min_ps)(a, b);
#else
    return choose(a < b, a, b);
#endif
}

static inline floats greater(floats a, floats b) {
#ifdef NATIVE
    return NATIVE(max_ps)(a, b);
#else
    return choose(a > b, a, b);
#endif
}

static inline floats clamp(floats value, float low, float high) {
    return lesser(greater(value, splat(low)), splat(high));
}

static inline floats magnitude(floats value) {
    return (floats)((ints)value & INT32_MAX);
}

/* Bit i is set where lane i of a comparison is true. */
static inline uint32_t true_lanes(ints mask) {
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)mask);
#elif defined(NATIVE)
    return (uint32_t)NATIVE(movemask_ps)((floats)mask);
#else
    return (uint32_t)((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

static inline float lane_sum(floats vector) {
#if LANES == 16
    return _mm512_reduce_add_ps(vector);
#else
    float sum = 0;
    for (int i = 0; i < LANES / 2; i++) {
        sum += vector[i] + vector[i + LANES / 2];
    }
    return sum;
#endif
}

static inline floats square_root(floats value) {
#ifdef NATIVE
    return NATIVE(sqrt_ps)(value);
#else
    return (floats){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
#endif
}

/* 1 / sqrt(value), to about 1e-4 of itself. The narrower sets' estimates differ by vendor. */
static inline floats inverse_root(floats value) {
#if LANES == 16
    return _mm512_rsqrt14_ps(value);
#else
    return 1 / square_root(value);
#endif
}

/* e to the power x, to about 1e-5 of itself, for x held within +-80. */
static inline floats exponential(floats x) {
    const float rounder = 0x1.8p23F; /* adding it leaves the nearest integer in the low bits */
    const floats power = clamp(x, -80, 80) * 1.44269504F;
    const floats shifted = power + rounder;
    const floats f = power - (shifted - rounder);
    const floats near =
        1 + f * (0.69312420F + f * (0.24022349F + f * (0.05590643F + f * 0.00967101F)));
    return (floats)((words)near + ((words)shifted << 23));
}

/* The standard normal distribution function, to about 1e-2. */
static inline floats normal_share(floats x) {
    return 1 / (1 + exponential(-1.702F * x));
}

/* The natural logarithm, to about 1e-6, of a positive normal number. */
static inline floats logarithm(floats x) {
    const ints exponent = ((ints)x - 0x3f3504f3) >> 23; /* leaves a mantissa near 1 */
    const floats mantissa = (floats)((words)x - ((words)exponent << 23));
    const floats s = (mantissa - 1) / (mantissa + 1);
    const floats series = s * (2 + s * s * (0.66655622F + s * s * 0.41202153F));
    return series + __builtin_convertvector(exponent, floats) * 0.69314718F;
}

#endif
