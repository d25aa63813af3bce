/* polyelicit credal: a decision under imprecise probabilities. */
#include "commands.h"
#include "console/files.h"
#include "credal/interview.h"
#include "credal/verdict.h"

enum { SETS_IN_TEXT = 10 };

static void generate_questions(const cli_arguments *arguments, pe_credal *credal) {
    const int32_t both_ways = !cli_given(arguments, "ask");
    const size_t event_size = cli_whole(arguments, "event-size", 1, 1, PE_CREDAL_MAX_STATES);
    size_t count = 0;
    const char **items = cli_items(arguments, "levels", "", &count);
    double *levels = cli_allocate(count, sizeof *levels);
    for (size_t i = 0; i < count; i++) {
        levels[i] = cli_parse_number("levels", items[i], 0, 1);
    }
    if (cli_given(arguments, "compare")) {
        cli_check_for("--compare", pe_credal_add_comparisons(credal, event_size, both_ways));
    }
    if (count > 0) {
        cli_check_for("--levels",
                      pe_credal_add_thresholds(credal, event_size, levels, count, both_ways));
    }
    cli_check_for("--random",
                  pe_credal_add_random_questions(
                      credal, cli_whole(arguments, "random", 0, 0, INT32_MAX),
                      (int64_t)cli_whole(arguments, "seed", 1, 0, INT64_MAX), both_ways));
}

static pe_options *read_options(const cli_arguments *arguments) {
    static const char *const numbers[][2] = {{"seed", "seed"},
                                             {"max-size", "max_set_size"},
                                             {"max-sets", "max_sets"},
                                             {"budget", "search_budget"}};
    pe_options *options = NULL;
    cli_check(pe_options_create(&options));
    if (!cli_given(arguments, "json")) {
        cli_check(pe_options_set_int(options, "max_sets", SETS_IN_TEXT));
    }
    for (size_t i = 0; i < CLI_COUNT(numbers); i++) {
        if (cli_given(arguments, numbers[i][0])) {
            const int64_t value = (int64_t)cli_whole(arguments, numbers[i][0], 0, 0, INT64_MAX);
            cli_check_for(cli_format("--%s", numbers[i][0]),
                          pe_options_set_int(options, numbers[i][1], value));
        }
    }
    if (cli_given(arguments, "rule")) {
        cli_check_for("--rule",
                      pe_options_set_string(options, "rule", cli_text(arguments, "rule")));
    }
    return options;
}

static void analyse(const dilemma *problem, const pe_options *options, bool as_json) {
    if (as_json ||
        !(verdict_print_conflict(problem) || verdict_print_actions(problem, problem->credal))) {
        pe_credal_sets *sets = NULL;
        cli_check(pe_credal_search(problem->credal, options, &sets));
        if (as_json) {
            cli_json_print(verdict_json(problem, sets));
        } else {
            verdict_print_sets(problem, sets);
        }
        pe_credal_sets_free(sets);
    }
}

static void run(const cli_arguments *arguments) {
    const bool asks = cli_given(arguments, "ask"), as_json = cli_given(arguments, "json");
    if (asks && as_json) {
        cli_refuse("give --ask or --json, not both");
    }
    if (!asks && (cli_given(arguments, "session") || cli_given(arguments, "rule"))) {
        cli_refuse("--session and --rule need --ask");
    }
    if (cli_given(arguments, "event-size") && !cli_given(arguments, "compare") &&
        !cli_given(arguments, "levels")) {
        cli_refuse("--event-size needs --compare or --levels");
    }
    const char *path = cli_output_path(arguments, "session");
    const dilemma problem = dilemma_read(cli_operand(arguments));
    generate_questions(arguments, problem.credal);
    pe_options *options = read_options(arguments);
    if (!asks) {
        analyse(&problem, options, as_json);
    } else if (verdict_print_conflict(&problem)) {
        cli_refuse("%s: an interview needs a coherent assessment", cli_operand(arguments));
    } else {
        credal_interview(&problem, options, path);
    }
    pe_options_free(options);
    pe_credal_free(problem.credal);
}

static const cli_option options[] = {
    {"json", NULL, "print the analysis as JSON"},
    {"ask", NULL, "interview an expert until one action is best"},
    {"rule", "RULE", "how to pick questions: vote (default), semi, width or random"},
    {"session", "FILE", "save after each answer, and resume from there"},
    {"compare", NULL, "add the questions \"Is A more likely than B?\""},
    {"levels", "LIST", "add \"Is A more likely than 30%?\" for these levels, as 0.3"},
    {"event-size", "N", "let A and B have up to N states (default: 1)"},
    {"random", "N", "add N random questions of those two kinds"},
    {"max-size", "N", "list only sets of up to N questions"},
    {"max-sets", "N", "list up to N sets (default: 10, or 100000 as JSON)"},
    {"budget", "N", "work for the search, in about milliseconds (default: 10000)"},
    {"seed", "N", "default: 1"},
    {0},
};

const cli_command cli_credal = {
    .name = "credal",
    .operand = "PROBLEM.json",
    .summary = "Settle a decision with a few questions about what is likely.",
    .options = {options},
    .examples = "  polyelicit credal harvest.json\n"
                "  polyelicit credal harvest.json --ask --compare --levels 0.1,0.25,0.5\n",
    .run = run,
};
