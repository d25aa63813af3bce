/* The preference models as textbooks state them, written without the library's features. */
#ifndef TEST_SUPPORT_TEXTBOOK_H
#define TEST_SUPPORT_TEXTBOOK_H

#include "simulation/random.h"

enum { TASTE_CRITERIA = 8 };

/* One person, under any model but the additive. */
typedef struct taste {
    int32_t model;
    size_t criteria;
    double weights[TASTE_CRITERIA];
    double importances[TASTE_CRITERIA];                   /* WOWA; they sum to 1 */
    double interactions[TASTE_CRITERIA * TASTE_CRITERIA]; /* Choquet; criteria by criteria */
} taste;

/* A Choquet person has weights uniform over each criterion and as many random pairs' minima or
 * maxima, which is not the library's prior. */
taste random_taste(sim_random *random, int32_t model, size_t criteria);

double textbook_value(const taste *person, const double *row);

/* The true rank of the recommendation for a new table and a new person of the kind `truth`, who
 * answers the questions of a session under `model` without error. */
size_t rank_when_served(uint64_t seed, int32_t truth, int32_t model, const char *method,
                        size_t questions);

#endif
