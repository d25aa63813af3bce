/* The polyelicit command: picks a subcommand and runs it. */
#include "commands.h"
#include "console/console.h"

#include <locale.h>
#include <string.h>

static const cli_command *const commands[] = {
    &cli_ask, &cli_analyse, &cli_credal, &cli_simulate, &cli_simulate_credal, NULL,
};

static void print_help(FILE *stream) {
    fputs("Usage: polyelicit COMMAND [FILE] [OPTION]...\n"
          "Finds your best option in a table by asking a few \"this or that?\" questions.\n\n"
          "Commands:\n",
          stream);
    for (const cli_command *const *command = commands; *command; command++) {
        fprintf(stream, "  %-17s%s\n", (*command)->name, (*command)->summary);
    }
    fputs("\nExamples:\n"
          "  polyelicit ask laptops.csv --max battery,memory --min price,weight\n"
          "  polyelicit analyse laptops.csv --max battery --min price,weight --report out.html\n"
          "  polyelicit simulate --runs 100\n\n"
          "'polyelicit COMMAND --help' lists a command's options; --version gives the release.\n",
          stream);
}

static void dispatch(int count, char **words) {
    const char *two_words = count > 1 ? cli_format("%s %s", words[0], words[1]) : "";
    const cli_command *found = NULL;
    for (const cli_command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, two_words) == 0) {
            cli_run(*command, count - 1, words + 1);
            return;
        }
        found = strcmp((*command)->name, words[0]) == 0 ? *command : found;
    }
    if (!found) {
        cli_refuse("there is no command \"%s\"; see 'polyelicit --help'", words[0]);
    }
    cli_run(found, count, words);
}

int main(int count, char **words) {
    /* Text is UTF-8 and numbers have a decimal point, whatever the user's locale. */
    setlocale(LC_CTYPE, "C.UTF-8");
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    cli_json_start();
    if (count < 2) {
        print_help(stderr);
        return CLI_EXIT_BAD_INPUT;
    }
    if (strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0) {
        print_help(stdout);
    } else if (strcmp(words[1], "--version") == 0) {
        printf("polyelicit %s\n", pe_version());
    } else {
        dispatch(count - 1, words + 1);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_cannot_write("the output");
    }
    cli_release_memory();
    return 0;
}
