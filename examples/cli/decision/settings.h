/* The library's models and options, as the command line names them. */
#ifndef DECISION_SETTINGS_H
#define DECISION_SETTINGS_H

#include "console/arguments.h"

#include <polyelicit/options.h>

extern const char *const model_names[]; /* In the order of PE_MODEL_*, then NULL. */

typedef enum method { METHOD_ADAPTIVE, METHOD_POLYHEDRAL, METHOD_MINIMAX, METHODS } method;

extern const char *const method_names[];

/* Whether a model's weights belong to places in the sorted row rather than to criteria. */
bool model_weighs_places(int32_t model);

/* Options for `chosen`, with whichever of the library's own the command line sets. */
pe_options *settings_read(const cli_arguments *arguments, method chosen);

/* Says which of those that are given mean nothing to `chosen`. */
void settings_note_unread(const cli_arguments *arguments, method chosen);

/* The name of one such option that was given, or NULL. */
const char *settings_any_given(const cli_arguments *arguments);

#endif
