/* Choosing the question. A cheap score over all pairs of the pool makes a shortlist, and each
 * question on it is then put to every person of the belief. */
#ifndef PE_SESSION_ADAPTIVE_QUESTION_H
#define PE_SESSION_ADAPTIVE_QUESTION_H

#include "session/adaptive/pool.h"

/* Rows to show together, as positions in the pool. */
typedef struct pe_i_slate {
    uint32_t rows[PE_MAX_SLATE];
} pe_i_slate;

/* Up to `size` groups, which include the recommendation if `show_recommended` and a pair with it
 * is left. `*count` is 0 when every pair of the pool is retired. */
pe_status pe_i_question_choose(const pe_i_context *context, const pe_i_belief *belief,
                               const pe_i_pool *pool, size_t size, bool show_recommended,
                               uint32_t *groups, size_t *count);

enum { PE_I_LEADERS = 16, PE_I_WITNESSES = 32 };

/* What the kernels judge questions by. */
typedef struct pe_i_stage {
    const pe_i_belief *belief;
    const pe_i_pool *pool;
    uint32_t leaders[PE_I_POOL];    /* the whole pool, the likeliest winners first */
    float appeal[PE_I_POOL];        /* 1 for a plausible row; a question's worth is scaled by it */
    const float *points[PE_I_POOL]; /* the rows' coordinates */
    pe_i_pair_marks retired;
    float *room; /* for PE_MAX_SLATE - 1 blocks of features */
} pe_i_stage;

typedef struct pe_i_shortlist_kernel {
    /* For each row of the pool, its best partner and their score: below 0 if none is left. */
    void (*match)(const pe_i_stage *stage, uint32_t *partners, float *scores);
} pe_i_shortlist_kernel;

typedef struct pe_i_rehearsal_kernel {
    /* The worth of each of `count` slates of `size` rows; `worth` has room for whole blocks. */
    void (*rehearse)(const pe_i_stage *stage, const pe_i_slate *slates, size_t count, size_t size,
                     float *worth);
} pe_i_rehearsal_kernel;

PE_I_DECLARE_VARIANTS(pe_i_shortlist_kernel, pe_i_shortlist);
PE_I_DECLARE_VARIANTS(pe_i_rehearsal_kernel, pe_i_rehearsal);

#endif
