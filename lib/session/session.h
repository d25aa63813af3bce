/* The session handle, for the files that implement its calls. */
#ifndef PE_SESSION_SESSION_H
#define PE_SESSION_SESSION_H

#include "session/method.h"

/* What has been worked out since the last change. */
typedef struct pe_i_memo {
    bool has_stop, has_recommendation;
    int32_t stop;
    uint32_t recommendation;
    size_t slate_size; /* that was asked for; 0 for none yet */
    size_t slate_count;
    uint32_t slate[PE_MAX_SLATE];
} pe_i_memo;

struct pe_session {
    pe_i_context context;
    const pe_i_method *method;
    void *state; /* NULL until the answers have been replayed */
    pe_i_memo memo;
};

/* A session with no answers and no state yet. */
pe_status pe_i_session_new(pe_partition *partition, const pe_options *options, pe_session **out);

/* Makes `state` hold every standing answer. Each call that reads the belief starts here. */
pe_status pe_i_session_ready(pe_session *session);

/* Whether the method can ask about `count` rows at once, and take this answer about them. */
pe_status pe_i_session_check_slate(const pe_session *session, size_t count);
pe_status pe_i_session_check_answer(const pe_session *session, size_t count, int32_t answer);

/* Puts an answer in the log, from its answer, count, rows and values. False in `*added` if it only
 * repeats a standing one. The caller brings the state up to date. */
pe_status pe_i_session_record(pe_session *session, pe_i_entry *entry, bool *added);

/* Ready, and the belief's mean feature weights. */
pe_status pe_i_session_mean(pe_session *session, double *feature_weights);

/* Ready, and each contender's chance of being best, in a new array. `exact` may be NULL. */
pe_status pe_i_session_chances(pe_session *session, double **out, bool *exact);

/* Batch number `batch` of the belief, in new people that the caller releases even on failure. */
pe_status pe_i_session_people(pe_session *session, uint64_t batch, pe_i_people *people);

static inline const pe_i_space *pe_i_session_space(const pe_session *session) {
    return &session->context.partition->space;
}

/* PE_ERR_UNSUPPORTED, saying that the session's method does not offer `what`. */
pe_status pe_i_session_lacks(const pe_session *session, const char *what);

/* The features of a row of the table: those of its group's first row, as the cells have them. */
void pe_i_session_row_features(const pe_session *session, size_t row, double *features);

#endif
