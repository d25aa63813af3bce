#include "partition/tree.h"
#include "problem/appraise.h"

enum { BATCH = PE_I_BLOCK };

typedef struct search {
    const pe_i_tree *tree;
    const float *taste;
    uint32_t winner;
    float best;
    size_t blocks_valued;
} search;

/* A bit for each of a block's values that is above `bar`. */
static inline uint32_t lanes_above(const float *values, float bar) {
    uint32_t above = 0;
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        above |= true_lanes(load(values + lane) > bar) << lane;
    }
    return above;
}

static inline size_t highest_lane(const float *values, uint32_t among) {
    size_t top = (size_t)__builtin_ctz(among);
    while ((among &= lanes_above(values, values[top])) != 0) {
        top = (size_t)__builtin_ctz(among);
    }
    return top;
}

static inline void value_block(search *s, size_t tier, size_t block, float *values) {
    const pe_i_space *space = s->tree->space;
    appraise(space, s->taste, s->tree->tiers[tier] + block * PE_I_BLOCK * space->criteria, values);
    s->blocks_valued++;
}

/* A bit for each point of a block that beats the best so far. */
static inline uint32_t hopes(const search *s, size_t tier, size_t block, const float *values) {
    return lanes_above(values, s->best) & pe_i_tree_lanes(s->tree, tier, block);
}

/* Follows the most promising point down from a block. A row at the end is the best so far. */
static void dive(search *s, size_t tier, size_t block) {
    float values[PE_I_BLOCK];
    value_block(s, tier, block, values);
    const uint32_t open = hopes(s, tier, block, values);
    if (open == 0) {
        return;
    }
    const size_t lane = highest_lane(values, open);
    if (tier > 0) {
        dive(s, tier - 1, block * PE_I_BLOCK + lane);
    } else {
        s->winner = (uint32_t)(block * PE_I_BLOCK + lane);
        s->best = values[lane];
    }
}

/* Values up to 2 * BATCH blocks before it looks at any, so that the processor can overlap them. */
static void sweep(search *s, size_t tier, const uint32_t *blocks, size_t count) {
    float values[2 * BATCH][PE_I_BLOCK];
    uint32_t below[2 * BATCH];
    size_t waiting = 0;
    for (size_t i = 0; i < count; i++) {
        value_block(s, tier, blocks[i], values[i]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t open = hopes(s, tier, blocks[i], values[i]);
        if (tier == 0 && open != 0) {
            dive(s, 0, blocks[i]);
        }
        for (; tier > 0 && open != 0; open &= open - 1) {
            below[waiting++] = blocks[i] * PE_I_BLOCK + (uint32_t)__builtin_ctz(open);
        }
        if (waiting >= BATCH || (waiting > 0 && i + 1 == count)) {
            sweep(s, tier - 1, below, waiting);
            waiting = 0;
        }
    }
}

static size_t improve(const pe_i_tree *tree, const float *taste, uint32_t *winner, float *value) {
    search s = {tree, taste, *winner, *value, 0};
    dive(&s, tree->top, 0);
    sweep(&s, tree->top, (const uint32_t[]){0}, 1);
    *winner = s.winner;
    *value = s.best;
    return s.blocks_valued;
}

const pe_i_tree_kernel PE_I_VARIANT(pe_i_tree_search) = {improve};
