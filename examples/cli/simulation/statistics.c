#include "simulation/statistics.h"

#include <math.h>
#include <stdlib.h>

void sim_mean_add(sim_mean *summary, double value) {
    double distance = value - summary->mean;
    summary->mean += distance / (double)++summary->count;
    summary->squares += distance * (value - summary->mean);
}

double sim_mean_error(const sim_mean *summary) {
    double count = (double)summary->count;
    return count < 2 ? 0 : sqrt(summary->squares / (count - 1) / count);
}

static int compare_doubles(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

void sim_sort(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_doubles);
}

double sim_quantile(const double *sorted, size_t count, double share) {
    double position = share * (double)(count - 1);
    double below = sorted[(size_t)floor(position)];
    return below + (position - floor(position)) * (sorted[(size_t)ceil(position)] - below);
}
