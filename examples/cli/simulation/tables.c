#include "simulation/tables.h"

#include "simulation/lorenz.h"

#include <math.h>
#include <stdlib.h>

const char *const sim_shape_names[] = {
    "sphere", "lorenz", "anticorrelated", "independent", "correlated", "ratings", NULL};

static void draw_sphere(sim_random *random, double *row, size_t criteria) {
    sim_simplex(random, row, criteria);
    for (size_t j = 0; j < criteria; j++) {
        row[j] = sqrt(row[j]);
    }
}

static void draw_independent(sim_random *random, double *row, size_t criteria) {
    for (size_t j = 0; j < criteria; j++) {
        row[j] = sim_uniform(random);
    }
}

static void draw_anticorrelated(sim_random *random, double *row, size_t criteria) {
    double band = 0.092 * sqrt((double)criteria);
    double offset = 0;
    do {
        draw_independent(random, row, criteria);
        offset = 0;
        for (size_t j = 0; j < criteria; j++) {
            offset += (row[j] - 0.5) / band;
        }
    } while (sim_uniform(random) >= exp(-offset * offset / 2));
}

static void draw_correlated(sim_random *random, double *row, size_t criteria) {
    double quality = sim_uniform(random);
    for (size_t j = 0; j < criteria; j++) {
        row[j] = 0.7 * quality + 0.3 * sim_uniform(random);
    }
}

static void draw_ratings(sim_random *random, double *row, size_t criteria) {
    for (size_t j = 0; j < criteria; j++) {
        row[j] = (double)(1 + sim_below(random, 5));
    }
}

static void (*const draw_row[SIM_SHAPES])(sim_random *, double *, size_t) = {
    [SIM_SPHERE] = draw_sphere,           [SIM_ANTICORRELATED] = draw_anticorrelated,
    [SIM_INDEPENDENT] = draw_independent, [SIM_CORRELATED] = draw_correlated,
    [SIM_RATINGS] = draw_ratings,
};

double *sim_table(sim_random *random, sim_shape shape, size_t rows, size_t criteria) {
    if (rows == 0 || criteria == 0 || (shape == SIM_LORENZ && criteria > SIM_MAX_LORENZ_CRITERIA)) {
        return NULL;
    }
    double *values = calloc(rows, criteria * sizeof *values);
    if (values && shape == SIM_LORENZ) {
        sim_fill_lorenz(random, values, rows, criteria);
    } else if (values) {
        for (size_t i = 0; i < rows; i++) {
            draw_row[shape](random, values + i * criteria, criteria);
        }
    }
    return values;
}
