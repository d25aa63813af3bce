/* A session as the JSON that docs/server.md describes. */
#ifndef SERVER_VIEW_H
#define SERVER_VIEW_H

#include "catalogue.h"

#include <jansson.h>

/* `*out` is NULL if jansson runs out of memory. */
pe_status view_session(const catalogue *from, pe_session *session, const char *id,
                       long long revision, json_t **out);

#endif
