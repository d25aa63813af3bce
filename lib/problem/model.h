/* A preference model turns a row into features and a person into feature weights, so that
 * value = feature weights . features. Feature weights lie in a simplex.
 *
 *     row -> utilities -> coordinates -> features
 *
 * Utilities and coordinates are one per criterion, and no feature falls when a coordinate rises.
 * Large tables are stored, compared and bounded as coordinates.
 *
 * A flat model's features are its coordinates, and its prior is uniform. A layered model has more
 * features: its prior is uniform over the criteria's importances, and shares each importance out
 * among features according to some standard normals, the person's traits.
 *
 * A model is one file in models/ and one line in model.c. */
#ifndef PE_PROBLEM_MODEL_H
#define PE_PROBLEM_MODEL_H

#include "base/isa.h"

#include <stdbool.h>

typedef struct pe_i_space pe_i_space;

enum { PE_I_TASTE_EACH = 64 };

typedef struct pe_i_model {
    const char *name;
    size_t max_criteria;
    bool compares_criteria; /* so all utilities must keep one origin */
    bool always_scaled;     /* by range, whatever the problem's scale */

    /* Optional. Sets the space's feature_count, trait_count and detail, from its table. */
    pe_status (*fit)(pe_i_space *space);

    /* Optional. Turns one row's utilities into its coordinates, in place. */
    void (*coordinates)(const pe_i_space *space, double *utilities);

    /* Optional, for the identity. Fills the zeroed criteria-by-features table that turns feature
     * weights into the weights that users see and constrain. Each column sums to 1. */
    void (*weight_map)(const pe_i_space *space, double *map);

    /* Layered models only. The features of `count` rows, both row-major. */
    void (*features)(const pe_i_space *space, const float *coordinates, size_t count,
                     float *features);

    /* Layered models only. The feature weights of one block of people, all in the layout of
     * lanes.h. If the space has constraints, the importances must come back from weight_map. */
    void (*weights)(const pe_i_space *space, const float *importances, const float *traits,
                    float *weights);

    /* Layered models only. One person's values of a block of points, in the layout of lanes.h.
     * Their taste is their lane of feature weights, or what `tabulate` has made of it. */
    void (*appraise)(const pe_i_space *space, const float *taste, const float *points,
                     float *values);

    /* Optional. Writes a taste of PE_I_TASTE_EACH floats for each criterion. */
    void (*tabulate)(const pe_i_space *space, const float *weights, float *taste);

    /* Optional. How far apart two points look to a person, from 0 to 1. Past a half they belong to
     * different markets, and make an odd question. */
    float (*distance)(const pe_i_space *space, const float *first, const float *second);

    /* Optional. Fills a zeroed criteria-by-criteria table of interaction indices. */
    void (*interactions)(const pe_i_space *space, const double *feature_weights, double *table);
} pe_i_model;

/* NULL for an unknown PE_MODEL_* number. */
const pe_i_model *pe_i_model_find(int32_t id, pe_i_isa isa);

/* The weight_map of a model whose feature k is the mean of the k + 1 worst utilities. */
void pe_i_concave_weight_map(const pe_i_space *space, double *map);

#endif
