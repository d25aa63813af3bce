#include "decision/telling.h"

#include <math.h>
#include <string.h>

enum { VALUE_COLUMNS = 8, BAR_WIDTH = 20, NAME_WIDTH = 40 };
static const double NOTABLE_INTERACTION = 0.02;

static const char *contender(const findings *found, size_t position) {
    return cli_shorten(decision_row_name(found->decision, found->rows[position]), NAME_WIDTH);
}

static cli_grid contenders_grid(const findings *found) {
    const table *data = found->decision->table;
    size_t shown = data->criteria <= VALUE_COLUMNS ? data->criteria : 0;
    cli_grid grid = cli_grid_of(2 + shown, "lr");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    cli_grid_add(&grid, CLI_FAINT, "chance");
    for (size_t j = 0; j < shown; j++) {
        cli_grid_add(&grid, CLI_FAINT, "%s", data->criterion[j].name);
    }
    for (size_t i = 0; i < found->contenders; i++) {
        cli_style style = i == 0 ? CLI_GOOD : CLI_PLAIN;
        cli_grid_add(&grid, style, "%s", contender(found, i));
        cli_grid_add(&grid, style, "%s", cli_percent(found->chances[i]));
        for (size_t j = 0; j < shown; j++) {
            cli_grid_add(&grid, style, "%s", table_cell(data, found->rows[i], j));
        }
    }
    return grid;
}

/* The row of least regret need not be the one that is most often best. */
static void tell_likelier(const cli_view *view, const findings *found) {
    size_t likeliest = 0;
    for (size_t i = 1; i < found->contenders; i++) {
        likeliest = found->chances[i] > found->chances[likeliest] ? i : likeliest;
    }
    if (strcmp(cli_percent(found->chances[likeliest]), cli_percent(found->chances[0])) != 0) {
        cli_paragraph(view, "%s has a higher chance, but risks more when it is not the best.",
                      contender(found, likeliest));
    }
}

void tell_recommendation(const cli_view *view, const findings *found) {
    const char *when = found->answers > 0
                           ? cli_format("After %s", cli_counted(found->answers, "answer"))
                           : "Before any answer";
    cli_heading(view, "Recommendation: %s", decision_row_name(found->decision, found->rows[0]));
    cli_paragraph(view, "%s, its chance of being the best choice is %s.", when,
                  cli_percent(found->chances[0]));
    if (found->copies > 0) {
        cli_paragraph(view, "That includes %s that the criteria cannot tell from it.",
                      cli_counted(found->copies, "other row"));
    }
    tell_likelier(view, found);
    cli_grid grid = contenders_grid(found);
    view->grid(view, &grid);
}

static void tell_reversal(const cli_view *view, const findings *found) {
    if (!found->reversal) {
        cli_paragraph(view, "No change of the weights would put %s ahead.", contender(found, 1));
        return;
    }
    size_t falls = 0;
    size_t rises = 0;
    for (size_t j = 0; j < found->decision->table->criteria; j++) {
        double change = found->reversal[j] - found->mean[j];
        falls = change < found->reversal[falls] - found->mean[falls] ? j : falls;
        rises = change > found->reversal[rises] - found->mean[rises] ? j : rises;
    }
    const char *const *names = found->decision->weight_names;
    cli_paragraph(view, "%s would draw level if %s of the weight moved, mostly from %s to %s.",
                  contender(found, 1), cli_percent(found->shift), names[falls], names[rises]);
}

void tell_explanation(const cli_view *view, const findings *found) {
    if (!found->contributions) {
        return;
    }
    const table *data = found->decision->table;
    cli_grid grid = cli_grid_of(4, "lr");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    cli_grid_add(&grid, CLI_FAINT, "%s", contender(found, 0));
    cli_grid_add(&grid, CLI_FAINT, "%s", contender(found, 1));
    cli_grid_add(&grid, CLI_FAINT, "points");
    double lead = 0;
    for (size_t j = 0; j < data->criteria; j++) {
        double points = round(1000 * found->contributions[j]) / 10;
        cli_grid_add(&grid, CLI_PLAIN, "%s", data->criterion[j].name);
        cli_grid_add(&grid, CLI_PLAIN, "%s", table_cell(data, found->rows[0], j));
        cli_grid_add(&grid, CLI_PLAIN, "%s", table_cell(data, found->rows[1], j));
        cli_grid_add(&grid, points > 0 ? CLI_GOOD : CLI_PLAIN, "%s",
                     points != 0 ? cli_format("%+.1f", points) : "0");
        lead += found->contributions[j];
    }
    cli_heading(view, "Why it comes before %s", contender(found, 1));
    if (lead >= 0) {
        cli_paragraph(view, "What each criterion adds to its lead of %.1f points:", 100 * lead);
    } else {
        cli_paragraph(view, "It is the safer choice, although it trails by %.1f points on average:",
                      -100 * lead);
    }
    view->grid(view, &grid);
    if (!found->reversal || found->shift > 0) {
        tell_reversal(view, found);
    }
}

void tell_weights_opening(const cli_view *view, const findings *found) {
    cli_heading(view, "%s", found->answers > 0 ? "What matters to you" : "The weights");
    if (model_weighs_places(found->decision->model)) {
        cli_paragraph(view, "worst1 weighs a row's weakest criterion, worst2 the next, and so on.");
    }
}

void tell_weights(const cli_view *view, const findings *found) {
    cli_grid grid = cli_grid_of(4, "lrll");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    cli_grid_add(&grid, CLI_FAINT, "weight");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    cli_grid_add(&grid, CLI_FAINT, "90%% interval");
    for (size_t j = 0; j < found->decision->table->criteria; j++) {
        cli_grid_add(&grid, CLI_PLAIN, "%s", found->decision->weight_names[j]);
        cli_grid_add(&grid, CLI_PLAIN, "%s", cli_percent(found->mean[j]));
        cli_grid_add(&grid, CLI_PLAIN, "%s", cli_bar(found->mean[j], BAR_WIDTH));
        cli_grid_add(&grid, CLI_PLAIN, "%s to %s", cli_percent(found->low[j]),
                     cli_percent(found->high[j]));
    }
    tell_weights_opening(view, found);
    view->grid(view, &grid);
}

void tell_interactions(const cli_view *view, const findings *found) {
    const decision *from = found->decision;
    size_t count = from->table->criteria;
    if (from->model != PE_MODEL_CHOQUET) {
        return;
    }
    double *indices = cli_allocate(count * count, sizeof *indices);
    cli_check(pe_session_interactions(from->session, indices, count * count));
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            double index = indices[i * count + j];
            if (fabs(index) >= NOTABLE_INTERACTION) {
                cli_paragraph(view, "%s and %s: %s (interaction %+.2f).", from->weight_names[i],
                              from->weight_names[j],
                              index > 0 ? "both are needed" : "either will do", index);
            }
        }
    }
}
