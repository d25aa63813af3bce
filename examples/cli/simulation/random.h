/* Seeded random numbers for simulations, unrelated to the library's own. */
#ifndef SIMULATION_RANDOM_H
#define SIMULATION_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct sim_random {
    uint64_t state;
} sim_random;

/* One of many unrelated streams from one seed, such as one for each run. */
sim_random sim_random_stream(uint64_t seed, uint64_t stream);

/* Strictly between 0 and 1. */
double sim_uniform(sim_random *random);

/* A whole number from 0 to `bound` - 1. */
size_t sim_below(sim_random *random, size_t bound);

double sim_normal(sim_random *random);

/* A point uniform on the simplex: `count` numbers that sum to 1. */
void sim_simplex(sim_random *random, double *out, size_t count);

void sim_shuffle(sim_random *random, double *values, size_t count);

#endif
