/* Probabilities drawn evenly from the region, each as the expert that it would make. */
#ifndef PE_CREDAL_VOTERS_H
#define PE_CREDAL_VOTERS_H

#include "credal/situation.h"

enum { PE_I_VOTERS = 1024, PE_I_VOTER_WORDS = PE_I_VOTERS / 64 };

typedef struct pe_i_crowd {
    uint64_t voters[PE_I_VOTER_WORDS];
} pe_i_crowd;

typedef struct pe_i_voters {
    size_t words;                   /* in a set of replies */
    uint64_t *replies;              /* the set that each voter would give */
    pe_i_crowd *givers;             /* of each reply */
    uint8_t favourite[PE_I_VOTERS]; /* a position among the maximal actions */
} pe_i_voters;

/* `out` starts zeroed, and is to be released even after a failure. */
pe_status pe_i_voters_draw(const pe_i_situation *situation, pe_i_isa isa, pe_i_random *random,
                           pe_i_voters *out);

void pe_i_voters_release(pe_i_voters *voters);

#endif
