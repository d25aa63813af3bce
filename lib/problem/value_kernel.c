#include "base/vector.h"
#include "problem/appraise.h"
#include "problem/value.h"

/* Rows valued at once: enough independent sums to keep the multipliers busy. */
enum { ABREAST = 8 };

/* The values of the rows from `first`. Past the last row, the last is repeated. */
static inline void value_rows(const float *weights, const float *features, size_t feature_count,
                              size_t first, size_t rows, floats *values) {
    const float *row[ABREAST];
    UNROLLED
    for (size_t r = 0; r < ABREAST; r++) {
        row[r] = features + pe_i_min(first + r, rows - 1) * feature_count;
        values[r] = splat(0);
    }
    for (size_t f = 0; f < feature_count; f++) {
        const floats weight = field(weights, f);
        UNROLLED
        for (size_t r = 0; r < ABREAST; r++) {
            values[r] += weight * row[r][f];
        }
    }
}

static void contest(const float *weights, const float *features, size_t feature_count, size_t rows,
                    uint32_t first, uint32_t *winners, float *best) {
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        floats top = load(best + lane);
        ints winner;
        memcpy(&winner, winners + lane, sizeof winner);
        ints number = (ints){0} + (int32_t)first;
        for (size_t from = 0; from < rows; from += ABREAST) {
            floats values[ABREAST];
            value_rows(weights + lane, features, feature_count, from, rows, values);
            UNROLLED
            for (size_t r = 0; r < ABREAST; r++, number += 1) {
                winner = choose_ints(values[r] > top, number, winner);
                top = greater(top, values[r]);
            }
        }
        store(best + lane, top);
        memcpy(winners + lane, &winner, sizeof winner);
    }
}

static void all_values(const pe_i_people *people, const float *features, size_t rows, float *out) {
    for (size_t from = 0; from < rows; from += ABREAST) {
        for (size_t i = 0; i < people->count; i += LANES) {
            floats values[ABREAST];
            value_rows(people->weights + pe_i_lane(i, people->feature_count), features,
                       people->feature_count, from, rows, values);
            UNROLLED
            for (size_t r = 0; r < ABREAST; r++) {
                store(out + pe_i_min(from + r, rows - 1) * people->count + i, values[r]);
            }
        }
    }
}

static void mean(const pe_i_people *people, double *feature_weights) {
    double total = 0;
    for (size_t f = 0; f < people->feature_count; f++) {
        floats sum = {0};
        for (size_t i = 0; i < people->count; i += LANES) {
            sum += load(people->mass + i) *
                   field(people->weights + pe_i_lane(i, people->feature_count), f);
        }
        total += feature_weights[f] = lane_sum(sum);
    }
    for (size_t f = 0; f < people->feature_count; f++) {
        feature_weights[f] /= total; /* takes out the floats' rounding */
    }
}

static void scores(const float *feature_weights, const float *features, size_t feature_count,
                   size_t rows, float *out) {
    const size_t whole = feature_count / LANES * LANES;
    for (size_t r = 0; r < rows; r++, features += feature_count) {
        floats sums = {0};
        for (size_t f = 0; f < whole; f += LANES) {
            sums += load(feature_weights + f) * load(features + f);
        }
        float sum = whole > 0 ? lane_sum(sums) : 0;
        for (size_t f = whole; f < feature_count; f++) {
            sum += feature_weights[f] * features[f];
        }
        out[r] = sum;
    }
}

static void score_points(const pe_i_space *space, const float *taste, const float *points,
                         size_t count, float *room, float *out) {
    for (size_t j = 0; j < space->criteria; j++) {
        for (size_t i = 0; i < count; i++) {
            room[j * PE_I_BLOCK + i] = points[i * space->criteria + j];
        }
    }
    appraise(space, taste, room, out);
}

const pe_i_value_kernel PE_I_VARIANT(pe_i_value) = {contest, all_values, mean, scores,
                                                    score_points};
