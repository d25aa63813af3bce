/* Puts questions to every person of the belief, one question in each lane, and weighs what the
 * answers would teach: mostly about which row wins, and a little for a better recommendation. */
#include "base/vector.h"
#include "session/adaptive/question.h"
#include "session/adaptive/response.h"

static const float VALUE_SHARE = 0.14F;

/* People are rehearsed as noisier than believed, and as no surer of small trade-offs. Otherwise the
 * exact among them would choose questions too fine for the others. The added noise, in typical
 * gaps, fades as the winner emerges. */
static const float BLUR_FACTOR = 1.85F;
static const float ADDED_NOISE = 0.38F;

enum { ABREAST = 4, OTHERS = PE_MAX_SLATE - 1 };

/* The last answer's sums are left out: they are what the others leave of the whole. */
typedef struct tallies {
    floats joint[OTHERS][PE_I_POOL]; /* the mass that gives an answer and has a winner */
    floats *gaps;                    /* [other row][feature]: the first row's lead */
    floats *moments;                 /* [answer][feature]: the sum of mass * chance * weight */
} tallies;

static void lay_out(const pe_i_pool *pool, size_t width, const pe_i_slate *slates, size_t count,
                    size_t others, floats *gaps) {
    for (size_t lane = 0; lane < LANES; lane++) {
        const uint32_t *rows = slates[pe_i_min(lane, count - 1)].rows;
        for (size_t k = 0; k < others; k++) {
            for (size_t f = 0; f < width; f++) {
                gaps[k * width + f][lane] =
                    pool->features[rows[0] * width + f] - pool->features[rows[k + 1] * width + f];
            }
        }
    }
}

/* How ABREAST people, from the one at `weights`, see one gap. */
static inline void perceive(const floats *gaps, const float *weights, size_t width, floats *seen) {
    floats sums[ABREAST] = {{0}};
    for (size_t f = 0; f < width; f++) {
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            sums[i] += gaps[f] * weights[f * PE_I_BLOCK + i];
        }
    }
    UNROLLED
    for (size_t i = 0; i < ABREAST; i++) {
        seen[i * PE_MAX_SLATE] = sums[i];
    }
}

/* Adds the same people's chances of one answer to its tallies. */
static inline void count_answer(const pe_i_stage *stage, size_t first, const float *weights,
                                const floats *said, floats *joint, floats *moments) {
    const pe_i_people *people = &stage->belief->people;
    const size_t width = people->feature_count;
    floats mass[ABREAST];
    UNROLLED
    for (size_t i = 0; i < ABREAST; i++) {
        mass[i] = said[i * PE_MAX_SLATE] * people->mass[first + i];
        joint[stage->pool->verdict.winners[first + i]] += mass[i];
    }
    for (size_t f = 0; f < width; f++) {
        floats sum = moments[f];
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            sum += mass[i] * weights[f * PE_I_BLOCK + i];
        }
        moments[f] = sum;
    }
}

/* Always inlined, so that pairs get a copy with no loop over the rows. */
__attribute__((always_inline)) static inline void poll(const pe_i_stage *stage, size_t others,
                                                       tallies *t) {
    const pe_i_belief *belief = stage->belief;
    const size_t width = belief->people.feature_count;
    const float open = 1 - (float)stage->pool->verdict.chance;
    const float added = ADDED_NOISE * belief->typical_gap * open * open * open;
    for (size_t first = 0; first < belief->people.count; first += ABREAST) {
        const float *weights = belief->people.weights + pe_i_lane(first, width);
        const float *habits = belief->habits + pe_i_lane(first, PE_I_HABITS);
        floats seen[ABREAST * PE_MAX_SLATE];
        floats said[ABREAST * PE_MAX_SLATE];
        for (size_t k = 0; k < others; k++) {
            perceive(t->gaps + k * width, weights, width, seen + k);
        }
        UNROLLED
        for (size_t i = 0; i < ABREAST; i++) {
            const floats slip = splat(habits[(size_t)PE_I_SLIP * PE_I_BLOCK + i]);
            const floats blur =
                BLUR_FACTOR * splat(habits[(size_t)PE_I_BLUR * PE_I_BLOCK + i]) + added * added;
            if (others == 1) {
                said[i * PE_MAX_SLATE] = chance_of_lead(seen[i * PE_MAX_SLATE], blur, slip);
            } else {
                chances_of_slate(seen + i * PE_MAX_SLATE, others + 1, blur, slip,
                                 said + i * PE_MAX_SLATE);
            }
        }
        for (size_t k = 0; k < others; k++) {
            count_answer(stage, first, weights, said + k, t->joint[k], t->moments + k * width);
        }
    }
}

static floats surprise(floats mass) {
    const floats positive = greater(mass, splat(1e-12F));
    return -positive * logarithm(positive);
}

/* The share of the doubt about the winner that the answer is expected to remove. */
static floats information(const pe_i_pool *pool, const tallies *t, size_t others) {
    floats answers[PE_MAX_SLATE] = {{0}};
    floats doubt = {0};
    floats joint_doubt = {0};
    for (size_t row = 0; row < pool->count; row++) {
        if (pool->chances[row] > 0) {
            floats rest = splat(pool->chances[row]);
            doubt += surprise(rest);
            for (size_t k = 0; k <= others; k++) {
                const floats part = k < others ? t->joint[k][row] : rest;
                rest -= part;
                answers[k] += part;
                joint_doubt += surprise(part);
            }
        }
    }
    floats gained = doubt - joint_doubt;
    for (size_t k = 0; k <= others; k++) {
        gained += surprise(answers[k]);
    }
    return gained / (doubt + 1e-3F);
}

/* The share of the regret that the answer is expected to remove, by a switch to another leader. */
static floats improvement(const pe_i_stage *stage, const tallies *t, size_t others) {
    const pe_i_pool *pool = stage->pool;
    const size_t width = stage->belief->people.feature_count;
    const float *recommended = pool->features + pool->recommended * width;
    floats gains[PE_MAX_SLATE] = {{0}};
    for (size_t l = 0; l < pe_i_min(pool->count, PE_I_LEADERS); l++) {
        const float *leader = pool->features + stage->leaders[l] * width;
        floats rest = splat(pool->scores[stage->leaders[l]] - pool->scores[pool->recommended]);
        for (size_t k = 0; k < others; k++) {
            floats part = {0};
            for (size_t f = 0; f < width; f++) {
                part += t->moments[k * width + f] * (leader[f] - recommended[f]);
            }
            gains[k] = greater(gains[k], part);
            rest -= part;
        }
        gains[others] = greater(gains[others], rest);
    }
    const float regret = (float)pool->verdict.regret + 1e-5F * stage->belief->typical_gap;
    return (gains[0] + gains[1] + gains[2] + gains[3]) / regret;
}

static void rehearse(const pe_i_stage *stage, const pe_i_slate *slates, size_t count, size_t size,
                     float *worth) {
    const size_t width = stage->belief->people.feature_count;
    const size_t others = size - 1;
    tallies t;
    t.gaps = (floats *)stage->room;
    t.moments = t.gaps + others * width;
    for (size_t first = 0; first < count; first += LANES) {
        lay_out(stage->pool, width, slates + first, count - first, others, t.gaps);
        memset(t.moments, 0, others * width * sizeof(floats));
        memset(t.joint, 0, others * sizeof *t.joint);
        if (others == 1) {
            poll(stage, 1, &t);
        } else {
            poll(stage, others, &t);
        }
        store(worth + first, (1 - VALUE_SHARE) * information(stage->pool, &t, others) +
                                 VALUE_SHARE * improvement(stage, &t, others));
    }
}

const pe_i_rehearsal_kernel PE_I_VARIANT(pe_i_rehearsal) = {rehearse};
