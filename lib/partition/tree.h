/* A k-d tree over the contenders. No feature falls when a coordinate rises, so the best corner of
 * a box bounds what anyone can find in it, and most boxes need no visit. */
#ifndef PE_PARTITION_TREE_H
#define PE_PARTITION_TREE_H

#include "partition/shelf.h"

/* Puts `contenders` in the tree's order. */
pe_status pe_i_tree_build(const pe_i_space *space, const pe_i_groups *groups, uint32_t *contenders,
                          size_t count, pe_i_tree **out);

void pe_i_tree_free(pe_i_tree *tree);

/* Replaces each person's winner and its value wherever a contender is worth more. The higher the
 * values start, the less there is to visit. Adds its vector steps to `*work`. */
pe_status pe_i_tree_improve(const pe_i_tree *tree, const pe_i_people *people, uint32_t *winners,
                            float *values, size_t *work);

#endif
