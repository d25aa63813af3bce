#include "simulate/experiment.h"

#include <polyelicit/polyelicit.h>

#include <stdlib.h>

/* One run's table and hidden taste. */
typedef struct instance {
    pe_partition *partition;
    sim_person person;
} instance;

static sim_taste taste_for(int32_t model) {
    if (!model_weighs_places(model)) {
        return SIM_WEIGHTED_SUM;
    }
    return model == PE_MODEL_FREE_OWA ? SIM_FREE_OWA : SIM_CONCAVE_OWA;
}

static instance draw_instance(const experiment *self, size_t run, double *utilities) {
    sim_random random = sim_random_stream(self->seed, run);
    double *values = cli_allocated(sim_table(&random, self->shape, self->rows, self->criteria));
    double weights[PE_MAX_CRITERIA];
    sim_taste taste = taste_for(self->model);
    sim_weights(&random, taste, weights, self->criteria);
    if (!sim_utilities(taste, weights, values, self->rows, self->criteria, utilities)) {
        cli_out_of_memory();
    }
    instance drawn = {.person = {.utilities = utilities, .rows = self->rows, .random = random}};
    pe_problem *problem = NULL;
    cli_check(pe_problem_create(values, self->rows, self->criteria, self->model, PE_SCALE_NONE,
                                &problem));
    cli_check(pe_partition_build(problem, NULL, &drawn.partition));
    pe_problem_free(problem);
    free(values);
    return drawn;
}

/* Does nothing once the method has no question left. Stops are ignored, as in the paper. */
static void ask(pe_session *session, sim_person *person, sim_mean *wrong_answers) {
    size_t pair[2];
    pe_status status = pe_session_next_query(session, &pair[0], &pair[1]);
    if (status == PE_ERR_NO_QUERY) {
        return;
    }
    cli_check(status);
    size_t chosen = sim_choose(person, pair, 2);
    sim_mean_add(wrong_answers,
                 person->utilities[pair[chosen]] < person->utilities[pair[1 - chosen]]);
    status = pe_session_answer(session, pair[0], pair[1], PE_ANSWER_FIRST + (int32_t)chosen);
    if (status == PE_ERR_CONTRADICTION) {
        status = pe_session_answer(session, pair[0], pair[1], PE_ANSWER_SKIP);
    }
    cli_check(status);
}

static double interview(const experiment *self, instance drawn, const pe_options *options,
                        series *results) {
    drawn.person.noise = results->noise;
    drawn.person.slips = results->slips;
    pe_session *session = NULL;
    cli_check(pe_session_create(drawn.partition, options, &session));
    double rank = 0;
    for (size_t asked = 0; asked <= self->questions; asked++) {
        if (asked > 0) {
            ask(session, &drawn.person, &results->wrong_answers);
        }
        size_t row = 0;
        cli_check(pe_session_recommend(session, &row));
        rank = (double)sim_true_rank(&drawn.person, row);
        sim_mean_add(&results->ranks[asked], rank);
    }
    pe_session_free(session);
    return rank;
}

void experiment_run(const experiment *self, const cli_arguments *arguments) {
    size_t count = self->methods * self->people;
    double *utilities = cli_allocate(self->rows, sizeof *utilities);
    pe_options *options[METHODS];
    for (method each = 0; each < METHODS; each++) {
        options[each] = settings_read(arguments, each);
    }
    for (series *results = self->series; results < self->series + count; results++) {
        results->ranks = cli_allocate(self->questions + 1, sizeof *results->ranks);
        results->final_ranks = cli_allocate(self->runs, sizeof *results->final_ranks);
    }
    cli_progress_start(sim_shape_names[self->shape]);
    for (size_t run = 0; run < self->runs; run++) {
        instance drawn = draw_instance(self, run, utilities);
        for (size_t i = 0; i < count; i++) {
            series *results = &self->series[i];
            results->final_ranks[run] = interview(self, drawn, options[results->method], results);
            cli_progress(NULL, (double)(run * count + i + 1) / (double)(self->runs * count));
        }
        pe_partition_free(drawn.partition);
    }
    cli_progress_clear();
    for (size_t i = 0; i < count; i++) {
        sim_sort(self->series[i].final_ranks, self->runs);
    }
    for (method each = 0; each < METHODS; each++) {
        pe_options_free(options[each]);
    }
}

const char *experiment_title(const experiment *self) {
    return cli_format("%s tables of %zu by %zu, %s model, %s", sim_shape_names[self->shape],
                      self->rows, self->criteria, model_names[self->model],
                      cli_counted(self->runs, "run"));
}

const char *series_person(const series *self) {
    const char *noise = cli_format("noise %g", self->noise);
    const char *slips = cli_format("slips %g%%", 100 * self->slips);
    if (self->slips == 0) {
        return self->noise == 0 ? "no errors" : noise;
    }
    return self->noise == 0 ? slips : cli_format("%s, %s", noise, slips);
}
