/* A region is the part of a simplex where wall . w >= 0 for each of its walls. Since the weights
 * sum to 1, any linear constraint is a wall: c . w >= b is (c - b) . w >= 0. An equality is two.
 *
 * A region is plain data that borrows its arrays, and may be shared between threads. A probe
 * (probe.h) holds one thread's solver state for it. */
#ifndef PE_GEOMETRY_REGION_H
#define PE_GEOMETRY_REGION_H

#include <polyelicit/status.h>

#include <stdbool.h>

typedef struct pe_i_region {
    size_t dimension; /* the number of weights */
    size_t wall_count;
    const double *walls;    /* wall_count by dimension */
    size_t vertex_count;    /* 0 where the vertices are not stored */
    const double *vertices; /* vertex_count by dimension */
    const double *centre;   /* of a ball around the region, or NULL; it sums to 1 */
    double radius;
} pe_i_region;

#endif
