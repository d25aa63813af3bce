/* polyelicit simulate: the experiments of Bourdache, Perny and Spanjaard (2019), section 4. */
#include "commands.h"
#include "simulate/results.h"

#include <polyelicit/problem.h>

enum { MOST_QUESTIONS = 1000, MOST_RUNS = 1000000 };

static const char MEASURE[] =
    "The mean true rank of the recommendation (1 is best), with its standard error.";

static void plan_series(experiment *self, const cli_arguments *arguments) {
    const char **methods =
        cli_items(arguments, "method", "adaptive,polyhedral,minimax", &self->methods);
    const char **noises = cli_items(arguments, "noise", "0,0.02,0.05,0.11", &self->people);
    if (self->methods == 0 || self->people == 0) {
        cli_refuse("--method and --noise each need a value");
    }
    self->series = cli_allocate(self->methods * self->people, sizeof *self->series);
    for (size_t i = 0; i < self->methods * self->people; i++) {
        self->series[i] = (series){
            .method = (method)cli_parse_choice("method", methods[i / self->people], method_names),
            .noise = cli_parse_number("noise", noises[i % self->people], 0, 1000),
            .slips = cli_number(arguments, "slips", 0, 0, 1),
        };
    }
}

static experiment plan(const cli_arguments *arguments, const char *generator) {
    sim_shape shape = (sim_shape)cli_parse_choice("generator", generator, sim_shape_names);
    size_t usual_model = shape == SIM_LORENZ ? PE_MODEL_OWA : PE_MODEL_WEIGHTED_SUM;
    experiment self = {
        .shape = shape,
        .model = (int32_t)cli_choice(arguments, "model", model_names, usual_model),
        .rows = cli_whole(arguments, "rows", 100, 1, PE_MAX_ROWS),
        .criteria = cli_whole(arguments, "criteria", 5, 1, PE_MAX_CRITERIA),
        .questions = cli_whole(arguments, "questions", 20, 1, MOST_QUESTIONS),
        .runs = cli_whole(arguments, "runs", 40, 1, MOST_RUNS),
        .seed = cli_whole(arguments, "seed", 1, 0, SIZE_MAX),
    };
    if (shape == SIM_LORENZ && self.criteria > SIM_MAX_LORENZ_CRITERIA) {
        cli_refuse("lorenz tables have at most %d criteria; choose another --generator",
                   SIM_MAX_LORENZ_CRITERIA);
    }
    if (self.rows * self.criteria > PE_MAX_VALUES) {
        cli_refuse("--rows times --criteria is past the limit of %d", PE_MAX_VALUES);
    }
    plan_series(&self, arguments);
    return self;
}

static void run(const cli_arguments *arguments) {
    const char *path = cli_output_path(arguments, "report");
    size_t count = 0;
    const char **generators = cli_items(arguments, "generator", "sphere,lorenz", &count);
    experiment *all = cli_allocate(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        all[i] = plan(arguments, generators[i]);
    }
    page *report = path ? page_start("Rank against questions", MEASURE) : NULL;
    json_t *listed = cli_given(arguments, "json") ? json_array() : NULL;
    if (!listed) {
        cli_line(CLI_PLAIN, "%s", MEASURE);
    }
    for (size_t i = 0; i < count; i++) {
        experiment_run(&all[i], arguments);
        if (listed) {
            json_array_append_new(listed, results_json(&all[i]));
        } else {
            results_print(&all[i]);
        }
        if (report) {
            results_report(report, &all[i]);
        }
    }
    if (listed) {
        cli_json_print(json_pack("{so}", "experiments", listed));
    }
    if (report) {
        page_finish(report, path);
    }
}

static const cli_option options[] = {
    {"generator", "LIST",
     "sphere and lorenz (default), anticorrelated,\nindependent, correlated or ratings"},
    {"method", "LIST", "adaptive, polyhedral and minimax (default: all)"},
    {"model", "MODEL", "default: owa for lorenz, else weighted_sum"},
    {"noise", "LIST",
     "deviations of the error in the gap between two rows\n(default: 0,0.02,0.05,0.11)"},
    {"slips", "P", "chance of the other answer by accident (default: 0)"},
    {"rows", "N", "default: 100"},
    {"criteria", "N", "default: 5"},
    {"questions", "N", "default: 20"},
    {"runs", "N", "tables and people to average over (default: 40)"},
    {"delta", "X", "polyhedral: the trust in one answer (default: 0.8)"},
    {"allow-repeats", NULL, "let a question come again, as in the paper's Algorithm 1"},
    {"seed", "N", "default: 1"},
    {"json", NULL, "print the results as JSON"},
    {"report", "FILE", "write the results as a web page"},
    {0},
};

const cli_command cli_simulate = {
    .name = "simulate",
    .summary = "Try the methods on random tables and simulated people.",
    .options = {options},
    .examples = "  polyelicit simulate --report ranks.html\n"
                "  polyelicit simulate --generator sphere --method adaptive --runs 1000\n"
                "  polyelicit simulate --method polyhedral --allow-repeats --noise 0,0.1,0.2,0.3\n",
    .run = run,
};
