/* Tests of whether a set of candidate gambles settles on one action. Each LP leaves a witness that
 * answers for many other sets, so that few tests need an LP. */
#ifndef PE_CREDAL_WITNESSES_H
#define PE_CREDAL_WITNESSES_H

#include "credal/bits.h"
#include "credal/cone.h"

typedef struct pe_i_case {
    pe_i_pool edges;  /* a set that settles on the action meets each of these */
    pe_i_pool viable; /* subsets of these are coherent with the action's being best */
    pe_i_pool cores;  /* supersets of these are not */
    pe_i_pool proofs[PE_CREDAL_MAX_ACTIONS]; /* supersets of these beat that rival */
} pe_i_case;

/* Actions and rivals are positions among the contenders. */
typedef struct pe_i_witnesses {
    pe_i_cone *cone;
    const size_t *contenders;
    size_t contender_count;
    size_t candidate_count, words;
    double *candidates; /* scaled */
    pe_i_case *cases;   /* one per contender */
    uint64_t *scratch;
} pe_i_witnesses;

/* It borrows the contenders and the cone, which needs room for them and for the candidates. */
pe_status pe_i_witnesses_open(pe_i_cone *cone, const size_t *contenders, size_t contender_count,
                              const double *candidates, size_t candidate_count,
                              pe_i_witnesses *out);

/* A zeroed one is fine. */
void pe_i_witnesses_close(pe_i_witnesses *witnesses);

/* Whether the set is coherent together with the action's beating every rival. */
pe_status pe_i_is_viable(pe_i_witnesses *witnesses, size_t action, const uint64_t *set, bool *out);

/* Whether a viable set makes the action beat every rival. If so, a subset that does too is added
 * to `proof`, which may be NULL. If not, the action gains a last edge that the set misses. */
pe_status pe_i_settles(pe_i_witnesses *witnesses, size_t action, const uint64_t *set, bool *out,
                       uint64_t *proof);

/* Adds to a pool, at a price in work that keeps a budget's memory small. */
pe_status pe_i_remember(pe_i_witnesses *witnesses, pe_i_pool *pool, const uint64_t *set);

#endif
