/* Puts questions to every person of the belief, one question in each lane, and weighs what the
 * answers would teach. */
#include "base/vector.h"
#include "session/adaptive/question.h"
#include "session/adaptive/response.h"

static const float FOR_WINNER = 0.85F;
static const float FOR_VALUE = 0.15F;
static const float FOR_SPREAD = 0.0F;
static const float FOR_ALL = 0.0F;

enum { ABREAST = 4, OTHERS = PE_MAX_SLATE - 1 };

/* The last answer's sums are left out: they are what the others leave of the whole. */
typedef struct tallies {
    floats joint[OTHERS][PE_I_POOL]; /* the mass that gives an answer and has a winner */
    floats *gaps;                    /* [feature][size]: the range, then the first row's leads */
    floats *moments;                 /* [answer][feature]: the sum of mass * chance * weight */
    floats purity;
} tallies;

static void lay_out(const pe_i_pool *pool, size_t width, const pe_i_slate *slates, size_t count,
                    size_t size, floats *gaps) {
    for (size_t lane = 0; lane < LANES; lane++) {
        const uint32_t *rows = slates[pe_i_min(lane, count - 1)].rows;
        for (size_t k = 1; k < size; k++) {
            for (size_t f = 0; f < width; f++) {
                gaps[f * size + k][lane] =
                    pool->features[rows[0] * width + f] - pool->features[rows[k] * width + f];
            }
        }
    }
    for (floats *own = gaps; own < gaps + width * size; own += size) {
        floats most = {0};
        floats least = {0};
        for (size_t k = 1; k < size; k++) {
            most = greater(most, own[k]);
            least = lesser(least, own[k]);
        }
        own[0] = most - least;
    }
}

/* Inlined for each size, so that its loops unroll. */
__attribute__((always_inline)) static inline void poll(const pe_i_stage *stage, size_t size,
                                                       tallies *t) {
    const pe_i_people *people = &stage->belief->people;
    const size_t width = people->feature_count;
    const floats *restrict gaps = t->gaps;
    floats *restrict moments = t->moments;
    floats purity = {0};
    for (size_t first = 0; first < people->count; first += ABREAST) {
        const float *weights = people->weights + pe_i_lane(first, width);
        const float *habits = stage->belief->habits + pe_i_lane(first, PE_I_HABITS);
        floats seen[ABREAST][PE_MAX_SLATE] = {{{0}}};
        for (size_t f = 0; f < width; f++) {
            UNROLLED
            for (size_t i = 0; i < ABREAST; i++) {
                UNROLLED
                for (size_t k = 0; k < size; k++) {
                    seen[i][k] += gaps[f * size + k] * weights[f * PE_I_BLOCK + i];
                }
            }
        }
        floats said[ABREAST][PE_MAX_SLATE];
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            const floats slip = splat(habits[(size_t)PE_I_SLIP * PE_I_BLOCK + i]);
            const floats blur =
                blur_of(splat(habits[(size_t)PE_I_FIXED_BLUR * PE_I_BLOCK + i]),
                        splat(habits[(size_t)PE_I_GROWING_BLUR * PE_I_BLOCK + i]), seen[i][0]);
            if (size == 2) {
                said[i][0] = chance_of_lead(seen[i][1], blur, slip);
                purity += said[i][0] * said[i][0] * people->mass[first + i];
            } else {
                chances_of_slate(&seen[i][1], size, blur, slip, said[i]);
            }
            UNROLLED
            for (size_t k = 0; k + 1 < size; k++) {
                said[i][k] *= people->mass[first + i];
                t->joint[k][stage->pool->verdict.winners[first + i]] += said[i][k];
            }
        }
        for (size_t f = 0; f < width; f++) {
            UNROLLED
            for (size_t k = 0; k + 1 < size; k++) {
                floats sum = {0};
                UNROLLED
                for (size_t i = 0; i < ABREAST; i++) {
                    sum += said[i][k] * weights[f * PE_I_BLOCK + i];
                }
                moments[k * width + f] += sum;
            }
        }
    }
    t->purity = purity;
}

static floats surprise(floats mass) {
    const floats positive = greater(mass, splat(1e-12F));
    return -positive * logarithm(positive);
}

/* The share of the doubt about the winner that the answer removes. Gives each answer's chance. */
static floats information(const pe_i_pool *pool, const tallies *t, size_t size, floats *chances) {
    floats doubt = {0};
    floats joint_doubt = {0};
    for (size_t row = 0; row < pool->count; row++) {
        if (pool->chances[row] > 0) {
            floats rest = splat(pool->chances[row]);
            doubt += surprise(rest);
            for (size_t k = 0; k < size; k++) {
                const floats part = k + 1 < size ? t->joint[k][row] : rest;
                rest -= part;
                chances[k] += part;
                joint_doubt += surprise(part);
            }
        }
    }
    floats gained = doubt - joint_doubt;
    for (size_t k = 0; k < size; k++) {
        gained += surprise(chances[k]);
    }
    return gained / (doubt + 1e-3F);
}

static floats judge(const pe_i_stage *stage, const tallies *t, size_t size) {
    const pe_i_pool *pool = stage->pool;
    const size_t width = stage->belief->people.feature_count;
    floats chances[PE_MAX_SLATE] = {{0}};
    const floats learned = information(pool, t, size, chances);

    const float *recommended = pool->features + pool->recommended * width;
    floats gains[PE_MAX_SLATE] = {{0}};
    floats sums[PE_MAX_SLATE] = {{0}};
    floats squares[PE_MAX_SLATE] = {{0}};
    float total = 1e-20F;
    for (size_t l = 0; l < stage->leader_count; l++) {
        const size_t row = stage->leaders[l];
        const float lead = pool->scores[row] - pool->scores[pool->recommended];
        floats rest = splat(lead);
        total += pool->chances[row];
        for (size_t k = 0; k < size; k++) {
            floats part = k + 1 < size ? splat(0) : rest;
            for (size_t f = 0; f < width && k + 1 < size; f++) {
                part +=
                    t->moments[k * width + f] * (pool->features[row * width + f] - recommended[f]);
            }
            rest -= part;
            gains[k] = greater(gains[k], part);
            const floats shift = part - chances[k] * lead;
            sums[k] += shift * pool->chances[row];
            squares[k] += shift * shift * pool->chances[row];
        }
    }
    floats gain = {0};
    floats spread = {0};
    for (size_t k = 0; k < size; k++) {
        gain += gains[k];
        spread += (squares[k] - sums[k] * sums[k] / total) / (total * (chances[k] + 1e-6F));
    }
    const float regret = (float)pool->verdict.regret + 1e-5F * stage->belief->typical_gap;
    const floats all = size == 2 ? 4 * (t->purity - chances[0] * chances[0]) : splat(0);
    return FOR_WINNER * learned + FOR_VALUE * gain / regret +
           FOR_SPREAD * square_root(greater(spread, splat(0))) / regret + FOR_ALL * all;
}

static void rehearse(const pe_i_stage *stage, const pe_i_slate *slates, size_t count, size_t size,
                     float *worth) {
    const size_t width = stage->belief->people.feature_count;
    tallies t;
    t.gaps = (floats *)stage->room;
    t.moments = t.gaps + size * width;
    for (size_t first = 0; first < count; first += LANES) {
        lay_out(stage->pool, width, slates + first, count - first, size, t.gaps);
        memset(t.moments, 0, (size - 1) * width * sizeof(floats));
        memset(t.joint, 0, (size - 1) * sizeof *t.joint);
        if (size == 2) {
            poll(stage, 2, &t);
        } else if (size == 3) {
            poll(stage, 3, &t);
        } else {
            poll(stage, 4, &t);
        }
        store(worth + first, judge(stage, &t, size));
    }
}

const pe_i_rehearsal_kernel PE_I_VARIANT(pe_i_rehearsal) = {rehearse};
