/* Findings in words and grids, in the table's own units. Each call writes one section, or nothing
 * if there is nothing to say. */
#ifndef DECISION_TELLING_H
#define DECISION_TELLING_H

#include "decision/findings.h"

void tell_recommendation(const cli_view *view, const findings *found);

/* Why the recommendation beats the runner-up, and what would reverse that. */
void tell_explanation(const cli_view *view, const findings *found);

void tell_weights(const cli_view *view, const findings *found);

/* Choquet: the criteria that matter together. */
void tell_interactions(const cli_view *view, const findings *found);

/* Every answer, or only the few that fit the others worst. */
void tell_answers(const cli_view *view, const findings *found);
void tell_misfits(const cli_view *view, const findings *found);

/* The heading of the section on weights, and what its figures are. */
void tell_weights_opening(const cli_view *view, const findings *found);

#endif
