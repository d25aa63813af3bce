/* An experiment's results, for people and for programs. */
#ifndef SIMULATE_RESULTS_H
#define SIMULATE_RESULTS_H

#include "report/page.h"
#include "simulate/experiment.h"

void results_print(const experiment *done);
json_t *results_json(const experiment *done);
void results_report(page *to, const experiment *done);

#endif
