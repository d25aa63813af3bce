/* Two rows whose order is to be explained, under the belief's mean. */
#ifndef PE_ANALYSIS_MATCHUP_H
#define PE_ANALYSIS_MATCHUP_H

#include <polyelicit/analysis.h>

#include "session/session.h"

typedef struct pe_i_matchup {
    const pe_i_space *space;
    const double *row, *rival; /* in the table's own units */
    double mean[PE_I_MAX_FEATURES];
} pe_i_matchup;

/* Also checks that `capacity` has room for one number per criterion. */
pe_status pe_i_matchup_of(pe_session *session, size_t row, size_t rival, size_t capacity,
                          pe_i_matchup *out);

#endif
