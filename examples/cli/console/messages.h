/* Messages on standard error, and the ways in which the command ends early. Each message is one
 * line, and may quote anything that a user wrote. */
#ifndef CONSOLE_MESSAGES_H
#define CONSOLE_MESSAGES_H

#include "console/memory.h"

#include <polyelicit/status.h>

enum { CLI_EXIT_FAILURE = 1, CLI_EXIT_BAD_INPUT = 2 };

CLI_PRINTF(1) void cli_note(const char *format, ...);

/* Ends the command for bad input. */
CLI_PRINTF(1) _Noreturn void cli_refuse(const char *format, ...);

/* Ends the command because a file could not be written, for the reason in errno. */
_Noreturn void cli_cannot_write(const char *path);

_Noreturn void cli_out_of_memory(void);

/* Ends the command with the library's message unless `status` is PE_OK. */
void cli_check(pe_status status);

/* The same, with `subject` before the message. */
void cli_check_for(const char *subject, pe_status status);

#endif
