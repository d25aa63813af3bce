#include "routes.h"

#include "sessions.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char html[] = {
#include "index.html.inc"
};
static const char css[] = {
#include "page.css.inc"
};
static const char script[] = {
#include "page.js.inc"
};

static const struct {
    const char *path, *type, *text;
} files[] = {
    {"/", "text/html; charset=utf-8", html},
    {"/page.css", "text/css; charset=utf-8", css},
    {"/page.js", "text/javascript; charset=utf-8", script},
};

static const struct {
    const char *word;
    int32_t code;
} answers[] = {
    {"first", PE_ANSWER_FIRST},
    {"second", PE_ANSWER_SECOND},
    {"equal", PE_ANSWER_EQUAL},
    {"skip", PE_ANSWER_SKIP},
};

bool read_whole(const char *text, long long most, long long *out) {
    char *end = NULL;
    if (text == NULL || !isdigit((unsigned char)*text)) {
        return false;
    }
    *out = strtoll(text, &end, 10);
    return *end == '\0' && *out <= most;
}

static const char *parameter(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, name);
}

static reply answer(const service *self, struct MHD_Connection *connection, const char *id) {
    long long first = 0, second = 0, edition = 0;
    if (!read_whole(parameter(connection, "first"), PE_MAX_ROWS, &first) ||
        !read_whole(parameter(connection, "second"), PE_MAX_ROWS, &second) ||
        !read_whole(parameter(connection, "edition"), UINT32_MAX, &edition)) {
        return refusal(MHD_HTTP_BAD_REQUEST, "give two rows, first and second, and their edition");
    }
    if (edition != self->catalogue.edition) {
        return refusal(MHD_HTTP_CONFLICT, "the table has changed since that question was asked");
    }
    const char *word = parameter(connection, "choice");
    for (size_t i = 0; word != NULL && i < sizeof answers / sizeof *answers; i++) {
        if (strcmp(word, answers[i].word) == 0) {
            const action wanted = {ACTION_ANSWER, first, second, answers[i].code, 0};
            return session_visit(self, id, &wanted);
        }
    }
    return refusal(MHD_HTTP_BAD_REQUEST, "choice must be first, second, equal or skip");
}

static reply undo(const service *self, struct MHD_Connection *connection, const char *id) {
    action wanted = {.kind = ACTION_UNDO};
    if (!read_whole(parameter(connection, "revision"), LLONG_MAX, &wanted.revision)) {
        return refusal(MHD_HTTP_BAD_REQUEST, "give the revision to undo");
    }
    return session_visit(self, id, &wanted);
}

static reply dispatch(const service *self, struct MHD_Connection *connection, const char *path,
                      bool get, bool post) {
    if (post && strcmp(path, "/sessions") == 0) {
        return session_start(self);
    }
    char id[SESSION_ID_LENGTH + 1];
    int length = 0;
    if (sscanf(path, "/sessions/%32[0-9a-f]%n", id, &length) == 1) {
        const char *rest = path + length;
        if (get && *rest == '\0') {
            return session_visit(self, id, &(action){.kind = ACTION_LOOK});
        }
        if (post && strcmp(rest, "/answer") == 0) {
            return answer(self, connection, id);
        }
        if (post && strcmp(rest, "/undo") == 0) {
            return undo(self, connection, id);
        }
    }
    return refusal(MHD_HTTP_NOT_FOUND, "there is nothing at this path for this method");
}

static enum MHD_Result respond(struct MHD_Connection *connection, unsigned status, const char *type,
                               const char *text) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY);
    if (response == NULL) {
        return MHD_NO;
    }
    MHD_add_response_header(response, "Content-Type", type);
    MHD_add_response_header(response, "Cache-Control", "no-store");
    MHD_add_response_header(response, "Content-Security-Policy", "default-src 'self'");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    const enum MHD_Result queued = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return queued;
}

enum MHD_Result route(void *user, struct MHD_Connection *connection, const char *path,
                      const char *method, const char *version, const char *upload,
                      size_t *upload_size, void **request) {
    (void)version;
    (void)upload;
    /* A reply before the whole request is in would close the connection. Bodies are dropped. */
    if (*request == NULL || *upload_size > 0) {
        *request = user;
        *upload_size = 0;
        return MHD_YES;
    }
    const bool get = strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0;
    for (size_t i = 0; get && i < sizeof files / sizeof *files; i++) {
        if (strcmp(path, files[i].path) == 0) {
            return respond(connection, MHD_HTTP_OK, files[i].type, files[i].text);
        }
    }
    const reply result = dispatch(user, connection, path, get, strcmp(method, "POST") == 0);
    char *text = json_dumps(result.body, JSON_COMPACT);
    const enum MHD_Result queued =
        text == NULL ? MHD_NO : respond(connection, result.status, "application/json", text);
    free(text);
    json_decref(result.body);
    return queued;
}
