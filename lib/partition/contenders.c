#include "partition/contenders.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

enum { WINDOW = 4096 };

static pe_status drop_dominated(pe_i_shelf *shelf) {
    const size_t width = shelf->space->criteria;
    const size_t window_size = pe_i_whole_blocks(pe_i_min(shelf->contender_count, WINDOW));
    float *window = PE_NEW(float, window_size *width);
    if (window == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    shelf->contender_count = PE_I_PICK(pe_i_dominance, shelf->space->isa)
                                 ->thin(shelf->groups->coordinates, width, shelf->contenders,
                                        shelf->contender_count, window, window_size);
    pe_i_free(window);
    return PE_OK;
}

/* Contenders that a block of random people all value alike tie under every allowed weight. */
static pe_status group_by_value(const pe_i_shelf *shelf, pe_i_groups *ties) {
    const pe_i_space *space = shelf->space;
    pe_i_random random = pe_i_random_stream(shelf->options->seed, PE_I_STREAM_TIES);
    pe_i_people judges = {0};
    float *values = PE_NEW(float, shelf->contender_count *PE_I_BLOCK);
    pe_status status =
        values == NULL ? PE_OUT_OF_MEMORY() : pe_i_people_create_few(space, PE_I_BLOCK, &judges);
    if (status == PE_OK) {
        status = pe_i_people_draw(space, &random, &judges);
    }
    if (status == PE_OK) {
        for (size_t i = 0; i < shelf->contender_count; i++) {
            float features[PE_I_MAX_FEATURES];
            pe_i_groups_features(shelf->groups, space, &shelf->contenders[i], 1, features);
            pe_i_people_values(space, &judges, features, 1, values + i * PE_I_BLOCK);
        }
        status = pe_i_groups_of_points(values, shelf->contender_count, PE_I_BLOCK, ties);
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
    const pe_status status = group_by_value(shelf, &ties);
    if (status == PE_OK) {
        keep_lowest_rows(shelf, &ties);
    }
    pe_i_groups_release(&ties);
    return status;
}

pe_status pe_i_contenders_find(pe_i_shelf *shelf) {
    shelf->contenders = PE_NEW(uint32_t, shelf->groups->count);
    if (shelf->contenders == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (uint32_t group = 0; group < shelf->groups->count; group++) {
        if (pe_i_shelf_row(shelf, group) != PE_I_NONE) {
            shelf->contenders[shelf->contender_count++] = group;
        }
    }
    PE_TRY(drop_dominated(shelf));
    return pe_i_space_is_constrained(shelf->space) ? drop_tied(shelf) : PE_OK;
}
