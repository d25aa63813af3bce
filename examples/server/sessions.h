/* What a request does to a session. No worker keeps one: each request loads it, changes it, and
 * saves it unless another got there first, in which case it starts over. */
#ifndef SERVER_SESSIONS_H
#define SERVER_SESSIONS_H

#include "catalogue.h"
#include "store.h"

#include <jansson.h>

enum { SESSION_ID_LENGTH = 32 };

typedef struct service {
    catalogue catalogue;
    store store;
} service;

typedef struct action {
    enum { ACTION_LOOK, ACTION_ANSWER, ACTION_UNDO } kind;
    size_t first, second;
    int32_t answer;
    long long revision; /* An undo applies to this revision alone, so that it can be sent twice. */
} action;

typedef struct reply {
    unsigned status; /* HTTP's. */
    json_t *body;    /* NULL if memory ran out. */
} reply;

reply refusal(unsigned status, const char *message);

reply session_start(const service *self);

reply session_visit(const service *self, const char *id, const action *wanted);

#endif
