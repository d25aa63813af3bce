#include "base/noise.h"
#include "base/vector.h"
#include "geometry/sampling.h"
#include "problem/prior.h"
#include "session/adaptive/response.h"

/* The prior on habits, each a function of one standard normal. The logarithm of the noise, in
 * typical gaps, is so widely spread that over half of all people are all but exact. */
static const float MEDIAN_LOG_NOISE = -3.25F;
static const float LOG_NOISE_SPREAD = 3.4F;
static const float LEAST_LOG_NOISE = -10;
static const float MOST_LOG_NOISE = 0.85F;
static const float SLIPS_FROM = 0.55F;
static const float SLIP_SLOPE = 0.09F;
static const float LEAST_SLIP = 0.007F;
static const float MOST_SLIP = 0.3F;

/* Real people err less over small trade-offs. The size of one is the sum of weight * |difference|;
 * at the usual size, in typical gaps, this share of the blur does not depend on it. */
static const float USUAL_SIZE = 2.45F;
static const float FIXED_SHARE = 0.02F;

/* "About equal" means a gap within about this share of the trade-off. */
static const float EQUAL_WIDTH = 0.2F;

static const float FEWEST_LEFT = 0.2F; /* the effective share that one weighing must leave */
static const float ACCEPTANCE = 0.36F; /* that the stride is steered to */
static const float HABIT_STRIDE = 4;   /* answers pin habits down far less than weights */

enum { MOVES = 10 };

/* Vectors of people who face one fact together. A product of this many chances fits a float. */
enum { ABREAST = 4, FACTS_PER_LOGARITHM = 8 };

/* Where some people's numbers are. */
typedef struct crowd {
    float *latents, *weights, *habits;
} crowd;

static crowd crowd_from(const pe_i_belief *belief, size_t first) {
    return (crowd){belief->latents + first * belief->latent_count,
                   belief->people.weights + first * belief->people.feature_count,
                   belief->habits + first * PE_I_HABITS};
}

static void form_habits(float typical_gap, const float *normals, float *habits) {
    const floats log_noise = MEDIAN_LOG_NOISE + LOG_NOISE_SPREAD * field(normals, PE_I_BLUR);
    set_field(habits, PE_I_BLUR,
              exponential(2 * clamp(log_noise, LEAST_LOG_NOISE, MOST_LOG_NOISE)) *
                  (typical_gap * typical_gap));
    set_field(habits, PE_I_SLIP,
              clamp((field(normals, PE_I_SLIP) - SLIPS_FROM) * SLIP_SLOPE, LEAST_SLIP, MOST_SLIP));
}

static inline floats blur_at(const pe_i_belief *belief, const float *habits, floats size) {
    const float usual = USUAL_SIZE * belief->typical_gap;
    return field(habits, PE_I_BLUR) *
           (FIXED_SHARE + (1 - FIXED_SHARE) / (usual * usual) * size * size);
}

/* Gives `count` people the weights and habits that their latents stand for. */
static void embody(const pe_i_belief *belief, crowd people, size_t count, float *room) {
    const size_t latent_count = belief->latent_count;
    for (size_t i = 0; i < count; i += PE_I_BLOCK) {
        PE_I_VARIANT(pe_i_prior)
            .weights(belief->space, people.latents + i * latent_count,
                     people.weights + i * belief->people.feature_count, room);
    }
    for (size_t i = 0; i < count; i += LANES) {
        form_habits(belief->typical_gap,
                    people.latents + pe_i_lane(i, latent_count) +
                        (latent_count - PE_I_HABITS) * PE_I_BLOCK,
                    people.habits + pe_i_lane(i, PE_I_HABITS));
    }
}

static void draw(pe_i_belief *belief, float *room) {
    noise source = noise_start(&belief->random);
    for (size_t i = 0; i < belief->people.count; i += PE_I_BLOCK) {
        PE_I_VARIANT(pe_i_prior)
            .start(belief->space, &source, belief->latent_count, crowd_from(belief, i).latents,
                   room);
        embody(belief, crowd_from(belief, i), PE_I_BLOCK, room);
    }
}

/* The chance of a slate's answer, or of "about equal", for one vector of people. */
static floats chance_of_rare_fact(const pe_i_belief *belief, const pe_i_fact *fact,
                                  const float *weights, const float *habits) {
    floats size = {0};
    floats gaps[PE_MAX_SLATE - 1] = {{0}};
    for (size_t t = 0; t < fact->term_count; t++) {
        const pe_i_term *term = &belief->terms[fact->first_term + t];
        const floats weight = field(weights, term->feature);
        size += weight * term->size;
        UNROLLED
        for (size_t k = 0; k < PE_MAX_SLATE - 1; k++) {
            gaps[k] += weight * term->gaps[k];
        }
    }
    const floats slip = field(habits, PE_I_SLIP);
    const floats blur = blur_at(belief, habits, size);
    if (!fact->equal) {
        floats chances[PE_MAX_SLATE];
        chances_of_slate(gaps, fact->rows, blur, slip, chances);
        return chances[0];
    }
    /* Noise widens the bell and lowers it alike, or the answer would only speak for noise. */
    const floats own = EQUAL_WIDTH * size + 0.01F * belief->typical_gap;
    const floats width = own * own + blur;
    const floats gap_square = gaps[0] * gaps[0] + gaps[1] * gaps[1] + gaps[2] * gaps[2];
    const floats bell = width / (width + gap_square / (float)(fact->rows - 1));
    return slip / 4 + (1 - slip) * bell * bell * bell * own * inverse_root(width);
}

/* The chance of one fact for ABREAST vectors of people, from the one at `first`. */
static inline void face(const pe_i_belief *belief, const pe_i_fact *fact, crowd people,
                        size_t first, floats *chances) {
    const float *weights[ABREAST];
    const float *habits[ABREAST];
    UNROLLED
    for (size_t v = 0; v < ABREAST; v++) {
        weights[v] = people.weights + pe_i_lane(first + v * LANES, belief->people.feature_count);
        habits[v] = people.habits + pe_i_lane(first + v * LANES, PE_I_HABITS);
    }
    if (fact->equal || fact->rows > 2) {
        UNROLLED
        for (size_t v = 0; v < ABREAST; v++) {
            chances[v] = chance_of_rare_fact(belief, fact, weights[v], habits[v]);
        }
        return;
    }
    floats gaps[ABREAST] = {{0}};
    floats sizes[ABREAST] = {{0}};
    const pe_i_term *term = &belief->terms[fact->first_term];
    for (const pe_i_term *end = term + fact->term_count; term < end; term++) {
        UNROLLED
        for (size_t v = 0; v < ABREAST; v++) {
            const floats weight = field(weights[v], term->feature);
            gaps[v] += weight * term->gaps[0];
            sizes[v] += weight * term->size;
        }
    }
    UNROLLED
    for (size_t v = 0; v < ABREAST; v++) {
        const floats blur = blur_at(belief, habits[v], sizes[v]);
        chances[v] = chance_of_lead(gaps[v], blur, field(habits[v], PE_I_SLIP));
    }
}

static void chances_of(const pe_i_belief *belief, const pe_i_fact *fact, float *out) {
    for (size_t i = 0; i < belief->people.count; i += (size_t)ABREAST * LANES) {
        floats chances[ABREAST];
        face(belief, fact, crowd_from(belief, 0), i, chances);
        memcpy(out + i, chances, sizeof chances);
    }
}

/* Writes the masses times the chances to `power`, and gives their effective share. */
static float try_power(const pe_i_people *people, const float *logs, float power, float *mass,
                       float *total) {
    floats sum = {0};
    floats squares = {0};
    for (size_t i = 0; i < people->count; i += LANES) {
        const floats own = load(people->mass + i) * exponential(power * load(logs + i)) + 1e-18F;
        store(mass + i, own);
        sum += own;
        squares += own * own;
    }
    *total = lane_sum(sum);
    return *total * *total / (lane_sum(squares) * (float)people->count);
}

static float reweigh(pe_i_belief *belief) {
    pe_i_people *people = &belief->people;
    float logs[PE_I_MAX_PEOPLE] = {0};
    float mass[PE_I_MAX_PEOPLE];
    chances_of(belief, &belief->facts[belief->fact_count - 1], logs);
    for (size_t i = 0; i < people->count; i += LANES) {
        store(logs + i, logarithm(load(logs + i)));
    }
    float power = 1 - belief->last_power;
    float total = 0;
    float left = try_power(people, logs, power, mass, &total);
    while (left < FEWEST_LEFT && power > 0.125F) {
        power /= 2;
        left = try_power(people, logs, power, mass, &total);
    }
    for (size_t i = 0; i < people->count; i += LANES) {
        store(people->mass + i, load(mass + i) * (1 / total));
        store(belief->log_fit + i, load(belief->log_fit + i) + power * load(logs + i));
    }
    belief->last_power += power;
    return left;
}

/* The log-likelihood of the facts for a squad. */
static void fit_squad(const pe_i_belief *belief, crowd squad, float *out) {
    const size_t whole = belief->fact_count - (belief->last_power < 1);
    for (size_t i = 0; i < PE_I_SQUAD; i += (size_t)ABREAST * LANES) {
        floats sums[ABREAST] = {{0}};
        for (size_t from = 0, to = 0; from < belief->fact_count; from = to) {
            to = from == whole ? from + 1 : pe_i_min(from + FACTS_PER_LOGARITHM, whole);
            floats products[ABREAST] = {splat(1), splat(1), splat(1), splat(1)};
            for (size_t k = from; k < to; k++) {
                floats chances[ABREAST];
                face(belief, &belief->facts[k], squad, i, chances);
                UNROLLED
                for (size_t v = 0; v < ABREAST; v++) {
                    products[v] *= chances[v];
                }
            }
            UNROLLED
            for (size_t v = 0; v < ABREAST; v++) {
                sums[v] += logarithm(products[v]) * (from == whole ? belief->last_power : 1);
            }
        }
        memcpy(out + i, sums, sizeof sums);
    }
}

/* What a round of moves works with. */
typedef struct mover {
    pe_i_belief *belief;
    noise source;
    crowd proposed;
    const float *deck; /* standard normals, read from random places: far cheaper than fresh ones */
    float *room;
} mover;

/* Crank-Nicolson steps keep normals standard, and the walk keeps its points uniform, so a proposal
 * is accepted on its likelihood alone. That holds up in many dimensions. */
static void propose(mover *m, const float *latents) {
    pe_i_belief *belief = m->belief;
    const size_t count = belief->latent_count;
    const size_t walked = pe_i_prior_walked(belief->space);
    for (size_t i = 0; i < PE_I_SQUAD && walked > 0; i += PE_I_BLOCK) {
        float *points = m->proposed.latents + i * count;
        memcpy(points, latents + i * count, walked * PE_I_BLOCK * sizeof *points);
        PE_I_VARIANT(pe_i_walk).step(&belief->space->frame, &m->source, belief->stride / 2, points,
                                     m->room);
    }
    for (size_t l = walked; l < count; l++) {
        const uint64_t bits = pe_i_random_next(&belief->random);
        const float *fresh = m->deck + bits % PE_I_DECK;
        float stride = belief->stride * (l + PE_I_HABITS < count ? 1 : HABIT_STRIDE);
        stride = stride < 1 ? stride : 1;
        const float kept = sqrtf(1 - stride * stride);
        stride = bits >> 63 != 0 ? stride : -stride;
        UNROLLED
        for (size_t i = 0; i < PE_I_SQUAD; i += LANES) {
            const size_t at = pe_i_lane(i, count) + l * PE_I_BLOCK;
            store(m->proposed.latents + at, kept * load(latents + at) + stride * load(fresh + i));
        }
    }
}

/* Gives the share of the squad that moved. */
static float accept(mover *m, float *latents, float *log_fit) {
    const size_t count = m->belief->latent_count;
    float proposed_fit[PE_I_SQUAD];
    fit_squad(m->belief, m->proposed, proposed_fit);
    int moved = 0;
    for (size_t i = 0; i < PE_I_SQUAD; i += LANES) {
        const floats gain = load(proposed_fit + i) - load(log_fit + i);
        const ints taken = noise_uniform(&m->source) < exponential(gain);
        store(log_fit + i, choose(taken, load(proposed_fit + i), load(log_fit + i)));
        float *own = latents + pe_i_lane(i, count);
        const float *offered = m->proposed.latents + pe_i_lane(i, count);
        for (size_t l = 0; l < count; l++) {
            set_field(own, l, choose(taken, field(offered, l), field(own, l)));
        }
        moved += __builtin_popcount(true_lanes(taken));
    }
    return (float)moved / PE_I_SQUAD;
}

static void move(pe_i_belief *belief, float *room) {
    mover m = {.belief = belief, .source = noise_start(&belief->random), .deck = room};
    noise_fill_normal(&m.source, room, PE_I_DECK + PE_I_SQUAD);
    m.proposed.latents = room + PE_I_DECK + PE_I_SQUAD;
    m.proposed.weights = m.proposed.latents + PE_I_SQUAD * belief->latent_count;
    m.proposed.habits = m.proposed.weights + PE_I_SQUAD * belief->people.feature_count;
    m.room = m.proposed.habits + (size_t)PE_I_SQUAD * PE_I_HABITS;
    for (size_t first = 0; first < belief->people.count; first += PE_I_SQUAD) {
        const crowd squad = crowd_from(belief, first);
        float moved = 0;
        for (size_t round = 0; round < MOVES; round++) {
            propose(&m, squad.latents);
            embody(belief, m.proposed, PE_I_SQUAD, m.room);
            moved += accept(&m, squad.latents, belief->log_fit + first) / MOVES;
        }
        embody(belief, squad, PE_I_SQUAD, m.room);
        belief->stride = (float)pe_i_clamp(belief->stride * (1 + moved - ACCEPTANCE), 1e-4, 1);
    }
}

const pe_i_belief_kernel PE_I_VARIANT(pe_i_crowd) = {draw, chances_of, reweigh, move};
