/* A credal session as a record; docs/credal.md gives the format. */
#include "base/error.h"
#include "base/record.h"
#include "credal/session.h"

#include <string.h>

#define KIND "PECR"
enum { VERSION = 1 };

/* An index that may be missing, as SIZE_MAX, is written one higher. */
static void write_index(pe_i_writer *writer, size_t index) {
    pe_i_write_u32(writer, (uint32_t)(index + 1));
}

static size_t read_index(pe_i_reader *reader) {
    return (size_t)pe_i_read_u32(reader) - 1;
}

static void write_session(pe_i_writer *writer, const void *subject) {
    const pe_credal_session *session = subject;
    const size_t states = session->problem->states;
    pe_i_write_options(writer, &session->options);
    pe_i_write_u32(writer, (uint32_t)states);
    pe_i_write_u32(writer, (uint32_t)session->gambles.count);
    for (size_t i = 0; i < session->gambles.count; i++) {
        write_index(writer, session->answers[i].question);
        pe_i_write_u32(writer, (uint32_t)session->answers[i].answer);
        write_index(writer, session->answers[i].replaces);
        pe_i_write_doubles(writer, session->gambles.values + i * states, states);
    }
}

pe_status pe_credal_session_save(const pe_credal_session *session, void *buffer, size_t capacity,
                                 size_t *size) {
    PE_REQUIRE(session);
    return pe_i_record_save(KIND, VERSION, write_session, session, buffer, capacity, size);
}

/* The unanswered question with this gamble, looking at its old place first; or SIZE_MAX. */
static size_t find_question(const pe_credal_session *session, size_t old, const double *gamble) {
    const pe_credal *problem = session->problem;
    for (size_t i = 0; old != SIZE_MAX && i < problem->questions.count; i++) {
        const size_t question = (old + i) % problem->questions.count;
        if (memcmp(pe_i_question(problem, question), gamble, problem->states * sizeof *gamble) ==
                0 &&
            pe_i_credal_standing_answer(session, question) == SIZE_MAX) {
            return question;
        }
    }
    return SIZE_MAX;
}

static pe_status read_answer(pe_i_reader *reader, pe_credal_session *session) {
    const size_t states = session->problem->states;
    double gamble[PE_CREDAL_MAX_STATES];
    const size_t question = read_index(reader);
    const uint32_t answer = pe_i_read_u32(reader);
    const size_t replaces = read_index(reader);
    pe_i_read_doubles(reader, gamble, states);
    const bool is_first = replaces == SIZE_MAX;
    if (reader->broken || answer < PE_CREDAL_DESIRABLE || answer > PE_CREDAL_UNRESOLVED ||
        pe_i_check_gambles(session->problem, "gamble", gamble, 1, states) != PE_OK ||
        !(is_first ||
          (replaces < session->gambles.count && !session->answers[replaces].replaced))) {
        return pe_i_record_malformed();
    }
    const pe_i_credal_answer entry = {
        .question = is_first ? find_question(session, question, gamble)
                             : session->answers[replaces].question,
        .answer = (int32_t)answer,
        .replaces = replaces,
    };
    return pe_i_credal_log(session, entry, gamble);
}

static pe_status read_answers(pe_i_reader *reader, pe_credal_session *session) {
    const size_t states = pe_i_read_u32(reader), count = pe_i_read_u32(reader);
    if (!reader->broken && states != session->problem->states) {
        return PE_FAIL(PE_ERR_MISMATCH, "the session was saved for %zu states; the problem has %zu",
                       states, session->problem->states);
    }
    for (size_t i = 0; i < count; i++) {
        PE_TRY(read_answer(reader, session));
    }
    PE_TRY(pe_i_record_close(reader));
    return pe_i_credal_check_log(session);
}

pe_status pe_credal_session_load(const pe_credal *credal, const void *buffer, size_t size,
                                 pe_credal_session **out) {
    PE_REQUIRE(credal);
    PE_REQUIRE(out);
    pe_i_reader reader;
    pe_options options = pe_i_options_copy(NULL);
    PE_TRY(pe_i_record_open(KIND, VERSION, buffer, size, &reader));
    PE_TRY(pe_i_read_options(&reader, &options));
    pe_credal_session *session = NULL;
    pe_status status = pe_credal_session_create(credal, &options, &session);
    if (status == PE_OK) {
        status = read_answers(&reader, session);
    }
    if (status != PE_OK) {
        pe_credal_session_free(session);
        return status != PE_ERR_CONTRADICTION
                   ? status
                   : PE_FAIL(PE_ERR_MISMATCH,
                             "the saved answers and this problem's assessment cannot all hold");
    }
    *out = session;
    return PE_OK;
}
