#include "support/poster_search.h"

#include "base/memory.h"
#include "credal/bits.h"
#include "credal/cone.h"
#include "support/check.h"

#include <stdlib.h>

void set_list_add(set_list *list, uint64_t set, size_t action) {
    assert_true(list->count < MOST_LISTED_SETS);
    list->sets[list->count] = set;
    list->actions[list->count++] = action;
}

bool set_list_matches(const set_list *list, const pe_credal_sets *sets) {
    static bool seen[MOST_LISTED_SETS];
    size_t matched = 0;
    for (size_t i = 0; i < list->count; i++) {
        seen[i] = false;
    }
    for (size_t index = 0; index < pe_credal_sets_count(sets); index++) {
        size_t questions[64], size = 0, action = 0;
        uint64_t set = 0;
        assert_ok(pe_credal_sets_get(sets, index, questions, 64, &size, &action));
        while (size > 0) {
            pe_i_bits_add(&set, questions[--size]);
        }
        for (size_t i = 0; i < list->count; i++) {
            if (!seen[i] && list->sets[i] == set && list->actions[i] == action) {
                seen[i] = true;
                matched++;
            }
        }
    }
    return matched == list->count && matched == pe_credal_sets_count(sets);
}

/* It stops at the first rival that is not beaten. */
static bool beats_all(pe_i_cone *cone, size_t action) {
    const pe_credal *credal = cone->credal;
    for (size_t rival = 0; rival < credal->actions.count; rival++) {
        double advantage[PE_CREDAL_MAX_STATES], lower = -1;
        pe_i_advantage(credal, action, rival, advantage);
        pe_i_rescale(advantage, credal->states, advantage);
        if (pe_i_largest_magnitude(advantage, credal->states) > 0) {
            assert_ok(pe_i_cone_previsions(cone, advantage, &lower, NULL));
        }
        if (rival != action && lower < -PE_I_SIGN_TOLERANCE) {
            return false;
        }
    }
    return true;
}

/* An incoherent set is dropped and a deciding one recorded; any other survives. */
static void test_set(pe_i_cone *cone, uint64_t set, pe_i_pool *survivors, set_list *out) {
    pe_i_cone_truncate(cone, cone->credal->assessment.count);
    PE_I_EACH_MEMBER (question, &set, 1) {
        pe_i_cone_push(cone, pe_i_question(cone->credal, question));
    }
    bool coherent = false;
    assert_ok(pe_i_cone_is_coherent(cone, &coherent, NULL));
    for (size_t action = 0; coherent && action < cone->credal->actions.count; action++) {
        if (beats_all(cone, action)) {
            set_list_add(out, set, action);
            return;
        }
    }
    if (coherent) {
        assert_ok(pe_i_pool_add(survivors, &set, 1));
    }
}

static int rising(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static bool all_parts_survived(uint64_t set, const pe_i_pool *survivors) {
    PE_I_EACH_MEMBER (question, &set, 1) {
        const uint64_t part = set ^ (uint64_t)1 << question;
        if (bsearch(&part, survivors->sets, survivors->count, sizeof part, rising) == NULL) {
            return false;
        }
    }
    return true;
}

void poster_search(const pe_credal *credal, size_t largest, set_list *out) {
    if (credal->actions.count == 2) {
        largest = pe_i_min(largest, credal->states); /* Caratheodory's bound */
    }
    pe_i_cone cone;
    pe_i_pool level = {0};
    out->count = 0;
    assert_ok(pe_i_cone_open(credal, credal->questions.count, &cone));
    test_set(&cone, 0, &level, out);
    for (size_t size = 1; size <= largest && level.count > 0; size++) {
        pe_i_pool next = {0};
        /* Each set gains a new highest member, which keeps the level in rising order. */
        for (size_t top = 0; top < credal->questions.count; top++) {
            for (size_t i = 0; i < level.count && level.sets[i] >> top == 0; i++) {
                const uint64_t set = level.sets[i] | (uint64_t)1 << top;
                if (all_parts_survived(set, &level)) {
                    test_set(&cone, set, &next, out);
                }
            }
        }
        pe_i_free(level.sets);
        level = next;
    }
    pe_i_free(level.sets);
    pe_i_cone_close(&cone);
}
