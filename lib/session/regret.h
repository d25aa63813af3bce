/* The minimax regret search that the polyhedral and minimax methods share.
 *
 * It finds the row whose regret against its worst rival is least, exactly, from few of the pairs.
 * Regret is convex in the rival's lead, so each exact comparison gives a plane under every row's
 * regret. The row that is lowest on those planes is then tried against all its rivals. */
#ifndef PE_SESSION_REGRET_H
#define PE_SESSION_REGRET_H

#include "session/method.h"
#include "session/regret_lineup.h"
#include "session/regret_mixture.h"

/* What is known of a row's regret against its worst rival. */
typedef struct pe_i_standing {
    double low;
    uint32_t rival; /* who gave that bound */
    bool compared;  /* with that rival */
    bool certain;   /* the bound is the regret */
} pe_i_standing;

/* The search for one row's worst rival. */
typedef struct pe_i_duel {
    uint32_t asker; /* the row's group, to leave out its retired pairs; otherwise PE_I_NONE */
    double enough;  /* a regret above this ends the search */
    size_t rival;
    double regret; /* below 0 while there is no rival */
} pe_i_duel;

/* A method's state starts with this, so that the calls below can stand in its table. */
typedef struct pe_i_regret {
    const pe_i_context *context;
    pe_status (*prepare)(void *state); /* brings `mixture` up to date with the answers */
    pe_i_mixture mixture;
    bool prepared, solved;

    pe_i_lineup rows, owners;
    pe_i_lineup *rivals;      /* one of those two */
    pe_i_standing *standings; /* per row */
    size_t best;              /* a place among the rows, once solved */
    double *scores;           /* per row */
    double *row, *lead, *witness, *trial;
} pe_i_regret;

/* Makes a zeroed state of `size` bytes and starts it, or closes it again if that fails. */
pe_status pe_i_regret_new_state(const pe_i_context *context, size_t size,
                                pe_status (*start)(const pe_i_context *context, void *state),
                                void (*close)(void *state), void **out);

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

/* Whether the pair has been asked for the last time. */
bool pe_i_is_retired(const pe_i_context *context, const uint32_t *pair);

/* Leaves each rival's value under `weights` in `scores`, and returns the best. */
size_t pe_i_regret_score_rivals(pe_i_regret *regret, const double *weights);

/* The regret of `row` against one rival, as pe_i_mixture_regret() gives it, with its witness in
 * `trial`. */
pe_status pe_i_regret_compare(pe_i_regret *regret, size_t rival, double floor, double *out);

/* Finds the duel's rival and regret for `row`, and leaves their witness in `witness`. It starts
 * from the rival that the duel comes with. */
pe_status pe_i_regret_duel(pe_i_regret *regret, pe_i_duel *duel);

/* As in method.h. */
pe_status pe_i_regret_recommend(void *state, uint32_t *group);
pe_status pe_i_regret_least(void *state, double *out);
pe_status pe_i_regret_stop(void *state, int32_t *reason);
pe_status pe_i_regret_against(void *state, const double *row, const double *rival, double *out);

/* The recommendation and its worst rival among those that may still be asked about. None if no
 * such rival gives it any regret. */
pe_status pe_i_regret_ask(void *state, size_t size, uint32_t *groups, size_t *count);

#endif
