/* The poster's experiment: random problems, answered by a hidden belief. */
#ifndef SIMULATION_TRIAL_H
#define SIMULATION_TRIAL_H

#include <polyelicit/credal.h>

#include <stdbool.h>

enum { TRIAL_MOST_STATES = 16, TRIAL_MOST_ACTIONS = 8, TRIAL_MOST_QUESTIONS = 200 };

typedef struct trial_shape {
    size_t states, questions, actions;
    double imprecision; /* The hidden belief is one probability, mixed with this share of any. */
} trial_shape;

typedef struct trial {
    trial_shape shape;
    uint64_t seed;
    double payoffs[TRIAL_MOST_ACTIONS * TRIAL_MOST_STATES];
    double questions[TRIAL_MOST_QUESTIONS * TRIAL_MOST_STATES];
    double belief[TRIAL_MOST_STATES];
} trial;

/* False if the states are too few for so many different questions or undominated actions. */
bool trial_draw(trial_shape shape, uint64_t seed, trial *out);

pe_status trial_problem(const trial *drawn, pe_credal **out);

/* What the hidden belief says to a question. */
int32_t trial_answer(const trial *drawn, size_t question);

/* Whether all the true answers together settle the problem. */
pe_status trial_is_decidable(const trial *drawn, bool *out);

/* The fewest true answers that settle the problem, which no rule can beat. 0 if the problem is
 * undecidable, or too large for the search to tell. */
pe_status trial_fewest_questions(const trial *drawn, size_t *out);

pe_status trial_start(const trial *drawn, const char *rule, pe_credal_session **out);

/* The questions that a rule asks until it stops. */
pe_status trial_interview(const trial *drawn, const char *rule, size_t *out);

#endif
