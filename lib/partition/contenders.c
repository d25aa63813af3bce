#include "partition/contenders.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <string.h>

enum { WINDOW = 256, SHORT_LIST = 4096 };

static pe_status drop_dominated_by_best(pe_i_shelf *shelf) {
    const size_t width = shelf->space->criteria;
    const size_t window_size = pe_i_whole_blocks(pe_i_min(shelf->contender_count, WINDOW));
    float *window = PE_NEW(float, (window_size * width));
    if (window == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    shelf->contender_count =
        PE_I_PICK(pe_i_dominance, shelf->space->isa)
            ->thin_by_best(shelf->groups->coordinates, width, shelf->contenders,
                           shelf->contender_count, window, window_size);
    pe_i_free(window);
    return PE_OK;
}

pe_status pe_i_ties_find(const pe_i_shelf *shelf, const uint32_t *groups, size_t count,
                         pe_i_groups *ties) {
    const pe_i_space *space = shelf->space;
    pe_i_random random = pe_i_random_stream(shelf->options->seed, PE_I_STREAM_TIES);
    pe_i_people judges = {0};
    float *values = PE_NEW(float, (count * PE_I_BLOCK));
    pe_status status =
        values == NULL ? PE_OUT_OF_MEMORY() : pe_i_people_create_few(space, PE_I_BLOCK, &judges);
    if (status == PE_OK) {
        status = pe_i_people_draw(space, &random, &judges);
    }
    if (status == PE_OK) {
        for (size_t i = 0; i < count; i++) {
            float features[PE_I_MAX_FEATURES];
            pe_i_groups_features(shelf->groups, space, &groups[i], 1, features);
            pe_i_people_values(space, &judges, features, 1, values + i * PE_I_BLOCK);
        }
        status = pe_i_groups_of_points(values, count, PE_I_BLOCK, ties);
    }
    pe_i_people_release(&judges);
    pe_i_free(values);
    return status;
}

static void keep_lowest_rows(pe_i_shelf *shelf, pe_i_groups *ties) {
    uint32_t *keeper = ties->first_row;
    for (uint32_t i = 0; i < shelf->contender_count; i++) {
        uint32_t *own = &keeper[ties->group_of[i]];
        if (pe_i_shelf_row(shelf, shelf->contenders[i]) <
            pe_i_shelf_row(shelf, shelf->contenders[*own])) {
            *own = i;
        }
    }
    size_t kept = 0;
    for (size_t i = 0; i < shelf->contender_count; i++) {
        if (keeper[ties->group_of[i]] == i) {
            shelf->contenders[kept++] = shelf->contenders[i];
        }
    }
    shelf->contender_count = kept;
}

static pe_status drop_tied(pe_i_shelf *shelf) {
    pe_i_groups ties = {0};
    const pe_status status =
        pe_i_ties_find(shelf, shelf->contenders, shelf->contender_count, &ties);
    if (status == PE_OK) {
        keep_lowest_rows(shelf, &ties);
    }
    pe_i_groups_release(&ties);
    return status;
}

static pe_status plant_tree(pe_i_shelf *shelf) {
    pe_i_tree_free(shelf->tree);
    shelf->tree = NULL;
    if (shelf->contender_count <= PE_I_SHOWROOM) {
        return PE_OK;
    }
    return pe_i_tree_build(shelf->space, shelf->groups, shelf->contenders, shelf->contender_count,
                           &shelf->tree);
}

/* A long list keeps its dominated groups unless they are enough to pay for a new tree. */
static pe_status drop_dominated_by_any(pe_i_shelf *shelf) {
    const size_t count = shelf->contender_count;
    uint32_t *survivors = PE_NEW(uint32_t, count);
    if (survivors == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const size_t left = PE_I_PICK(pe_i_dominance, shelf->space->isa)
                            ->thin_by_tree(shelf->tree, shelf->contenders, survivors);
    const bool pays = left < (count <= SHORT_LIST ? count : count / 2);
    if (pays) {
        memcpy(shelf->contenders, survivors, left * sizeof *survivors);
        shelf->contender_count = left;
    }
    pe_i_free(survivors);
    return pays ? plant_tree(shelf) : PE_OK;
}

/* Going by rows reads the table's arrays in order. */
static void list_available(pe_i_shelf *shelf) {
    uint32_t *is_available = shelf->contenders;
    for (size_t row = 0; shelf->available != NULL && row < shelf->space->table->rows; row++) {
        is_available[shelf->groups->group_of[row]] |= shelf->available[row];
    }
    size_t count = 0;
    for (uint32_t group = 0; group < shelf->groups->count; group++) {
        const bool listed = shelf->available == NULL || is_available[group] != 0;
        shelf->contenders[count] = group;
        count += listed;
    }
    shelf->contender_count = count;
}

pe_status pe_i_contenders_find(pe_i_shelf *shelf) {
    shelf->contenders = PE_NEW_ZEROED(uint32_t, shelf->groups->count);
    if (shelf->contenders == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    list_available(shelf);
    PE_TRY(drop_dominated_by_best(shelf));
    if (pe_i_space_is_constrained(shelf->space)) {
        PE_TRY(drop_tied(shelf));
    }
    PE_TRY(plant_tree(shelf));
    /* A host may set a new mask for every question, too often for a long search to pay. */
    const bool worthwhile = shelf->available == NULL || shelf->contender_count <= SHORT_LIST;
    return shelf->tree != NULL && worthwhile ? drop_dominated_by_any(shelf) : PE_OK;
}
