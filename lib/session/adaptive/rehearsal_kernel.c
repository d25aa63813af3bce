/* Puts questions to every person of the belief, one question in each lane, and weighs what the
 * answers would teach: mostly about which row wins, and a little for a better recommendation. */
#include "base/vector.h"
#include "problem/value.h"
#include "session/adaptive/question.h"
#include "session/adaptive/response.h"

static const float VALUE_SHARE = 0.18F;

/* People are rehearsed as noisier than believed, and as no surer of small trade-offs. Otherwise the
 * exact among them would choose questions too fine for the others. The added noise, in typical
 * gaps, fades as the winner emerges. */
static const float BLUR_FACTOR = 1.85F;
static const float ADDED_NOISE = 0.38F;

enum { ABREAST = 4, OTHERS = PE_MAX_SLATE - 1 };

/* The leaders that might take the recommendation's place, as each person sees them. */
enum { RIVALS = 8 };
typedef struct rivalry {
    float leads[RIVALS * PE_I_MAX_PEOPLE]; /* [rival][person] */
    float mean_leads[RIVALS];
} rivalry;

/* The last answer's sums are left out: they are what the others leave of the whole. */
typedef struct tallies {
    floats joint[OTHERS][PE_I_POOL]; /* the mass that gives an answer and has a winner */
    floats leads[OTHERS][RIVALS];    /* the sum of mass * chance of the answer * rival's lead */
} tallies;

static void size_up_rivals(const pe_i_stage *stage, rivalry *rivals) {
    const pe_i_pool *pool = stage->pool;
    const size_t width = stage->belief->people.feature_count;
    for (size_t r = 0; r < RIVALS; r++) {
        const size_t row = stage->leaders[pe_i_min(r + 1, pool->count - 1)];
        for (size_t f = 0; f < width; f++) {
            stage->room[r * width + f] =
                pool->features[row * width + f] - pool->features[pool->recommended * width + f];
        }
        rivals->mean_leads[r] = pool->scores[row] - pool->scores[pool->recommended];
    }
    PE_I_VARIANT(pe_i_value).values(&stage->belief->people, stage->room, RIVALS, rivals->leads);
}

/* gaps[other row][feature] is the first row's lead. */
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
static inline void count_answer(const pe_i_stage *stage, const rivalry *rivals, size_t first,
                                const floats *said, floats *joint, floats *leads) {
    const pe_i_people *people = &stage->belief->people;
    UNROLLED
    for (size_t i = 0; i < ABREAST; i++) {
        const floats mass = said[i * PE_MAX_SLATE] * people->mass[first + i];
        joint[stage->pool->verdict.winners[first + i]] += mass;
        UNROLLED
        for (size_t r = 0; r < RIVALS; r++) {
            leads[r] += mass * rivals->leads[r * people->count + first + i];
        }
    }
}

/* Always inlined, so that pairs get a copy with no loop over the rows. */
__attribute__((always_inline)) static inline void poll(const pe_i_stage *stage,
                                                       const rivalry *rivals, const floats *gaps,
                                                       size_t others, tallies *t) {
    const pe_i_belief *belief = stage->belief;
    const size_t width = belief->people.feature_count;
    const float open = 1 - (float)stage->pool->verdict.chance;
    const float added = ADDED_NOISE * belief->typical_gap * open * open * open;
    floats leads[OTHERS][RIVALS] = {{{0}}};
    memset(t->joint, 0, others * sizeof *t->joint);
    for (size_t first = 0; first < belief->people.count; first += ABREAST) {
        const float *weights = belief->people.weights + pe_i_lane(first, width);
        const float *habits = belief->habits + pe_i_lane(first, PE_I_HABITS);
        floats seen[ABREAST * PE_MAX_SLATE];
        floats said[ABREAST * PE_MAX_SLATE];
        for (size_t k = 0; k < others; k++) {
            perceive(gaps + k * width, weights, width, seen + k);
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
            count_answer(stage, rivals, first, said + k, t->joint[k], leads[k]);
        }
    }
    memcpy(t->leads, leads, others * sizeof *leads);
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

/* The share of the regret that the answer is expected to remove, by a switch to a rival. */
static floats improvement(const pe_i_stage *stage, const rivalry *rivals, const tallies *t,
                          size_t others) {
    floats gains[PE_MAX_SLATE] = {{0}};
    for (size_t r = 0; r < RIVALS; r++) {
        floats rest = splat(rivals->mean_leads[r]);
        for (size_t k = 0; k < others; k++) {
            gains[k] = greater(gains[k], t->leads[k][r]);
            rest -= t->leads[k][r];
        }
        gains[others] = greater(gains[others], rest);
    }
    const float regret = (float)stage->pool->verdict.regret + 1e-5F * stage->belief->typical_gap;
    return (gains[0] + gains[1] + gains[2] + gains[3]) / regret;
}

static void rehearse(const pe_i_stage *stage, const pe_i_slate *slates, size_t count, size_t size,
                     float *worth) {
    const size_t others = size - 1;
    floats *gaps = (floats *)stage->room;
    rivalry rivals;
    size_up_rivals(stage, &rivals);
    for (size_t first = 0; first < count; first += LANES) {
        tallies t;
        lay_out(stage->pool, stage->belief->people.feature_count, slates + first, count - first,
                others, gaps);
        if (others == 1) {
            poll(stage, &rivals, gaps, 1, &t);
        } else {
            poll(stage, &rivals, gaps, others, &t);
        }
        store(worth + first, (1 - VALUE_SHARE) * information(stage->pool, &t, others) +
                                 VALUE_SHARE * improvement(stage, &rivals, &t, others));
    }
}

const pe_i_rehearsal_kernel PE_I_VARIANT(pe_i_rehearsal) = {rehearse};
