/* The file of --session: a line that says what it is for, a NUL, and the library's record. The
 * record knows only how many criteria or states there are, not which. */
#ifndef CONSOLE_SESSION_FILE_H
#define CONSOLE_SESSION_FILE_H

#include <stddef.h>

/* The record, or NULL if `path` is NULL or its file is missing or empty. Any other file that was
 * not saved for `subject` ends the command. */
const void *cli_read_session(const char *path, const char *subject, size_t *size);

void cli_write_session(const char *path, const char *subject, const void *record, size_t size);

#endif
