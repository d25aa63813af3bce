#include "partition/tree.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"
#include "problem/value.h"

#include <math.h>

enum { LEAF = 32, SPREAD_SAMPLE = 32 };

/* Node 1 is the root, and node n has the children 2n and 2n + 1, which halve its points. */
struct pe_i_tree {
    const pe_i_space *space;
    size_t count;
    float *points;
    float *corners; /* by node */
};

typedef struct box {
    size_t node, first, count;
} box;

static box half(box whole, size_t side) {
    const size_t lower = whole.count / 2;
    return side == 0 ? (box){2 * whole.node, whole.first, lower}
                     : (box){2 * whole.node + 1, whole.first + lower, whole.count - lower};
}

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

static void find_corner(const float *points, size_t count, size_t width, float *corner) {
    memcpy(corner, points, width * sizeof *corner);
    for (size_t i = 1; i < count; i++) {
        for (size_t j = 0; j < width; j++) {
            corner[j] = points[i * width + j] > corner[j] ? points[i * width + j] : corner[j];
        }
    }
}

static void grow(pe_i_tree *tree, const float *coordinates, pe_i_keyed *all, box at) {
    const size_t width = tree->space->criteria;
    pe_i_keyed *items = all + at.first;
    float *corner = tree->corners + at.node * width;
    if (at.count <= LEAF) {
        float *points = tree->points + at.first * width;
        for (size_t i = 0; i < at.count; i++) {
            memcpy(points + i * width, coordinates + pe_i_keyed_index(items[i]) * width,
                   width * sizeof *points);
        }
        find_corner(points, at.count, width, corner);
        return;
    }
    const size_t axis = widest_axis(coordinates, width, items, at.count);
    for (size_t i = 0; i < at.count; i++) {
        const uint32_t group = pe_i_keyed_index(items[i]);
        items[i] = pe_i_key(-coordinates[group * width + axis], group);
    }
    pe_i_select_keyed(items, at.count, at.count / 2);
    grow(tree, coordinates, all, half(at, 0));
    grow(tree, coordinates, all, half(at, 1));
    find_corner(tree->corners + 2 * at.node * width, 2, width, corner);
}

pe_status pe_i_tree_build(const pe_i_space *space, const pe_i_groups *groups, uint32_t *contenders,
                          size_t count, pe_i_tree **out) {
    size_t leaves = 1;
    while (leaves * LEAF < count) {
        leaves *= 2;
    }
    pe_i_tree *tree = *out = PE_NEW(pe_i_tree, 1);
    if (tree == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *tree = (pe_i_tree){.space = space,
                        .count = count,
                        .points = PE_NEW(float, count * space->criteria),
                        .corners = PE_NEW(float, 2 * leaves * space->criteria)};
    pe_i_keyed *items = PE_NEW(pe_i_keyed, count);
    if (tree->points == NULL || tree->corners == NULL || items == NULL) {
        pe_i_free(items);
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < count; i++) {
        items[i] = contenders[i];
    }
    grow(tree, groups->coordinates, items, (box){1, 0, count});
    for (size_t i = 0; i < count; i++) {
        contenders[i] = pe_i_keyed_index(items[i]);
    }
    pe_i_free(items);
    return PE_OK;
}

void pe_i_tree_free(pe_i_tree *tree) {
    if (tree != NULL) {
        pe_i_free(tree->points);
        pe_i_free(tree->corners);
        pe_i_free(tree);
    }
}

typedef struct search {
    const pe_i_tree *tree;
    const pe_i_value_kernel *kernel;
    const pe_i_people *people;
    uint32_t *winners;
    float *values;
    float *room; /* for a leaf's features */
    size_t rows_valued;
} search;

/* `blocks` has a bit for each block of people who may still gain. */
static void visit(search *s, box at, uint64_t blocks) {
    const pe_i_space *space = s->tree->space;
    const float *corner = s->tree->corners + at.node * space->criteria;
    s->rows_valued += (size_t)__builtin_popcountll(blocks);
    blocks = s->kernel->gainers(s->people, blocks, pe_i_space_expand(space, corner, 1, s->room),
                                s->values);
    if (blocks != 0 && at.count > LEAF) {
        visit(s, half(at, 0), blocks);
        visit(s, half(at, 1), blocks);
    } else if (blocks != 0) {
        const float *features = pe_i_space_expand(
            space, s->tree->points + at.first * space->criteria, at.count, s->room);
        for (; blocks != 0; blocks &= blocks - 1) {
            const size_t i = (size_t)__builtin_ctzll(blocks) * PE_I_BLOCK;
            s->kernel->contest(s->people->weights + i * space->feature_count, features,
                               space->feature_count, at.count, (uint32_t)at.first, s->winners + i,
                               s->values + i);
            s->rows_valued += at.count;
        }
    }
}

pe_status pe_i_tree_improve(const pe_i_tree *tree, const pe_i_people *people, uint32_t *winners,
                            float *values, size_t *work) {
    search s = {.tree = tree,
                .kernel = PE_I_PICK(pe_i_value, tree->space->isa),
                .people = people,
                .room = PE_NEW(float, LEAF * people->feature_count)};
    if (s.room == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    s.winners = winners;
    s.values = values;
    visit(&s, (box){1, 0, tree->count}, UINT64_MAX >> (64 - people->count / PE_I_BLOCK));
    *work += s.rows_valued * people->feature_count;
    pe_i_free(s.room);
    return PE_OK;
}
