/* Subcommands, their options and their help. A bad argument ends the command. */
#ifndef CONSOLE_ARGUMENTS_H
#define CONSOLE_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct cli_option {
    const char *name;  /* Without the dashes. NULL ends an array of options. */
    const char *value; /* What the help calls its value; NULL for a flag. */
    const char *help;
} cli_option;

typedef struct cli_arguments cli_arguments;

enum { CLI_OPTION_GROUPS = 4 };

typedef struct cli_command {
    const char *name;    /* One word, or two for a variant of another command. */
    const char *operand; /* What the help calls the file that it needs; NULL if none. */
    const char *summary;
    const cli_option *options[CLI_OPTION_GROUPS]; /* Commands may share a group. */
    const char *examples;                         /* Whole lines. */
    void (*run)(const cli_arguments *arguments);
} cli_command;

/* Runs the command with `words`, of which the first is ignored, or prints its help. */
void cli_run(const cli_command *command, int count, char **words);

const char *cli_operand(const cli_arguments *arguments);

/* The option's last value; "" for a flag, and NULL if it was not given. */
const char *cli_text(const cli_arguments *arguments, const char *name);

bool cli_given(const cli_arguments *arguments, const char *name);

/* All the option's values, joined with commas; "" if it was not given. */
const char *cli_list(const cli_arguments *arguments, const char *name);

/* These give `fallback` if the option was not given. */
size_t cli_whole(const cli_arguments *arguments, const char *name, size_t fallback, size_t least,
                 size_t most);
double cli_number(const cli_arguments *arguments, const char *name, double fallback, double least,
                  double most);

/* The position of the option's value among `choices`, which end with NULL. */
size_t cli_choice(const cli_arguments *arguments, const char *name, const char *const *choices,
                  size_t fallback);

/* The items of cli_list(), or of `fallback` if there are none, and then NULL. */
const char **cli_items(const cli_arguments *arguments, const char *name, const char *fallback,
                       size_t *count);

/* The same checks for any `text`, such as one item of the list that option `name` took. */
double cli_parse_number(const char *name, const char *text, double least, double most);
size_t cli_parse_choice(const char *name, const char *text, const char *const *choices);

#endif
