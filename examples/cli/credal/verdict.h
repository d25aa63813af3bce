/* What is known about a problem, as text or as JSON. */
#ifndef CREDAL_VERDICT_H
#define CREDAL_VERDICT_H

#include "credal/dilemma.h"

/* The statements that cannot all hold, as text; false if there are none. */
bool verdict_print_conflict(const dilemma *problem);

/* "a, b or c": the actions that none beats under `known`, which is coherent. */
const char *verdict_contenders(const dilemma *problem, const pe_credal *known, size_t *count);

/* Each action's standing under `known`, and the conclusion. True if one action beats all others. */
bool verdict_print_actions(const dilemma *problem, const pe_credal *known);

void verdict_print_sets(const dilemma *problem, const pe_credal_sets *sets);

json_t *verdict_json(const dilemma *problem, const pe_credal_sets *sets);

#endif
