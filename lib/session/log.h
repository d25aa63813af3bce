/* A session's answers. Every entry carries its rows' own values, so it outlives the table. */
#ifndef PE_SESSION_LOG_H
#define PE_SESSION_LOG_H

#include <polyelicit/session.h>

#include "partition/groups.h"

typedef struct pe_i_entry {
    int32_t answer;
    uint32_t count;
    uint32_t rows[PE_MAX_SLATE];   /* PE_I_NONE for a row that the table does not hold */
    uint32_t groups[PE_MAX_SLATE]; /* likewise */
    uint32_t replaces;             /* the entry whose place it took, or PE_I_NONE */
    uint32_t place;                /* its position among the standing answers */
    double *values;                /* count by criteria, in the table's own units */
} pe_i_entry;

typedef struct pe_i_log {
    pe_i_entry *entries; /* all that was said, in order: what undo and saving need */
    size_t count, capacity;
    uint32_t *standing; /* the entries that count, in the order that methods learn them */
    size_t standing_count, standing_capacity;
} pe_i_log;

static inline const pe_i_entry *pe_i_log_standing(const pe_i_log *log, size_t place) {
    return &log->entries[log->standing[place]];
}

/* The standing entry about the same rows as `entry`, in any order, or PE_I_NONE. */
uint32_t pe_i_log_find(const pe_i_log *log, const pe_i_entry *entry, size_t criteria);

/* Whether two entries about the same rows say the same. */
bool pe_i_log_agree(const pe_i_entry *a, const pe_i_entry *b, size_t criteria);

/* Adds a copy of `entry`, values included, in the place of entry `replaces` if there is one. */
pe_status pe_i_log_push(pe_i_log *log, const pe_i_entry *entry, size_t criteria);

void pe_i_log_pop(pe_i_log *log);

void pe_i_log_release(pe_i_log *log);

enum { PE_I_MAX_MARKED = 256 };

/* For up to PE_I_MAX_MARKED groups, a symmetric table of bits. */
typedef struct pe_i_pair_marks {
    uint32_t bits[PE_I_MAX_MARKED][PE_I_MAX_MARKED / 32];
} pe_i_pair_marks;

static inline bool pe_i_pair_is_marked(const pe_i_pair_marks *marks, size_t a, size_t b) {
    return (marks->bits[a][b / 32] >> b % 32 & 1) != 0;
}

/* Marks each group against itself, and each two that may not be shown together again: those that
 * have been, or with `allow_repeats`, those that were skipped. */
void pe_i_log_mark_retired(const pe_i_log *log, bool allow_repeats, const uint32_t *groups,
                           size_t count, pe_i_pair_marks *marks);

/* The number of standing answers that are not skips. */
size_t pe_i_log_evidence_count(const pe_i_log *log);

/* Whether the group was part of any answer, a skip included. */
bool pe_i_log_was_shown(const pe_i_log *log, uint32_t group);

#endif
