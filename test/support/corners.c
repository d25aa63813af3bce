#include "support/corners.h"

#include "base/vector.h"

#include <string.h>

enum { MOST = 8 };

static void draw_wall(pe_i_random *random, bool whole, size_t dimension, double *wall) {
    double sum = 0;
    for (size_t j = 0; j < dimension; j++) {
        wall[j] =
            whole ? (double)pe_i_random_below(random, 5) - 2 : 2 * pe_i_random_uniform(random) - 1;
        sum += wall[j];
    }
    for (size_t j = 0; sum < 0 && j < dimension; j++) {
        wall[j] = -wall[j];
    }
}

void draw_walls(pe_i_random *random, wall_kind kind, size_t count, size_t dimension, double *out) {
    for (size_t i = 0; i < count; i++) {
        double *wall = out + i * dimension;
        draw_wall(random, kind == WALLS_WHOLE || kind == WALLS_FLAT, dimension, wall);
        const double gap = pow(10, -4 - (double)pe_i_random_below(random, 12));
        const double size = pow(10, (double)pe_i_random_below(random, 201) - 100);
        for (size_t j = 0; j < dimension; j++) {
            if (kind == WALLS_NEAR_COPIES && i % 2 == 1) {
                wall[j] = (wall - dimension)[j] + gap * wall[j];
            } else if (kind == WALLS_MIXED_SIZES) {
                wall[j] *= size;
            } else if (kind == WALLS_FLAT && i < 2) {
                wall[j] = j < 2 ? (i == j ? 1 : -1) : 0;
            }
        }
    }
}

static void write_side(const pe_i_region *region, size_t side, double *out) {
    memset(out, 0, region->dimension * sizeof *out);
    if (side < region->wall_count) {
        pe_i_rescale(region->walls + side * region->dimension, region->dimension, out);
    } else {
        out[side - region->wall_count] = 1;
    }
}

/* Gauss-Jordan elimination; the last column is the right-hand side. */
static bool solve_system(long double system[MOST][MOST + 1], size_t size, double *out) {
    for (size_t k = 0; k < size; k++) {
        size_t pivot = k;
        for (size_t i = k; i < size; i++) {
            pivot = fabsl(system[i][k]) > fabsl(system[pivot][k]) ? i : pivot;
        }
        if (fabsl(system[pivot][k]) < 1e-15L) {
            return false;
        }
        const long double divisor = system[pivot][k];
        for (size_t j = 0; j <= size; j++) {
            const long double entry = system[pivot][j] / divisor;
            system[pivot][j] = system[k][j];
            system[k][j] = entry;
        }
        for (size_t i = 0; i < size; i++) {
            const long double factor = i == k ? 0 : system[i][k];
            for (size_t j = 0; j <= size; j++) {
                system[i][j] -= factor * system[k][j];
            }
        }
    }
    for (size_t k = 0; k < size; k++) {
        out[k] = (double)system[k][size];
    }
    return true;
}

static bool find_corner(const pe_i_region *region, uint32_t chosen, double *out) {
    const size_t dimension = region->dimension;
    long double system[MOST][MOST + 1] = {{0}};
    double side[MOST];
    for (size_t j = 0; j <= dimension; j++) {
        system[0][j] = 1;
    }
    for (size_t row = 1; chosen != 0; chosen &= chosen - 1, row++) {
        write_side(region, (size_t)__builtin_ctz(chosen), side);
        for (size_t j = 0; j < dimension; j++) {
            system[row][j] = side[j];
        }
    }
    bool inside = solve_system(system, dimension, out);
    for (size_t i = 0; inside && i < region->wall_count + dimension; i++) {
        write_side(region, i, side);
        inside = pe_i_dot(side, out, dimension) >= -1e-13;
    }
    return inside;
}

size_t list_corners(const pe_i_region *region, double *out, size_t capacity) {
    const size_t dimension = region->dimension;
    size_t count = 0;
    for (uint32_t chosen = 0; chosen >> (region->wall_count + dimension) == 0; chosen++) {
        if (count < capacity && (size_t)__builtin_popcount(chosen) == dimension - 1) {
            count += find_corner(region, chosen, out + count * dimension);
        }
    }
    return count;
}
