/* The session's life, and the calls that change it. */
#include "session/session.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

static const pe_i_method *const methods[] = {
    [PE_I_METHOD_ADAPTIVE] = &pe_i_adaptive,
    [PE_I_METHOD_POLYHEDRAL] = &pe_i_polyhedral,
    [PE_I_METHOD_MINIMAX] = &pe_i_minimax,
};

pe_status pe_i_session_new(pe_partition *partition, const pe_options *options, pe_session **out) {
    pe_session *session = *out = PE_NEW_ZEROED(pe_session, 1);
    if (session == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    session->context.partition = pe_i_partition_hold(partition);
    session->context.shelf = partition->shelf;
    session->context.options = pe_i_options_copy(options);
    session->method = methods[session->context.options.method];
    return PE_OK;
}

pe_status pe_session_create(pe_partition *partition, const pe_options *options, pe_session **out) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    pe_session *session = NULL;
    PE_TRY(pe_i_session_new(partition, options, &session));
    const pe_status status = pe_i_session_ready(session);
    if (status != PE_OK) {
        pe_session_free(session);
        return status;
    }
    *out = session;
    return PE_OK;
}

static void forget_state(pe_session *session) {
    if (session->state != NULL) {
        session->method->close(session->state);
    }
    session->state = NULL;
    session->memo = (pe_i_memo){0};
}

static void free_own_shelf(const pe_session *session, pe_i_shelf *shelf) {
    if (shelf != session->context.partition->shelf) {
        pe_i_shelf_free(shelf);
    }
}

void pe_session_free(pe_session *session) {
    if (session != NULL) {
        forget_state(session);
        free_own_shelf(session, session->context.shelf);
        pe_i_log_release(&session->context.log);
        pe_partition_free(session->context.partition);
        pe_i_free(session);
    }
}

pe_status pe_session_options(const pe_session *session, pe_options **out) {
    PE_REQUIRE(session);
    PE_TRY(pe_options_create(out));
    **out = session->context.options;
    return PE_OK;
}

pe_status pe_i_session_lacks(const pe_session *session, const char *what) {
    return PE_FAIL(PE_ERR_UNSUPPORTED, "the %s method does not offer %s", session->method->name,
                   what);
}

void pe_i_session_row_features(const pe_session *session, size_t row, double *features) {
    const pe_i_groups *groups = &session->context.partition->groups;
    const pe_i_space *space = pe_i_session_space(session);
    pe_i_space_features(space, pe_i_space_row(space, groups->first_row[groups->group_of[row]]),
                        features);
}

static pe_status teach(pe_session *session, const pe_i_entry *entry) {
    if (entry->answer == PE_ANSWER_SKIP) {
        return PE_OK;
    }
    const pe_i_space *space = pe_i_session_space(session);
    double *features = PE_NEW(double, entry->count * space->feature_count);
    if (features == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const bool equal = entry->answer == PE_ANSWER_EQUAL;
    for (size_t i = 0; i < entry->count; i++) {
        const size_t shown = equal ? i : (i + (size_t)entry->answer - 1) % entry->count;
        double *own = features + i * space->feature_count;
        if (entry->rows[shown] != PE_I_NONE) {
            pe_i_session_row_features(session, entry->rows[shown], own);
        } else {
            pe_i_space_features(space, entry->values + shown * space->criteria, own);
        }
    }
    const pe_status status =
        session->method->learn(session->state, &(pe_i_evidence){equal, entry->count, features});
    pe_i_free(features);
    return status;
}

pe_status pe_i_session_ready(pe_session *session) {
    PE_REQUIRE(session);
    if (session->state != NULL) {
        return PE_OK;
    }
    void *state = NULL;
    PE_TRY(session->method->open(&session->context, &state));
    session->state = state;
    const pe_i_log *log = &session->context.log;
    pe_status status = PE_OK;
    for (size_t place = 0; place < log->standing_count && status == PE_OK; place++) {
        status = teach(session, pe_i_log_standing(log, place));
    }
    if (status != PE_OK) {
        forget_state(session);
    }
    return status;
}

pe_status pe_i_session_record(pe_session *session, pe_i_entry *entry, bool *added) {
    pe_i_context *context = &session->context;
    const size_t criteria = context->partition->space.criteria;
    for (size_t i = 0; i < entry->count; i++) {
        const uint32_t row = entry->rows[i];
        entry->groups[i] = row == PE_I_NONE ? row : context->partition->groups.group_of[row];
    }
    entry->replaces =
        context->options.allow_repeats ? PE_I_NONE : pe_i_log_find(&context->log, entry, criteria);
    *added = entry->replaces == PE_I_NONE ||
             !pe_i_log_agree(entry, &context->log.entries[entry->replaces], criteria);
    return *added ? pe_i_log_push(&context->log, entry, criteria) : PE_OK;
}

pe_status pe_i_session_check_slate(const pe_session *session, size_t count) {
    if (count < 2 || count > PE_MAX_SLATE) {
        return PE_FAIL(PE_ERR_ARGUMENT, "a question shows 2 to %d rows, not %zu", PE_MAX_SLATE,
                       count);
    }
    return count > session->method->max_slate
               ? pe_i_session_lacks(session, "a choice among more than 2 rows")
               : PE_OK;
}

pe_status pe_i_session_check_answer(const pe_session *session, size_t count, int32_t answer) {
    PE_TRY(pe_i_session_check_slate(session, count));
    if (answer != PE_ANSWER_EQUAL && answer != PE_ANSWER_SKIP &&
        (answer < PE_ANSWER_FIRST || (size_t)answer > count)) {
        return PE_FAIL(PE_ERR_ARGUMENT, "answer %d is not a PE_ANSWER_* about %zu rows",
                       (int)answer, count);
    }
    return PE_OK;
}

static pe_status describe(const pe_i_space *space, const size_t *rows, pe_i_entry *entry) {
    for (size_t i = 0; i < entry->count; i++) {
        PE_TRY(pe_i_check_index("row", rows[i], space->table->rows));
        for (size_t k = 0; k < i; k++) {
            if (rows[k] == rows[i]) {
                return PE_FAIL(PE_ERR_ARGUMENT, "row %zu cannot be compared with itself", rows[i]);
            }
        }
        entry->rows[i] = (uint32_t)rows[i];
        memcpy(entry->values + i * space->criteria, pe_i_space_row(space, rows[i]),
               space->criteria * sizeof(double));
    }
    return PE_OK;
}

pe_status pe_session_answer_slate(pe_session *session, const size_t *rows, size_t count,
                                  int32_t answer) {
    PE_REQUIRE(session);
    PE_REQUIRE(rows);
    PE_TRY(pe_i_session_check_answer(session, count, answer));
    double values[PE_MAX_SLATE * PE_MAX_CRITERIA];
    pe_i_entry entry = {.answer = answer, .count = (uint32_t)count, .values = values};
    bool added = false;
    PE_TRY(describe(pe_i_session_space(session), rows, &entry));
    PE_TRY(pe_i_session_record(session, &entry, &added));
    if (!added) {
        return PE_OK;
    }
    if (entry.replaces != PE_I_NONE) {
        forget_state(session);
    }
    session->memo = (pe_i_memo){0};
    const pe_status status =
        session->state == NULL ? pe_i_session_ready(session) : teach(session, &entry);
    if (status != PE_OK) {
        pe_i_log_pop(&session->context.log);
        forget_state(session);
    }
    return status;
}

pe_status pe_session_answer(pe_session *session, size_t first, size_t second, int32_t answer) {
    return pe_session_answer_slate(session, (const size_t[]){first, second}, 2, answer);
}

pe_status pe_session_undo(pe_session *session) {
    PE_REQUIRE(session);
    if (session->context.log.count == 0) {
        return PE_FAIL(PE_ERR_NO_ANSWER, "there is no answer to undo");
    }
    pe_i_log_pop(&session->context.log);
    forget_state(session);
    return PE_OK;
}

size_t pe_session_answer_count(const pe_session *session) {
    return session == NULL ? 0 : session->context.log.standing_count;
}

pe_status pe_session_history(const pe_session *session, size_t index, size_t *rows, size_t capacity,
                             size_t *count, int32_t *answer) {
    PE_REQUIRE(session);
    PE_REQUIRE(rows);
    PE_REQUIRE(count);
    PE_REQUIRE(answer);
    PE_TRY(pe_i_check_index("answer", index, pe_session_answer_count(session)));
    const pe_i_entry *entry = pe_i_log_standing(&session->context.log, index);
    PE_TRY(pe_i_check_capacity(capacity, entry->count));
    for (size_t i = 0; i < entry->count; i++) {
        rows[i] = entry->rows[i] == PE_I_NONE ? SIZE_MAX : entry->rows[i];
    }
    *count = entry->count;
    *answer = entry->answer;
    return PE_OK;
}

static pe_status shelf_for(const pe_partition *partition, const uint8_t *available, size_t rows,
                           pe_i_shelf **out) {
    if (available != NULL && rows != pe_partition_rows(partition)) {
        return PE_FAIL(PE_ERR_ARGUMENT, "there are %zu flags; give one for each of the %zu rows",
                       rows, pe_partition_rows(partition));
    }
    if (available == NULL || memchr(available, 0, rows) == NULL) {
        *out = partition->shelf;
        return PE_OK;
    }
    if (available[0] == 0 && memcmp(available, available + 1, rows - 1) == 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "no row is available; at least one must be");
    }
    return pe_i_shelf_create(&partition->space, &partition->groups, &partition->options, available,
                             (pe_i_progress){0}, out);
}

pe_status pe_session_set_available(pe_session *session, const uint8_t *available, size_t rows) {
    PE_REQUIRE(session);
    pe_i_shelf *const before = session->context.shelf;
    pe_i_shelf *after = NULL;
    PE_TRY(shelf_for(session->context.partition, available, rows, &after));
    if (after == before) {
        return PE_OK;
    }
    session->memo = (pe_i_memo){0};
    if (session->method->restock == NULL || session->state == NULL) {
        forget_state(session);
    } else {
        session->method->restock(session->state);
    }
    session->context.shelf = after;
    const pe_status status = pe_i_session_ready(session);
    session->context.shelf = status == PE_OK ? after : before;
    free_own_shelf(session, status == PE_OK ? before : after);
    return status;
}
