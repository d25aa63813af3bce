#include "problem/space.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "problem/walls.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* A column that varies by less than this share of its size varies by rounding alone. */
static const double CONSTANT = 8 * DBL_EPSILON;

/* Utilities far outside a fixed range stop here, so that floats can hold their products. */
static const double FARTHEST = 1e6;

/* Half of a criterion's worst and best scaled value, before normalising. */
typedef struct extent {
    double low, high;
} extent;

static pe_i_scale scale_to_range(double low, double high, int32_t direction) {
    const double half_span = high / 2 - low / 2;
    if (half_span <= CONSTANT * fabs(high / 2)) {
        return (pe_i_scale){.half_origin = low / 2, .half_span = INFINITY};
    }
    return direction == PE_MAXIMIZE
               ? (pe_i_scale){.half_origin = low / 2, .half_span = half_span}
               : (pe_i_scale){.half_origin = high / 2, .half_span = -half_span};
}

/* The scale that the caller asked for, and the extent that it gives. */
static extent choose_scale(pe_i_space *space, size_t j) {
    const pe_i_criterion *setting = &space->settings[j];
    const double least = space->table->least[j];
    const double most = space->table->most[j];
    if (setting->has_range || space->scale == PE_SCALE_RANGE || space->model->always_scaled) {
        space->scales[j] = setting->has_range
                               ? scale_to_range(setting->low, setting->high, setting->direction)
                               : scale_to_range(least, most, setting->direction);
        return (extent){0, 0.5};
    }
    const bool rising = setting->direction == PE_MAXIMIZE;
    space->scales[j] = (pe_i_scale){.half_span = rising ? 0.5 : -0.5};
    return rising ? (extent){least / 2, most / 2} : (extent){-most / 2, -least / 2};
}

/* Shifts and shrinks the scales so that utilities lie in 0..1. The weights sum to 1, so neither
 * changes which row a person prefers. */
static void fit_scales(pe_i_space *space) {
    extent extents[PE_MAX_CRITERIA];
    double lowest = INFINITY;
    for (size_t j = 0; j < space->criteria; j++) {
        extents[j] = choose_scale(space, j);
        lowest = fmin(lowest, extents[j].low);
    }
    double half_spread = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        extents[j].low = space->model->compares_criteria ? lowest : extents[j].low;
        half_spread = fmax(half_spread, extents[j].high - extents[j].low);
    }
    half_spread = half_spread > 0 ? half_spread : 0.5;
    space->spread = fmin(2 * half_spread, DBL_MAX);
    for (size_t j = 0; j < space->criteria; j++) {
        pe_i_scale *scale = &space->scales[j];
        scale->offset = 2 * extents[j].low;
        scale->half_origin += scale->offset == 0 ? 0 : scale->offset * scale->half_span;
        scale->half_span = scale->half_span * half_spread * 2;
    }
}

static pe_status fit_model(pe_i_space *space) {
    if (space->model->fit != NULL) {
        PE_TRY(space->model->fit(space));
    }
    space->weight_map = PE_NEW_ZEROED(double, space->criteria * space->feature_count);
    if (space->weight_map == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    if (space->model->weight_map != NULL) {
        space->model->weight_map(space, space->weight_map);
        return PE_OK;
    }
    for (size_t j = 0; j < space->criteria; j++) {
        space->weight_map[j * space->feature_count + j] = 1;
    }
    return PE_OK;
}

pe_status pe_i_space_build(const pe_problem *problem, const pe_options *options,
                           pe_i_space *space) {
    PE_TRY(pe_i_isa_choose(options->instruction_set, &space->isa));
    space->table = pe_i_table_hold(problem->table);
    space->criteria = space->feature_count = problem->table->criteria;
    space->model_id = problem->model;
    space->scale = problem->scale;
    space->model = pe_i_model_find(problem->model, space->isa);
    space->settings = pe_i_duplicate(problem->settings, space->criteria, sizeof(pe_i_criterion));
    space->scales = PE_NEW(pe_i_scale, space->criteria);
    if (space->settings == NULL || space->scales == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    fit_scales(space);
    PE_TRY(fit_model(space));
    return pe_i_space_constrain(space, problem);
}

void pe_i_space_release(pe_i_space *space) {
    pe_i_table_drop(space->table);
    pe_i_free(space->settings);
    pe_i_free(space->scales);
    pe_i_free(space->detail);
    pe_i_free(space->weight_map);
    pe_i_free((double *)space->region.walls);
    pe_i_frame_release(&space->frame);
}

double pe_i_space_utility(const pe_i_space *space, size_t criterion, double value) {
    const pe_i_scale *scale = &space->scales[criterion];
    return pe_i_clamp((value / 2 - scale->half_origin) / scale->half_span, -FARTHEST, FARTHEST);
}

void pe_i_space_coordinates(const pe_i_space *space, const double *values, double *coordinates) {
    for (size_t j = 0; j < space->criteria; j++) {
        coordinates[j] = pe_i_space_utility(space, j, values[j]);
    }
    if (space->model->coordinates != NULL) {
        space->model->coordinates(space, coordinates);
    }
}

void pe_i_space_point(const pe_i_space *space, const double *values, float *point) {
    double coordinates[PE_MAX_CRITERIA];
    pe_i_space_coordinates(space, values, coordinates);
    pe_i_narrow(coordinates, space->criteria, point);
}

const float *pe_i_space_expand(const pe_i_space *space, const float *points, size_t count,
                               float *room) {
    if (pe_i_space_is_flat(space)) {
        return points;
    }
    space->model->features(space, points, count, room);
    return room;
}

void pe_i_space_features(const pe_i_space *space, const double *values, double *features) {
    if (pe_i_space_is_flat(space)) {
        pe_i_space_coordinates(space, values, features);
        return;
    }
    float point[PE_MAX_CRITERIA];
    float expanded[PE_I_MAX_FEATURES];
    pe_i_space_point(space, values, point);
    space->model->features(space, point, 1, expanded);
    for (size_t f = 0; f < space->feature_count; f++) {
        features[f] = expanded[f];
    }
}

double pe_i_space_score(const pe_i_space *space, const double *feature_weights,
                        const double *values) {
    double features[PE_I_MAX_FEATURES];
    pe_i_space_features(space, values, features);
    double score = pe_i_dot(feature_weights, features, space->feature_count) * space->spread;
    if (!pe_i_space_is_flat(space)) {
        return score + space->scales[0].offset;
    }
    for (size_t j = 0; j < space->criteria; j++) {
        score += feature_weights[j] * space->scales[j].offset;
    }
    return score;
}

void pe_i_space_weights(const pe_i_space *space, const double *feature_weights, double *weights) {
    for (size_t j = 0; j < space->criteria; j++) {
        weights[j] = pe_i_dot(space->weight_map + j * space->feature_count, feature_weights,
                              space->feature_count);
    }
}
