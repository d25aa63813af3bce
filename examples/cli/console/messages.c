#include "console/messages.h"

#include "console/progress.h"
#include "console/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static void say(const char *message) {
    fflush(stdout);
    cli_progress_clear();
    fputs("polyelicit: ", stderr);
    cli_write(stderr, CLI_PLAIN, message);
    fputc('\n', stderr);
}

/* Handles that are still open are left to the system. */
static _Noreturn void leave(int status, const char *message) {
    say(message);
    fflush(NULL);
    _Exit(status);
}

void cli_note(const char *format, ...) {
    char message[BUFSIZ]; /* Not kept, since a table may call for millions. */
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    say(message);
}

void cli_refuse(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const char *message = cli_format_list(format, values);
    va_end(values);
    leave(CLI_EXIT_BAD_INPUT, message);
}

void cli_cannot_write(const char *path) {
    leave(CLI_EXIT_FAILURE, cli_format("cannot write %s: %s", path, strerror(errno)));
}

void cli_out_of_memory(void) {
    leave(CLI_EXIT_FAILURE, "out of memory");
}

void cli_check_for(const char *subject, pe_status status) {
    if (status == PE_ERR_MEMORY) {
        cli_out_of_memory();
    }
    if (status != PE_OK) {
        leave(status == PE_ERR_SOLVER ? CLI_EXIT_FAILURE : CLI_EXIT_BAD_INPUT,
              subject ? cli_format("%s: %s", subject, pe_last_error()) : pe_last_error());
    }
}

void cli_check(pe_status status) {
    cli_check_for(NULL, status);
}
