/* How the rows stand under the belief: chances of being best, scores and rankings. */
#include "base/error.h"
#include "base/memory.h"
#include "base/podium.h"
#include "base/vector.h"
#include "problem/value.h"
#include "session/session.h"

#include <string.h>

pe_status pe_i_session_chances(pe_session *session, double **out, bool *exact) {
    PE_TRY(pe_i_session_ready(session));
    double *chances = PE_NEW_ZEROED(double, session->context.shelf->contender_count);
    if (chances == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    bool unused = false;
    const pe_status status =
        session->method->chances(session->state, chances, exact == NULL ? &unused : exact);
    if (status != PE_OK) {
        pe_i_free(chances);
        return status;
    }
    *out = chances;
    return PE_OK;
}

pe_status pe_i_session_mean(pe_session *session, double *feature_weights) {
    PE_TRY(pe_i_session_ready(session));
    return session->method->mean(session->state, feature_weights);
}

pe_status pe_session_probabilities(pe_session *session, double *out, size_t capacity) {
    PE_REQUIRE(session);
    PE_REQUIRE(out);
    const size_t rows = pe_partition_rows(session->context.partition);
    double *chances = NULL;
    PE_TRY(pe_i_check_capacity(capacity, rows));
    PE_TRY(pe_i_session_chances(session, &chances, NULL));
    const pe_i_shelf *shelf = session->context.shelf;
    memset(out, 0, rows * sizeof *out);
    for (size_t i = 0; i < shelf->contender_count; i++) {
        if (chances[i] > 0) {
            pe_i_shelf_share(shelf, shelf->contenders[i], chances[i], out);
        }
    }
    pe_i_free(chances);
    return PE_OK;
}

static pe_status open_podium(const pe_session *session, size_t capacity, pe_i_podium *podium) {
    podium->capacity = pe_i_min(capacity, pe_partition_rows(session->context.partition));
    podium->places = PE_NEW(pe_i_placing, podium->capacity);
    return podium->places == NULL ? PE_OUT_OF_MEMORY() : PE_OK;
}

static size_t close_podium(pe_i_podium *podium, size_t *rows, double *scores) {
    pe_i_podium_settle(podium);
    for (size_t i = 0; i < podium->count; i++) {
        rows[i] = podium->places[i].item;
        if (scores != NULL) {
            scores[i] = podium->places[i].score;
        }
    }
    pe_i_free(podium->places);
    return podium->count;
}

pe_status pe_session_leaders(pe_session *session, size_t *rows, double *chances, size_t capacity,
                             size_t *count) {
    PE_REQUIRE(rows);
    PE_REQUIRE(count);
    double *all = NULL;
    PE_TRY(pe_i_session_chances(session, &all, NULL));
    const pe_i_shelf *shelf = session->context.shelf;
    pe_i_podium podium = {0};
    const pe_status status = open_podium(session, capacity, &podium);
    if (status == PE_OK) {
        for (size_t i = 0; i < shelf->contender_count; i++) {
            if (all[i] > 0) {
                pe_i_podium_offer(&podium, all[i], pe_i_shelf_row(shelf, shelf->contenders[i]));
            }
        }
        *count = close_podium(&podium, rows, chances);
    }
    pe_i_free(all);
    return status;
}

static void offer_rows(const pe_i_shelf *shelf, const float *taste, pe_i_podium *podium) {
    const pe_i_space *space = shelf->space;
    float room[PE_I_BLOCK * PE_MAX_CRITERIA] = {0};
    float scores[PE_I_BLOCK];
    for (size_t from = 0; from < shelf->groups->count; from += PE_I_BLOCK) {
        const size_t count = pe_i_min(PE_I_BLOCK, shelf->groups->count - from);
        const float *points = shelf->groups->coordinates + from * space->criteria;
        PE_I_PICK(pe_i_value, space->isa)->score_points(space, taste, points, count, room, scores);
        for (size_t i = 0; i < count; i++) {
            if (!pe_i_podium_is_open(podium, scores[i])) {
                continue;
            }
            for (uint32_t row = pe_i_shelf_row(shelf, (uint32_t)(from + i)); row != PE_I_NONE;
                 row = pe_i_shelf_next_copy(shelf, row)) {
                pe_i_podium_offer(podium, scores[i], row);
            }
        }
    }
}

/* Fills the podium with the best available rows, by their values in floats. */
static pe_status rank_roughly(const pe_session *session, const double *mean, size_t capacity,
                              pe_i_podium *podium) {
    const pe_i_space *space = pe_i_session_space(session);
    const size_t block_size = PE_I_BLOCK * space->feature_count;
    const pe_i_people one = {.feature_count = space->feature_count,
                             .weights = PE_NEW_ZEROED(float, block_size + pe_i_taste_room(space))};
    const pe_status status =
        one.weights == NULL ? PE_OUT_OF_MEMORY() : open_podium(session, capacity, podium);
    if (status == PE_OK) {
        for (size_t f = 0; f < space->feature_count; f++) {
            one.weights[f * PE_I_BLOCK] = (float)mean[f];
        }
        offer_rows(session->context.shelf,
                   pe_i_people_taste(space, &one, 0, one.weights + block_size), podium);
    }
    pe_i_free(one.weights);
    return status;
}

pe_status pe_session_ranking(pe_session *session, size_t *rows, double *scores, size_t capacity,
                             size_t *count) {
    PE_REQUIRE(rows);
    PE_REQUIRE(count);
    double mean[PE_I_MAX_FEATURES];
    pe_i_podium podium = {0};
    PE_TRY(pe_i_session_mean(session, mean));
    PE_TRY(rank_roughly(session, mean, capacity, &podium));

    /* The few that got a place are scored again in full precision, copies alike. */
    const pe_i_space *space = pe_i_session_space(session);
    const pe_i_groups *groups = &session->context.partition->groups;
    const size_t placed = podium.count;
    podium.count = 0;
    for (size_t i = 0; i < placed; i++) {
        const size_t row = podium.places[i].item;
        const double *values = pe_i_space_row(space, groups->first_row[groups->group_of[row]]);
        pe_i_podium_offer(&podium, pe_i_space_score(space, mean, values), row);
    }
    *count = close_podium(&podium, rows, scores);
    return PE_OK;
}

static pe_status check_outside_rows(const pe_session *session, const double *values, size_t rows,
                                    size_t criteria) {
    PE_REQUIRE(session);
    PE_REQUIRE(values);
    if (criteria != pe_i_session_space(session)->criteria) {
        return PE_FAIL(PE_ERR_ARGUMENT, "the rows have %zu criteria, but the problem has %zu",
                       criteria, pe_i_session_space(session)->criteria);
    }
    if (rows > PE_MAX_ROWS) {
        return PE_FAIL(PE_ERR_LIMIT, "the limit is %d rows", PE_MAX_ROWS);
    }
    return pe_i_check_finite("row", values, rows, criteria);
}

pe_status pe_session_score(pe_session *session, const double *values, size_t rows, size_t criteria,
                           double *out) {
    PE_REQUIRE(out);
    double mean[PE_I_MAX_FEATURES];
    PE_TRY(check_outside_rows(session, values, rows, criteria));
    PE_TRY(pe_i_session_mean(session, mean));
    for (size_t i = 0; i < rows; i++) {
        out[i] = pe_i_space_score(pe_i_session_space(session), mean, values + i * criteria);
    }
    return PE_OK;
}

static void find_gap(const pe_i_space *space, const double *first, const double *second,
                     float *gap) {
    double features[PE_I_MAX_FEATURES];
    pe_i_space_features(space, first, features);
    pe_i_narrow(features, space->feature_count, gap);
    pe_i_space_features(space, second, features);
    for (size_t f = 0; f < space->feature_count; f++) {
        gap[f] -= (float)features[f];
    }
}

pe_status pe_session_chance_better(pe_session *session, const double *first, const double *second,
                                   size_t criteria, double *out) {
    PE_REQUIRE(out);
    PE_TRY(check_outside_rows(session, first, 1, criteria));
    PE_TRY(check_outside_rows(session, second, 1, criteria));
    pe_i_people people = {0};
    const pe_status status = pe_i_session_people(session, 0, &people);
    if (status == PE_OK) {
        float gap[PE_I_MAX_FEATURES];
        float leads[PE_I_MAX_PEOPLE];
        find_gap(pe_i_session_space(session), first, second, gap);
        pe_i_people_values(pe_i_session_space(session), &people, gap, 1, leads);
        double balance = 0;
        double total = 0;
        for (size_t i = 0; i < people.count; i++) {
            balance += people.mass[i] * (double)((leads[i] > PE_I_TIE) - (leads[i] < -PE_I_TIE));
            total += people.mass[i];
        }
        *out = 0.5 + balance / total / 2;
    }
    pe_i_people_release(&people);
    return status;
}
