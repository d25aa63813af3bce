/* A criterion's contribution is its Shapley value. Turn the rival into the row, one criterion at a
 * time: it is what that criterion's step adds, averaged over all orders of the steps. */
#include "analysis/matchup.h"
#include "base/error.h"
#include "base/vector.h"

#include <string.h>

enum { MOST_ENUMERATED = 14, SAMPLED_ORDERS = 64 };

typedef struct game {
    pe_i_matchup matchup;
    size_t count;
    size_t players[PE_MAX_CRITERIA]; /* the criteria in which the rows differ */
} game;

static double value_of(const pe_i_matchup *matchup, const double *values) {
    double features[PE_I_MAX_FEATURES];
    pe_i_space_features(matchup->space, values, features);
    return pe_i_dot(matchup->mean, features, matchup->space->feature_count);
}

/* Each hybrid of the two rows ends the step of a criterion in it, and starts that of one not. */
static void over_all_orders(const game *g, double *out) {
    const pe_i_matchup *m = &g->matchup;
    double chance_after[MOST_ENUMERATED] = {1 / (double)g->count}; /* a given set of k others */
    for (size_t k = 1; k < g->count; k++) {
        chance_after[k] = chance_after[k - 1] * (double)k / (double)(g->count - k);
    }
    double hybrid[PE_MAX_CRITERIA];
    memcpy(hybrid, m->rival, m->space->criteria * sizeof *hybrid);
    const double start = value_of(m, hybrid);
    for (unsigned taken = 1; taken < 1U << g->count; taken++) {
        for (size_t i = 0; i < g->count; i++) {
            hybrid[g->players[i]] = (taken >> i & 1 ? m->row : m->rival)[g->players[i]];
        }
        const double gain = value_of(m, hybrid) - start;
        const int size = __builtin_popcount(taken);
        for (size_t i = 0; i < g->count; i++) {
            out[g->players[i]] +=
                gain * (taken >> i & 1 ? chance_after[size - 1] : -chance_after[size]);
        }
    }
}

/* Adds `share` of each step, from one row to the other in the players' order. */
static void add_steps(const game *g, const double *from, const double *to, double share,
                      double *out) {
    double hybrid[PE_MAX_CRITERIA];
    memcpy(hybrid, from, g->matchup.space->criteria * sizeof *hybrid);
    double before = value_of(&g->matchup, hybrid);
    for (size_t i = 0; i < g->count; i++) {
        hybrid[g->players[i]] = to[g->players[i]];
        const double after = value_of(&g->matchup, hybrid);
        out[g->players[i]] += share * (after - before);
        before = after;
    }
}

/* Each order goes with its reverse, which is the same order walked from the other end. Where
 * criteria interact in pairs at most, one such couple is exact. */
static void over_some_orders(game *g, size_t orders, pe_i_random random, double *out) {
    for (size_t order = 0; order < orders; order++) {
        for (size_t i = 1; i < g->count; i++) {
            const size_t other = pe_i_random_below(&random, i + 1);
            const size_t player = g->players[i];
            g->players[i] = g->players[other];
            g->players[other] = player;
        }
        add_steps(g, g->matchup.rival, g->matchup.row, 0.5 / (double)orders, out);
        add_steps(g, g->matchup.row, g->matchup.rival, -0.5 / (double)orders, out);
    }
}

pe_status pe_session_contributions(pe_session *session, size_t row, size_t rival, double *out,
                                   size_t capacity) {
    PE_REQUIRE(session);
    PE_REQUIRE(out);
    game g = {0};
    PE_TRY(pe_i_matchup_of(session, row, rival, capacity, &g.matchup));
    const pe_i_space *space = g.matchup.space;
    for (size_t j = 0; j < space->criteria; j++) {
        out[j] = 0;
        g.players[g.count] = j;
        g.count += g.matchup.row[j] != g.matchup.rival[j];
    }
    const bool ordered = space->model->compares_criteria && space->model->interactions == NULL;
    if (ordered && g.count > 0 && g.count <= MOST_ENUMERATED) {
        over_all_orders(&g, out);
    } else {
        over_some_orders(&g, ordered ? SAMPLED_ORDERS : 1, (pe_i_random){0}, out);
    }
    for (size_t j = 0; j < space->criteria; j++) {
        out[j] *= space->spread;
    }
    return PE_OK;
}
