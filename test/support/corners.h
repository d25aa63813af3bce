/* Regions for tests, and their vertices by brute force. */
#ifndef TEST_SUPPORT_CORNERS_H
#define TEST_SUPPORT_CORNERS_H

#include "base/random.h"
#include "geometry/region.h"

typedef enum wall_kind {
    WALLS_GENERIC,
    WALLS_WHOLE,       /* small integers, so that many walls meet in each vertex */
    WALLS_NEAR_COPIES, /* at gaps from 1e-4 to 1e-15 */
    WALLS_MIXED_SIZES, /* each wall times 1e-100 to 1e100 */
    WALLS_FLAT,        /* whole, with the first two an equality */
    WALL_KINDS
} wall_kind;

/* Draws walls that the simplex's centre meets. */
void draw_walls(pe_i_random *random, wall_kind kind, size_t count, size_t dimension, double *out);

/* Solves each choice of dimension - 1 sides, and keeps the solutions inside the region, repeats
 * included. `dimension` is at most 8, and there are at most 24 sides. Returns how many it wrote. */
size_t list_corners(const pe_i_region *region, double *out, size_t capacity);

#endif
