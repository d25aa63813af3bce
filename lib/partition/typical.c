#include "partition/typical.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "problem/people.h"

#include <math.h>

enum { SAMPLE = 256, JUDGES = 64 };

/* A row is an outlier this many times as far below the best row as the median row is. */
static const double FENCE = 8;

static double depth(const pe_i_space *space, const pe_i_groups *groups, size_t group) {
    double sum = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        sum += groups->coordinates[j] - groups->coordinates[group * space->criteria + j];
    }
    return sum / (double)space->criteria;
}

/* The groups come best first, so the outliers are the last. Those within a whole range of the
 * best stay in any case, since among rows of equal sums the median says nothing. */
static size_t ordinary_count(const pe_i_space *space, const pe_i_groups *groups) {
    const double fence = fmax(1, FENCE * depth(space, groups, (groups->count - 1) / 2));
    size_t count = groups->count;
    while (count > 2 && depth(space, groups, count - 1) > fence) {
        count--;
    }
    return count;
}

static double mean_variance(const pe_i_space *space, const pe_i_groups *groups,
                            const pe_i_people *judges) {
    const size_t ordinary = ordinary_count(space, groups);
    const size_t count = pe_i_min(ordinary, SAMPLE);
    double sums[JUDGES] = {0};
    double squares = 0;
    for (size_t s = 0; s < count; s++) {
        const uint32_t group = (uint32_t)((2 * (uint64_t)s + 1) * ordinary / (2 * count));
        float features[PE_I_MAX_FEATURES];
        float values[JUDGES];
        pe_i_groups_features(groups, space, &group, 1, features);
        pe_i_people_values(space, judges, features, 1, values);
        for (size_t i = 0; i < JUDGES; i++) {
            sums[i] += values[i];
            squares += (double)values[i] * values[i];
        }
    }
    return (squares - pe_i_dot(sums, sums, JUDGES) / (double)count) / (double)(count * JUDGES);
}

pe_status pe_i_typical_gap(const pe_i_space *space, const pe_i_groups *groups, int64_t seed,
                           double *out) {
    pe_i_random random = pe_i_random_stream(seed, PE_I_STREAM_GAP);
    pe_i_people judges = {0};
    PE_TRY(pe_i_people_create_few(space, JUDGES, &judges));
    const pe_status status = pe_i_people_draw(space, &random, &judges);
    if (status == PE_OK) {
        *out = fmax(sqrt(fmax(0, 2 * mean_variance(space, groups, &judges))), PE_I_SAME);
    }
    pe_i_people_release(&judges);
    return status;
}
