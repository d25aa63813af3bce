/* A tree of boxes over the contenders. No feature falls when a coordinate rises, so the best corner
 * of a box bounds what anyone can find in it, and most boxes need no visit.
 *
 * People search one at a time, since they open different boxes, and value a block at a time. */
#ifndef PE_PARTITION_TREE_H
#define PE_PARTITION_TREE_H

#include "base/vector.h"
#include "partition/shelf.h"

enum { PE_I_TREE_TIERS = 8 };

/* Tier 0 holds the contenders. Point i of a higher tier is the corner of block i below it. */
struct pe_i_tree {
    const pe_i_space *space;
    size_t top; /* the tier that is a single block */
    size_t counts[PE_I_TREE_TIERS];
    float *tiers[PE_I_TREE_TIERS]; /* in the layout of lanes.h */
};

/* A bit for each point that a block holds. */
static inline uint32_t pe_i_tree_lanes(const pe_i_tree *tree, size_t tier, size_t block) {
    return (1U << pe_i_min(PE_I_BLOCK, tree->counts[tier] - block * PE_I_BLOCK)) - 1;
}

/* Orders groups by halving them along their widest coordinate, again and again. Each aligned run
 * whose length is a power of two, from a block up, is then a small box. */
pe_status pe_i_tree_order(const pe_i_space *space, const pe_i_groups *groups, uint32_t *list,
                          size_t count);

/* Puts `contenders` in that order. `*out` must be freed whatever the result. */
pe_status pe_i_tree_build(const pe_i_space *space, const pe_i_groups *groups, uint32_t *contenders,
                          size_t count, pe_i_tree **out);

void pe_i_tree_free(pe_i_tree *tree);

/* Replaces each person's winner and its value wherever a contender is worth more. The higher the
 * values start, the less there is to visit. Adds its vector steps to `*work`. */
pe_status pe_i_tree_improve(const pe_i_tree *tree, const pe_i_people *people, uint32_t *winners,
                            float *values, size_t *work);

typedef struct pe_i_tree_kernel {
    /* The same for one person's taste (model.h). Gives the number of blocks that it valued. */
    size_t (*improve)(const pe_i_tree *tree, const float *taste, uint32_t *winner, float *value);
} pe_i_tree_kernel;

PE_I_DECLARE_VARIANTS(pe_i_tree_kernel, pe_i_tree_search);

#endif
