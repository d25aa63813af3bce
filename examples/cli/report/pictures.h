/* The pictures of a decision. */
#ifndef REPORT_PICTURES_H
#define REPORT_PICTURES_H

#include "decision/acceptability.h"
#include "decision/findings.h"
#include "report/svg.h"

void picture_places(page *to, const acceptability *places);
void picture_weights(page *to, const findings *found);

/* These are whole sections, and write nothing where they do not apply. */
void picture_curves(page *to, const decision *from);
void picture_partition(page *to, const findings *found);

#endif
