#include "problem/curves.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/sort.h"
#include "base/vector.h"

#include <math.h>

enum {
    SAMPLE = 2048,
    FEATURE_BUDGET = 144, /* shared among the criteria: a session's time grows with it */
    MIN_SEGMENTS = 4
};

static const double OUTSIDE_CORE = 0.05; /* the share of the rows on each side of the core */
static const double LONGEST_TAIL = 2.5;  /* in cores */
static const double NARROWEST = 1e-4;    /* in cores: a knot so near would pull copies apart */
static const double NO_CORE = 1e-9;

/* One criterion's utilities, sorted. */
typedef struct column {
    const double *sorted;
    size_t count;
    double core_low, core_high;
} column;

static double quantile(column values, double share) {
    return values.sorted[(size_t)(share * (double)(values.count - 1) + 0.5)];
}

/* Rows that sit on the level count half. */
static double rank_of(column values, double level) {
    size_t halves = 0;
    for (size_t i = 0; i < values.count; i++) {
        halves += (size_t)(values.sorted[i] < level) + (size_t)(values.sorted[i] <= level);
    }
    return (double)halves / (double)(2 * values.count);
}

static bool is_new_knot(const pe_i_curve *curve, column values, double level) {
    const double margin = NARROWEST * (values.core_high - values.core_low);
    return level > curve->knots[curve->segments] + margin && level < 1 - margin;
}

/* A knot at every level, if there are few enough. */
static bool knot_every_level(pe_i_curve *curve, column values, size_t most) {
    for (size_t i = 0; i < values.count; i++) {
        if (is_new_knot(curve, values, values.sorted[i])) {
            if (curve->segments + 1 == most) {
                return false;
            }
            curve->knots[++curve->segments] = values.sorted[i];
        }
    }
    return true;
}

static void place_knots(pe_i_curve *curve, column values, size_t most) {
    if (!knot_every_level(curve, values, most)) {
        /* The outer knots are close to the ends, so that outliers get segments of their own. */
        const double edge = 0.25 / (double)most;
        curve->segments = 0;
        for (size_t k = 0; k + 1 < most; k++) {
            const double level =
                quantile(values, edge + (1 - 2 * edge) * (double)k / (double)(most - 2));
            if (is_new_knot(curve, values, level)) {
                curve->knots[++curve->segments] = level;
            }
        }
    }
    curve->knots[++curve->segments] = 1;
}

static void measure_segments(pe_i_curve *curve, column values) {
    const double low = values.core_low;
    const double high = values.core_high;
    const double core = high - low;
    const double median = quantile(values, 0.5);
    for (size_t k = 0; k < curve->segments; k++) {
        const double from = curve->knots[k];
        const double length = curve->knots[k + 1] - from;
        const double counted = fmin(length, LONGEST_TAIL * core);
        const double middle = from < median ? from + length - counted / 2 : from + counted / 2;
        curve->lengths[k] = (float)(counted / core);
        curve->core_shares[k] =
            (float)(fmax(0, fmin(high, from + length) - fmax(low, from)) / counted);
        curve->places[k] = (float)((middle - median) / core);
    }
    for (size_t k = 0; k <= curve->segments; k++) {
        curve->ranks[k] = (float)rank_of(values, curve->knots[k]);
    }
}

/* One row from each of up to SAMPLE even stretches, at random so that no period can bias it. */
static column sample_column(const pe_i_space *space, size_t criterion, double *room) {
    const size_t rows = space->table->rows;
    const size_t count = pe_i_min(rows, SAMPLE);
    pe_i_random random = {rows};
    for (size_t i = 0; i < count; i++) {
        const size_t from = (size_t)((uint64_t)i * rows / count);
        const size_t to = (size_t)((uint64_t)(i + 1) * rows / count);
        const double *row = pe_i_space_row(space, from + pe_i_random_below(&random, to - from));
        room[i] = pe_i_clamp(pe_i_space_utility(space, criterion, row[criterion]), 0, 1);
    }
    pe_i_sort_doubles(room, count);
    column values = {room, count, 0, 1};
    if (quantile(values, 1 - OUTSIDE_CORE) - quantile(values, OUTSIDE_CORE) > NO_CORE) {
        values.core_low = quantile(values, OUTSIDE_CORE);
        values.core_high = quantile(values, 1 - OUTSIDE_CORE);
    }
    return values;
}

/* A few rows leave little between the knots to tell apart. */
static size_t most_segments(const pe_i_table *table) {
    const size_t worthwhile = (size_t)(1.5 * sqrt((double)table->rows));
    const size_t affordable = pe_i_min(FEATURE_BUDGET / table->criteria, PE_I_MAX_SEGMENTS);
    return pe_i_max(pe_i_min(worthwhile, affordable), MIN_SEGMENTS);
}

pe_status pe_i_curves_fit(pe_i_space *space) {
    pe_i_curve *curves = space->detail = PE_NEW_ZEROED(pe_i_curve, space->criteria);
    if (curves == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const size_t most = most_segments(space->table);
    double room[SAMPLE];
    space->feature_count = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        const column values = sample_column(space, j, room);
        place_knots(&curves[j], values, most);
        measure_segments(&curves[j], values);
        space->feature_count += curves[j].segments;
    }
    return PE_OK;
}
