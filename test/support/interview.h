/* A table with its partition and one session, for tests of the cells and their methods. */
#ifndef TEST_SUPPORT_INTERVIEW_H
#define TEST_SUPPORT_INTERVIEW_H

#include "simulation/simulation.h"
#include "support/check.h"

typedef struct interview {
    size_t rows, criteria;
    pe_problem *problem; /* these two may be changed until it begins */
    pe_options *options;
    pe_partition *partition;
    pe_session *session;
} interview;

/* Unscaled values, and a tolerance of 0. */
interview plan_interview(const double *values, size_t rows, size_t criteria, int32_t model);

interview plan_random_interview(uint64_t seed, sim_shape shape, size_t rows, size_t criteria,
                                int32_t model);

void begin_interview(interview *talk, const char *method);

void end_interview(interview *talk);

/* Starts a new session on cells whose balls are too large to settle anything. */
void disable_balls(interview *talk);

/* Asks the session's question, and answers it by `utilities`. False if there is none. */
bool answer_truly(const interview *talk, const double *utilities);

/* The rows' values under random weights, to be freed with free(). */
double *random_utilities(const interview *talk, uint64_t seed);

size_t recommendation(const interview *talk);

double least_regret(const interview *talk);

double prior_error(const interview *talk);

void assert_chances(const interview *talk, const double *expected, double tolerance);

#endif
