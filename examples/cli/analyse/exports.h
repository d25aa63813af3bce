/* An analysis for other programs, on standard output. Every row is there, in the file's order. */
#ifndef ANALYSE_EXPORTS_H
#define ANALYSE_EXPORTS_H

#include "decision/acceptability.h"
#include "decision/findings.h"

void export_json(const findings *found, const acceptability *places);

/* No cell of it is a formula to a spreadsheet. */
void export_csv(const acceptability *places);

#endif
