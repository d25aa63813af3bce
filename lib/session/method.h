/* A method keeps a belief about the person, and chooses questions and the recommendation.
 *
 * Its state is only a cache of the session's answers. After `learn` fails, and on an undo or a
 * changed answer, the session closes the state and replays the answers into a new one. So `learn`
 * need not be atomic, and no result may depend on which other calls came before it. */
#ifndef PE_SESSION_METHOD_H
#define PE_SESSION_METHOD_H

#include "partition/partition.h"
#include "session/log.h"

/* What a method may read. It lives as long as the state. */
typedef struct pe_i_context {
    pe_partition *partition;
    pe_i_shelf *shelf;
    pe_options options;
    pe_i_log log; /* during a replay it is ahead of `learn`, which must not read it */
} pe_i_context;

/* The option `min_questions` or `max_questions`, or the method's own figure in place of -1. */
static inline uint64_t pe_i_question_count(int64_t option, size_t own) {
    return option < 0 ? own : (uint64_t)option;
}

/* One answer that is not a skip. */
typedef struct pe_i_evidence {
    bool equal; /* otherwise the first row was chosen */
    size_t count;
    const double *features; /* count by feature_count */
} pe_i_evidence;

/* Regrets are in feature units. Outputs are asked for once per state of belief. */
typedef struct pe_i_method {
    const char *name;
    size_t max_slate;
    size_t min_questions, max_questions; /* unless the options say otherwise */

    pe_status (*open)(const pe_i_context *context, void **state);
    void (*close)(void *state);
    pe_status (*learn)(void *state, const pe_i_evidence *evidence);

    /* Optional: the shelf has changed. Without it, the answers are replayed. */
    void (*restock)(void *state);

    /* The recommended group. */
    pe_status (*recommend)(void *state, uint32_t *group);

    /* The recommendation's regret, by the method's own measure. */
    pe_status (*regret)(void *state, double *out);

    /* The method's own reason to stop, or PE_STOP_NONE. The session applies the question counts. */
    pe_status (*stop)(void *state, int32_t *reason);

    /* From 2 to `size` groups to show. With `*count` 0, the session takes any pair that is left. */
    pe_status (*ask)(void *state, size_t size, uint32_t *groups, size_t *count);

    /* Each contender's chance of being best, into a zeroed array. `*exact` if nothing is sampled.
     */
    pe_status (*chances)(void *state, double *per_contender, bool *exact);

    /* The mean feature weights. */
    pe_status (*mean)(void *state, double *feature_weights);

    /* Fills `people` from the belief. Different batches are independent of each other. */
    pe_status (*sample)(void *state, uint64_t batch, pe_i_people *people);

    /* Optional: the regret of a row against a rival, or against its worst if `rival` is NULL.
     * Both are given as features. */
    pe_status (*regret_against)(void *state, const double *row, const double *rival, double *out);

    /* Optional: each piece of evidence's chance given the others, in the order learned. */
    pe_status (*fit)(void *state, double *out);
} pe_i_method;

extern const pe_i_method pe_i_adaptive, pe_i_polyhedral, pe_i_minimax;

#endif
