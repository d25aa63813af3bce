/* The session handle, for the files that implement its calls. */
#ifndef PE_SESSION_SESSION_H
#define PE_SESSION_SESSION_H

#include "session/method.h"

struct pe_session {
    pe_i_context context;
    const pe_i_method *method;
    void *state; /* NULL until the answers have been replayed */
};

/* A session with no answers and no state yet. */
pe_status pe_i_session_new(pe_partition *partition, const pe_options *options, pe_session **out);

/* Makes `state` hold every standing answer. Each call that reads the belief starts here. */
pe_status pe_i_session_ready(pe_session *session);

/* Batch number `batch` of the belief, in new people that the caller releases even on failure. */
pe_status pe_i_session_people(pe_session *session, uint64_t batch, pe_i_people *people);

#endif
