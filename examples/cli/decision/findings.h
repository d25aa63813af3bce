/* What a session has found, as numbers. */
#ifndef DECISION_FINDINGS_H
#define DECISION_FINDINGS_H

#include "decision/decision.h"

enum { FINDINGS_CONTENDERS = 5 };

typedef struct findings {
    const decision *decision;
    size_t answers;
    double *group_chances; /* Of being best. The lowest of some copies holds theirs too. */

    /* The recommendation, then its runners-up. */
    size_t contenders;
    size_t rows[FINDINGS_CONTENDERS];
    double chances[FINDINGS_CONTENDERS];
    size_t copies; /* Other rows that the model cannot tell from the recommendation. */

    double *mean, *low, *high; /* Of each weight. */

    /* Against the first runner-up; NULL without one, or if no weights reverse the two. */
    double *contributions, *reversal;
    double shift;
} findings;

/* `chances` are each row's of being best, from an analysis that is shown beside the findings, or
 * NULL for the session's own. The row that --against names, if any, is the first runner-up. */
findings findings_of(const decision *from, const double *chances);

#endif
