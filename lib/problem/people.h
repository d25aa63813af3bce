/* A weighted sample of people, and the prior that they are drawn from. */
#ifndef PE_PROBLEM_PEOPLE_H
#define PE_PROBLEM_PEOPLE_H

#include "base/lanes.h"
#include "base/random.h"
#include "problem/space.h"

typedef struct pe_i_people {
    size_t count; /* whole blocks, and at most PE_I_MAX_PEOPLE */
    size_t feature_count;
    float *weights; /* feature weights, in the layout of lanes.h */
    float *mass;    /* sums to 1 */
} pe_i_people;

enum { PE_I_MAX_PEOPLE = 1024 };

#define PE_I_TIE 1e-7F /* values this close differ by the rounding of floats alone */

/* As many people as suit the space's number of features: always the same for one space. */
pe_status pe_i_people_create(const pe_i_space *space, pe_i_people *out);

/* Just `count` people. */
pe_status pe_i_people_create_few(const pe_i_space *space, size_t count, pe_i_people *out);

/* Zeroed people are fine. */
void pe_i_people_release(pe_i_people *people);

/* Gives everyone the same mass. */
void pe_i_people_level(pe_i_people *people);

/* Fresh people of equal mass from the model's prior, within the constraints. */
pe_status pe_i_people_draw(const pe_i_space *space, pe_i_random *random, pe_i_people *people);

/* One person's feature weights. */
void pe_i_people_get(const pe_i_people *people, size_t person, double *feature_weights);

/* The same, rid of the floats' rounding so that they sum to 1. */
void pe_i_people_get_exactly(const pe_i_people *people, size_t person, double *feature_weights);

/* The floats of room, zeroed at first, that a taste needs. */
static inline size_t pe_i_taste_room(const pe_i_space *space) {
    return space->model->tabulate != NULL ? PE_I_TASTE_EACH * space->criteria : 0;
}

/* One person's taste, as model.h has it. */
const float *pe_i_people_taste(const pe_i_space *space, const pe_i_people *people, size_t person,
                               float *room);

/* Adds each person's share of the mass to the total of their winner. */
void pe_i_people_credit(const pe_i_people *people, const uint32_t *winners, double *totals);

/* The mass-weighted mean of the feature weights. */
void pe_i_people_mean(const pe_i_space *space, const pe_i_people *people, double *feature_weights);

/* Every person's value of `rows` rows of features: values[row * count + person]. */
void pe_i_people_values(const pe_i_space *space, const pe_i_people *people, const float *features,
                        size_t rows, float *values);

/* Each person's best of `rows` rows of features, the first among equals, and its value. */
void pe_i_people_choose(const pe_i_space *space, const pe_i_people *people, const float *features,
                        size_t rows, uint32_t *winners, float *values);

/* Picks `count` people in proportion to mass, at even steps from `offset` (0 to 1). */
void pe_i_people_pick(const pe_i_people *people, double offset, size_t count, uint32_t *picks);

#endif
