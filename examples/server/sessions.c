#include "sessions.h"

#include "view.h"

#include <microhttpd.h>
#include <stdlib.h>
#include <sys/random.h>

/* Loading replays the answers, so the first of these bounds the work of a request. */
enum { MOST_ANSWERS = 200, MOST_TRIES = 100 };

reply refusal(unsigned status, const char *message) {
    return (reply){status, json_pack("{ss}", "error", message)};
}

static reply library_refusal(pe_status status) {
    switch (status) {
    case PE_ERR_ARGUMENT:
    case PE_ERR_NO_ANSWER:
        return refusal(MHD_HTTP_BAD_REQUEST, pe_last_error());
    case PE_ERR_FORMAT:
    case PE_ERR_MISMATCH:
        return refusal(MHD_HTTP_NOT_FOUND, pe_last_error());
    default:
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, pe_last_error());
    }
}

static reply store_refusal(store_result result) {
    switch (result) {
    case STORE_MISSING:
        return refusal(MHD_HTTP_NOT_FOUND, "there is no such session; it may have expired");
    case STORE_STALE:
        return refusal(MHD_HTTP_LOCKED, "other requests keep changing this session; try again");
    default:
        return refusal(MHD_HTTP_SERVICE_UNAVAILABLE, "the session store is down; try again");
    }
}

static reply show(const service *self, const char *id, pe_session *session, long long revision) {
    json_t *body = NULL;
    const pe_status status = view_session(&self->catalogue, session, id, revision, &body);
    return status == PE_OK ? (reply){MHD_HTTP_OK, body} : library_refusal(status);
}

static reply save_and_show(const service *self, const char *id, pe_session *session,
                           long long revision) {
    stored record = {.revision = revision};
    pe_status status = pe_session_save(session, NULL, 0, &record.size);
    if (status != PE_OK) {
        return library_refusal(status);
    }
    record.bytes = malloc(record.size);
    if (record.bytes == NULL) {
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "out of memory");
    }
    status = pe_session_save(session, record.bytes, record.size, &record.size);
    const store_result result = status == PE_OK ? store_write(&self->store, id, &record) : STORE_OK;
    free(record.bytes);
    return status != PE_OK      ? library_refusal(status)
           : result != STORE_OK ? store_refusal(result)
                                : show(self, id, session, revision + 1);
}

reply session_start(const service *self) {
    unsigned char secret[SESSION_ID_LENGTH / 2];
    char id[SESSION_ID_LENGTH + 1];
    if (getentropy(secret, sizeof secret) != 0) {
        return refusal(MHD_HTTP_INTERNAL_SERVER_ERROR, "the system gave no random bytes");
    }
    for (size_t i = 0; i < sizeof secret; i++) {
        snprintf(id + 2 * i, 3, "%02x", secret[i]);
    }
    pe_session *session = NULL;
    const pe_status status = pe_session_create(self->catalogue.partition, NULL, &session);
    const reply result =
        status == PE_OK ? save_and_show(self, id, session, 0) : library_refusal(status);
    pe_session_free(session);
    return result;
}

static reply act(const service *self, const char *id, pe_session *session, long long revision,
                 const action *wanted) {
    pe_status status = PE_OK;
    if (wanted->kind == ACTION_ANSWER) {
        /* The library counts an answer once, however often it is sent. */
        status = pe_session_answer(session, wanted->first, wanted->second, wanted->answer);
    } else if (wanted->kind == ACTION_UNDO && wanted->revision == revision) {
        status = pe_session_undo(session);
    } else {
        return show(self, id, session, revision);
    }
    if (pe_session_answer_count(session) > MOST_ANSWERS) {
        return refusal(MHD_HTTP_BAD_REQUEST, "this session is full; start another");
    }
    return status == PE_OK ? save_and_show(self, id, session, revision) : library_refusal(status);
}

static reply visit_once(const service *self, const char *id, const action *wanted) {
    stored record;
    const store_result found = store_read(&self->store, id, &record);
    if (found != STORE_OK) {
        return store_refusal(found);
    }
    pe_session *session = NULL;
    const pe_status status =
        pe_session_load(self->catalogue.partition, record.bytes, record.size, &session);
    const reply result =
        status == PE_OK ? act(self, id, session, record.revision, wanted) : library_refusal(status);
    pe_session_free(session);
    free(record.bytes);
    return result;
}

reply session_visit(const service *self, const char *id, const action *wanted) {
    reply result = visit_once(self, id, wanted);
    for (int tries = 1; result.status == MHD_HTTP_LOCKED && tries < MOST_TRIES; tries++) {
        json_decref(result.body);
        result = visit_once(self, id, wanted);
    }
    return result;
}
