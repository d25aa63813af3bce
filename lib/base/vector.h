/* Small arithmetic on plain arrays. */
#ifndef PE_BASE_VECTOR_H
#define PE_BASE_VECTOR_H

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

static inline double pe_i_dot(const double *a, const double *b, size_t count) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += a[i] * b[i];
    }
    return sum;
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

#endif
