/* The poster's two rules: width, and our reading of its semi-heuristic. */
#include "base/error.h"
#include "base/memory.h"
#include "credal/hunt.h"
#include "credal/situation.h"

#include <stdlib.h>

typedef struct pair {
    double width;
    size_t action, rival;
} pair;

typedef struct pairs {
    size_t count;
    pair *list;
} pairs;

static pe_status measure(pe_i_cone *cone, const pair *actions, double *width) {
    double lower = 0, upper = 0;
    PE_TRY(pe_i_cone_advantage(cone, actions->action, actions->rival, &lower, &upper));
    *width = upper - lower;
    return PE_OK;
}

static int widest_first(const void *left, const void *right) {
    const pair *a = left, *b = right;
    if (a->width != b->width) {
        return a->width > b->width ? -1 : 1;
    }
    return a->action != b->action ? (int)a->action - (int)b->action : (int)a->rival - (int)b->rival;
}

static pe_status measure_pairs(pe_i_situation *situation, pairs *out) {
    for (size_t a = 0; a < situation->maximal_count; a++) {
        for (size_t b = 0; b < a; b++) {
            pair *next = &out->list[out->count++];
            *next = (pair){0, situation->maximal[a], situation->maximal[b]};
            PE_TRY(measure(&situation->cone, next, &next->width));
        }
    }
    qsort(out->list, out->count, sizeof(pair), widest_first);
    return PE_OK;
}

/* Raises `widest` to the greatest width after a reply, or to `enough`. No pair ever widens, so the
 * narrow ones need not be looked at. */
static pe_status widen(pe_i_situation *situation, const pairs *before, size_t reply, double enough,
                       double *widest) {
    pe_i_cone *cone = &situation->cone;
    pe_i_cone_truncate(cone, cone->credal->assessment.count);
    pe_i_cone_push(cone, pe_i_reply(situation, reply));
    for (size_t i = 0; i < before->count && before->list[i].width > *widest && *widest < enough;
         i++) {
        double width = 0;
        PE_TRY(measure(cone, &before->list[i], &width));
        *widest = fmax(*widest, width);
    }
    return PE_OK;
}

static pe_status pick_narrowest(pe_i_situation *situation, const uint64_t *among, pairs *before,
                                size_t *out) {
    pe_i_cone *cone = &situation->cone;
    pe_i_cone_truncate(cone, cone->credal->assessment.count);
    PE_TRY(measure_pairs(situation, before));
    const double tolerance = pe_i_payoff_tolerance(cone->credal);
    const uint64_t work_limit = cone->work + PE_I_RULE_WORK;
    double to_beat = INFINITY;
    for (size_t k = 0; k < situation->open_count && cone->work <= work_limit; k++) {
        if (among == NULL || pe_i_bits_has(among, 2 * k) || pe_i_bits_has(among, 2 * k + 1)) {
            double widest = 0;
            PE_TRY(widen(situation, before, 2 * k, to_beat, &widest));
            PE_TRY(widen(situation, before, 2 * k + 1, to_beat, &widest));
            if (widest < to_beat) {
                to_beat = widest - tolerance;
                *out = k;
            }
        }
    }
    return PE_OK;
}

pe_status pe_i_pick_by_width(pe_i_situation *situation, const uint64_t *among, size_t *out) {
    const size_t actions = situation->maximal_count;
    pairs before = {0, pe_i_allocate(actions * (actions - 1) / 2, sizeof(pair))};
    if (before.list == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const pe_status status = pick_narrowest(situation, among, &before, out);
    pe_i_free(before.list);
    return status;
}

/* The replies on the side of the middle of their question's range; both if that is 0. */
static pe_status predict(pe_i_situation *situation, uint64_t work_limit, uint64_t *likely) {
    for (size_t k = 0; k < situation->open_count && situation->cone.work <= work_limit; k++) {
        double lower = 0, upper = 0;
        PE_TRY(
            pe_i_cone_previsions(&situation->cone, pe_i_reply(situation, 2 * k), &lower, &upper));
        if (lower + upper >= -PE_I_SIGN_TOLERANCE) {
            pe_i_bits_add(likely, 2 * k);
        }
        if (lower + upper <= PE_I_SIGN_TOLERANCE) {
            pe_i_bits_add(likely, 2 * k + 1);
        }
    }
    return PE_OK;
}

pe_status pe_i_pick_by_semi(pe_i_situation *situation, size_t *out) {
    uint64_t likely[PE_I_REPLY_WORDS] = {0}, members[PE_I_REPLY_WORDS] = {0};
    pe_i_cone *cone = &situation->cone;
    PE_TRY(predict(situation, cone->work + PE_I_RULE_WORK, likely));
    pe_i_witnesses witnesses;
    pe_i_harvest harvest = {0};
    PE_TRY(pe_i_witnesses_open(cone, situation->maximal, situation->maximal_count,
                               situation->replies, 2 * situation->open_count, &witnesses));
    const pe_status status = pe_i_harvest_sets(&witnesses, likely, cone->credal->states - 1, 1,
                                               cone->work + PE_I_RULE_WORK, &harvest);
    for (size_t action = 0; action < situation->maximal_count; action++) {
        for (size_t i = 0; i < harvest.sets[action].count * witnesses.words; i++) {
            members[i % witnesses.words] |= harvest.sets[action].sets[i];
        }
    }
    pe_i_harvest_release(&harvest);
    pe_i_witnesses_close(&witnesses);
    PE_TRY(status);
    return pe_i_pick_by_width(situation,
                              pe_i_bits_count(members, PE_I_REPLY_WORDS) > 0 ? members : NULL, out);
}
