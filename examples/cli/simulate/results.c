#include "simulate/results.h"

#include "report/rank_pictures.h"

static cli_grid start_grid(const experiment *done, const char *corner, const char *alignment) {
    cli_grid grid = cli_grid_of(1 + done->people, alignment);
    cli_grid_add(&grid, CLI_FAINT, "%s", corner);
    for (size_t person = 0; person < done->people; person++) {
        cli_grid_add(&grid, CLI_FAINT, "%s", series_person(&done->series[person]));
    }
    return grid;
}

static void add_ranks(cli_grid *grid, const experiment *done, const series *first, size_t asked) {
    for (const series *each = first; each < first + done->people; each++) {
        const sim_mean *rank = &each->ranks[asked];
        cli_grid_add(grid, rank->mean < 2 ? CLI_GOOD : CLI_PLAIN, "%.2f ± %.2f", rank->mean,
                     sim_mean_error(rank));
    }
}

void results_print(const experiment *done) {
    for (size_t m = 0; m < done->methods; m++) {
        const series *first = &done->series[m * done->people];
        cli_grid grid = start_grid(done, "questions", "r");
        for (size_t asked = 0; asked <= done->questions; asked++) {
            cli_grid_add(&grid, CLI_PLAIN, "%zu", asked);
            add_ranks(&grid, done, first, asked);
        }
        cli_grid_add(&grid, CLI_FAINT, "wrong answers");
        for (size_t person = 0; person < done->people; person++) {
            cli_grid_add(&grid, CLI_FAINT, "%s", cli_percent(first[person].wrong_answers.mean));
        }
        cli_heading(&cli_terminal, "%s: %s", method_names[first->method], experiment_title(done));
        cli_grid_print(&grid);
    }
}

static json_t *series_json(const experiment *done, const series *each) {
    json_t *means = json_array();
    json_t *errors = json_array();
    for (size_t asked = 0; asked <= done->questions; asked++) {
        json_array_append_new(means, json_real(each->ranks[asked].mean));
        json_array_append_new(errors, json_real(sim_mean_error(&each->ranks[asked])));
    }
    return json_pack("{ss sf sf sf so so}", "method", method_names[each->method], "noise",
                     each->noise, "slips", each->slips, "wrong_answers", each->wrong_answers.mean,
                     "mean_rank", means, "standard_error", errors);
}

json_t *results_json(const experiment *done) {
    json_t *all = json_array();
    for (size_t i = 0; i < done->methods * done->people; i++) {
        json_array_append_new(all, series_json(done, &done->series[i]));
    }
    return json_pack("{ss ss sI sI sI so}", "generator", sim_shape_names[done->shape], "model",
                     model_names[done->model], "rows", (json_int_t)done->rows, "criteria",
                     (json_int_t)done->criteria, "runs", (json_int_t)done->runs, "series", all);
}

void results_report(page *to, const experiment *done) {
    cli_grid grid =
        start_grid(done, cli_format("after %s", cli_counted(done->questions, "question")), "lr");
    for (size_t m = 0; m < done->methods; m++) {
        const series *first = &done->series[m * done->people];
        cli_grid_add(&grid, CLI_PLAIN, "%s", method_names[first->method]);
        add_ranks(&grid, done, first, done->questions);
    }
    cli_heading(&to->view, "On %s", experiment_title(done));
    picture_rank_curves(to, done);
    to->view.grid(&to->view, &grid);
    picture_final_ranks(to, done);
}
