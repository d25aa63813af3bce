#include "partition/groups.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"

#include <math.h>

enum {
    /* Bounds the search where an outlier squeezes countless rows to nearly one height. */
    MOST_NEIGHBOURS = 256,
    LOOK_AHEAD = 16,
    ROWS_PER_REPORT = 1 << 16
};

/* A mean of the coordinates. Its uneven factors keep apart rows with the same plain sum. */
static float height(const float *point, size_t width) {
    double sum = 0;
    for (size_t j = 0; j < width; j++) {
        sum += point[j] * (1 + (double)(uint32_t)(j * j * 2654435769U) * 0x1p-34);
    }
    return (float)(sum / (1.25 * (double)width));
}

static bool is_same(const float *a, const float *b, size_t width) {
    for (size_t j = 0; j < width; j++) {
        if (fabsf(a[j] - b[j]) > PE_I_SAME) {
            return false;
        }
    }
    return true;
}

/* Gives each point, taken by falling height, the nearest earlier group that it matches. */
static void assign(const float *points, size_t count, size_t width, const pe_i_keyed *order,
                   float *heights, pe_i_groups *groups) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t coming = pe_i_keyed_index(order[pe_i_min(i + LOOK_AHEAD, count - 1)]);
        pe_i_prefetch(points + coming * width, width);
        __builtin_prefetch(&groups->group_of[coming], 1);
        const uint32_t row = pe_i_keyed_index(order[i]);
        const float *point = points + row * width;
        const float own = height(point, width);
        const size_t oldest = groups->count - pe_i_min(groups->count, MOST_NEIGHBOURS);
        size_t match = groups->count;
        for (size_t g = groups->count; g-- > oldest && heights[g] - own <= PE_I_SAME;) {
            if (is_same(groups->coordinates + g * width, point, width)) {
                match = g;
                break;
            }
        }
        if (match == groups->count) {
            memcpy(groups->coordinates + match * width, point, width * sizeof *point);
            heights[groups->count++] = own;
        }
        groups->group_of[row] = (uint32_t)match;
    }
}

static void link_rows(size_t count, pe_i_groups *groups) {
    memset(groups->first_row, 0xff, groups->count * sizeof *groups->first_row);
    for (size_t row = count; row-- > 0;) {
        groups->next_row[row] = groups->first_row[groups->group_of[row]];
        groups->first_row[groups->group_of[row]] = (uint32_t)row;
    }
}

pe_status pe_i_groups_of_points(const float *points, size_t count, size_t width,
                                pe_i_groups *groups) {
    pe_i_keyed *order = PE_NEW(pe_i_keyed, 2 * count);
    groups->coordinates = PE_NEW(float, (count * width));
    groups->first_row = PE_NEW(uint32_t, count);
    groups->group_of = PE_NEW(uint32_t, count);
    groups->next_row = PE_NEW(uint32_t, count);
    if (order == NULL || groups->coordinates == NULL || groups->first_row == NULL ||
        groups->group_of == NULL || groups->next_row == NULL) {
        pe_i_free(order);
        return PE_OUT_OF_MEMORY();
    }
    for (size_t row = 0; row < count; row++) {
        order[row] = pe_i_key(-height(points + row * width, width), row);
    }
    pe_i_sort_keyed(order, count, order + count);
    assign(points, count, width, order, (float *)(order + count), groups);
    link_rows(count, groups);
    pe_i_free(order);
    return PE_OK;
}

static pe_status place_rows(const pe_i_space *space, pe_i_progress progress, float *points) {
    for (size_t row = 0; row < space->table->rows; row++) {
        if (row % ROWS_PER_REPORT == 0) {
            PE_TRY(pe_i_progress_report(progress, (double)row / (double)space->table->rows));
        }
        pe_i_space_point(space, pe_i_space_row(space, row), points + row * space->criteria);
    }
    return PE_OK;
}

pe_status pe_i_groups_build(const pe_i_space *space, pe_i_progress progress, pe_i_groups *groups) {
    float *points = PE_NEW(float, space->table->rows * space->criteria);
    if (points == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    pe_status status = place_rows(space, pe_i_progress_part(progress, 0, 0.5), points);
    if (status == PE_OK) {
        status = pe_i_groups_of_points(points, space->table->rows, space->criteria, groups);
    }
    pe_i_free(points);
    return status;
}

void pe_i_groups_release(pe_i_groups *groups) {
    pe_i_free(groups->coordinates);
    pe_i_free(groups->first_row);
    pe_i_free(groups->group_of);
    pe_i_free(groups->next_row);
}

static size_t first_group_below(const pe_i_groups *groups, size_t width, float level) {
    size_t low = 0;
    size_t high = groups->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (height(groups->coordinates + middle * width, width) > level) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

uint32_t pe_i_groups_find_row(const pe_i_groups *groups, const pe_i_space *space,
                              const double *values) {
    const size_t width = space->criteria;
    float point[PE_MAX_CRITERIA];
    pe_i_space_point(space, values, point);
    const float own = height(point, width);
    const size_t end =
        first_group_below(groups, width, own - 2 * PE_I_SAME - fabsf(own) * 0x1p-22F);
    uint32_t near = PE_I_NONE;
    for (size_t g = first_group_below(groups, width, own + 2 * PE_I_SAME); g < end; g++) {
        if (!is_same(groups->coordinates + g * width, point, width)) {
            continue;
        }
        for (uint32_t row = groups->first_row[g]; row != PE_I_NONE; row = groups->next_row[row]) {
            if (pe_i_equal(pe_i_space_row(space, row), values, width)) {
                return row;
            }
        }
        near = groups->first_row[g] < near ? groups->first_row[g] : near;
    }
    return near;
}

void pe_i_groups_features(const pe_i_groups *groups, const pe_i_space *space, const uint32_t *which,
                          size_t count, float *features) {
    for (size_t i = 0; i < count; i++, features += space->feature_count) {
        const float *point = groups->coordinates + which[i] * space->criteria;
        memmove(features, pe_i_space_expand(space, point, 1, features),
                space->feature_count * sizeof *features);
    }
}
