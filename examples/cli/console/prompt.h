/* Lines that a person types, or a script pipes in. */
#ifndef CONSOLE_PROMPT_H
#define CONSOLE_PROMPT_H

#include <stdint.h>

/* A command's own replies are positive, or below these. */
enum { CLI_NOT_UNDERSTOOD = 0, CLI_QUIT = -1, CLI_UNDO = -2 };

typedef struct cli_meaning {
    int32_t reply;
    const char *words[5];
} cli_meaning;

/* Shows the prompt, and reads a line as undo, quit or one of `meanings`, which end with {0}. The
 * end of the input is CLI_QUIT. */
int32_t cli_read_reply(const char *prompt, const cli_meaning *meanings);

/* Says what to type after a reply that was no answer. `mistakes` counts those in a row: a pipe
 * that gives too many ends the command. */
void cli_ask_again(int mistakes, const char *advice);

#endif
