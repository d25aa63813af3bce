/* An interior-point method finds the frame. It relaxes every wall by a margin and drives the margin
 * down. Below 0 the point is inside. If the margin stops at 0, the walls whose slack vanishes with
 * it are equalities, and the search goes on in their intersection. */
#include "geometry/frame.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/barrier.h"

#include <math.h>
#include <string.h>

/* Slacks are in units of a wall's largest coefficient. */
#define FLAT 1e-10
#define FINAL_GAP 1e-12 /* how well the least margin is known when equalities are read off */
#define PARALLEL 1e-8   /* a wall that slopes less than this along the flat adds no equality */

enum { MAX_STEPS = 400, REWEIGHTINGS = 8 };

/* The affine hull as far as it is known, and the walls that are not known to be equalities. */
typedef struct flat {
    size_t weight_count, dimension, wall_count;
    double *point;
    double *basis; /* dimension by weight_count, orthonormal */
    double *walls; /* wall_count by weight_count */
    double *slopes, *normal;
} flat;

static pe_status broke_down(void) {
    return PE_FAIL(PE_ERR_SOLVER, "the centre of the weight region could not be found");
}

/* Reflects the basis so that its last vector is the wall's normal, and drops that vector. */
static void add_equality(flat *hull, const double *wall, double level) {
    const size_t count = hull->weight_count;
    memset(hull->normal, 0, count * sizeof *hull->normal);
    for (size_t k = 0; k < hull->dimension; k++) {
        hull->slopes[k] = pe_i_dot(hull->basis + k * count, wall, count);
        pe_i_add_scaled(hull->normal, hull->slopes[k], hull->basis + k * count, count);
    }
    const double length = sqrt(pe_i_dot(hull->slopes, hull->slopes, hull->dimension));
    if (length < PARALLEL) {
        return;
    }
    const double distance = (level - pe_i_dot(wall, hull->point, count)) / length;
    if (fabs(distance) < PARALLEL) {
        pe_i_add_scaled(hull->point, distance / length, hull->normal, count);
    }
    const size_t last = --hull->dimension;
    const double shift = copysign(length, hull->slopes[last]);
    const double scale = -1 / (shift * (shift + hull->slopes[last]));
    pe_i_add_scaled(hull->normal, shift, hull->basis + last * count, count);
    for (size_t k = 0; k < last; k++) {
        pe_i_add_scaled(hull->basis + k * count, scale * hull->slopes[k], hull->normal, count);
    }
}

static void add_wall(flat *hull, const double *wall) {
    const size_t count = hull->weight_count;
    double least = 0;
    double size = 0;
    for (size_t j = 0; j < count; j++) {
        least = fmin(least, wall[j]);
        size = fmax(size, fabs(wall[j]));
    }
    if (least < 0) { /* otherwise the simplex implies it */
        double *copy = hull->walls + hull->wall_count++ * count;
        for (size_t j = 0; j < count; j++) {
            copy[j] = wall[j] / size;
        }
    }
}

/* Starts from the centre of the simplex. One free of `point` releases the hull. */
static pe_status start_hull(const pe_i_region *region, flat *hull) {
    const size_t count = region->dimension;
    double *block = PE_NEW_ZEROED(double, (3 + 2 * count + region->wall_count) * count);
    if (block == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *hull = (flat){.weight_count = count,
                   .dimension = count,
                   .wall_count = count,
                   .point = block,
                   .slopes = block + count,
                   .normal = block + 2 * count,
                   .basis = block + 3 * count,
                   .walls = block + (3 + count) * count};
    for (size_t j = 0; j < count; j++) {
        hull->point[j] = 1.0 / count;
        hull->basis[j * count + j] = hull->walls[j * count + j] = 1;
    }
    add_equality(hull, hull->point, 1.0 / count);
    for (size_t i = 0; i < region->wall_count; i++) {
        add_wall(hull, region->walls + i * count);
    }
    return PE_OK;
}

/* A vector of weights as the barrier holds it: slacks, weights, then a margin of 0. */
static void lift(const flat *hull, const double *weights, double *out) {
    const size_t count = hull->weight_count;
    for (size_t i = 0; i < hull->wall_count; i++) {
        out[i] = pe_i_dot(hull->walls + i * count, weights, count);
    }
    memcpy(out + hull->wall_count, weights, count * sizeof *out);
    out[hull->wall_count + count] = 0;
}

/* Sets the barrier on the hull's point, and returns the least slack there. */
static double load_barrier(const flat *hull, pe_i_barrier *barrier) {
    barrier->dimension = hull->dimension;
    barrier->wall_count = hull->wall_count;
    barrier->width = hull->wall_count + hull->weight_count + 1;
    barrier->price = 0;
    lift(hull, hull->point, barrier->point);
    for (size_t k = 0; k < hull->dimension; k++) {
        lift(hull, hull->basis + k * hull->weight_count, barrier->directions + k * barrier->width);
    }
    double least = INFINITY;
    for (size_t i = 0; i < hull->wall_count; i++) {
        barrier->weights[i] = 1;
        least = fmin(least, barrier->point[i]);
    }
    return least;
}

/* Adds the margin as one more direction, and goes along it until every slack is positive. */
static void relax(pe_i_barrier *barrier, double least_slack) {
    double *loosen = barrier->directions + barrier->dimension++ * barrier->width;
    for (size_t i = 0; i < barrier->width; i++) {
        loosen[i] = i < barrier->wall_count || i + 1 == barrier->width;
    }
    pe_i_add_scaled(barrier->point, 0.1 - 2 * least_slack, loosen, barrier->width);
    for (size_t i = 0; i < barrier->wall_count; i++) {
        barrier->price += 1 / barrier->point[i];
    }
}

/* Follows the central path until the margin is negative or known to be 0. */
static pe_status tighten(pe_i_barrier *barrier) {
    const double *margin = &barrier->point[barrier->width - 1];
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        const bool centred = pe_i_barrier_step(barrier) < 0.25;
        const double gap = 2 * barrier->wall_count / barrier->price;
        if (centred && *margin - gap > FLAT) {
            return PE_FAIL(PE_ERR_EMPTY_REGION, "no weights satisfy the constraints");
        }
        if (*margin < -FLAT || (centred && gap < FINAL_GAP)) {
            return PE_OK;
        }
        barrier->price *= centred ? 40 : 1;
    }
    return broke_down();
}

/* Turns the walls with no slack into equalities. */
static void flatten(flat *hull, const double *slacks) {
    const size_t count = hull->weight_count;
    size_t kept = 0;
    for (size_t i = 0; i < hull->wall_count; i++) {
        const double *wall = hull->walls + i * count;
        if (slacks[i] < FLAT) {
            add_equality(hull, wall, 0);
        } else {
            memmove(hull->walls + kept++ * count, wall, count * sizeof *wall);
        }
    }
    hull->wall_count = kept;
}

/* Leaves the barrier on a point strictly inside every wall that is left. */
static pe_status find_interior(flat *hull, pe_i_barrier *barrier) {
    for (size_t rounds = hull->wall_count + 2; rounds > 0; rounds--) {
        const double least_slack = load_barrier(hull, barrier);
        if (least_slack > FLAT / 2) {
            return PE_OK;
        }
        relax(barrier, least_slack);
        PE_TRY(tighten(barrier));
        memcpy(hull->point, barrier->point + hull->wall_count, hull->weight_count * sizeof(double));
        if (barrier->point[barrier->width - 1] >= -FLAT) {
            flatten(hull, barrier->point);
        }
    }
    return broke_down();
}

static pe_status centre(pe_i_barrier *barrier, double decrement) {
    for (int steps = 0; steps < MAX_STEPS; steps++) {
        if (pe_i_barrier_step(barrier) < decrement) {
            return PE_OK;
        }
    }
    return broke_down();
}

/* Many walls on one side push the analytic centre to the other. Weighting each wall by its leverage
 * undoes that, and brings the ellipsoid near the largest that fits. */
static pe_status round_off(pe_i_barrier *barrier) {
    const bool simplex = barrier->wall_count <= barrier->dimension + 1;
    const double least_weight = 0.1 * barrier->dimension / barrier->wall_count;
    for (int i = 0; i < REWEIGHTINGS && !simplex; i++) {
        PE_TRY(centre(barrier, 1));
        for (size_t wall = 0; wall < barrier->wall_count; wall++) {
            const double leverage = barrier->weights[wall] * pe_i_barrier_steepness(barrier, wall);
            barrier->weights[wall] = sqrt(barrier->weights[wall] * (leverage + least_weight));
        }
    }
    PE_TRY(centre(barrier, 1e-6));
    pe_i_barrier_round(barrier);
    return PE_OK;
}

/* Scales the ellipsoid to touch the nearest wall, and leaves out walls beyond the radius. */
static void read_frame(const pe_i_barrier *barrier, pe_i_frame *frame) {
    const size_t walls = barrier->wall_count;
    double steepest = 0;
    double total_weight = 0;
    for (size_t i = 0; i < walls; i++) {
        steepest = fmax(steepest, pe_i_barrier_steepness(barrier, i));
        total_weight += barrier->weights[i];
    }
    frame->radius = 1.01 * total_weight * steepest;
    const double scale = 1 / sqrt(steepest);
    for (size_t k = 0; k < frame->dimension; k++) {
        pe_i_add_scaled(frame->axes + k * frame->weight_count, scale,
                        barrier->directions + k * barrier->width + walls, frame->weight_count);
    }
    for (size_t i = 0; i < walls; i++) {
        if (sqrt(pe_i_barrier_steepness(barrier, i)) * scale * frame->radius >= 1) {
            double *wall = frame->walls + frame->wall_count++ * frame->dimension;
            for (size_t k = 0; k < frame->dimension; k++) {
                wall[k] = scale * barrier->directions[k * barrier->width + i] / barrier->point[i];
            }
        }
    }
}

static pe_status fit_frame(flat *hull, pe_i_barrier *barrier, pe_i_frame *out) {
    PE_TRY(find_interior(hull, barrier));
    if (hull->dimension > 0) {
        PE_TRY(round_off(barrier));
    }
    const size_t count = hull->weight_count;
    double *block = PE_NEW_ZEROED(double, count + hull->dimension * (count + hull->wall_count));
    if (block == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *out = (pe_i_frame){.weight_count = count,
                        .dimension = hull->dimension,
                        .origin = block,
                        .axes = block + count,
                        .walls = block + count + hull->dimension * count};
    for (size_t j = 0; j < count; j++) {
        out->origin[j] = fmax(0, barrier->point[hull->wall_count + j]);
    }
    if (hull->dimension > 0) {
        read_frame(barrier, out);
    }
    return PE_OK;
}

pe_status pe_i_frame_build(const pe_i_region *region, pe_i_frame *out) {
    flat hull = {0};
    pe_i_barrier barrier = {0};
    PE_TRY(start_hull(region, &hull));
    const size_t width = hull.wall_count + hull.weight_count + 1;
    pe_status status = pe_i_barrier_create(hull.weight_count, width, &barrier);
    if (status == PE_OK) {
        status = fit_frame(&hull, &barrier, out);
    }
    pe_i_barrier_release(&barrier);
    pe_i_free(hull.point);
    return status;
}

void pe_i_frame_release(pe_i_frame *frame) {
    pe_i_free(frame->origin);
    *frame = (pe_i_frame){0};
}

void pe_i_frame_weights(const pe_i_frame *frame, const double *point, double *weights) {
    const size_t count = frame->weight_count;
    memcpy(weights, frame->origin, count * sizeof *weights);
    for (size_t k = 0; k < frame->dimension; k++) {
        pe_i_add_scaled(weights, point[k], frame->axes + k * count, count);
    }
    for (size_t j = 0; j < count; j++) {
        weights[j] = pe_i_clamp(weights[j], 0, 1);
    }
}
