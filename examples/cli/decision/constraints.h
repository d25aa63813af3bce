/* The options --weights and --importance. */
#ifndef DECISION_CONSTRAINTS_H
#define DECISION_CONSTRAINTS_H

#include "decision/decision.h"

void constraints_add(const decision *self, pe_problem *problem);

/* For rules that no weights satisfy: ends the command, quoting the first that is one too many. */
void constraints_refuse(const decision *self);

void constraints_set_importances(const decision *self, pe_problem *problem);

#endif
