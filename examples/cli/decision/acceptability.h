/* Each row's chance of each place, and the rows that do best by it. */
#ifndef DECISION_ACCEPTABILITY_H
#define DECISION_ACCEPTABILITY_H

#include "decision/decision.h"

typedef struct acceptability {
    const decision *decision;
    pe_analysis *analysis;
    size_t places;
    double **shares, **errors; /* By place, then by row. */

    size_t *listed; /* The leading rows, best first. */
    size_t listed_count;
    double *wins, *win_errors; /* The chance that one listed row beats another, row-major. */
} acceptability;

/* Follows the options --top, --samples and --list, where the command has them. */
acceptability acceptability_of(const decision *from);

void acceptability_free(acceptability *self);

/* False if the row is never best. */
bool acceptability_central_weights(const acceptability *self, size_t row, double *weights);

/* "1st" for place 0. */
const char *acceptability_place_name(size_t place);

/* Sections, as in telling.h. The places' heading and method stand apart, to go above a picture. */
void tell_places_opening(const cli_view *view, const acceptability *self);
void tell_places(const cli_view *view, const acceptability *self);
void tell_central_weights(const cli_view *view, const acceptability *self);
void tell_pairwise(const cli_view *view, const acceptability *self);

#endif
