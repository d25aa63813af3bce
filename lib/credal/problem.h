/* A credal problem, as the module reads it. Gambles are kept as they were given. */
#ifndef PE_CREDAL_PROBLEM_H
#define PE_CREDAL_PROBLEM_H

#include "base/vector.h"

#include <polyelicit/credal.h>

typedef struct pe_i_gambles {
    size_t count;
    size_t capacity; /* in doubles */
    double *values;
} pe_i_gambles;

struct pe_credal {
    size_t states;
    int64_t lp_backend;
    pe_i_gambles actions, assessment, questions;
};

pe_status pe_i_gambles_append(pe_i_gambles *list, const double *values, size_t count,
                              size_t states);

static inline const double *pe_i_action(const pe_credal *credal, size_t action) {
    return credal->actions.values + action * credal->states;
}

static inline const double *pe_i_question(const pe_credal *credal, size_t question) {
    return credal->questions.values + question * credal->states;
}

/* The gamble of taking `action` instead of `rival`. */
static inline void pe_i_advantage(const pe_credal *credal, size_t action, size_t rival,
                                  double *out) {
    pe_i_subtract(pe_i_action(credal, action), pe_i_action(credal, rival), credal->states, out);
}

pe_status pe_i_credal_copy(const pe_credal *credal, pe_credal **out);

/* PE_ERR_LIMIT unless `more` of what `noun` names fit beside those held. */
pe_status pe_i_check_room(const char *noun, size_t held, size_t more, size_t limit);

pe_status pe_i_check_states(size_t states);

/* Checks a caller's gambles, each of which is a `noun`, against the problem's states. */
pe_status pe_i_check_gambles(const pe_credal *credal, const char *noun, const double *gambles,
                             size_t count, size_t states);

/* Values in the actions' own units tie when they are this close. */
double pe_i_payoff_tolerance(const pe_credal *credal);

#endif
