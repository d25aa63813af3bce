/* Small arithmetic on plain arrays. */
#ifndef PE_BASE_VECTOR_H
#define PE_BASE_VECTOR_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

static inline size_t pe_i_min(size_t a, size_t b) {
    return a < b ? a : b;
}

static inline size_t pe_i_max(size_t a, size_t b) {
    return a > b ? a : b;
}

static inline double pe_i_clamp(double value, double low, double high) {
    const double raised = value > low ? value : low;
    return raised < high ? raised : high;
}

/* A long product is summed in strands, which need not wait for each other. */
static inline double pe_i_dot(const double *a, const double *b, size_t count) {
    enum { STRANDS = 4, LONG = 16 };
    double sum = 0;
    size_t i = 0;
    if (count >= LONG) {
        double strands[STRANDS] = {0};
        for (; i + STRANDS <= count; i += STRANDS) {
            for (size_t k = 0; k < STRANDS; k++) {
                strands[k] += a[i + k] * b[i + k];
            }
        }
        sum = (strands[0] + strands[2]) + (strands[1] + strands[3]);
    }
    for (; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

static inline bool pe_i_equal(const double *a, const double *b, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

/* out = a - b */
static inline void pe_i_subtract(const double *a, const double *b, size_t count, double *out) {
    for (size_t i = 0; i < count; i++) {
        out[i] = a[i] - b[i];
    }
}

/* sum += factor * term */
static inline void pe_i_add_scaled(double *sum, double factor, const double *term, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] += factor * term[i];
    }
}

static inline double pe_i_largest_magnitude(const double *values, size_t count) {
    double largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = fabs(values[i]) > largest ? fabs(values[i]) : largest;
    }
    return largest;
}

/* Divides by the largest magnitude, or by 1 if that is 0, and returns the divisor. */
static inline double pe_i_rescale(const double *values, size_t count, double *out) {
    const double largest = pe_i_largest_magnitude(values, count);
    const double divisor = largest > 0 ? largest : 1;
    for (size_t i = 0; i < count; i++) {
        out[i] = values[i] / divisor;
    }
    return divisor;
}

/* Asks for a point that will be read soon. Its two ends may lie in different cache lines. */
static inline void pe_i_prefetch(const float *point, size_t width) {
    __builtin_prefetch(point);
    __builtin_prefetch(point + width - 1);
}

static inline void pe_i_narrow(const double *values, size_t count, float *out) {
    for (size_t i = 0; i < count; i++) {
        out[i] = (float)values[i];
    }
}

#endif
