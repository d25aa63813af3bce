/* The 2-additive Choquet integral: a mix of each utility, and each pair's minimum (both are needed)
 * and maximum (either will do). The features are the utilities, and then the minimum and maximum of
 * the pairs (1, 0), (2, 0), (2, 1), (3, 0) and so on.
 *
 * A uniform prior over so many features would all but rule out a dominant criterion. So the Shapley
 * importances are drawn first, and each criterion then lends part of its own to a few pairs. */
#include "base/simd.h"
#include "problem/space.h"

enum { MOST_CRITERIA = 64 };

/* The traits of a person as a whole. One for each pair follows. */
enum { RESERVE, LEANING, SHARED_TRAITS };

static const float RESERVE_SIZE = 0.5F; /* per partner, against a mean bond of about 3 */
static const float RESERVE_SPREAD = 1.5F;
static const float LEANING_SIZE = 0.7F;

static pe_status fit(pe_i_space *space) {
    space->feature_count = space->criteria * space->criteria;
    space->trait_count = SHARED_TRAITS + space->criteria * (space->criteria - 1) / 2;
    return PE_OK;
}

/* The feature that is the minimum of a pair, for j < i. The maximum is the next. */
static size_t minimum_of(const pe_i_space *space, size_t i, size_t j) {
    return space->criteria + i * (i - 1) + 2 * j;
}

static void shapley_map(const pe_i_space *space, double *map) {
    const size_t width = space->feature_count;
    for (size_t i = 0; i < space->criteria; i++) {
        map[i * width + i] = 1;
        for (size_t j = 0; j < i; j++) {
            double *pair = map + minimum_of(space, i, j);
            pair[i * width] = pair[i * width + 1] = pair[j * width] = pair[j * width + 1] = 0.5;
        }
    }
}

static void minima_and_maxima(const pe_i_space *space, const float *restrict utilities,
                              size_t count, float *restrict features) {
    for (size_t row = 0; row < count; row++, utilities += space->criteria) {
        memcpy(features, utilities, space->criteria * sizeof *features);
        features += space->criteria;
        for (size_t i = 1; i < space->criteria; i++) {
            for (size_t j = 0; j < i; j++) {
                *features++ = utilities[i] < utilities[j] ? utilities[i] : utilities[j];
                *features++ = utilities[i] > utilities[j] ? utilities[i] : utilities[j];
            }
        }
    }
}

static void appraise(const pe_i_space *space, const float *weights, const float *points,
                     float *values) {
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        floats minima = weighted_fields(weights, points + lane, space->criteria);
        floats maxima = {0};
        for (size_t i = 1; i < space->criteria; i++) {
            const floats own = field(points + lane, i);
            for (size_t j = 0; j < i; j++) {
                const float *pair = weights + minimum_of(space, i, j) * PE_I_BLOCK;
                minima += pair[0] * lesser(own, field(points + lane, j));
                maxima += pair[PE_I_BLOCK] * greater(own, field(points + lane, j));
            }
        }
        store(values + lane, minima + maxima);
    }
}

/* Writes what each pair asks of both its criteria, signed as an interaction, in the place of its
 * minimum. Adds its size to their `claims`. The fourth power leaves most pairs asking little. */
static void ask(const pe_i_space *space, const float *importances, const float *traits,
                float *weights, floats *claims) {
    const floats leaning = LEANING_SIZE * field(traits, LEANING);
    for (size_t i = 1, trait = SHARED_TRAITS; i < space->criteria; i++) {
        for (size_t j = 0; j < i; j++) {
            const floats bond = field(traits, trait++) + leaning;
            const floats asked = bond * bond * bond * magnitude(bond) *
                                 lesser(field(importances, i), field(importances, j));
            set_field(weights, minimum_of(space, i, j), asked);
            claims[i] += magnitude(asked);
            claims[j] += magnitude(asked);
        }
    }
}

/* Each pair gets the share of its request that the poorer of its criteria can afford. */
static void grant(const pe_i_space *space, const float *importances, const floats *claims,
                  float *weights) {
    floats shares[MOST_CRITERIA];
    for (size_t i = 0; i < space->criteria; i++) {
        shares[i] = field(importances, i) / (claims[i] + 1e-30F);
        set_field(weights, i, field(importances, i));
        for (size_t j = 0; j < i; j++) {
            const size_t pair = minimum_of(space, i, j);
            const floats lent = field(weights, pair) * lesser(shares[i], shares[j]);
            set_field(weights, pair, greater(2 * lent, splat(0)));
            set_field(weights, pair + 1, greater(-2 * lent, splat(0)));
            set_field(weights, i, greater(field(weights, i) - magnitude(lent), splat(0)));
            set_field(weights, j, greater(field(weights, j) - magnitude(lent), splat(0)));
        }
    }
}

static void draw_capacities(const pe_i_space *space, const float *importances, const float *traits,
                            float *weights) {
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        const floats reserve = RESERVE_SIZE * (float)(space->criteria - 1) *
                               exponential(RESERVE_SPREAD * field(traits + lane, RESERVE));
        floats claims[MOST_CRITERIA];
        for (size_t i = 0; i < space->criteria; i++) {
            claims[i] = reserve * field(importances + lane, i);
        }
        ask(space, importances + lane, traits + lane, weights + lane, claims);
        grant(space, importances + lane, claims, weights + lane);
    }
}

static void interactions(const pe_i_space *space, const double *feature_weights, double *table) {
    for (size_t i = 1; i < space->criteria; i++) {
        for (size_t j = 0; j < i; j++) {
            const double *pair = feature_weights + minimum_of(space, i, j);
            table[i * space->criteria + j] = table[j * space->criteria + i] = pair[0] - pair[1];
        }
    }
}

const pe_i_model PE_I_VARIANT(pe_i_choquet) = {
    .name = "Choquet",
    .max_criteria = MOST_CRITERIA,
    .compares_criteria = true,
    .fit = fit,
    .weight_map = shapley_map,
    .features = minima_and_maxima,
    .weights = draw_capacities,
    .appraise = appraise,
    .interactions = interactions,
};
