#include "session/regret_lineup.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"

enum { MAX_NUMBERS = 1 << 27 };

static void fill(const pe_i_shelf *shelf, const pe_i_keyed *contenders, pe_i_lineup *lineup) {
    for (size_t i = 0; i < lineup->count; i++) {
        const uint32_t contender = contenders == NULL ? i : pe_i_keyed_index(contenders[i]);
        double features[PE_I_MAX_FEATURES];
        double *lane = lineup->features + pe_i_lane(i, lineup->width);
        pe_i_contender_features(shelf, contender, features);
        lineup->groups[i] = shelf->contenders[contender];
        lineup->rows[i] = pe_i_shelf_row(shelf, lineup->groups[i]);
        for (size_t j = 0; j < lineup->width; j++) {
            lane[j * PE_I_BLOCK] = features[j];
        }
    }
}

static pe_status fill_with_owners(const pe_i_shelf *shelf, const pe_i_cells *cells,
                                  pe_i_lineup *lineup) {
    pe_i_keyed *owners = PE_NEW(pe_i_keyed, 2 * cells->count);
    if (owners == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < cells->count; i++) {
        owners[i] = (pe_i_keyed)cells->cells[i].contender << 32 | cells->cells[i].contender;
    }
    pe_i_sort_keyed(owners, cells->count, owners + cells->count);
    fill(shelf, owners, lineup);
    pe_i_free(owners);
    return PE_OK;
}

pe_status pe_i_lineup_form_squads(pe_i_lineup *lineup) {
    const size_t width = lineup->width;
    size_t members = lineup->count;
    for (size_t level = 0; level < PE_I_SQUAD_LEVELS; level++) {
        const size_t squads = (members + PE_I_SQUAD - 1) / PE_I_SQUAD;
        double *ideals = lineup->ideals[level] = PE_NEW(double, (squads * width));
        if (ideals == NULL) {
            return PE_OUT_OF_MEMORY();
        }
        for (size_t i = 0; i < members; i++) {
            double *ideal = ideals + i / PE_I_SQUAD * width;
            for (size_t j = 0; j < width; j++) {
                const double own = level == 0
                                       ? lineup->features[pe_i_lane(i, width) + j * PE_I_BLOCK]
                                       : lineup->ideals[level - 1][i * width + j];
                ideal[j] = i % PE_I_SQUAD == 0 || own > ideal[j] ? own : ideal[j];
            }
        }
        members = squads;
    }
    return PE_OK;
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
    out->rows = PE_NEW(uint32_t, out->count);
    if (out->groups == NULL || out->rows == NULL || out->features == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    if (cells != NULL) {
        return fill_with_owners(shelf, cells, out);
    }
    fill(shelf, NULL, out);
    return PE_OK;
}

void pe_i_lineup_release(pe_i_lineup *lineup) {
    pe_i_free(lineup->groups);
    pe_i_free(lineup->rows);
    pe_i_free(lineup->features);
    for (size_t level = 0; level < PE_I_SQUAD_LEVELS; level++) {
        pe_i_free(lineup->ideals[level]);
    }
}

void pe_i_lineup_get(const pe_i_lineup *lineup, size_t place, double *features) {
    const double *lane = lineup->features + pe_i_lane(place, lineup->width);
    for (size_t j = 0; j < lineup->width; j++) {
        features[j] = lane[j * PE_I_BLOCK];
    }
}
