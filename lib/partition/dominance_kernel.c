/* Both searches for dominated rows live on credit, in comparisons of one criterion with one block.
 * Every row earns a little and a dropped row much more, so little is spent where little is found.
 */
#include "base/simd.h"
#include "base/vector.h"
#include "partition/contenders.h"

enum { STARTING_CREDIT = 1 << 16, WAGE = 8, BOUNTY = 160, CRITERIA_PER_LOOK = 6 };

/* A bit for each point of the block that is nowhere below `point`. */
static inline uint32_t covering(const float *block, const float *point, size_t width,
                                int64_t *credit) {
    uint32_t possible = (1U << PE_I_BLOCK) - 1;
    for (size_t from = 0; from < width && possible != 0; from += CRITERIA_PER_LOOK) {
        const size_t to = pe_i_min(from + CRITERIA_PER_LOOK, width);
        *credit -= (int64_t)(to - from);
        for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
            floats lead = field(block + lane, from) - point[from];
            for (size_t j = from + 1; j < to; j++) {
                lead = lesser(lead, field(block + lane, j) - point[j]);
            }
            possible &= ~(true_lanes(lead < 0) << lane);
        }
    }
    return possible;
}

static size_t thin_by_best(const float *coordinates, size_t width, uint32_t *list, size_t count,
                           float *window, size_t window_size) {
    for (size_t i = 0; i < window_size * width; i++) {
        window[i] = -INFINITY;
    }
    int64_t credit = STARTING_CREDIT;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const float *point = coordinates + list[i] * width;
        const size_t filled = pe_i_min(kept, window_size);
        bool dominated = false;
        for (size_t from = 0; from < filled && credit > 0 && !dominated; from += PE_I_BLOCK) {
            dominated = covering(window + from * width, point, width, &credit) != 0;
        }
        credit += dominated ? BOUNTY / 2 : WAGE;
        if (dominated) {
            continue;
        }
        if (kept < window_size) {
            pe_i_set_lane(window, kept, point, width);
        }
        list[kept++] = list[i];
    }
    return kept;
}

typedef struct hunt {
    const pe_i_tree *tree;
    size_t position; /* of the contender in question */
    float point[PE_MAX_CRITERIA];
    size_t lucky_block; /* where the last one met its better: the next is its neighbour */
    int64_t credit;
} hunt;

static bool holds_better(hunt *h, size_t tier, size_t block) {
    const size_t width = h->tree->space->criteria;
    const float *points = h->tree->tiers[tier] + block * PE_I_BLOCK * width;
    uint32_t open =
        covering(points, h->point, width, &h->credit) & pe_i_tree_lanes(h->tree, tier, block);
    if (tier == 0) {
        open &= ~((uint32_t)(h->position / PE_I_BLOCK == block) << h->position % PE_I_BLOCK);
        h->lucky_block = open != 0 ? block : h->lucky_block;
        return open != 0;
    }
    for (; open != 0; open &= open - 1) {
        if (holds_better(h, tier - 1, block * PE_I_BLOCK + (size_t)__builtin_ctz(open))) {
            return true;
        }
    }
    return false;
}

static size_t thin_by_tree(const pe_i_tree *tree, const uint32_t *list, uint32_t *survivors) {
    hunt h = {.tree = tree, .credit = STARTING_CREDIT};
    size_t kept = 0;
    for (; h.position < tree->counts[0]; h.position++) {
        bool dominated = false;
        if (h.credit > 0) {
            pe_i_get_lane(tree->tiers[0], h.position, h.point, tree->space->criteria);
            dominated = holds_better(&h, 0, h.lucky_block) || holds_better(&h, tree->top, 0);
        }
        h.credit += dominated ? BOUNTY : WAGE;
        survivors[kept] = list[h.position];
        kept += !dominated;
    }
    return kept;
}

const pe_i_dominance_kernel PE_I_VARIANT(pe_i_dominance) = {thin_by_best, thin_by_tree};
