/* The people that an analysis ranks the rows for: some batches of a session's belief. */
#ifndef PE_ANALYSIS_DRAWS_H
#define PE_ANALYSIS_DRAWS_H

#include "session/session.h"

typedef struct pe_i_draws {
    size_t batch_count;
    pe_i_people *batches; /* of equal size */
    bool independent;     /* within a batch too */
    double total_mass;
    double effective_count; /* the independent draws of equal mass that would be as good */
} pe_i_draws;

/* Whether the belief is still the prior: no answer stands but skips. */
bool pe_i_believes_the_prior(const pe_session *session);

/* At least `samples` people. `draws` must be zeroed, and be released whatever the result. */
pe_status pe_i_draws_take(pe_session *session, size_t samples, pe_i_progress progress,
                          pe_i_draws *draws);

void pe_i_draws_release(pe_i_draws *draws);

/* Reweighs the people so that each likely contender wins with just the chance that is known. */
pe_status pe_i_draws_calibrate(pe_i_draws *draws, const pe_i_shelf *shelf, const double *chances);

/* A mass of people, summed over the batches. */
typedef struct pe_i_estimate {
    double sum, squares;
} pe_i_estimate;

static inline void pe_i_estimate_add(pe_i_estimate *estimate, double batch_mass) {
    estimate->sum += batch_mass;
    estimate->squares += batch_mass * batch_mass;
}

/* The share of all people that an estimate stands for. */
double pe_i_draws_share(const pe_i_draws *draws, pe_i_estimate estimate);

/* Its standard error, given the variance of what one person adds to it. */
double pe_i_draws_error(const pe_i_draws *draws, pe_i_estimate estimate, double variance);

#endif
