/* Credal problems that several tests use. */
#ifndef TEST_SUPPORT_DILEMMAS_H
#define TEST_SUPPORT_DILEMMAS_H

#include "simulation/trial.h"

/* The coin of Troffaes (2007), times 20: six actions, P(heads) from 0.28 to 0.7, and seven
 * questions. Question 2 alone settles on action 0; questions 0 and 3 on action 2. */
pe_credal *coin_problem(void);

/* A problem of the poster's experiment. `drawn` may be NULL. */
pe_credal *drawn_problem(trial_shape shape, uint64_t seed, trial *drawn);

/* The actions that a criterion keeps, one bit for each. */
uint64_t kept_by(const pe_credal *credal, int32_t criterion);

#endif
