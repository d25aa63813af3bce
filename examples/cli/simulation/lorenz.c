/* A row's Lorenz curve is i * sqrt(y_i), where y is a random mix of the corners of a polytope:
 * y rises from 0, i^2 y_i is convex, and the sum of i^2 y_i is that of i^2. */
#include "simulation/lorenz.h"

#include "simulation/tables.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum { MAX_CRITERIA = SIM_MAX_LORENZ_CRITERIA, MAX_WALLS = 2 * MAX_CRITERIA - 1 };
enum { MAX_CORNERS = 68 }; /* With 8 criteria, where only one draw in a hundred is kept. */
static const double ZERO = 1e-9;

typedef struct polytope {
    size_t criteria, wall_count, corner_count;
    double walls[MAX_WALLS][MAX_CRITERIA]; /* wall . y >= 0 */
    double corners[MAX_CORNERS][MAX_CRITERIA];
} polytope;

typedef double equation[MAX_CRITERIA + 1];

static double square(size_t i) {
    return (double)(i * i);
}

static void add_walls(polytope *shape) {
    for (size_t j = 0; j < shape->criteria; j++) {
        double *rising = shape->walls[shape->wall_count++];
        rising[j] = 1;
        if (j > 0) {
            rising[j - 1] = -1;
            double *convex = shape->walls[shape->wall_count++];
            convex[j] = square(j + 1);
            convex[j - 1] = -2 * square(j);
            if (j > 1) {
                convex[j - 2] = square(j - 1);
            }
        }
    }
}

/* Gauss-Jordan elimination; false if the system is singular. */
static bool solve(equation *system, size_t size, double *solution) {
    for (size_t j = 0; j < size; j++) {
        size_t best = j;
        for (size_t i = j; i < size; i++) {
            best = fabs(system[i][j]) > fabs(system[best][j]) ? i : best;
        }
        if (fabs(system[best][j]) < ZERO) {
            return false;
        }
        equation pivot;
        memcpy(pivot, system[best], sizeof pivot);
        memmove(system[best], system[j], sizeof pivot);
        for (size_t i = 0; i < size; i++) {
            double factor = system[i][j] / pivot[j];
            for (size_t k = j; k <= size; k++) {
                system[i][k] -= factor * pivot[k];
            }
        }
        memcpy(system[j], pivot, sizeof pivot);
    }
    for (size_t j = 0; j < size; j++) {
        solution[j] = system[j][size] / system[j][j];
    }
    return true;
}

/* The point where the walls whose bits are set in `tight` meet. */
static bool meeting_point(const polytope *shape, unsigned tight, double *point) {
    equation system[MAX_WALLS + 1] = {{0}};
    size_t count = 1;
    for (size_t j = 0; j < shape->criteria; j++) {
        system[0][j] = square(j + 1);
        system[0][shape->criteria] += square(j + 1);
    }
    for (size_t wall = 0; wall < shape->wall_count; wall++) {
        if (tight >> wall & 1) {
            memcpy(system[count++], shape->walls[wall], sizeof shape->walls[wall]);
        }
    }
    return count == shape->criteria && solve(system, count, point);
}

static bool is_new_corner(const polytope *shape, const double *point) {
    for (size_t wall = 0; wall < shape->wall_count; wall++) {
        double height = 0;
        for (size_t j = 0; j < shape->criteria; j++) {
            height += shape->walls[wall][j] * point[j];
        }
        if (height < -ZERO) {
            return false;
        }
    }
    for (size_t corner = 0; corner < shape->corner_count; corner++) {
        double distance = 0;
        for (size_t j = 0; j < shape->criteria; j++) {
            distance += fabs(shape->corners[corner][j] - point[j]);
        }
        if (distance < ZERO) {
            return false;
        }
    }
    return true;
}

static void add_corners(polytope *shape) {
    for (unsigned tight = 0; tight < 1U << shape->wall_count; tight++) {
        double point[MAX_CRITERIA] = {0};
        if (meeting_point(shape, tight, point) && is_new_corner(shape, point)) {
            memcpy(shape->corners[shape->corner_count++], point, sizeof point);
        }
    }
}

/* False if the draw is no Lorenz curve, which taking the square root can cause. */
static bool draw_sorted_row(sim_random *random, const polytope *shape, double *row) {
    double mix[MAX_CORNERS];
    sim_simplex(random, mix, shape->corner_count);
    double total = 0;
    for (size_t j = 0; j < shape->criteria; j++) {
        double y = 0;
        for (size_t corner = 0; corner < shape->corner_count; corner++) {
            y += mix[corner] * shape->corners[corner][j];
        }
        row[j] = (double)(j + 1) * sqrt(fmax(y, 0)) - total;
        total += row[j];
        if (j > 0 && row[j] < row[j - 1]) {
            return false;
        }
    }
    return true;
}

void sim_fill_lorenz(sim_random *random, double *values, size_t rows, size_t criteria) {
    polytope shape = {.criteria = criteria};
    add_walls(&shape);
    add_corners(&shape);
    for (double *row = values; row < values + rows * criteria;) {
        if (draw_sorted_row(random, &shape, row)) {
            sim_shuffle(random, row, criteria);
            row += criteria;
        }
    }
}
