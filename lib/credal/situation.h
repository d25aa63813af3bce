/* Where an interview stands, and the rules that pick its next question. */
#ifndef PE_CREDAL_SITUATION_H
#define PE_CREDAL_SITUATION_H

#include "base/options.h"
#include "base/random.h"
#include "credal/bits.h"
#include "credal/cone.h"

/* A rule settles for its best so far after this much work. */
enum { PE_I_RULE_WORK = 200000000 };

enum { PE_I_REPLY_WORDS = 2 * PE_CREDAL_MAX_QUESTIONS / 64 };

/* A question is open if it is unasked and neither answer is implied. Open question number k has
 * two replies: its gamble is reply 2k, and the opposite is reply 2k + 1. */
typedef struct pe_i_situation {
    pe_i_cone cone; /* with room for every reply and action */
    size_t maximal_count, maximal[PE_CREDAL_MAX_ACTIONS];
    size_t open_count; /* 0 once one action is maximal */
    size_t *open;
    double *replies; /* scaled */
} pe_i_situation;

/* `known` is coherent, and holds the answers in its assessment. `out` starts zeroed, and is to be
 * released even after a failure. */
pe_status pe_i_situation_assess(const pe_credal *known, const uint64_t *asked, pe_i_situation *out);

void pe_i_situation_release(pe_i_situation *situation);

static inline const double *pe_i_reply(const pe_i_situation *situation, size_t reply) {
    return situation->replies + reply * situation->cone.credal->states;
}

/* The rules. Each gives a position among the open questions, of which there is at least one. */

/* The least width, after the worse answer, of the widest pair of maximal actions. It looks only at
 * the questions with a reply in `among`, unless that is NULL. */
pe_status pe_i_pick_by_width(pe_i_situation *situation, const uint64_t *among, size_t *out);

/* By width, among the smallest sets that settle the problem if the answers go as they lean. */
pe_status pe_i_pick_by_semi(pe_i_situation *situation, size_t *out);

pe_status pe_i_pick_by_vote(pe_i_situation *situation, pe_i_isa isa, pe_i_random *random,
                            size_t *out);

#endif
