/* Newton's method on the logarithmic barrier of a polytope: it maximises
 *
 *     sum of weights[i] * log(slack i)  -  price * (the last coordinate).
 *
 * A point or direction is `width` numbers: a slack for each wall, then any coordinates that are to
 * be carried along. Each step makes the directions orthonormal at the current point, so a thin
 * polytope is as well conditioned as a round one. */
#ifndef PE_GEOMETRY_BARRIER_H
#define PE_GEOMETRY_BARRIER_H

#include <polyelicit/status.h>

typedef struct pe_i_barrier {
    size_t dimension, wall_count, width;
    double *point;      /* every slack above 0 */
    double *directions; /* dimension by width */
    double *weights;    /* per wall */
    double price;
    double *step, *scratch;
} pe_i_barrier;

/* Room for the given sizes, which the caller may lower. */
pe_status pe_i_barrier_create(size_t dimension, size_t width, pe_i_barrier *out);

void pe_i_barrier_release(pe_i_barrier *barrier);

/* Makes the directions the axes of the Dikin ellipsoid at the point. */
void pe_i_barrier_round(pe_i_barrier *barrier);

/* Rounds, then moves. Returns the squared Newton decrement, which is 0 at the maximum. */
double pe_i_barrier_step(pe_i_barrier *barrier);

/* The squared length of a wall's normal along the directions, over its squared slack. */
double pe_i_barrier_steepness(const pe_i_barrier *barrier, size_t wall);

#endif
