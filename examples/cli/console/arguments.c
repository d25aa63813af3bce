#include "console/arguments.h"

#include "console/messages.h"
#include "input/list.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_OPTIONS = 64, FIRST_CODE = 256, HELP_COLUMN = 24 };

struct cli_arguments {
    const cli_command *command;
    const char *operand;
    size_t count;
    const cli_option *options[MAX_OPTIONS];
    const char *last[MAX_OPTIONS], *joined[MAX_OPTIONS];
};

static void add_options(cli_arguments *arguments, const cli_option *group) {
    for (; group && group->name; group++) {
        arguments->options[arguments->count++] = group;
    }
}

static void print_help(const cli_arguments *arguments) {
    const cli_command *command = arguments->command;
    printf("Usage: polyelicit %s %s%s[OPTION]...\n%s\n\nOptions:\n", command->name,
           command->operand ? command->operand : "", command->operand ? " " : "", command->summary);
    for (size_t i = 0; i < arguments->count; i++) {
        const cli_option *option = arguments->options[i];
        const char *usage =
            cli_format("  --%s %s", option->name, option->value ? option->value : "");
        printf("%-*s", HELP_COLUMN, usage);
        for (const char *c = option->help; *c; c++) {
            printf("%c%*s", *c, *c == '\n' ? HELP_COLUMN : 0, "");
        }
        putchar('\n');
    }
    printf("\nExamples:\n%s", command->examples);
}

static _Noreturn void refuse_usage(const cli_arguments *arguments, const char *fault) {
    cli_refuse("%s; see 'polyelicit %s --help'", fault, arguments->command->name);
}

/* getopt_long() gives the same code for an unknown option and for an ambiguous beginning. */
static _Noreturn void refuse_long_option(const cli_arguments *arguments, const char *word) {
    const char *name = word + strlen("--");
    const char *meant = NULL;
    for (size_t i = 0; i < arguments->count; i++) {
        const char *known = arguments->options[i]->name;
        if (strncmp(known, name, strcspn(name, "=")) == 0) {
            meant = meant ? cli_format("%s or --%s", meant, known) : known;
        }
    }
    refuse_usage(arguments, meant ? cli_format("%s could mean --%s", word, meant)
                                  : cli_format("there is no option %s", word));
}

static void take(cli_arguments *arguments, int code, const char *word) {
    if (code >= FIRST_CODE) {
        const char **joined = &arguments->joined[code - FIRST_CODE];
        const char *value = arguments->last[code - FIRST_CODE] = optarg ? optarg : "";
        *joined = *joined ? cli_format("%s,%s", *joined, value) : value;
    } else if (code == ':') {
        refuse_usage(arguments, cli_format("%s needs a value", word));
    } else if (optopt >= FIRST_CODE) {
        refuse_usage(arguments, cli_format("%s: this option takes no value", word));
    } else if (optopt) {
        refuse_usage(arguments, cli_format("there is no option -%c", optopt));
    } else {
        refuse_long_option(arguments, word);
    }
}

static void take_operand(cli_arguments *arguments, const char *word) {
    if (arguments->operand || !arguments->command->operand) {
        refuse_usage(arguments,
                     cli_format("did not expect \"%s\" (quote a list with spaces)", word));
    }
    arguments->operand = word;
}

static void parse(cli_arguments *arguments, int count, char **words) {
    enum { OPERAND = 1 };
    struct option known[MAX_OPTIONS + 1] = {{0}};
    for (size_t i = 0; i < arguments->count; i++) {
        const cli_option *option = arguments->options[i];
        known[i] = (struct option){option->name, option->value != NULL, NULL, FIRST_CODE + (int)i};
    }
    for (int code; (code = getopt_long(count, words, "-:h", known, NULL)) != -1;) {
        if (code == OPERAND) {
            take_operand(arguments, optarg);
        } else {
            take(arguments, code == 'h' ? known[arguments->count - 1].val : code,
                 words[optind - 1]);
        }
    }
    for (; optind < count; optind++) {
        take_operand(arguments, words[optind]);
    }
}

void cli_run(const cli_command *command, int count, char **words) {
    static const cli_option help[] = {{"help", NULL, "show this help"}, {0}};
    cli_arguments arguments = {.command = command};
    for (size_t group = 0; group < CLI_OPTION_GROUPS; group++) {
        add_options(&arguments, command->options[group]);
    }
    add_options(&arguments, help);
    parse(&arguments, count, words);
    if (cli_given(&arguments, "help")) {
        print_help(&arguments);
    } else if (command->operand && !arguments.operand) {
        refuse_usage(&arguments, cli_format("%s is missing", command->operand));
    } else {
        command->run(&arguments);
    }
}

const char *cli_operand(const cli_arguments *arguments) {
    return arguments->operand;
}

static const char *look_up(const cli_arguments *arguments, const char *name,
                           const char *const *values) {
    for (size_t i = 0; i < arguments->count; i++) {
        if (strcmp(arguments->options[i]->name, name) == 0) {
            return values[i];
        }
    }
    return NULL;
}

const char *cli_text(const cli_arguments *arguments, const char *name) {
    return look_up(arguments, name, arguments->last);
}

bool cli_given(const cli_arguments *arguments, const char *name) {
    return cli_text(arguments, name) != NULL;
}

const char *cli_list(const cli_arguments *arguments, const char *name) {
    const char *joined = look_up(arguments, name, arguments->joined);
    return joined ? joined : "";
}

const char **cli_items(const cli_arguments *arguments, const char *name, const char *fallback,
                       size_t *count) {
    const char *text = cli_list(arguments, name);
    input_list list;
    input_fault fault;
    if (!input_list_split(&list, strspn(text, ", ") < strlen(text) ? text : fallback, ',',
                          &fault)) {
        cli_refuse("--%s: %s", name, fault.message);
    }
    const char **items = cli_allocate(list.count + 1, sizeof *items);
    for (*count = 0; *count < list.count; ++*count) {
        items[*count] = cli_format("%s", list.items[*count]);
    }
    input_list_free(&list);
    return items;
}

/* NaN unless the whole text is a number. */
static double read_number(const char *text) {
    char *end = NULL;
    double value = strtod(text, &end);
    return end == text || *end ? NAN : value;
}

double cli_parse_number(const char *name, const char *text, double least, double most) {
    double value = read_number(text);
    if (!(value >= least && value <= most)) {
        cli_refuse("--%s takes a number from %.15g to %.15g, not \"%s\"", name, least, most, text);
    }
    return value;
}

double cli_number(const cli_arguments *arguments, const char *name, double fallback, double least,
                  double most) {
    const char *text = cli_text(arguments, name);
    return text ? cli_parse_number(name, text, least, most) : fallback;
}

size_t cli_whole(const cli_arguments *arguments, const char *name, size_t fallback, size_t least,
                 size_t most) {
    const char *text = cli_text(arguments, name);
    if (!text) {
        return fallback;
    }
    double value = read_number(text);
    most = (double)most < 0x1p53 ? most : (size_t)0x1p53;
    if (!(value >= (double)least && value <= (double)most && value == floor(value))) {
        cli_refuse("--%s takes a whole number from %zu to %zu, not \"%s\"", name, least, most,
                   text);
    }
    return (size_t)value;
}

size_t cli_parse_choice(const char *name, const char *text, const char *const *choices) {
    const char *listed = "";
    for (size_t i = 0; choices[i]; i++) {
        if (strcasecmp(text, choices[i]) == 0) {
            return i;
        }
        const char *joint = choices[i + 1] ? ", " : " or ";
        listed = cli_format("%s%s%s", listed, i > 0 ? joint : "", choices[i]);
    }
    cli_refuse("--%s takes %s, not \"%s\"", name, listed, text);
}

size_t cli_choice(const cli_arguments *arguments, const char *name, const char *const *choices,
                  size_t fallback) {
    const char *text = cli_text(arguments, name);
    return text ? cli_parse_choice(name, text, choices) : fallback;
}
