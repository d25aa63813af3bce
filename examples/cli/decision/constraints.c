#include "decision/constraints.h"

#include "input/weights.h"
#include "input/words.h"

#include <string.h>

typedef struct target {
    pe_problem *problem;
    size_t criteria;
} target;

static void add_rule(void *user, const weight_rule *rule) {
    const target *to = user;
    cli_check_for("--weights", pe_problem_add_constraint(to->problem, rule->coefficients,
                                                         to->criteria, rule->lower, rule->upper));
}

static void add_chain(const decision *self, const char *text, pe_problem *problem) {
    target to = {problem, self->table->criteria};
    input_fault fault;
    if (!weights_parse(text, self->weight_names, to.criteria, add_rule, &to, &fault)) {
        cli_refuse("--weights %s", fault.message);
    }
}

void constraints_add(const decision *self, pe_problem *problem) {
    for (const char **text = cli_items(self->arguments, "weights", "", &(size_t){0}); *text;
         text++) {
        add_chain(self, *text, problem);
    }
}

/* The library counts constraints, while the user wrote chains; so try these on a single row. */
void constraints_refuse(const decision *self) {
    const char **texts = cli_items(self->arguments, "weights", "", &(size_t){0});
    pe_problem *trial = NULL;
    cli_check(pe_problem_create(self->table->values, 1, self->table->criteria, self->model,
                                PE_SCALE_RANGE, &trial));
    for (size_t i = 0; texts[i]; i++) {
        pe_partition *partition = NULL;
        add_chain(self, texts[i], trial);
        if (pe_partition_build(trial, NULL, &partition) == PE_ERR_EMPTY_REGION) {
            bool concave = self->model == PE_MODEL_OWA || self->model == PE_MODEL_WOWA;
            cli_refuse("no weights satisfy %s%s; weights sum to 1, and none is negative%s",
                       texts[i], i > 0 ? " together with the rules before it" : "",
                       concave ? " or above the one before it" : "");
        }
        pe_partition_free(partition);
    }
    pe_problem_free(trial);
}

void constraints_set_importances(const decision *self, pe_problem *problem) {
    const char **items = cli_items(self->arguments, "importance", "", &(size_t){0});
    size_t count = self->table->criteria;
    const char **names = cli_allocate(count, sizeof *names);
    for (size_t j = 0; j < count; j++) {
        names[j] = self->table->criterion[j].name;
    }
    if (*items && self->model != PE_MODEL_WOWA) {
        cli_refuse("--importance is for --model wowa; other models take --weights");
    }
    for (; *items; items++) {
        const char *equals = strrchr(*items, '=');
        size_t length = equals ? words_trimmed_length(*items, (size_t)(equals - *items)) : 0;
        size_t j = words_find(cli_format("%.*s", (int)length, *items), names, count);
        if (!equals || j >= count) {
            cli_refuse("--importance %s: write a criterion and a number, as in %s=2", *items,
                       names[0]);
        }
        double importance = cli_parse_number("importance", equals + 1, 1e-9, 1e9);
        cli_check(pe_problem_set_importance(problem, j, importance));
    }
}
