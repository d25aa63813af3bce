/* The list of all minimal question sets. */
#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "credal/hunt.h"

#include <stdlib.h>

typedef struct entry {
    size_t action, size;
    const uint16_t *questions;
} entry;

struct pe_credal_sets {
    size_t count;
    int32_t cut;
    entry entries[]; /* their questions follow */
};

static int by_size_and_questions(const void *left, const void *right) {
    const entry *a = left, *b = right;
    if (a->size != b->size) {
        return a->size < b->size ? -1 : 1;
    }
    for (size_t i = 0; i < a->size; i++) {
        if (a->questions[i] != b->questions[i]) {
            return a->questions[i] - b->questions[i];
        }
    }
    return 0;
}

static pe_credal_sets *list_sets(const pe_i_harvest *harvest, size_t words) {
    size_t members = 0;
    for (size_t action = 0; action < PE_CREDAL_MAX_ACTIONS; action++) {
        members += pe_i_bits_count(harvest->sets[action].sets, harvest->sets[action].count * words);
    }
    pe_credal_sets *sets = pe_i_allocate_zeroed(1, sizeof *sets + harvest->count * sizeof(entry) +
                                                       members * sizeof(uint16_t));
    if (sets == NULL) {
        return NULL;
    }
    uint16_t *next = (uint16_t *)(sets->entries + harvest->count);
    for (size_t action = 0; action < PE_CREDAL_MAX_ACTIONS; action++) {
        for (size_t i = 0; i < harvest->sets[action].count; i++) {
            const uint16_t *first = next;
            PE_I_EACH_MEMBER (question, harvest->sets[action].sets + i * words, words) {
                *next++ = (uint16_t)question;
            }
            sets->entries[sets->count++] = (entry){action, (size_t)(next - first), first};
        }
    }
    qsort(sets->entries, sets->count, sizeof(entry), by_size_and_questions);
    return sets;
}

static pe_status harvest_all(const pe_credal *credal, const pe_options *options,
                             pe_i_harvest *harvest) {
    const size_t actions = credal->actions.count, questions = credal->questions.count;
    size_t contenders[PE_CREDAL_MAX_ACTIONS];
    uint64_t all[PE_CREDAL_MAX_QUESTIONS / 64] = {0};
    for (size_t action = 0; action < actions; action++) {
        contenders[action] = action;
    }
    for (size_t question = 0; question < questions; question++) {
        pe_i_bits_add(all, question);
    }
    pe_i_cone cone;
    pe_i_witnesses witnesses;
    PE_TRY(pe_i_cone_open(credal, actions + questions, &cone));
    pe_status status = pe_i_witnesses_open(&cone, contenders, actions, credal->questions.values,
                                           questions, &witnesses);
    if (status == PE_OK) {
        /* One more than is wanted shows whether the list is cut. */
        status = pe_i_harvest_sets(&witnesses, all, (size_t)options->max_set_size,
                                   (size_t)options->max_sets + 1,
                                   (uint64_t)options->search_budget * 1000000, harvest);
    }
    pe_i_witnesses_close(&witnesses);
    pe_i_cone_close(&cone);
    return status;
}

pe_status pe_credal_search(const pe_credal *credal, const pe_options *options,
                           pe_credal_sets **out) {
    PE_REQUIRE(credal);
    PE_REQUIRE(out);
    const pe_options settings = pe_i_options_copy(options);
    pe_i_harvest harvest = {0};
    const pe_status status = harvest_all(credal, &settings, &harvest);
    pe_credal_sets *sets =
        status == PE_OK ? list_sets(&harvest, pe_i_words_for(credal->questions.count)) : NULL;
    pe_i_harvest_release(&harvest);
    if (sets == NULL) {
        return status != PE_OK ? status : PE_OUT_OF_MEMORY();
    }
    sets->cut = harvest.spent ? PE_CREDAL_CUT_BUDGET : 0;
    if (sets->count > (size_t)settings.max_sets) {
        sets->count = (size_t)settings.max_sets;
        sets->cut |= PE_CREDAL_CUT_COUNT;
    } else if (harvest.deeper && !harvest.spent) {
        sets->cut |= PE_CREDAL_CUT_SIZE;
    }
    *out = sets;
    return PE_OK;
}

void pe_credal_sets_free(pe_credal_sets *sets) {
    pe_i_free(sets);
}

size_t pe_credal_sets_count(const pe_credal_sets *sets) {
    return sets == NULL ? 0 : sets->count;
}

int32_t pe_credal_sets_cut(const pe_credal_sets *sets) {
    return sets == NULL ? 0 : sets->cut;
}

pe_status pe_credal_sets_get(const pe_credal_sets *sets, size_t index, size_t *questions,
                             size_t capacity, size_t *count, size_t *action) {
    PE_REQUIRE(sets);
    PE_REQUIRE(count);
    PE_REQUIRE(action);
    PE_TRY(pe_i_check_index("set", index, sets->count));
    const entry *set = &sets->entries[index];
    PE_TRY(pe_i_check_capacity(capacity, set->size));
    for (size_t i = 0; i < set->size; i++) {
        PE_REQUIRE(questions);
        questions[i] = set->questions[i];
    }
    *count = set->size;
    *action = set->action;
    return PE_OK;
}
