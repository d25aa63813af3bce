/* The files that the command writes. */
#ifndef CONSOLE_FILES_H
#define CONSOLE_FILES_H

#include "console/arguments.h"

/* The path that option `name` gives, or NULL. It is refused now, before any work that could be
 * lost, if it cannot be written or is the file that the command reads. */
const char *cli_output_path(const cli_arguments *arguments, const char *name);

bool cli_same_file(const char *first, const char *second);

/* Replaces a file in one step: whatever happens, it holds its old bytes or the new ones. */
void cli_replace_file(const char *path, const void *bytes, size_t size);

#endif
