/* A problem, frozen: how rows become features, and which feature weights are allowed.
 *
 * Features are normalised to about 0..1 whatever the table's units. A difference of values times
 * `spread` is in the user's scaled values. */
#ifndef PE_PROBLEM_SPACE_H
#define PE_PROBLEM_SPACE_H

#include "geometry/frame.h"
#include "problem/model.h"
#include "problem/problem.h"

/* utility = (value / 2 - half_origin) / half_span. Halves never overflow. */
typedef struct pe_i_scale {
    double half_origin, half_span;
    double offset; /* the user's scaled value at utility 0; the same for all if they are compared */
} pe_i_scale;

struct pe_i_space {
    pe_i_table *table;
    size_t criteria, feature_count, trait_count;
    int32_t model_id, scale;
    const pe_i_model *model;
    pe_i_isa isa;
    pe_i_criterion *settings; /* as the problem had them */
    pe_i_scale *scales;
    double spread;
    void *detail;       /* the model's own: one block */
    double *weight_map; /* criteria by feature_count */

    /* The constraints as walls on feature weights; none if there are no constraints. */
    pe_i_region region;
    /* The allowed feature weights of a flat model, or importances of a layered one. Zeroed if
     * there are no constraints. */
    pe_i_frame frame;
};

/* `space` must be zeroed, and be released whatever the result. */
pe_status pe_i_space_build(const pe_problem *problem, const pe_options *options, pe_i_space *space);

void pe_i_space_release(pe_i_space *space);

static inline bool pe_i_space_is_flat(const pe_i_space *space) {
    return space->model->features == NULL;
}

static inline bool pe_i_space_is_constrained(const pe_i_space *space) {
    return space->region.wall_count > 0;
}

static inline const double *pe_i_space_row(const pe_i_space *space, size_t row) {
    return space->table->values + row * space->criteria;
}

double pe_i_space_utility(const pe_i_space *space, size_t criterion, double value);

/* `values` is one row in the table's own units; it need not be in the table. */
void pe_i_space_coordinates(const pe_i_space *space, const double *values, double *coordinates);

/* The same coordinates, as the floats that tables are stored in. */
void pe_i_space_point(const pe_i_space *space, const double *values, float *point);

/* The features of `count` points: the points themselves if the model is flat, else in `room`. */
const float *pe_i_space_expand(const pe_i_space *space, const float *points, size_t count,
                               float *room);

/* Exact for a flat model, and of float precision for a layered one. */
void pe_i_space_features(const pe_i_space *space, const double *values, double *features);

/* A row's value in the user's scaled values. */
double pe_i_space_score(const pe_i_space *space, const double *feature_weights,
                        const double *values);

/* The weights that users see, one per criterion. */
void pe_i_space_weights(const pe_i_space *space, const double *feature_weights, double *weights);

/* No model has more features, so one row's fit on the stack. */
enum { PE_I_MAX_FEATURES = 4096 };

#endif
