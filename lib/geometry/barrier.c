#include "geometry/barrier.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>
#include <string.h>

enum { BISECTIONS = 14 };

pe_status pe_i_barrier_create(size_t dimension, size_t width, pe_i_barrier *out) {
    double *block = PE_NEW(double, (dimension + 4) * width);
    if (block == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *out = (pe_i_barrier){.point = block,
                          .weights = block + width,
                          .step = block + 2 * width,
                          .scratch = block + 3 * width,
                          .directions = block + 4 * width};
    return PE_OK;
}

void pe_i_barrier_release(pe_i_barrier *barrier) {
    pe_i_free(barrier->point);
}

static double *direction(const pe_i_barrier *barrier, size_t index) {
    return barrier->directions + index * barrier->width;
}

/* Eight sums side by side, which a compiler may keep in vectors. */
static double long_dot(const double *a, const double *b, size_t count) {
    double sums[8] = {0};
    size_t i = 0;
    for (; i + 8 <= count; i += 8) {
        for (size_t lane = 0; lane < 8; lane++) {
            sums[lane] += a[i + lane] * b[i + lane];
        }
    }
    double sum = pe_i_dot(a + i, b + i, count - i);
    for (size_t lane = 0; lane < 8; lane++) {
        sum += sums[lane];
    }
    return sum;
}

/* Modified Gram-Schmidt: unlike a Cholesky factor of the Hessian, it does not square the ratio of
 * the largest slack to the smallest. */
void pe_i_barrier_round(pe_i_barrier *barrier) {
    const size_t walls = barrier->wall_count;
    double *weighted = barrier->scratch;
    for (size_t k = 0; k < barrier->dimension; k++) {
        double *axis = direction(barrier, k);
        for (size_t i = 0; i < walls; i++) {
            weighted[i] = axis[i] * barrier->weights[i] / (barrier->point[i] * barrier->point[i]);
        }
        const double square = long_dot(weighted, axis, walls);
        for (size_t later = k + 1; later < barrier->dimension; later++) {
            double *other = direction(barrier, later);
            pe_i_add_scaled(other, -long_dot(weighted, other, walls) / square, axis,
                            barrier->width);
        }
        const double scale = 1 / sqrt(square);
        for (size_t i = 0; i < barrier->width; i++) {
            axis[i] *= scale;
        }
    }
}

/* The objective's slope along the step, `length` steps from the point. */
static double slope(const pe_i_barrier *barrier, double length) {
    double sum = -barrier->price * barrier->step[barrier->width - 1];
    for (size_t i = 0; i < barrier->wall_count; i++) {
        const double change = barrier->step[i];
        sum += barrier->weights[i] * change / (barrier->point[i] + length * change);
    }
    return sum;
}

static double step_length(const pe_i_barrier *barrier, double decrement) {
    double fastest_fall = 1e-3;
    for (size_t i = 0; i < barrier->wall_count; i++) {
        const double fall = -barrier->step[i] / barrier->point[i];
        fastest_fall = fall > fastest_fall ? fall : fastest_fall;
    }
    if (decrement < 0.1 && fastest_fall < 0.3) {
        return 1;
    }
    double low = 0;
    double high = 1 / fastest_fall;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        *(slope(barrier, middle) > 0 ? &low : &high) = middle;
    }
    /* Stopping short keeps the point off a wall that many others push it against. */
    return low > 0.98 / fastest_fall ? 0.98 / fastest_fall : low;
}

double pe_i_barrier_step(pe_i_barrier *barrier) {
    pe_i_barrier_round(barrier);
    double *push = barrier->scratch;
    for (size_t i = 0; i < barrier->wall_count; i++) {
        push[i] = barrier->weights[i] / barrier->point[i];
    }
    double decrement = 0;
    memset(barrier->step, 0, barrier->width * sizeof *barrier->step);
    for (size_t k = 0; k < barrier->dimension; k++) {
        const double *axis = direction(barrier, k);
        const double gradient =
            long_dot(push, axis, barrier->wall_count) - barrier->price * axis[barrier->width - 1];
        pe_i_add_scaled(barrier->step, gradient, axis, barrier->width);
        decrement += gradient * gradient;
    }
    pe_i_add_scaled(barrier->point, step_length(barrier, decrement), barrier->step, barrier->width);
    return decrement;
}

double pe_i_barrier_steepness(const pe_i_barrier *barrier, size_t wall) {
    double sum = 0;
    for (size_t k = 0; k < barrier->dimension; k++) {
        const double change = direction(barrier, k)[wall];
        sum += change * change;
    }
    return sum / (barrier->point[wall] * barrier->point[wall]);
}
