/* The runners of an analysis: every available group, dominated or not.
 *
 * Where only the first few places are wanted, near runners stand together, and boxes are stacked
 * over them: each holds the best coordinates of PE_I_FAN runners, or of as many lower boxes. No
 * feature falls when a coordinate rises, so a box that cannot place need not be opened. */
#ifndef PE_ANALYSIS_FIELD_H
#define PE_ANALYSIS_FIELD_H

#include "partition/shelf.h"

enum { PE_I_FAN = 8, PE_I_MAX_TIERS = 10 };

/* A runner's bib is its lowest available row, plus this unless it is a contender. Of two runners of
 * equal value the lower bib goes first, as it does in the cells. */
#define PE_I_OUTSIDER 0x80000000U

typedef struct pe_i_tier {
    size_t count;
    float *points;
} pe_i_tier;

typedef struct pe_i_field {
    const pe_i_space *space;
    size_t kept; /* how many of the best runners are wanted */
    uint32_t *bibs;
    size_t top;
    pe_i_tier tiers[PE_I_MAX_TIERS]; /* 0 is the runners, and those up to `top` are boxes */
} pe_i_field;

/* `field` must be zeroed, and be released whatever the result. */
pe_status pe_i_field_build(const pe_i_shelf *shelf, size_t ranks, pe_i_field *field);

void pe_i_field_release(pe_i_field *field);

#endif
