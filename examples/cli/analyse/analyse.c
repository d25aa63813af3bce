/* polyelicit analyse: who wins under which weights, before or after answers. */
#include "analyse/exports.h"
#include "commands.h"
#include "decision/telling.h"
#include "report/decision_report.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static void print_readable(const findings *found, const acceptability *places) {
    const decision *from = found->decision;
    cli_line(CLI_PLAIN, "%s by %s, under the %s model.", cli_counted(from->table->rows, "row"),
             decision_criteria_text(from), model_names[from->model]);
    tell_places(&cli_terminal, places);
    tell_central_weights(&cli_terminal, places);
    tell_pairwise(&cli_terminal, places);
    tell_recommendation(&cli_terminal, found);
    tell_explanation(&cli_terminal, found);
    if (found->answers > 0 || cli_given(from->arguments, "weights")) {
        tell_weights(&cli_terminal, found);
        tell_interactions(&cli_terminal, found);
        tell_misfits(&cli_terminal, found);
    }
}

static void run(const cli_arguments *arguments) {
    const char *report = decision_report_path(arguments);
    const char *session = cli_text(arguments, "session");
    if (session && access(session, R_OK) != 0) {
        cli_refuse("--session %s: %s", session, strerror(errno));
    }
    if (cli_given(arguments, "json") && cli_given(arguments, "csv")) {
        cli_refuse("choose one of --json and --csv");
    }
    decision from = decision_open(arguments);
    acceptability places = acceptability_of(&from);
    findings found = findings_of(&from, places.shares[0]);
    if (cli_given(arguments, "json")) {
        export_json(&found, &places);
    } else if (cli_given(arguments, "csv")) {
        export_csv(&places);
    } else {
        print_readable(&found, &places);
    }
    if (report) {
        decision_report_write(report, &found, &places);
    }
    acceptability_free(&places);
    decision_close(&from);
}

static const cli_option options[] = {
    {"session", "FILE", "take in the answers that 'ask' saved"},
    {"against", "NAME", "explain the recommendation's lead over this row"},
    {"top", "K", "keep the first K places (default: all up to 200 rows,\nelse 5)"},
    {"list", "N", "list and compare the N leading rows (default: 10)"},
    {"samples", "N", "draws of the weights (default: 10000)"},
    {"json", NULL, "print every row as JSON"},
    {"csv", NULL, "print every row as CSV that is safe in a spreadsheet"},
    {"report", "FILE", "write the result as a web page"},
    {0},
};

const cli_command cli_analyse = {
    .name = "analyse",
    .operand = "TABLE.csv",
    .summary = "Show each row's chance of each place, and why.",
    .options = {decision_table_options, decision_model_options, options},
    .examples = "  polyelicit analyse laptops.csv --max battery,memory --min price\n"
                "  polyelicit analyse laptops.csv --max battery,memory --min price --json \\\n"
                "      --model weighted_sum --weights 'price>=2*memory,battery>=20%'\n"
                "  polyelicit analyse laptops.csv --max battery,memory --min price \\\n"
                "      --session mine.session --report laptops.html\n",
    .run = run,
};
