#include "session/log.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <string.h>

/* Rows that the table does not hold are known by their values. */
static bool is_same_row(const pe_i_entry *a, size_t i, const pe_i_entry *b, size_t k,
                        size_t criteria) {
    return a->groups[i] == b->groups[k] &&
           (a->groups[i] != PE_I_NONE ||
            pe_i_equal(a->values + i * criteria, b->values + k * criteria, criteria));
}

static bool covers(const pe_i_entry *a, const pe_i_entry *b, size_t criteria) {
    for (size_t k = 0; k < b->count; k++) {
        bool found = false;
        for (size_t i = 0; i < a->count && !found; i++) {
            found = is_same_row(a, i, b, k, criteria);
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

uint32_t pe_i_log_find(const pe_i_log *log, const pe_i_entry *entry, size_t criteria) {
    for (size_t place = 0; place < log->standing_count; place++) {
        const pe_i_entry *other = pe_i_log_standing(log, place);
        if (covers(other, entry, criteria) && covers(entry, other, criteria)) {
            return log->standing[place];
        }
    }
    return PE_I_NONE;
}

bool pe_i_log_agree(const pe_i_entry *a, const pe_i_entry *b, size_t criteria) {
    if (a->answer > PE_ANSWER_FOURTH || b->answer > PE_ANSWER_FOURTH) {
        return a->answer == b->answer;
    }
    return is_same_row(a, (size_t)a->answer - 1, b, (size_t)b->answer - 1, criteria);
}

pe_status pe_i_log_push(pe_i_log *log, const pe_i_entry *entry, size_t criteria) {
    if (log->count == PE_MAX_ANSWERS) {
        return PE_FAIL(PE_ERR_LIMIT, "the limit is %d answers a session", PE_MAX_ANSWERS);
    }
    PE_TRY(PE_RESERVE(log->entries, log->capacity, log->count + 1));
    PE_TRY(PE_RESERVE(log->standing, log->standing_capacity, log->standing_count + 1));
    pe_i_entry copy = *entry;
    copy.values = pe_i_duplicate(entry->values, entry->count * criteria, sizeof(double));
    if (copy.values == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    copy.place = copy.replaces == PE_I_NONE ? (uint32_t)log->standing_count++
                                            : log->entries[copy.replaces].place;
    log->standing[copy.place] = (uint32_t)log->count;
    log->entries[log->count++] = copy;
    return PE_OK;
}

void pe_i_log_pop(pe_i_log *log) {
    const pe_i_entry *last = &log->entries[--log->count];
    if (last->replaces == PE_I_NONE) {
        log->standing_count--;
    } else {
        log->standing[last->place] = last->replaces;
    }
    pe_i_free(last->values);
}

void pe_i_log_release(pe_i_log *log) {
    while (log->count > 0) {
        pe_i_log_pop(log);
    }
    pe_i_free(log->entries);
    pe_i_free(log->standing);
}

static size_t position_of(const uint32_t *groups, size_t count, uint32_t group) {
    size_t at = 0;
    while (at < count && groups[at] != group) {
        at++;
    }
    return at;
}

static void mark(pe_i_pair_marks *marks, size_t a, size_t b) {
    marks->bits[a][b / 32] |= 1U << b % 32;
    marks->bits[b][a / 32] |= 1U << a % 32;
}

void pe_i_log_mark_retired(const pe_i_log *log, bool allow_repeats, const uint32_t *groups,
                           size_t count, pe_i_pair_marks *marks) {
    memset(marks->bits, 0, count * sizeof *marks->bits);
    for (size_t a = 0; a < count; a++) {
        mark(marks, a, a);
    }
    for (size_t place = 0; place < log->standing_count; place++) {
        const pe_i_entry *entry = pe_i_log_standing(log, place);
        if (allow_repeats && entry->answer != PE_ANSWER_SKIP) {
            continue;
        }
        size_t found[PE_MAX_SLATE];
        for (size_t i = 0; i < entry->count; i++) {
            found[i] = position_of(groups, count, entry->groups[i]);
            for (size_t k = 0; k < i; k++) {
                if (found[i] < count && found[k] < count) {
                    mark(marks, found[i], found[k]);
                }
            }
        }
    }
}

size_t pe_i_log_evidence_count(const pe_i_log *log) {
    size_t count = 0;
    for (size_t place = 0; place < log->standing_count; place++) {
        count += pe_i_log_standing(log, place)->answer != PE_ANSWER_SKIP;
    }
    return count;
}

bool pe_i_log_was_shown(const pe_i_log *log, uint32_t group) {
    for (size_t place = 0; place < log->standing_count; place++) {
        const pe_i_entry *entry = pe_i_log_standing(log, place);
        if (position_of(entry->groups, entry->count, group) < entry->count) {
            return true;
        }
    }
    return false;
}
