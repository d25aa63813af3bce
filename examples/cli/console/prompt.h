/* Lines that a person types, or a script pipes in. */
#ifndef CONSOLE_PROMPT_H
#define CONSOLE_PROMPT_H

/* Shows the prompt, and gives the next line trimmed, or NULL at the end of the input. A long line
 * is cut, and a piped one is echoed. */
const char *cli_read_line(const char *prompt);

/* Says what to type after a reply that was no answer. `mistakes` counts those in a row: a pipe
 * that gives too many ends the command. */
void cli_ask_again(int mistakes, const char *advice);

#endif
