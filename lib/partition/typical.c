#include "partition/typical.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"
#include "problem/people.h"

#include <math.h>

enum { SAMPLE = 256, JUDGES = 64 };

/* A row is an outlier this many times as far below the best row as the median row is. */
static const double FENCE = 8;

static const double ODDEST = 2;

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

typedef struct sample {
    size_t count;
    uint32_t groups[SAMPLE];
} sample;

static sample ordinary_sample(const pe_i_space *space, const pe_i_groups *groups) {
    const size_t ordinary = ordinary_count(space, groups);
    sample rows = {.count = pe_i_min(ordinary, SAMPLE)};
    for (size_t s = 0; s < rows.count; s++) {
        rows.groups[s] = (uint32_t)((2 * (uint64_t)s + 1) * ordinary / (2 * rows.count));
    }
    return rows;
}

static void find_band(const pe_i_space *space, const pe_i_groups *groups, const sample *rows,
                      size_t criterion, pe_i_typical *typical) {
    float utilities[SAMPLE];
    pe_i_keyed order[SAMPLE];
    pe_i_keyed room[SAMPLE];
    for (size_t s = 0; s < rows->count; s++) {
        const double *row = pe_i_space_row(space, groups->first_row[rows->groups[s]]);
        utilities[s] = (float)pe_i_space_utility(space, criterion, row[criterion]);
        order[s] = pe_i_key(utilities[s], s);
    }
    pe_i_sort_keyed(order, rows->count, room);
    const size_t tail = rows->count / 20;
    typical->low[criterion] = utilities[pe_i_keyed_index(order[tail])];
    typical->high[criterion] = utilities[pe_i_keyed_index(order[rows->count - 1 - tail])];
}

static double mean_variance(const pe_i_space *space, const pe_i_groups *groups, const sample *rows,
                            const pe_i_people *judges) {
    double sums[JUDGES] = {0};
    double squares[JUDGES] = {0};
    for (size_t s = 0; s < rows->count; s++) {
        float features[PE_I_MAX_FEATURES];
        float values[JUDGES];
        pe_i_groups_features(groups, space, &rows->groups[s], 1, features);
        pe_i_people_values(space, judges, features, 1, values);
        for (size_t i = 0; i < JUDGES; i++) {
            sums[i] += values[i];
            squares[i] += (double)values[i] * values[i];
        }
    }
    double total = 0;
    for (size_t i = 0; i < JUDGES; i++) {
        total += fmax(0, squares[i] - sums[i] * sums[i] / (double)rows->count);
    }
    return total / (double)(rows->count * JUDGES);
}

pe_status pe_i_typical_find(const pe_i_space *space, const pe_i_groups *groups, int64_t seed,
                            pe_i_typical *out) {
    const sample rows = ordinary_sample(space, groups);
    for (size_t j = 0; j < space->criteria; j++) {
        find_band(space, groups, &rows, j, out);
    }
    pe_i_random random = pe_i_random_stream(seed, PE_I_STREAM_GAP);
    pe_i_people judges = {0};
    PE_TRY(pe_i_people_create_few(space, JUDGES, &judges));
    const pe_status status = pe_i_people_draw(space, &random, &judges);
    if (status == PE_OK) {
        out->gap = fmax(sqrt(2 * mean_variance(space, groups, &rows, &judges)), PE_I_SAME);
    }
    pe_i_people_release(&judges);
    return status;
}

float pe_i_oddness(const pe_i_space *space, const pe_i_typical *typical, size_t row) {
    double oddness = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        const double utility = pe_i_space_utility(space, j, pe_i_space_row(space, row)[j]);
        const double width = typical->high[j] - typical->low[j];
        const double outside =
            fabs(utility - pe_i_clamp(utility, typical->low[j], typical->high[j]));
        /* Where nearly all rows agree, as on a rare feature, there is no width to measure by. */
        oddness = width > 0 && outside > oddness * width ? outside / width : oddness;
    }
    return (float)pe_i_clamp(oddness, 0, ODDEST);
}
