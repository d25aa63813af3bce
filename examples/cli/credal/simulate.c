/* polyelicit simulate credal: the poster's experiment. */
#include "commands.h"
#include "console/console.h"
#include "simulation/statistics.h"
#include "simulation/trial.h"

/* Where hardly any problem is decidable, the experiment ends with fewer runs. */
enum { MOST_RUNS = 1000000, SEEDS_PER_RUN = 100, CLAIRVOYANT = 4 };

static const char *const rule_names[] = {"random", "width", "semi", "vote", "clairvoyant", NULL};

typedef struct tally {
    size_t rule_count, *rules;
    sim_mean *questions;
    size_t decidable, undecidable;
} tally;

static void play(const trial *drawn, tally *self) {
    bool decidable = false;
    cli_check(trial_is_decidable(drawn, &decidable));
    self->decidable += decidable;
    self->undecidable += !decidable;
    for (size_t i = 0; decidable && i < self->rule_count; i++) {
        size_t asked = 0;
        cli_check(self->rules[i] == CLAIRVOYANT
                      ? trial_fewest_questions(drawn, &asked)
                      : trial_interview(drawn, rule_names[self->rules[i]], &asked));
        if (asked == 0) {
            cli_refuse("the clairvoyant's search is too large here; leave it out of --rule");
        }
        sim_mean_add(&self->questions[i], (double)asked);
    }
}

static double undecidable_share(const tally *self) {
    return (double)self->undecidable / (double)(self->decidable + self->undecidable);
}

static void print_text(const tally *self, trial_shape shape) {
    cli_line(CLI_PLAIN, "%zu states, %zu questions, %zu actions, imprecision %g.", shape.states,
             shape.questions, shape.actions, shape.imprecision);
    cli_line(CLI_PLAIN, "Mean questions over %s; %s of all problems were undecidable.",
             cli_counted(self->decidable, "decidable problem"),
             cli_percent(undecidable_share(self)));
    cli_grid grid = cli_grid_of(2, "lr");
    for (size_t i = 0; i < self->rule_count; i++) {
        cli_grid_add(&grid, CLI_PLAIN, "%s", rule_names[self->rules[i]]);
        cli_grid_add(&grid, CLI_PLAIN, "%.2f ± %.2f", self->questions[i].mean,
                     sim_mean_error(&self->questions[i]));
    }
    cli_grid_print(&grid);
}

static void print_json(const tally *self) {
    json_t *rules = json_object();
    for (size_t i = 0; i < self->rule_count; i++) {
        json_object_set_new(rules, rule_names[self->rules[i]],
                            json_pack("{sfsf}", "questions", self->questions[i].mean, "error",
                                      sim_mean_error(&self->questions[i])));
    }
    cli_json_print(json_pack("{sIsfso}", "runs", (json_int_t)self->decidable, "undecidable_share",
                             undecidable_share(self), "rules", rules));
}

static tally start_tally(const cli_arguments *arguments) {
    tally self = {0};
    const char **names =
        cli_items(arguments, "rule", "random,width,semi,vote,clairvoyant", &self.rule_count);
    self.rules = cli_allocate(self.rule_count, sizeof *self.rules);
    self.questions = cli_allocate(self.rule_count, sizeof *self.questions);
    for (size_t i = 0; i < self.rule_count; i++) {
        self.rules[i] = cli_parse_choice("rule", names[i], rule_names);
    }
    return self;
}

static void run(const cli_arguments *arguments) {
    const trial_shape shape = {
        .states = cli_whole(arguments, "states", 5, 2, TRIAL_MOST_STATES),
        .questions = cli_whole(arguments, "questions", 40, 1, TRIAL_MOST_QUESTIONS),
        .actions = cli_whole(arguments, "actions", 2, 2, TRIAL_MOST_ACTIONS),
        .imprecision = cli_number(arguments, "imprecision", 0, 0, 1),
    };
    const size_t runs = cli_whole(arguments, "runs", 200, 1, MOST_RUNS);
    uint64_t seed = cli_whole(arguments, "seed", 1, 0, INT64_MAX);
    tally self = start_tally(arguments);
    trial *drawn = cli_allocate(1, sizeof *drawn);
    cli_progress_start("Interviewing");
    while (self.decidable < runs && self.undecidable < SEEDS_PER_RUN * runs) {
        if (!trial_draw(shape, seed++, drawn)) {
            cli_refuse("%zu states are too few for %zu different questions and %zu undominated "
                       "actions",
                       shape.states, shape.questions, shape.actions);
        }
        play(drawn, &self);
        cli_progress(NULL, (double)self.decidable / (double)runs);
    }
    cli_progress_clear();
    if (self.decidable == 0) {
        cli_refuse("none of %zu problems was decidable; allow more --questions or less "
                   "--imprecision",
                   self.undecidable);
    }
    if (cli_given(arguments, "json")) {
        print_json(&self);
    } else {
        print_text(&self, shape);
    }
}

static const cli_option options[] = {
    {"states", "N", "default: 5"},
    {"questions", "N", "questions to choose from (default: 40)"},
    {"actions", "N", "default: 2"},
    {"imprecision", "X", "of the hidden belief, from 0 (default) to 1"},
    {"rule", "LIST", "random, width, semi, vote and clairvoyant (default: all)"},
    {"runs", "N", "decidable problems to average over (default: 200)"},
    {"seed", "N", "of the first problem (default: 1)"},
    {"json", NULL, "print the results as JSON"},
    {0},
};

const cli_command cli_simulate_credal = {
    .name = "simulate credal",
    .summary = "Try the credal rules on random problems and hidden beliefs.",
    .options = {options},
    .examples = "  polyelicit simulate credal --states 6 --questions 60 --actions 3 --runs 1000\n",
    .run = run,
};
