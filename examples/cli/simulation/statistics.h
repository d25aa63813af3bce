/* Summaries of repeated runs. */
#ifndef SIMULATION_STATISTICS_H
#define SIMULATION_STATISTICS_H

#include <stddef.h>

/* A running mean. Start it as {0}. */
typedef struct sim_mean {
    size_t count;
    double mean;
    double squares; /* Sum of squared distances from the mean. */
} sim_mean;

void sim_mean_add(sim_mean *summary, double value);

/* The standard error of the mean; 0 below two values. */
double sim_mean_error(const sim_mean *summary);

/* Into rising order. */
void sim_sort(double *values, size_t count);

/* The value below which `share` of some sorted values lie, interpolated. */
double sim_quantile(const double *sorted, size_t count, double share);

#endif
