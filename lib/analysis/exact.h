/* The first places, where they are known without sampling. */
#ifndef PE_ANALYSIS_EXACT_H
#define PE_ANALYSIS_EXACT_H

#include "session/session.h"

typedef struct pe_i_exact {
    size_t count; /* the shelf's contenders, or 0 if nothing is exact */
    uint32_t *groups;
    double *chances;
    double *centres; /* count by criteria; NULL once answers have moved the belief */
} pe_i_exact;

/* `exact` must be zeroed, and be released whatever the result. */
pe_status pe_i_exact_find(pe_session *session, pe_i_progress progress, pe_i_exact *exact);

void pe_i_exact_release(pe_i_exact *exact);

#endif
