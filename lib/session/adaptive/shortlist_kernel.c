/* The cheap score treats the belief as Gaussian, with the covariance of a few witnesses. A pair is
 * good if its answer is in doubt, and its gap moves together with the gaps among the leaders. */
#include "base/simd.h"
#include "base/vector.h"
#include "problem/value.h"
#include "session/adaptive/question.h"

static const float DOUBT = 0.8F; /* how fast a pair's worth falls as its answer grows certain */
static const float NOISE = 0.7F; /* assumed, in typical gaps, while the winner is wide open */

/* Each table has a column for each row of the pool. */
typedef struct moments {
    float deviations[PE_I_WITNESSES][PE_I_POOL]; /* so scaled that their products are covariances */
    float levers[PE_I_LEADERS][PE_I_POOL];       /* covariance with each leader's lead */
    float variances[PE_I_POOL];
    float lever_squares[PE_I_POOL];
    float means[PE_I_POOL];
    float blur;
} moments;

static void hear_witnesses(const pe_i_stage *stage, moments *m) {
    const pe_i_people *people = &stage->belief->people;
    const pe_i_pool *pool = stage->pool;
    const size_t width = people->feature_count;
    uint32_t picks[PE_I_WITNESSES];
    pe_i_people witnesses = {
        .count = PE_I_WITNESSES, .feature_count = width, .weights = stage->room};
    pe_i_people_pick(people, 0.5, PE_I_WITNESSES, picks);
    for (size_t s = 0; s < PE_I_WITNESSES; s++) {
        const float *weights = people->weights + pe_i_lane(picks[s], width);
        for (size_t f = 0; f < width; f++) {
            witnesses.weights[pe_i_lane(s, width) + f * PE_I_BLOCK] =
                (weights[f * PE_I_BLOCK] - pool->mean[f]) / sqrtf(PE_I_WITNESSES);
        }
    }
    float values[PE_I_POOL][PE_I_WITNESSES];
    PE_I_VARIANT(pe_i_value).values(&witnesses, pool->features, pool->count, values[0]);
    /* Measured from the recommendation, which keeps small differences from drowning. */
    for (size_t k = 0; k < pe_i_whole_blocks(pool->count); k++) {
        const size_t row = k < pool->count ? k : pool->recommended;
        for (size_t s = 0; s < PE_I_WITNESSES; s++) {
            m->deviations[s][k] = values[row][s] - values[pool->recommended][s];
        }
        m->means[k] = pool->scores[row];
    }
}

static void find_levers(const pe_i_stage *stage, moments *m) {
    const pe_i_pool *pool = stage->pool;
    float leads[PE_I_LEADERS][PE_I_WITNESSES] = {{0}};
    for (size_t s = 0; s < PE_I_WITNESSES; s++) {
        float centre = 0;
        float total = 1e-20F;
        for (size_t l = 0; l < pe_i_min(pool->count, PE_I_LEADERS); l++) {
            centre += pool->chances[stage->leaders[l]] * m->deviations[s][stage->leaders[l]];
            total += pool->chances[stage->leaders[l]];
        }
        for (size_t l = 0; l < pe_i_min(pool->count, PE_I_LEADERS); l++) {
            leads[l][s] = (m->deviations[s][stage->leaders[l]] - centre / total) *
                          sqrtf(pool->chances[stage->leaders[l]] + 1e-5F);
        }
    }
    for (size_t k = 0; k < pool->count; k += LANES) {
        floats levers[PE_I_LEADERS] = {{0}};
        floats variance = {0};
        for (size_t s = 0; s < PE_I_WITNESSES; s++) {
            const floats deviation = load(&m->deviations[s][k]);
            variance += deviation * deviation;
            UNROLLED
            for (size_t l = 0; l < PE_I_LEADERS; l++) {
                levers[l] += deviation * leads[l][s];
            }
        }
        floats squares = {0};
        UNROLLED
        for (size_t l = 0; l < PE_I_LEADERS; l++) {
            store(&m->levers[l][k], levers[l]);
            squares += levers[l] * levers[l];
        }
        store(m->variances + k, variance);
        store(m->lever_squares + k, squares);
    }
}

enum { ABREAST = 4 };

/* The products of the columns from `a` with the vector of columns at `b`. */
static inline void products(const float (*table)[PE_I_POOL], size_t rows, size_t a, size_t b,
                            floats *out) {
    for (size_t s = 0; s < rows; s++) {
        const floats column = load(&table[s][b]);
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            out[i] += column * table[s][a + i];
        }
    }
}

static void match_vector(const pe_i_stage *stage, const moments *m, size_t b, uint32_t *partners,
                         float *scores) {
    const words own_bit = 1U << __builtin_convertvector(lane_numbers(), words);
    const size_t end = pe_i_min(b + LANES, stage->pool->count); /* each pair is met once */
    floats best = splat(-1);
    ints partner = {0};
    for (size_t from = 0; from < end; from += ABREAST) {
        floats covariances[ABREAST] = {{0}};
        floats overlaps[ABREAST] = {{0}};
        products(m->deviations, PE_I_WITNESSES, from, b, covariances);
        products(m->levers, PE_I_LEADERS, from, b, overlaps);
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            const size_t a = from + i;
            const floats variance = m->variances[a] + load(m->variances + b) - 2 * covariances[i];
            const floats leverage =
                m->lever_squares[a] + load(m->lever_squares + b) - 2 * overlaps[i];
            const floats precision = 1 / (greater(variance, splat(0)) + m->blur);
            const floats lead = m->means[a] - load(m->means + b);
            const floats score = stage->appeal[a] * load(stage->appeal + b) *
                                 greater(leverage, splat(0)) * precision *
                                 exponential(greater(-DOUBT * lead * lead * precision, splat(-30)));
            const uint32_t retired =
                a < end ? stage->retired.bits[a][b / 32] >> b % 32 : UINT32_MAX;
            const ints better = (score > best) & ((retired & own_bit) == 0);
            best = choose(better, score, best);
            partner = choose_ints(better, (ints){0} + (int32_t)a, partner);
        }
    }
    store(scores + b, best);
    memcpy(partners + b, &partner, sizeof partner);
}

static void match(const pe_i_stage *stage, uint32_t *partners, float *scores) {
    const float noise_left =
        NOISE * stage->belief->typical_gap * (1.01F - (float)stage->pool->verdict.chance);
    moments m;
    m.blur = noise_left * noise_left;
    hear_witnesses(stage, &m);
    find_levers(stage, &m);
    for (size_t b = 0; b < stage->pool->count; b += LANES) {
        match_vector(stage, &m, b, partners, scores);
    }
}

const pe_i_shortlist_kernel PE_I_VARIANT(pe_i_shortlist) = {match};
