/* The report of `ask` and `analyse`. */
#ifndef REPORT_DECISION_REPORT_H
#define REPORT_DECISION_REPORT_H

#include "decision/acceptability.h"
#include "decision/findings.h"

/* The checked value of --report, or NULL. */
const char *decision_report_path(const cli_arguments *arguments);

void decision_report_write(const char *path, const findings *found, const acceptability *places);

#endif
