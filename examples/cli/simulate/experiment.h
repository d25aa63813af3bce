/* Simulated people answer each method's questions on random tables. Every method meets the same
 * tables and people. */
#ifndef SIMULATE_EXPERIMENT_H
#define SIMULATE_EXPERIMENT_H

#include "console/console.h"
#include "decision/settings.h"
#include "simulation/simulation.h"

/* One method with one kind of person. */
typedef struct series {
    method method;
    double noise, slips;
    sim_mean *ranks;        /* The recommendation's true rank, after 0 answers and after each. */
    double *final_ranks;    /* One per run, sorted. */
    sim_mean wrong_answers; /* Their share. */
} series;

typedef struct experiment {
    sim_shape shape;
    int32_t model;
    size_t rows, criteria, questions, runs, seed;
    size_t methods, people;
    series *series; /* By method, then by person. */
} experiment;

/* Fills in the series' results. `arguments` may hold options for the library. */
void experiment_run(const experiment *self, const cli_arguments *arguments);

const char *experiment_title(const experiment *self);

/* "no errors" or "noise 0.05, slips 10%". */
const char *series_person(const series *self);

#endif
