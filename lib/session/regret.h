/* The minimax regret search that the polyhedral and minimax methods share.
 *
 * It finds the row whose regret against its worst rival is least, exactly, from few of the pairs.
 * Regret is convex in the rival's lead. So each exact comparison gives a plane under every row's
 * regret, which rules out rows, and a cone over it, which with the balls rules out rivals. */
#ifndef PE_SESSION_REGRET_H
#define PE_SESSION_REGRET_H

#include "session/method.h"
#include "session/regret_lineup.h"
#include "session/regret_mixture.h"

/* What is known of a row's regret against its worst rival. */
typedef struct pe_i_standing {
    double low;
    uint32_t rival; /* who gave that bound */
    enum { PE_I_BOUNDED, PE_I_COMPARED, PE_I_CERTAIN } stage;
} pe_i_standing;

/* A method's state starts with this, so that the calls below can stand in its table. */
typedef struct pe_i_regret {
    const pe_i_context *context;
    pe_status (*prepare)(void *state); /* brings `mixture` up to date with the answers */
    pe_i_mixture mixture;
    bool prepared, solved;

    pe_i_lineup rows, owners;
    const pe_i_lineup *rivals; /* one of those two */
    pe_i_standing *standings;  /* per row */
    size_t best;               /* a place among the rows, once solved */
    double *highs;             /* per rival */
    double *scores;            /* per row */
    double *row, *lead, *witness;
    pe_i_verdict verdict;
} pe_i_regret;

/* With `cells`, those are the regions and their owners the rivals. Without, there is one region and
 * every contender is a rival. `regret` must be zeroed, and be released whatever the result. */
pe_status pe_i_regret_open(const pe_i_context *context, const pe_i_cells *cells,
                           pe_status (*prepare)(void *state), pe_i_regret *regret);

void pe_i_regret_release(pe_i_regret *regret);

static inline int64_t pe_i_regret_solver(const pe_i_regret *regret) {
    return pe_i_cell_solver(regret->context->shelf, regret->context->options.lp_backend);
}

/* The belief has changed. */
static inline void pe_i_regret_forget(pe_i_regret *regret) {
    regret->prepared = regret->solved = false;
}

static inline bool pe_i_is_about(const pe_i_entry *entry, const uint32_t *pair) {
    return (entry->groups[0] == pair[0] && entry->groups[1] == pair[1]) ||
           (entry->groups[0] == pair[1] && entry->groups[1] == pair[0]);
}

/* As in method.h. */
pe_status pe_i_regret_recommend(void *state, uint32_t *group);
pe_status pe_i_regret_least(void *state, double *out);
pe_status pe_i_regret_stop(void *state, int32_t *reason);
pe_status pe_i_regret_against(void *state, const double *row, const double *rival, double *out);

/* The recommendation and its worst rival among those that may still be asked about. None if no
 * such rival gives it any regret. */
pe_status pe_i_regret_ask(void *state, size_t size, uint32_t *groups, size_t *count);

#endif
