#include "problem/people.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "problem/prior.h"
#include "problem/value.h"

#include <math.h>

enum {
    FLOAT_BUDGET = 200000, /* for all people's weights and latents: keeps a session under 1 MB */
    OTHER_FLOATS = 12,     /* what a session holds per person besides */
    COUNT_STEP = 64,
    FEWEST = 128
};

pe_status pe_i_people_create(const pe_i_space *space, pe_i_people *out) {
    const size_t each = space->feature_count + pe_i_prior_latents(space) + OTHER_FLOATS;
    const size_t affordable = FLOAT_BUDGET / each / COUNT_STEP * COUNT_STEP;
    return pe_i_people_create_few(space, pe_i_min(pe_i_max(affordable, FEWEST), PE_I_MAX_PEOPLE),
                                  out);
}

pe_status pe_i_people_create_few(const pe_i_space *space, size_t count, pe_i_people *out) {
    *out = (pe_i_people){.count = count,
                         .feature_count = space->feature_count,
                         .weights = PE_NEW(float, count * space->feature_count),
                         .mass = PE_NEW(float, count)};
    if (out->weights == NULL || out->mass == NULL) {
        pe_i_people_release(out);
        return PE_OUT_OF_MEMORY();
    }
    pe_i_people_level(out);
    return PE_OK;
}

void pe_i_people_release(pe_i_people *people) {
    pe_i_free(people->weights);
    pe_i_free(people->mass);
    *people = (pe_i_people){0};
}

void pe_i_people_level(pe_i_people *people) {
    for (size_t i = 0; i < people->count; i++) {
        people->mass[i] = 1 / (float)people->count;
    }
}

pe_status pe_i_people_draw(const pe_i_space *space, pe_i_random *random, pe_i_people *people) {
    float *room = PE_NEW(float, pe_i_prior_room(space) + pe_i_prior_latents(space) * PE_I_BLOCK);
    if (room == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    PE_I_PICK(pe_i_prior, space->isa)->draw(space, random, people, room);
    pe_i_people_level(people);
    pe_i_free(room);
    return PE_OK;
}

void pe_i_people_get(const pe_i_people *people, size_t person, double *feature_weights) {
    const float *weights = people->weights + pe_i_lane(person, people->feature_count);
    for (size_t f = 0; f < people->feature_count; f++) {
        feature_weights[f] = weights[f * PE_I_BLOCK];
    }
}

void pe_i_people_get_exactly(const pe_i_people *people, size_t person, double *feature_weights) {
    double sum = 0;
    pe_i_people_get(people, person, feature_weights);
    for (size_t f = 0; f < people->feature_count; f++) {
        sum += feature_weights[f];
    }
    const double share = 1 / sum;
    for (size_t f = 0; f < people->feature_count; f++) {
        feature_weights[f] *= share;
    }
}

const float *pe_i_people_taste(const pe_i_space *space, const pe_i_people *people, size_t person,
                               float *room) {
    const float *weights = people->weights + pe_i_lane(person, people->feature_count);
    if (space->model->tabulate == NULL) {
        return weights;
    }
    space->model->tabulate(space, weights, room);
    return room;
}

void pe_i_people_credit(const pe_i_people *people, const uint32_t *winners, double *totals) {
    double mass = 0;
    for (size_t i = 0; i < people->count; i++) {
        mass += people->mass[i];
    }
    for (size_t i = 0; i < people->count; i++) {
        totals[winners[i]] += people->mass[i] / mass;
    }
}

void pe_i_people_mean(const pe_i_space *space, const pe_i_people *people, double *feature_weights) {
    PE_I_PICK(pe_i_value, space->isa)->mean(people, feature_weights);
}

void pe_i_people_values(const pe_i_space *space, const pe_i_people *people, const float *features,
                        size_t rows, float *values) {
    PE_I_PICK(pe_i_value, space->isa)->values(people, features, rows, values);
}

void pe_i_people_choose(const pe_i_space *space, const pe_i_people *people, const float *features,
                        size_t rows, uint32_t *winners, float *values) {
    for (size_t i = 0; i < people->count; i++) {
        winners[i] = 0;
        values[i] = -INFINITY;
    }
    for (size_t i = 0; i < people->count; i += PE_I_BLOCK) {
        PE_I_PICK(pe_i_value, space->isa)
            ->contest(people->weights + i * people->feature_count, features, people->feature_count,
                      rows, 0, winners + i, values + i);
    }
}

void pe_i_people_pick(const pe_i_people *people, double offset, size_t count, uint32_t *picks) {
    /* Each person marks the first pick that can be theirs, and a running maximum fills the rest:
     * a loop over the picks of each would be mispredicted at nearly every turn. */
    uint32_t marks[PE_I_MAX_PEOPLE + 1] = {0};
    double reached = 1 - offset;
    for (uint32_t i = 0; i < people->count; i++) {
        marks[pe_i_min((size_t)(int64_t)(reached - 0x1p-30), count)] = i;
        reached += (double)people->mass[i] * (double)count;
    }
    uint32_t current = 0;
    for (size_t k = 0; k < count; k++) {
        picks[k] = current = marks[k] > current ? marks[k] : current;
    }
}
