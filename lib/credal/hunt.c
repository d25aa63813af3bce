#include "credal/hunt.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* The stack holds the chosen set, a scratch set, and then two sets for each depth. */
enum { CHOSEN, SCRATCH, FIRST_LEVEL };

static uint64_t *slot(const pe_i_hunt *hunt, size_t index) {
    return hunt->stack.sets + index * hunt->witnesses->words;
}

static uint64_t *candidates_at(const pe_i_hunt *hunt, size_t depth) {
    return slot(hunt, FIRST_LEVEL + 2 * depth);
}

static uint64_t *branches_at(const pe_i_hunt *hunt, size_t depth) {
    return slot(hunt, FIRST_LEVEL + 2 * depth + 1);
}

static void charge(const pe_i_hunt *hunt, size_t sets) {
    hunt->witnesses->cone->work += 10 + 2 * sets * hunt->witnesses->words;
}

static pe_status reserve_stack(pe_i_hunt *hunt, size_t size) {
    return PE_RESERVE(hunt->stack.sets, hunt->stack.capacity,
                      (FIRST_LEVEL + 2 * (size + 1)) * hunt->witnesses->words);
}

/* Adds an edge's allowed part, and keeps no edge that contains another. */
static pe_status add_minimal_edge(pe_i_hunt *hunt, const uint64_t *edge) {
    const size_t words = hunt->witnesses->words;
    pe_i_pool *edges = &hunt->edges;
    uint64_t *part = slot(hunt, SCRATCH);
    pe_i_bits_intersect(edge, hunt->allowed, words, part);
    const uint64_t *smaller = pe_i_pool_subset_of(edges, part, words);
    charge(hunt, smaller == NULL ? 2 * edges->count : (size_t)(smaller - edges->sets) / words);
    if (smaller != NULL) {
        return PE_OK;
    }
    for (size_t i = edges->count; i-- > 0;) {
        if (pe_i_bits_within(part, edges->sets + i * words, words)) {
            memmove(edges->sets + i * words, edges->sets + --edges->count * words,
                    words * sizeof *part);
        }
    }
    return pe_i_pool_add(edges, part, words);
}

pe_status pe_i_hunt_aim(pe_i_hunt *hunt, size_t action, const uint64_t *allowed) {
    const pe_i_pool *known = &hunt->witnesses->cases[action].edges;
    hunt->action = action;
    hunt->allowed = allowed;
    hunt->edges.count = 0;
    PE_TRY(pe_i_is_viable(hunt->witnesses, action, allowed, &hunt->all_viable));
    PE_TRY(reserve_stack(hunt, 0));
    for (size_t i = 0; i < known->count && !pe_i_hunt_is_spent(hunt); i++) {
        PE_TRY(add_minimal_edge(hunt, known->sets + i * hunt->witnesses->words));
    }
    return PE_OK;
}

/* Whether each chosen member is the only one in some edge, without which it may be needless. */
static bool is_irredundant(pe_i_hunt *hunt, size_t depth) {
    const size_t words = hunt->witnesses->words;
    const uint64_t *chosen = slot(hunt, CHOSEN);
    uint64_t *unproven = memcpy(slot(hunt, SCRATCH), chosen, words * sizeof *chosen);
    size_t i = 0;
    for (; i < hunt->edges.count && depth > 0; i++) {
        const uint64_t *edge = hunt->edges.sets + i * words;
        if (pe_i_bits_meet(edge, unproven, words) && pe_i_bits_common(edge, chosen, words) == 1) {
            pe_i_bits_subtract(unproven, edge, words);
            depth--;
        }
    }
    charge(hunt, i);
    hunt->pruned |= depth > 0;
    return depth == 0;
}

/* Writes the candidates worth adding next, and returns how many: those of the smallest unmet edge
 * or, for a set's last member, those in every unmet edge. SIZE_MAX if all edges are met. */
static size_t find_branches(pe_i_hunt *hunt, size_t depth) {
    const size_t words = hunt->witnesses->words;
    const uint64_t *chosen = slot(hunt, CHOSEN), *among = candidates_at(hunt, depth);
    uint64_t *branches = branches_at(hunt, depth);
    size_t fewest = SIZE_MAX, i = 0;
    for (; i < hunt->edges.count && fewest > 0; i++) {
        const uint64_t *edge = hunt->edges.sets + i * words;
        if (pe_i_bits_meet(edge, chosen, words)) {
            continue;
        }
        const size_t count = pe_i_bits_common(edge, among, words);
        if (depth == hunt->size) {
            hunt->deeper |= count > 0;
            fewest = 0;
        } else if (count < fewest) {
            hunt->deeper |= among == branches;
            fewest = count;
            pe_i_bits_intersect(edge, among, words, branches);
            among = depth + 1 == hunt->size ? branches : among;
        }
    }
    charge(hunt, i);
    return fewest;
}

/* The chosen set meets every known edge: either it settles, or it shows a new one. */
static pe_status try_chosen(pe_i_hunt *hunt, size_t depth, size_t *branch_count) {
    pe_i_witnesses *witnesses = hunt->witnesses;
    bool settles = false;
    *branch_count = 0;
    PE_TRY(pe_i_settles(witnesses, hunt->action, slot(hunt, CHOSEN), &settles, NULL));
    if (settles) {
        return depth < hunt->size ? PE_OK
                                  : pe_i_remember(witnesses, hunt->found, slot(hunt, CHOSEN));
    }
    const pe_i_pool *known = &witnesses->cases[hunt->action].edges;
    PE_TRY(add_minimal_edge(hunt, known->sets + (known->count - 1) * witnesses->words));
    hunt->stale |= hunt->pruned;
    *branch_count = find_branches(hunt, depth);
    return PE_OK;
}

static pe_status extend(pe_i_hunt *hunt, size_t depth) {
    const size_t words = hunt->witnesses->words;
    uint64_t *chosen = slot(hunt, CHOSEN);
    size_t branch_count = find_branches(hunt, depth);
    bool viable = branch_count > 0 && is_irredundant(hunt, depth);
    if (viable && !hunt->all_viable) {
        PE_TRY(pe_i_is_viable(hunt->witnesses, hunt->action, chosen, &viable));
    }
    if (viable && branch_count == SIZE_MAX) {
        PE_TRY(try_chosen(hunt, depth, &branch_count));
    }
    if (!viable || branch_count == 0) {
        return PE_OK;
    }
    /* A branch may use only the branches before it, so that no set comes up twice. */
    const uint64_t *branches = branches_at(hunt, depth);
    uint64_t *next = candidates_at(hunt, depth + 1);
    memcpy(next, candidates_at(hunt, depth), words * sizeof *next);
    pe_i_bits_subtract(next, branches, words);
    PE_I_EACH_MEMBER (member, branches, words) {
        if (pe_i_hunt_is_spent(hunt)) {
            break;
        }
        pe_i_bits_add(chosen, member);
        PE_TRY(extend(hunt, depth + 1));
        pe_i_bits_remove(chosen, member);
        pe_i_bits_add(next, member);
    }
    return PE_OK;
}

/* An edge that turns up late can show that a set pruned as redundant was not. Then the pass is
 * made again. Each set that any pass records is truly minimal. */
pe_status pe_i_hunt_run(pe_i_hunt *hunt, size_t size, pe_i_pool *found) {
    const size_t bytes = hunt->witnesses->words * sizeof(uint64_t), found_before = found->count;
    PE_TRY(reserve_stack(hunt, size));
    hunt->size = size;
    hunt->found = found;
    do {
        found->count = found_before;
        hunt->deeper = hunt->pruned = hunt->stale = false;
        memset(slot(hunt, CHOSEN), 0, bytes);
        memcpy(candidates_at(hunt, 0), hunt->allowed, bytes);
        PE_TRY(extend(hunt, 0));
    } while (hunt->stale && !pe_i_hunt_is_spent(hunt));
    return PE_OK;
}

void pe_i_hunt_release(pe_i_hunt *hunt) {
    pe_i_free(hunt->edges.sets);
    pe_i_free(hunt->stack.sets);
}

static pe_status harvest_size(pe_i_hunt *hunts, const uint64_t *allowed, size_t size,
                              pe_i_harvest *out) {
    out->deeper = false;
    for (size_t action = 0; action < hunts->witnesses->contender_count && !out->spent; action++) {
        pe_i_hunt *hunt = &hunts[action];
        if (size == 0) {
            PE_TRY(pe_i_hunt_aim(hunt, action, allowed));
        } else if (!hunt->deeper) {
            continue;
        }
        out->count -= out->sets[action].count;
        PE_TRY(pe_i_hunt_run(hunt, size, &out->sets[action]));
        out->count += out->sets[action].count;
        out->deeper |= hunt->deeper;
        out->spent = pe_i_hunt_is_spent(hunt);
    }
    return PE_OK;
}

pe_status pe_i_harvest_sets(pe_i_witnesses *witnesses, const uint64_t *allowed, size_t largest,
                            size_t enough, uint64_t work_limit, pe_i_harvest *out) {
    /* A basic dual solution beats one rival with at most states - 1 gambles. */
    const size_t bound = (witnesses->contender_count - 1) * (witnesses->cone->credal->states - 1);
    pe_i_hunt hunts[PE_CREDAL_MAX_ACTIONS];
    for (size_t action = 0; action < PE_CREDAL_MAX_ACTIONS; action++) {
        hunts[action] = (pe_i_hunt){.witnesses = witnesses, .work_limit = work_limit};
    }
    pe_status status = PE_OK;
    size_t size = 0;
    do {
        status = harvest_size(hunts, allowed, size, out);
        out->deeper &= size < bound;
    } while (status == PE_OK && out->deeper && !out->spent && out->count < enough &&
             size++ < largest);
    for (size_t action = 0; action < witnesses->contender_count; action++) {
        pe_i_hunt_release(&hunts[action]);
    }
    return status;
}

void pe_i_harvest_release(pe_i_harvest *harvest) {
    for (size_t action = 0; action < PE_CREDAL_MAX_ACTIONS; action++) {
        pe_i_free(harvest->sets[action].sets);
    }
}
