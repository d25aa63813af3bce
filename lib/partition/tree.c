#include "partition/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"

enum { SPREAD_SAMPLE = 32, DESK_FLOATS = 1 << 20, VISIT_WORK = 32, TABLE_WORK = 4 };

static size_t widest_axis(const float *coordinates, size_t width, const pe_i_keyed *items,
                          size_t count) {
    float low[PE_MAX_CRITERIA];
    float high[PE_MAX_CRITERIA];
    for (size_t s = 0; s < SPREAD_SAMPLE; s++) {
        const float *point =
            coordinates + pe_i_keyed_index(items[s * count / SPREAD_SAMPLE]) * width;
        for (size_t j = 0; j < width; j++) {
            low[j] = s == 0 || point[j] < low[j] ? point[j] : low[j];
            high[j] = s == 0 || point[j] > high[j] ? point[j] : high[j];
        }
    }
    size_t widest = 0;
    for (size_t j = 1; j < width; j++) {
        widest = high[j] - low[j] > high[widest] - low[widest] ? j : widest;
    }
    return widest;
}

/* Moves the first part of the items to the front, and gives its size. */
static size_t split(const float *coordinates, size_t width, pe_i_keyed *items, size_t count) {
    const size_t axis = widest_axis(coordinates, width, items, count);
    for (size_t i = 0; i < count; i++) {
        const uint32_t group = pe_i_keyed_index(items[i]);
        items[i] = pe_i_key(-coordinates[group * width + axis], group);
    }
    size_t first_part = PE_I_BLOCK;
    while (2 * first_part < count) {
        first_part *= 2;
    }
    pe_i_select_keyed(items, count, first_part);
    return first_part;
}

static void halve(const float *coordinates, size_t width, pe_i_keyed *items, size_t count) {
    if (count > PE_I_BLOCK) {
        const size_t part = split(coordinates, width, items, count);
        halve(coordinates, width, items, part);
        halve(coordinates, width, items + part, count - part);
    }
}

typedef struct sorter {
    const float *coordinates;
    size_t width;
    size_t desk_size; /* the points that fit a near cache */
    float *desk;
} sorter;

/* Halves the items until a part fits the desk, and goes on there. Leaves their groups in `list`. */
static void order(const sorter *s, pe_i_keyed *items, size_t count, uint32_t *list) {
    if (count > s->desk_size) {
        const size_t part = split(s->coordinates, s->width, items, count);
        order(s, items, part, list);
        order(s, items + part, count - part, list + part);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        list[i] = pe_i_keyed_index(items[i]);
        items[i] = i;
    }
    for (size_t i = 0; i < count; i++) {
        pe_i_prefetch(s->coordinates + list[pe_i_min(i + PE_I_BLOCK, count - 1)] * s->width,
                      s->width);
        memcpy(s->desk + i * s->width, s->coordinates + list[i] * s->width,
               s->width * sizeof(float));
    }
    halve(s->desk, s->width, items, count);
    for (size_t i = 0; i < count; i++) {
        items[i] = list[pe_i_keyed_index(items[i])];
    }
    for (size_t i = 0; i < count; i++) {
        list[i] = pe_i_keyed_index(items[i]);
    }
}

pe_status pe_i_tree_order(const pe_i_space *space, const pe_i_groups *groups, uint32_t *list,
                          size_t count) {
    const size_t desk_size = pe_i_min(count, DESK_FLOATS / space->criteria);
    const sorter s = {groups->coordinates, space->criteria, desk_size,
                      PE_NEW(float, desk_size * space->criteria)};
    pe_i_keyed *items = PE_NEW(pe_i_keyed, count);
    const bool whole = items != NULL && s.desk != NULL;
    if (whole) {
        for (size_t i = 0; i < count; i++) {
            items[i] = list[i];
        }
        order(&s, items, count, list);
    }
    pe_i_free(items);
    pe_i_free(s.desk);
    return whole ? PE_OK : PE_OUT_OF_MEMORY();
}

static pe_status add_tier(pe_i_tree *tree, size_t count) {
    tree->counts[tree->top] = count;
    tree->tiers[tree->top] = PE_NEW_ZEROED(float, pe_i_whole_blocks(count) * tree->space->criteria);
    return tree->tiers[tree->top] == NULL ? PE_OUT_OF_MEMORY() : PE_OK;
}

static pe_status stack_corners(pe_i_tree *tree) {
    const size_t width = tree->space->criteria;
    const size_t count = tree->counts[tree->top];
    const float *below = tree->tiers[tree->top++];
    PE_TRY(add_tier(tree, pe_i_whole_blocks(count) / PE_I_BLOCK));
    for (size_t first = 0; first < count; first += PE_I_BLOCK) {
        float *corner = tree->tiers[tree->top] + pe_i_lane(first / PE_I_BLOCK, width);
        for (size_t j = 0; j < width; j++, below += PE_I_BLOCK) {
            float most = below[0];
            for (size_t i = 1; i < pe_i_min(PE_I_BLOCK, count - first); i++) {
                most = below[i] > most ? below[i] : most;
            }
            corner[j * PE_I_BLOCK] = most;
        }
    }
    return PE_OK;
}

pe_status pe_i_tree_build(const pe_i_space *space, const pe_i_groups *groups, uint32_t *contenders,
                          size_t count, pe_i_tree **out) {
    const size_t width = space->criteria;
    pe_i_tree *tree = *out = PE_NEW_ZEROED(pe_i_tree, 1);
    if (tree == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    tree->space = space;
    PE_TRY(pe_i_tree_order(space, groups, contenders, count));
    PE_TRY(add_tier(tree, count));
    for (size_t i = 0; i < count; i++) {
        pe_i_prefetch(groups->coordinates + contenders[pe_i_min(i + PE_I_BLOCK, count - 1)] * width,
                      width);
        pe_i_set_lane(tree->tiers[0], i, groups->coordinates + contenders[i] * width, width);
    }
    do {
        PE_TRY(stack_corners(tree));
    } while (tree->counts[tree->top] > PE_I_BLOCK);
    return PE_OK;
}

void pe_i_tree_free(pe_i_tree *tree) {
    for (size_t tier = 0; tree != NULL && tier <= tree->top; tier++) {
        pe_i_free(tree->tiers[tier]);
    }
    pe_i_free(tree);
}

pe_status pe_i_tree_improve(const pe_i_tree *tree, const pe_i_people *people, uint32_t *winners,
                            float *values, size_t *work) {
    const pe_i_space *space = tree->space;
    const pe_i_tree_kernel *kernel = PE_I_PICK(pe_i_tree_search, space->isa);
    const size_t block_work =
        VISIT_WORK +
        (space->model->tabulate != NULL ? TABLE_WORK * space->criteria : space->feature_count);
    float *room = PE_NEW_ZEROED(float, pe_i_taste_room(space));
    if (room == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < people->count; i++) {
        const float *taste = pe_i_people_taste(space, people, i, room);
        *work += block_work * kernel->improve(tree, taste, &winners[i], &values[i]);
    }
    pe_i_free(room);
    return PE_OK;
}
