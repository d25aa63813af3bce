#include "simulation/person.h"

#include "simulation/statistics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void sim_weights(sim_random *random, sim_taste taste, double *weights, size_t criteria) {
    sim_simplex(random, weights, criteria);
    if (taste == SIM_CONCAVE_OWA) {
        /* Each concave OWA is one mix of the means of the j worst values. */
        double tail = 0;
        for (size_t j = criteria; j > 0; j--) {
            tail += weights[j - 1] / (double)j;
            weights[j - 1] = tail;
        }
    }
}

bool sim_utilities(sim_taste taste, const double *weights, const double *values, size_t rows,
                   size_t criteria, double *utilities) {
    double *row = malloc(criteria * sizeof *row);
    if (!row) {
        return false;
    }
    for (size_t i = 0; i < rows; i++) {
        memcpy(row, values + i * criteria, criteria * sizeof *row);
        if (taste != SIM_WEIGHTED_SUM) {
            sim_sort(row, criteria);
        }
        utilities[i] = 0;
        for (size_t j = 0; j < criteria; j++) {
            utilities[i] += weights[j] * row[j];
        }
    }
    free(row);
    return true;
}

size_t sim_choose(sim_person *person, const size_t *rows, size_t count) {
    size_t chosen = 0;
    double highest = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        double error = person->noise * M_SQRT1_2 * sim_normal(&person->random);
        if (person->utilities[rows[i]] + error > highest) {
            highest = person->utilities[rows[i]] + error;
            chosen = i;
        }
    }
    if (count > 1 && sim_uniform(&person->random) < person->slips) {
        chosen = (chosen + 1 + sim_below(&person->random, count - 1)) % count;
    }
    return chosen;
}

bool sim_prefers_first(sim_person *person, size_t first, size_t second) {
    return sim_choose(person, (size_t[]){first, second}, 2) == 0;
}

size_t sim_true_rank(const sim_person *person, size_t row) {
    size_t rank = 1;
    for (size_t i = 0; i < person->rows; i++) {
        rank += person->utilities[i] > person->utilities[row];
    }
    return rank;
}

double sim_true_regret(const sim_person *person, size_t row) {
    double best = person->utilities[row];
    for (size_t i = 0; i < person->rows; i++) {
        best = fmax(best, person->utilities[i]);
    }
    return best - person->utilities[row];
}
