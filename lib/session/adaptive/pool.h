/* The few rows that questions are drawn from, and how the belief's people divide among them.
 *
 * On a small shelf the pool is every contender. On a large one it is the recommendation, the rows
 * that win for a sample of the people, and the showroom. That keeps questions plausible, and their
 * cost apart from the table's size. */
#ifndef PE_SESSION_ADAPTIVE_POOL_H
#define PE_SESSION_ADAPTIVE_POOL_H

#include "session/adaptive/belief.h"

enum { PE_I_POOL = PE_I_SHOWROOM };

/* Who wins for each person, and what follows for the recommendation. */
typedef struct pe_i_verdict {
    uint32_t winners[PE_I_MAX_PEOPLE];
    float best[PE_I_MAX_PEOPLE]; /* the winners' values */
    double chance, regret;
} pe_i_verdict;

typedef struct pe_i_pool {
    size_t count;                   /* 0 until it is filled, or after the shelf has changed */
    uint32_t contenders[PE_I_POOL]; /* positions on the shelf */
    float *features;
    float oddness[PE_I_POOL];
    float *mean;              /* the belief's mean feature weights */
    float scores[PE_I_POOL];  /* under those */
    size_t recommended;       /* the best of the whole shelf, as a position in the pool */
    pe_i_verdict verdict;     /* within the pool */
    float chances[PE_I_POOL]; /* of winning within the pool */
    size_t generation;        /* of the people that the winners were found for */
} pe_i_pool;

/* `pool` must be zeroed, and be released whatever the result. */
pe_status pe_i_pool_create(const pe_i_space *space, pe_i_pool *pool);

void pe_i_pool_release(pe_i_pool *pool);

pe_status pe_i_pool_fill(const pe_i_context *context, const pe_i_belief *belief, pe_i_pool *pool);

/* The verdict over the whole shelf, with winners as positions on it. */
pe_status pe_i_pool_verify(const pe_i_shelf *shelf, const pe_i_people *people,
                           const pe_i_pool *pool, pe_i_verdict *verdict);

#endif
