/* A credal problem file: the problem, with the names that the library does not keep. */
#ifndef CREDAL_DILEMMA_H
#define CREDAL_DILEMMA_H

#include "console/console.h"

#include <polyelicit/credal.h>

typedef struct dilemma {
    pe_credal *credal;
    size_t states, actions, statements;
    const char **state_names, **action_names;
    double *payoffs, *assessment;
} dilemma;

/* Ends the command if the file is not a problem. */
dilemma dilemma_read(const char *path);

const char *dilemma_wording(const dilemma *self, const double *gamble);

const char *dilemma_question(const dilemma *self, size_t question);

#endif
