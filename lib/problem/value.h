/* What people make of rows: the products of feature weights and features. */
#ifndef PE_PROBLEM_VALUE_H
#define PE_PROBLEM_VALUE_H

#include "problem/people.h"

typedef struct pe_i_value_kernel {
    /* For one block of people: where one of the rows, numbered from `first`, is worth more than
     * `best`, it becomes the winner. */
    void (*contest)(const float *weights, const float *features, size_t feature_count, size_t rows,
                    uint32_t first, uint32_t *winners, float *best);

    void (*values)(const pe_i_people *people, const float *features, size_t rows, float *values);

    void (*mean)(const pe_i_people *people, double *feature_weights);

    /* One person's value of each row. */
    void (*scores)(const float *feature_weights, const float *features, size_t feature_count,
                   size_t rows, float *scores);

    /* The same from a taste (model.h), for up to a block of row-major points. It writes a whole
     * block of scores. `room` holds a block of points, and starts zeroed. */
    void (*score_points)(const pe_i_space *space, const float *taste, const float *points,
                         size_t count, float *room, float *scores);
} pe_i_value_kernel;

PE_I_DECLARE_VARIANTS(pe_i_value_kernel, pe_i_value);

#endif
