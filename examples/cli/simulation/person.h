/* A simulated person: hidden weights, the value of each row to them, and fallible answers. */
#ifndef SIMULATION_PERSON_H
#define SIMULATION_PERSON_H

#include "simulation/random.h"

#include <stdbool.h>

typedef enum sim_taste {
    SIM_WEIGHTED_SUM,
    SIM_CONCAVE_OWA, /* Weight 0 is that of a row's worst value, and the weights never rise. */
    SIM_FREE_OWA
} sim_taste;

/* Weights uniform over all that the taste allows. */
void sim_weights(sim_random *random, sim_taste taste, double *weights, size_t criteria);

/* The value of each row of a row-major table. False if memory runs out. */
bool sim_utilities(sim_taste taste, const double *weights, const double *values, size_t rows,
                   size_t criteria, double *utilities);

typedef struct sim_person {
    const double *utilities; /* One per row, of any taste. Borrowed. */
    size_t rows;
    double noise; /* Standard deviation of the Gaussian error in the gap between two rows. */
    double slips; /* Chance of then choosing another row by accident. */
    sim_random random;
} sim_person;

/* The position, from 0, of the row chosen among `count`. Add 1 for a PE_ANSWER_*. */
size_t sim_choose(sim_person *person, const size_t *rows, size_t count);

bool sim_prefers_first(sim_person *person, size_t first, size_t second);

/* 1 and the number of rows that the person truly values higher. */
size_t sim_true_rank(const sim_person *person, size_t row);

/* The value by which a row falls short of the person's best. */
double sim_true_regret(const sim_person *person, size_t row);

#endif
