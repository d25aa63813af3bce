/* The additive model: value = the sum of importance * curve, with a curve for each criterion.
 *
 * A coordinate is a row's position along its criterion's segments (curves.h), from 0 to 1. The
 * prior mixes three kinds of taste: straight lines; smooth bends, mostly of diminishing returns;
 * and a limit, such as a budget, past which value falls steeply. */
#include "base/simd.h"
#include "base/vector.h"
#include "problem/curves.h"
#include "problem/stairs.h"

/* The traits of a person as a whole, and then those for each criterion. */
enum { CURVED, SHARED_BEND, SHARED_TRAITS };
enum { BEND, TWIST, LIMIT_PLACE, LIMIT_FORCE, TRAITS_EACH };

/* About one person in six is straight, and most of the others fully curved. */
static const float CURVED_FROM = -1;
static const float CURVED_RATE = 1.5F;

/* The logarithm of a curve's slope falls by its bend over the core, down to WORST_PLACE, and rises
 * by its twist towards both ends. */
static const float BEND_MEAN = 2.2F;
static const float BEND_SHARED = 0.7F;
static const float BEND_OWN = 1.3F;
static const float TWIST_SIZE = 0.8F;
static const float WORST_PLACE = -0.7F;

/* About one criterion in five has a limit. Its force is in units of all other value; its width and
 * slope go by the share of the rows. */
static const float LIMIT_FROM = 0.85F;
static const float LIMIT_RATE = 3;
static const float LIMIT_MOST = 1.5F;
static const float LIMIT_WIDTH = 0.08F;
static const float LIMIT_SLOPE = 1.4F;

static pe_status fit(pe_i_space *space) {
    space->trait_count = SHARED_TRAITS + TRAITS_EACH * space->criteria;
    return pe_i_curves_fit(space);
}

static void positions(const pe_i_space *space, double *utilities) {
    const pe_i_curve *curve = space->detail;
    for (size_t j = 0; j < space->criteria; j++, curve++) {
        size_t k = 0;
        for (size_t inner = 1; inner < curve->segments; inner++) {
            k += utilities[j] >= curve->knots[inner];
        }
        const double climbed =
            (utilities[j] - curve->knots[k]) / (curve->knots[k + 1] - curve->knots[k]);
        utilities[j] = ((double)k + pe_i_clamp(climbed, -1e6, 1e6)) / (double)curve->segments;
    }
}

static void sum_by_criterion(const pe_i_space *space, double *map) {
    const pe_i_curve *curves = space->detail;
    for (size_t j = 0, f = 0; j < space->criteria; j++) {
        for (size_t k = 0; k < curves[j].segments; k++) {
            map[j * space->feature_count + f++] = 1;
        }
    }
}

static void climbed_segments(const pe_i_space *space, const float *coordinates, size_t count,
                             float *features) {
    const pe_i_curve *curves = space->detail;
    const float *const end = features + count * space->feature_count;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < space->criteria; j++) {
            const size_t segments = curves[j].segments;
            const float position = *coordinates++ * (float)segments;
            /* A whole vector may spill into later features, which are then written over. */
            for (size_t k = 0; k < segments; k += LANES) {
                const floats climbed = clamp(position - (float)k - lane_numbers(), 0, 1);
                if (features + k + LANES <= end) {
                    store(features + k, climbed);
                } else {
                    memcpy(features + k, &climbed, (size_t)(end - features - k) * sizeof(float));
                }
            }
            /* Beyond the range, the outer segments run on. */
            if (position < 0) {
                features[0] = position;
            } else if (position > (float)segments) {
                features[segments - 1] = position - (float)(segments - 1);
            }
            features += segments;
        }
    }
}

/* Writes the rise of a smooth curve over each segment, and gives the swing that the criterion's
 * importance is to stand for: the whole range if the person is straight, the core if curved. */
static floats smooth_rises(const pe_i_curve *curve, floats curved, floats bend, floats twist,
                           floats *rises) {
    floats whole = {0};
    floats core = {0};
    for (size_t k = 0; k < curve->segments; k++) {
        const float place = curve->places[k] > WORST_PLACE ? curve->places[k] : WORST_PLACE;
        const float off_centre = curve->ranks[k] + curve->ranks[k + 1] - 1;
        const floats log_slope = twist * (off_centre * off_centre) - bend * place;
        rises[k] = exponential(lesser(log_slope, splat(4))) * curve->lengths[k];
        whole += rises[k];
        core += rises[k] * curve->core_shares[k];
    }
    return whole + curved * (core - whole) + 1e-12F;
}

/* The value lost at `rank` to a limit at `place`: steep at first, then steady. */
static floats shortfall(floats place, float rank) {
    const floats past = greater(place - rank, splat(0));
    return past / (past + LIMIT_WIDTH) + LIMIT_SLOPE * past;
}

/* Writes one criterion's feature weights, on the scale of its importance, and gives their sum. */
static floats draw_curve(const pe_i_curve *curve, floats importance, const float *person,
                         const float *traits, float *weights) {
    const floats curved = clamp((field(person, CURVED) - CURVED_FROM) * CURVED_RATE, 0, 1);
    const floats bend =
        BEND_MEAN + BEND_SHARED * field(person, SHARED_BEND) + BEND_OWN * field(traits, BEND);
    floats rises[PE_I_MAX_SEGMENTS];
    const floats scale =
        importance / smooth_rises(curve, curved, curved * bend,
                                  curved * TWIST_SIZE * field(traits, TWIST), rises);

    const floats place = normal_share(field(traits, LIMIT_PLACE));
    const floats force =
        clamp((field(traits, LIMIT_FORCE) - LIMIT_FROM) * LIMIT_RATE, 0, LIMIT_MOST);
    floats lost = shortfall(place, curve->ranks[0]);
    floats sum = {0};
    for (size_t k = 0; k < curve->segments; k++) {
        const floats lost_above = shortfall(place, curve->ranks[k + 1]);
        const floats weight = rises[k] * scale + force * greater(lost - lost_above, splat(0));
        set_field(weights, k, weight);
        sum += weight;
        lost = lost_above;
    }
    return sum;
}

static void rescale(float *weights, size_t count, floats factor) {
    for (size_t f = 0; f < count; f++) {
        set_field(weights, f, field(weights, f) * factor);
    }
}

/* Tails and limits add to a criterion's swing. That raises its importance, unless constraints
 * speak of the importances: then each curve is fitted into the importance that was drawn. */
static void draw_curves(const pe_i_space *space, const float *importances, const float *traits,
                        float *weights) {
    const pe_i_curve *curves = space->detail;
    const bool fixed = pe_i_space_is_constrained(space);
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        floats total = {0};
        float *next = weights + lane;
        for (size_t j = 0; j < space->criteria; j++) {
            const floats importance = field(importances + lane, j);
            const float *own = traits + lane + (SHARED_TRAITS + TRAITS_EACH * j) * PE_I_BLOCK;
            const floats swing = draw_curve(&curves[j], importance, traits + lane, own, next);
            if (fixed) {
                rescale(next, curves[j].segments, importance / (swing + 1e-30F));
            }
            total += swing;
            next += curves[j].segments * PE_I_BLOCK;
        }
        if (!fixed) {
            rescale(weights + lane, space->feature_count, 1 / total);
        }
    }
}

/* The largest share of the table that lies between two rows on a finely graded criterion, such as
 * a price. A few grades are easily taken in from end to end. */
static float distance(const pe_i_space *space, const float *first, const float *second) {
    enum { FINELY_GRADED = 12 };
    const pe_i_curve *curves = space->detail;
    float largest = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        const float apart = curves[j].segments >= FINELY_GRADED ? fabsf(first[j] - second[j]) : 0;
        largest = apart > largest ? apart : largest;
    }
    return largest < 1 ? largest : 1;
}

const pe_i_model PE_I_VARIANT(pe_i_additive) = {
    .name = "additive",
    .max_criteria = PE_MAX_CRITERIA,
    .always_scaled = true,
    .fit = fit,
    .coordinates = positions,
    .weight_map = sum_by_criterion,
    .features = climbed_segments,
    .weights = draw_curves,
    .distance = distance,
    .appraise = PE_I_VARIANT(pe_i_stairs_appraise),
    .tabulate = PE_I_VARIANT(pe_i_stairs_tabulate),
};
