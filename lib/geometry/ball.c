/* An active-set method on the dual. The centre is a mix of a few points on the sphere. The farthest
 * point joins them, and any whose share would turn negative leaves. */
#include "geometry/ball.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { MOST = PE_I_BALL_SUPPORT, MAX_ROUNDS = 4 * MOST };

#define SETTLED 1e-9 /* of the squared radius */
#define RIDGE 1e-12  /* makes dependent points give huge shares, so that one of them leaves */

typedef struct support {
    size_t count, dimension;
    const double *points[MOST];
    double shares[MOST];
} support;

static double squared_distance(const double *a, const double *b, size_t dimension) {
    double sum = 0;
    for (size_t j = 0; j < dimension; j++) {
        sum += (a[j] - b[j]) * (a[j] - b[j]);
    }
    return sum;
}

/* The mix of the support that is equally far from all of it. */
static void circumcentre(const support *on, double *shares) {
    double gram[MOST][MOST];
    double reach[MOST];
    for (size_t i = 1; i < on->count; i++) {
        reach[i] = squared_distance(on->points[i], on->points[0], on->dimension);
        shares[i] = reach[i] / 2;
        gram[i][i] = reach[i] * (1 + RIDGE);
        for (size_t k = 1; k < i; k++) {
            const double apart = squared_distance(on->points[i], on->points[k], on->dimension);
            gram[i][k] = gram[k][i] = (reach[i] + reach[k] - apart) / 2;
        }
    }
    for (size_t i = 1; i < on->count; i++) {
        gram[i][i] = fmax(gram[i][i], RIDGE * reach[i]);
        for (size_t k = i + 1; k < on->count; k++) {
            const double factor = gram[k][i] / gram[i][i];
            pe_i_add_scaled(&gram[k][i], -factor, &gram[i][i], on->count - i);
            shares[k] -= factor * shares[i];
        }
    }
    shares[0] = 1;
    for (size_t i = on->count; i-- > 1;) {
        shares[i] -= pe_i_dot(&gram[i][i] + 1, shares + i + 1, on->count - i - 1);
        shares[i] /= gram[i][i];
        shares[0] -= shares[i];
    }
}

/* Moves the shares towards the circumcentre. False if a point had to leave on the way. */
static bool settle(support *on) {
    double target[MOST] = {0};
    circumcentre(on, target);
    double step = 1;
    size_t leaving = on->count;
    for (size_t i = 0; i < on->count; i++) {
        if (target[i] < 0 && on->shares[i] <= step * (on->shares[i] - target[i])) {
            step = on->shares[i] / (on->shares[i] - target[i]);
            leaving = i;
        }
    }
    for (size_t i = 0; i < on->count; i++) {
        on->shares[i] += step * (target[i] - on->shares[i]);
    }
    if (leaving == on->count) {
        return true;
    }
    on->count--;
    on->points[leaving] = on->points[on->count];
    on->shares[leaving] = on->shares[on->count];
    return false;
}

double pe_i_ball_around(const double *points, size_t count, size_t dimension, double *centre) {
    support on = {.count = 1, .dimension = dimension, .points = {points}, .shares = {1}};
    for (int round = 0;; round++) {
        memset(centre, 0, dimension * sizeof *centre);
        for (size_t i = 0; i < on.count; i++) {
            pe_i_add_scaled(centre, on.shares[i], on.points[i], dimension);
        }
        const double *farthest = points;
        double reach = 0;
        for (const double *point = points; point < points + count * dimension; point += dimension) {
            const double square = squared_distance(point, centre, dimension);
            farthest = square > reach ? point : farthest;
            reach = square > reach ? square : reach;
        }
        const double held = squared_distance(on.points[0], centre, dimension);
        if (reach <= held * (1 + SETTLED) + 1e-24 || on.count == MOST || round == MAX_ROUNDS) {
            return sqrt(reach);
        }
        on.points[on.count] = farthest;
        on.shares[on.count++] = 0;
        while (!settle(&on)) {
        }
    }
}

static pe_status span_box(pe_i_probe *probe, double *objective, double *centre, double *radius) {
    const size_t dimension = probe->region.dimension;
    double square = 0;
    double excess = -1;
    for (size_t j = 0; j < dimension; j++) {
        pe_i_optimum high = {0};
        pe_i_optimum low = {0};
        objective[j] = 1;
        PE_TRY(pe_i_probe_maximise(probe, objective, &high));
        objective[j] = -1;
        PE_TRY(pe_i_probe_maximise(probe, objective, &low));
        objective[j] = 0;
        const double half = (high.value + low.value) / 2 + PE_I_LP_TOLERANCE;
        centre[j] = (high.value - low.value) / 2;
        square += half * half;
        excess += centre[j];
    }
    /* Only the ball's slice in the plane of the simplex matters. */
    for (size_t j = 0; j < dimension; j++) {
        centre[j] -= excess / dimension;
    }
    *radius = sqrt(fmax(0, square - excess * excess / dimension));
    return PE_OK;
}

pe_status pe_i_ball_around_box(pe_i_probe *probe, double *centre, double *radius) {
    double *objective = PE_NEW_ZEROED(double, probe->region.dimension);
    const pe_status status =
        objective == NULL ? PE_OUT_OF_MEMORY() : span_box(probe, objective, centre, radius);
    pe_i_free(objective);
    return status;
}
