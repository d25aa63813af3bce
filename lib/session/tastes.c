/* What the belief says of the person: weights, value curves and interactions. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"
#include "session/session.h"

#include <string.h>

static const double OUTSIDE_INTERVAL = 0.05; /* on each side */

pe_status pe_i_session_people(pe_session *session, uint64_t batch, pe_i_people *people) {
    PE_TRY(pe_i_session_ready(session));
    PE_TRY(pe_i_people_create(pe_i_session_space(session), people));
    return session->method->sample(session->state, batch, people);
}

static void put(double *array, size_t index, double value) {
    if (array != NULL) {
        array[index] = value;
    }
}

/* The interval of one number per person goes to entry `index` of `low` and `high`. */
static void put_interval(const pe_i_people *people, const float *values, size_t index, double *low,
                         double *high) {
    pe_i_keyed order[PE_I_MAX_PEOPLE];
    pe_i_keyed room[PE_I_MAX_PEOPLE];
    for (size_t i = 0; i < people->count; i++) {
        order[i] = pe_i_key(values[i], i);
    }
    pe_i_sort_keyed(order, people->count, room);
    double below = 0;
    for (size_t i = 0; i < people->count; i++) {
        const uint32_t person = pe_i_keyed_index(order[i]);
        if (below <= OUTSIDE_INTERVAL) {
            put(low, index, values[person]);
        }
        if (below <= 1 - OUTSIDE_INTERVAL) {
            put(high, index, values[person]);
        }
        below += people->mass[person];
    }
}

/* Each person's weight of one criterion. With `features`, just the part that they earn. */
static void weigh(const pe_i_space *space, const pe_i_people *people, size_t criterion,
                  const double *features, float *out) {
    float row[PE_I_MAX_FEATURES];
    for (size_t f = 0; f < space->feature_count; f++) {
        row[f] = (float)(space->weight_map[criterion * space->feature_count + f] *
                         (features == NULL ? 1 : features[f]));
    }
    pe_i_people_values(space, people, row, 1, out);
}

pe_status pe_session_weights(pe_session *session, double *mean, double *low, double *high,
                             size_t capacity) {
    PE_REQUIRE(session);
    const pe_i_space *space = pe_i_session_space(session);
    double feature_weights[PE_I_MAX_FEATURES];
    double weights[PE_MAX_CRITERIA];
    PE_TRY(pe_i_check_capacity(capacity, space->criteria));
    PE_TRY(pe_i_session_mean(session, feature_weights));
    pe_i_space_weights(space, feature_weights, weights);
    pe_i_people people = {0};
    const bool with_intervals = low != NULL || high != NULL;
    const pe_status status = with_intervals ? pe_i_session_people(session, 0, &people) : PE_OK;
    for (size_t j = 0; j < space->criteria && status == PE_OK; j++) {
        put(mean, j, weights[j]);
        if (with_intervals) {
            float values[PE_I_MAX_PEOPLE];
            double from = 0;
            double to = 0;
            weigh(space, &people, j, NULL, values);
            put_interval(&people, values, 0, &from, &to);
            /* Rounding could put the mean of a fixed weight just outside. */
            put(low, j, pe_i_clamp(from, 0, weights[j]));
            put(high, j, pe_i_clamp(to, weights[j], 1));
        }
    }
    pe_i_people_release(&people);
    return status;
}

static void trace_curve(const pe_i_space *space, const pe_i_people *people, size_t criterion,
                        double level, float *heights) {
    double values[PE_MAX_CRITERIA];
    double features[PE_I_MAX_FEATURES];
    float importances[PE_I_MAX_PEOPLE];
    memcpy(values, pe_i_space_row(space, 0), space->criteria * sizeof *values);
    values[criterion] = level;
    pe_i_space_features(space, values, features);
    weigh(space, people, criterion, NULL, importances);
    weigh(space, people, criterion, features, heights);
    for (size_t i = 0; i < people->count; i++) {
        /* A criterion that counts for nothing has no curve to learn: it stays straight. */
        heights[i] = importances[i] > 0 ? heights[i] / importances[i]
                                        : (float)pe_i_space_utility(space, criterion, level);
    }
}

pe_status pe_session_value_curve(pe_session *session, size_t criterion, const double *levels,
                                 size_t count, double *mean, double *low, double *high) {
    PE_REQUIRE(session);
    PE_REQUIRE(levels);
    const pe_i_space *space = pe_i_session_space(session);
    if (space->model_id != PE_MODEL_ADDITIVE) {
        return PE_FAIL(PE_ERR_UNSUPPORTED, "the %s model learns no value curves; use the additive",
                       space->model->name);
    }
    PE_TRY(pe_i_check_index("criterion", criterion, space->criteria));
    PE_TRY(pe_i_check_finite("level", levels, count, 1));
    pe_i_people people = {0};
    const pe_status status = pe_i_session_people(session, 0, &people);
    for (size_t k = 0; k < count && status == PE_OK; k++) {
        float heights[PE_I_MAX_PEOPLE];
        double sum = 0;
        double total = 0;
        trace_curve(space, &people, criterion, levels[k], heights);
        for (size_t i = 0; i < people.count; i++) {
            sum += (double)people.mass[i] * heights[i];
            total += people.mass[i];
        }
        put(mean, k, sum / total);
        put_interval(&people, heights, k, low, high);
    }
    pe_i_people_release(&people);
    return status;
}

pe_status pe_session_interactions(pe_session *session, double *out, size_t capacity) {
    PE_REQUIRE(session);
    PE_REQUIRE(out);
    const pe_i_space *space = pe_i_session_space(session);
    if (space->model->interactions == NULL) {
        return PE_FAIL(PE_ERR_UNSUPPORTED, "the %s model has no interactions; use the Choquet",
                       space->model->name);
    }
    double feature_weights[PE_I_MAX_FEATURES];
    PE_TRY(pe_i_check_capacity(capacity, space->criteria * space->criteria));
    PE_TRY(pe_i_session_mean(session, feature_weights));
    memset(out, 0, space->criteria * space->criteria * sizeof *out);
    space->model->interactions(space, feature_weights, out);
    return PE_OK;
}
