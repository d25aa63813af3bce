#include "partition/shelf.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"
#include "partition/cells.h"
#include "partition/contenders.h"
#include "partition/tree.h"

#include <math.h>

enum { VISITORS = 256 }; /* the people whose winners make the showroom */

/* Puts the visitors' winners first in the showroom, and keeps the rest as far as they fit. */
static pe_status choose_showroom(pe_i_shelf *shelf) {
    pe_i_random random = pe_i_random_stream(shelf->options->seed, PE_I_STREAM_SHOWROOM);
    pe_i_people visitors = {0};
    uint32_t winners[VISITORS];
    PE_TRY(pe_i_people_create_few(shelf->space, VISITORS, &visitors));
    pe_status status = pe_i_people_draw(shelf->space, &random, &visitors);
    if (status == PE_OK) {
        status = pe_i_shelf_winners(shelf, &visitors, winners, NULL, NULL);
    }
    if (status == PE_OK) {
        uint32_t chosen[PE_I_SHOWROOM];
        size_t count = pe_i_tally_winners(winners, VISITORS, PE_I_SHOWROOM, chosen);
        count = pe_i_add_distinct(chosen, count, PE_I_SHOWROOM, shelf->showroom, PE_I_SHOWROOM);
        memcpy(shelf->showroom, chosen, count * sizeof *chosen);
    }
    pe_i_people_release(&visitors);
    return status;
}

/* Evenly spaced contenders. Among many, they come in strides, so that any first few are spread. */
static void spread_showroom(pe_i_shelf *shelf) {
    const size_t stride = shelf->contender_count > PE_I_SHOWROOM ? 79 : 1;
    for (size_t i = 0; i < shelf->showroom_count; i++) {
        const uint64_t place = i * stride % PE_I_SHOWROOM;
        shelf->showroom[i] = (uint32_t)(place * shelf->contender_count / shelf->showroom_count);
    }
}

static void expand_showroom(pe_i_shelf *shelf) {
    for (size_t i = 0; i < shelf->showroom_count; i++) {
        pe_i_groups_features(shelf->groups, shelf->space, &shelf->contenders[shelf->showroom[i]], 1,
                             shelf->showroom_features + i * shelf->space->feature_count);
    }
}

static pe_status stock(pe_i_shelf *shelf, const uint8_t *available, pe_i_progress progress) {
    if (available != NULL) {
        shelf->available = pe_i_duplicate(available, shelf->space->table->rows, 1);
        if (shelf->available == NULL) {
            return PE_OUT_OF_MEMORY();
        }
    }
    PE_TRY(pe_i_progress_report(progress, 0));
    PE_TRY(pe_i_contenders_find(shelf));
    shelf->showroom_count = pe_i_min(shelf->contender_count, PE_I_SHOWROOM);
    shelf->showroom_features = PE_NEW(float, shelf->showroom_count * shelf->space->feature_count);
    if (shelf->showroom_features == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    spread_showroom(shelf);
    if (shelf->contender_count > PE_I_SHOWROOM) {
        PE_TRY(pe_i_progress_report(progress, 0.7));
        expand_showroom(shelf); /* any rows give the first search a start */
        PE_TRY(choose_showroom(shelf));
    }
    expand_showroom(shelf);
    return PE_OK;
}

pe_status pe_i_shelf_create(const pe_i_space *space, const pe_i_groups *groups,
                            const pe_options *options, const uint8_t *available,
                            pe_i_progress progress, pe_i_shelf **out) {
    pe_i_shelf *shelf = PE_NEW(pe_i_shelf, 1);
    if (shelf == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *shelf = (pe_i_shelf){.space = space,
                          .groups = groups,
                          .options = options,
                          .cells_lock = PTHREAD_MUTEX_INITIALIZER};
    const pe_status status = stock(shelf, available, progress);
    if (status != PE_OK) {
        pe_i_shelf_free(shelf);
        return status;
    }
    *out = shelf;
    return PE_OK;
}

void pe_i_shelf_free(pe_i_shelf *shelf) {
    if (shelf != NULL) {
        pe_i_cells_free(shelf->cells);
        pthread_mutex_destroy(&shelf->cells_lock);
        pe_i_free(shelf->showroom_features);
        pe_i_tree_free(shelf->tree);
        pe_i_free(shelf->contenders);
        pe_i_free(shelf->available);
        pe_i_free(shelf);
    }
}

static uint32_t available_from(const pe_i_shelf *shelf, uint32_t row) {
    while (row != PE_I_NONE && shelf->available != NULL && shelf->available[row] == 0) {
        row = shelf->groups->next_row[row];
    }
    return row;
}

uint32_t pe_i_shelf_row(const pe_i_shelf *shelf, uint32_t group) {
    return available_from(shelf, shelf->groups->first_row[group]);
}

uint32_t pe_i_shelf_next_copy(const pe_i_shelf *shelf, uint32_t row) {
    return available_from(shelf, shelf->groups->next_row[row]);
}

size_t pe_i_shelf_copies(const pe_i_shelf *shelf, uint32_t group) {
    size_t copies = 0;
    for (uint32_t row = pe_i_shelf_row(shelf, group); row != PE_I_NONE;
         row = pe_i_shelf_next_copy(shelf, row)) {
        copies++;
    }
    return copies;
}

void pe_i_shelf_share(const pe_i_shelf *shelf, uint32_t group, double amount, double *per_row) {
    const double part = amount / (double)pe_i_shelf_copies(shelf, group);
    for (uint32_t row = pe_i_shelf_row(shelf, group); row != PE_I_NONE;
         row = pe_i_shelf_next_copy(shelf, row)) {
        per_row[row] = part;
    }
}

pe_status pe_i_shelf_winners(const pe_i_shelf *shelf, const pe_i_people *people, uint32_t *winners,
                             float *values, size_t *work) {
    float own_values[PE_I_MAX_PEOPLE];
    size_t own_work = 0;
    values = values == NULL ? own_values : values;
    work = work == NULL ? &own_work : work;
    pe_i_people_choose(shelf->space, people, shelf->showroom_features, shelf->showroom_count,
                       winners, values);
    *work += people->count / PE_I_BLOCK * shelf->showroom_count * people->feature_count;
    if (shelf->tree == NULL) {
        return PE_OK;
    }
    for (size_t i = 0; i < people->count; i++) {
        winners[i] = shelf->showroom[winners[i]];
    }
    return pe_i_tree_improve(shelf->tree, people, winners, values, work);
}

size_t pe_i_tally_winners(const uint32_t *winners, size_t count, size_t most, uint32_t *distinct) {
    pe_i_keyed items[PE_I_MAX_PEOPLE];
    pe_i_keyed room[PE_I_MAX_PEOPLE];
    for (size_t i = 0; i < count; i++) {
        items[i] = (pe_i_keyed)winners[i] << 32 | winners[i];
    }
    pe_i_sort_keyed(items, count, room);
    size_t runs = 0;
    for (size_t from = 0, to = 0; from < count; from = to) {
        while (to < count && items[to] == items[from]) {
            to++;
        }
        /* A hash orders equally frequent ones, lest a cut keep one side of the tree alone. */
        const uint32_t winner = pe_i_keyed_index(items[from]);
        items[runs++] =
            pe_i_key((float)(winner * 2654435769U) * 0x1p-33F - (float)(to - from), winner);
    }
    pe_i_sort_keyed(items, runs, room);
    for (size_t i = 0; i < pe_i_min(runs, most); i++) {
        distinct[i] = pe_i_keyed_index(items[i]);
    }
    return pe_i_min(runs, most);
}

size_t pe_i_add_distinct(uint32_t *list, size_t count, size_t most, const uint32_t *more,
                         size_t more_count) {
    const size_t before = count;
    for (size_t i = 0; i < more_count && count < most; i++) {
        uint32_t matches = 0;
        for (size_t k = 0; k < before; k++) {
            matches += list[k] == more[i];
        }
        list[count] = more[i];
        count += matches == 0;
    }
    return count;
}

pe_status pe_i_shelf_cells(pe_i_shelf *shelf, pe_i_progress progress, const pe_i_cells **out) {
    pthread_mutex_lock(&shelf->cells_lock);
    pe_i_cells *cells = shelf->cells;
    const pe_status status = cells != NULL ? PE_OK : pe_i_cells_build(shelf, progress, &cells);
    if (status == PE_OK) {
        *out = shelf->cells = cells;
    }
    pthread_mutex_unlock(&shelf->cells_lock);
    return status;
}
