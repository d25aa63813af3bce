#include "ask/question.h"

#include <math.h>

static const char *difference(const decision *from, size_t criterion, double gap) {
    if (from->table->criterion[criterion].grades.count > 0) {
        return cli_counted((size_t)gap, "grade");
    }
    const char *amount = decision_amount(from, criterion, gap);
    return amount && isfinite(gap) ? amount : "";
}

static void add_criterion(cli_grid *grid, const decision *from, const question *asked, size_t j) {
    double best = -INFINITY;
    double worst = INFINITY;
    for (size_t i = 0; i < asked->count; i++) {
        best = fmax(best, decision_merit(from, asked->rows[i], j));
        worst = fmin(worst, decision_merit(from, asked->rows[i], j));
    }
    cli_style style = best > worst ? CLI_PLAIN : CLI_FAINT;
    cli_grid_add(grid, style, "%s", from->table->criterion[j].name);
    for (size_t i = 0; i < asked->count; i++) {
        bool marked = best > worst && decision_merit(from, asked->rows[i], j) == best;
        cli_grid_add(grid, marked ? CLI_GOOD : style, "  %s %s", marked ? "✓" : " ",
                     table_cell(from->table, asked->rows[i], j));
    }
    if (asked->count == 2) {
        cli_grid_add(grid, CLI_FAINT, "%s",
                     best > worst ? difference(from, j, best - worst) : "same");
    }
}

void question_show(const decision *from, const question *asked) {
    bool pair = asked->count == 2;
    cli_grid grid = cli_grid_of(1 + asked->count + pair, "l");
    cli_grid_add(&grid, CLI_PLAIN, "%s", "");
    for (size_t i = 0; i < asked->count; i++) {
        cli_grid_add(&grid, CLI_BOLD, "[%zu] %s", i + 1, decision_row_name(from, asked->rows[i]));
    }
    if (pair) {
        cli_grid_add(&grid, CLI_FAINT, "difference");
    }
    for (size_t j = 0; j < from->table->criteria; j++) {
        add_criterion(&grid, from, asked, j);
    }
    cli_grid_print(&grid);
}
