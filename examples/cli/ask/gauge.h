/* Progress toward a decision. */
#ifndef ASK_GAUGE_H
#define ASK_GAUGE_H

#include "decision/decision.h"

typedef struct gauge {
    double first_chance, first_regret; /* Before any answer. */
    double confidence, tolerance;
    int64_t max_questions;
} gauge;

gauge gauge_start(const decision *from);

/* The line above a question: its number, a bar, and the leading row's chance. */
void gauge_show(const gauge *self, const decision *from);

#endif
