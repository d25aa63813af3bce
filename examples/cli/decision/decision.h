/* What `ask` and `analyse` work on: a table, the model of it, and one person's session. */
#ifndef DECISION_DECISION_H
#define DECISION_DECISION_H

#include "console/console.h"
#include "decision/settings.h"
#include "input/table.h"

#include <polyelicit/polyelicit.h>

typedef struct decision {
    const cli_arguments *arguments;
    table *table;
    int32_t model;
    method method;
    const char **weight_names;
    pe_partition *partition;
    pe_session *session;
} decision;

extern const cli_option decision_table_options[];
extern const cli_option decision_model_options[];

/* Reads the table and starts a session, or resumes the one in --session. */
decision decision_open(const cli_arguments *arguments);

void decision_close(decision *self);

/* What the reader had to say about the table, then NULL. A long list ends with a count. */
const char *const *decision_remarks(void);

const char *decision_row_name(const decision *self, size_t row);

/* A criterion's value with its direction applied, so that more is better. */
double decision_merit(const decision *self, size_t row, size_t criterion);

/* An amount of a criterion with the unit that its cells have, or NULL if they are words. */
const char *decision_amount(const decision *self, size_t criterion, double amount);

/* "battery, memory (more is better) and price (less is better)" */
const char *decision_criteria_text(const decision *self);

#endif
