/* The saved form of a session; docs/embedding.md gives the format. */
#include "base/error.h"
#include "base/record.h"
#include "base/vector.h"
#include "session/session.h"

static const char KIND[] = "PESS";
enum { VERSION = 1 };

static void write_session(pe_i_writer *writer, const void *subject) {
    const pe_i_context *context = subject;
    const pe_i_space *space = &context->partition->space;
    pe_i_write_u32(writer, (uint32_t)space->criteria);
    pe_i_write_u32(writer, (uint32_t)space->model_id);
    pe_i_write_u32(writer, (uint32_t)space->scale);
    for (size_t j = 0; j < space->criteria; j++) {
        pe_i_write_u32(writer, (uint32_t)space->settings[j].direction);
    }
    pe_i_write_options(writer, &context->options);
    pe_i_write_u32(writer, (uint32_t)context->log.count);
    for (size_t i = 0; i < context->log.count; i++) {
        const pe_i_entry *entry = &context->log.entries[i];
        pe_i_write_u32(writer, (uint32_t)entry->answer);
        pe_i_write_u32(writer, entry->count);
        for (size_t k = 0; k < entry->count; k++) {
            pe_i_write_u32(writer, entry->rows[k]);
            pe_i_write_doubles(writer, entry->values + k * space->criteria, space->criteria);
        }
    }
}

pe_status pe_session_save(pe_session *session, void *buffer, size_t capacity, size_t *size) {
    PE_REQUIRE(session);
    return pe_i_record_save(KIND, VERSION, write_session, &session->context, buffer, capacity,
                            size);
}

static pe_status check_problem(pe_i_reader *reader, const pe_i_space *space) {
    const size_t criteria = pe_i_read_u32(reader);
    if (criteria != space->criteria) {
        return PE_FAIL(PE_ERR_MISMATCH, "the session was saved with %zu criteria, not %zu",
                       criteria, space->criteria);
    }
    if (pe_i_read_u32(reader) != (uint32_t)space->model_id) {
        return PE_FAIL(PE_ERR_MISMATCH, "the session was saved with another model than the %s",
                       space->model->name);
    }
    if (pe_i_read_u32(reader) != (uint32_t)space->scale && !space->model->always_scaled) {
        return PE_FAIL(PE_ERR_MISMATCH, "the session was saved with another scale");
    }
    for (size_t j = 0; j < criteria; j++) {
        if (pe_i_read_u32(reader) != (uint32_t)space->settings[j].direction) {
            return PE_FAIL(PE_ERR_MISMATCH,
                           "the session was saved with the other direction for criterion %zu", j);
        }
    }
    return PE_OK;
}

/* The saved row number is only a hint: the values say which row is meant. */
static uint32_t locate(const pe_partition *partition, uint32_t hint, const double *values) {
    const pe_i_space *space = &partition->space;
    if (hint < space->table->rows &&
        pe_i_equal(pe_i_space_row(space, hint), values, space->criteria)) {
        return hint;
    }
    return pe_i_groups_find_row(&partition->groups, space, values);
}

static pe_status read_entry(pe_i_reader *reader, pe_session *session) {
    const size_t criteria = pe_i_session_space(session)->criteria;
    double values[PE_MAX_SLATE * PE_MAX_CRITERIA];
    pe_i_entry entry = {.answer = (int32_t)pe_i_read_u32(reader), .values = values};
    entry.count = pe_i_read_u32(reader);
    if (pe_i_session_check_answer(session, entry.count, entry.answer) != PE_OK) {
        return pe_i_record_malformed();
    }
    for (size_t k = 0; k < entry.count; k++) {
        const uint32_t hint = pe_i_read_u32(reader);
        pe_i_read_doubles(reader, values + k * criteria, criteria);
        entry.rows[k] = locate(session->context.partition, hint, values + k * criteria);
    }
    bool added = false;
    return pe_i_session_record(session, &entry, &added);
}

static pe_status read_answers(pe_i_reader *reader, pe_session *session) {
    for (uint32_t left = pe_i_read_u32(reader); left > 0; left--) {
        PE_TRY(read_entry(reader, session));
    }
    PE_TRY(pe_i_record_close(reader));
    return pe_i_session_ready(session);
}

pe_status pe_session_load(pe_partition *partition, const void *buffer, size_t size,
                          pe_session **out) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    pe_i_reader reader = {0};
    pe_options options;
    pe_session *session = NULL;
    PE_TRY(pe_i_record_open(KIND, VERSION, buffer, size, &reader));
    PE_TRY(check_problem(&reader, &partition->space));
    PE_TRY(pe_i_read_options(&reader, &options));
    PE_TRY(pe_i_session_new(partition, &options, &session));
    const pe_status status = read_answers(&reader, session);
    if (status != PE_OK) {
        pe_session_free(session);
        return status;
    }
    *out = session;
    return PE_OK;
}
