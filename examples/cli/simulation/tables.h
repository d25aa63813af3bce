/* Random tables. More is better in every column. */
#ifndef SIMULATION_TABLES_H
#define SIMULATION_TABLES_H

#include "simulation/random.h"

typedef enum sim_shape {
    SIM_SPHERE,         /* On the unit sphere: each row is best under some weighted sum. */
    SIM_LORENZ,         /* Each row is best under some concave OWA. */
    SIM_ANTICORRELATED, /* In 0..1, near the plane where a row's mean is a half. */
    SIM_INDEPENDENT,    /* Uniform in 0..1. */
    SIM_CORRELATED,     /* In 0..1, near the diagonal. */
    SIM_RATINGS,        /* Whole numbers from 1 to 5. */
    SIM_SHAPES
} sim_shape;

enum { SIM_MAX_LORENZ_CRITERIA = 8 };

/* In the order of sim_shape, then NULL. */
extern const char *const sim_shape_names[];

/* A row-major table, to be freed with free(). NULL if memory runs out, if it would be empty, or if
 * a Lorenz table has too many criteria. */
double *sim_table(sim_random *random, sim_shape shape, size_t rows, size_t criteria);

#endif
