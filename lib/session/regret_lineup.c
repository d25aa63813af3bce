#include "session/regret_lineup.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"

enum { MAX_NUMBERS = 1 << 27 };

static void fill(const pe_i_shelf *shelf, const pe_i_cells *cells, pe_i_keyed *order,
                 pe_i_lineup *lineup) {
    for (size_t i = 0; i < lineup->count; i++) {
        const uint32_t contender = cells == NULL ? i : cells->cells[i].contender;
        order[i] =
            (pe_i_keyed)pe_i_shelf_row(shelf, shelf->contenders[contender]) << 32 | contender;
    }
    pe_i_sort_keyed(order, lineup->count, order + lineup->count);
    for (size_t i = 0; i < lineup->count; i++) {
        double features[PE_I_MAX_FEATURES];
        double *lane = lineup->features + pe_i_lane(i, lineup->width);
        pe_i_contender_features(shelf, pe_i_keyed_index(order[i]), features);
        lineup->groups[i] = shelf->contenders[pe_i_keyed_index(order[i])];
        for (size_t j = 0; j < lineup->width; j++) {
            lane[j * PE_I_BLOCK] = features[j];
        }
    }
}

pe_status pe_i_lineup_build(const pe_i_shelf *shelf, const pe_i_cells *cells, pe_i_lineup *out) {
    out->count = cells == NULL ? shelf->contender_count : cells->count;
    out->width = shelf->space->feature_count;
    if (out->count > MAX_NUMBERS / out->width) {
        return PE_FAIL(
            PE_ERR_LIMIT,
            "%zu undominated rows of %zu features are more than the %d numbers that this "
            "method holds; use the adaptive method",
            out->count, out->width, MAX_NUMBERS);
    }
    out->groups = PE_NEW(uint32_t, out->count);
    out->features = PE_NEW_ZEROED(double, pe_i_whole_blocks(out->count) * out->width);
    pe_i_keyed *order = PE_NEW(pe_i_keyed, 2 * out->count);
    const bool allocated = out->groups != NULL && out->features != NULL && order != NULL;
    if (allocated) {
        fill(shelf, cells, order, out);
    }
    pe_i_free(order);
    return allocated ? PE_OK : PE_OUT_OF_MEMORY();
}

void pe_i_lineup_release(pe_i_lineup *lineup) {
    pe_i_free(lineup->groups);
    pe_i_free(lineup->features);
}

void pe_i_lineup_get(const pe_i_lineup *lineup, size_t place, double *features) {
    const double *lane = lineup->features + pe_i_lane(place, lineup->width);
    for (size_t j = 0; j < lineup->width; j++) {
        features[j] = lane[j * PE_I_BLOCK];
    }
}
