#include "report/decision_report.h"

#include "decision/telling.h"
#include "report/pictures.h"

#include <libgen.h>

const char *decision_report_path(const cli_arguments *arguments) {
    const char *path = cli_output_path(arguments, "report");
    const char *session = cli_text(arguments, "session");
    if (path && session && cli_same_file(path, session)) {
        cli_refuse("--report %s would overwrite the session", path);
    }
    return path;
}

/* What a reader needs in order to check the result. */
static void tell_basis(const cli_view *view, const decision *from) {
    static const char *const given[][2] = {{"where", "Only rows with"},
                                           {"weights", "The weights keep to"},
                                           {"importance", "The importances are"}};
    cli_heading(view, "What this rests on");
    cli_paragraph(view, "The %s model and the %s method.", model_names[from->model],
                  method_names[from->method]);
    for (size_t i = 0; i < CLI_COUNT(given); i++) {
        if (cli_given(from->arguments, given[i][0])) {
            cli_paragraph(view, "%s %s.", given[i][1], cli_list(from->arguments, given[i][0]));
        }
    }
    for (const char *const *remark = decision_remarks(); *remark; remark++) {
        cli_paragraph(view, "In the table: %s.", *remark);
    }
}

void decision_report_write(const char *path, const findings *found, const acceptability *places) {
    const decision *from = found->decision;
    const char *file = basename(cli_format("%s", cli_operand(from->arguments)));
    page *report = page_start(cli_format("Choosing from %s", file),
                              cli_format("%s by %s.", cli_counted(from->table->rows, "row"),
                                         decision_criteria_text(from)));
    const cli_view *view = &report->view;
    tell_recommendation(view, found);
    tell_explanation(view, found);
    picture_partition(report, found);
    tell_places_opening(view, places);
    picture_places(report, places);
    tell_weights_opening(view, found);
    picture_weights(report, found);
    tell_interactions(view, found);
    picture_curves(report, from);
    tell_central_weights(view, places);
    tell_pairwise(view, places);
    tell_answers(view, found);
    tell_basis(view, from);
    page_finish(report, path);
}
