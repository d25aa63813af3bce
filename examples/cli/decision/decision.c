#include "decision/decision.h"

#include "decision/constraints.h"
#include "decision/saved.h"
#include "input/number.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { REMARKS_SHOWN = 12 };

const cli_option decision_table_options[] = {
    {"max", "COLUMNS",
     "criteria where more is better; a column of text lists\nits grades, as in "
     "'cut=Fair<Good<Ideal'"},
    {"min", "COLUMNS", "criteria where less is better"},
    {"name", "COLUMNS", "the columns that name a row (default: a guess)"},
    {"where", "CONDITIONS", "use only some rows, as in 'price<=5000,city=York|Hull'"},
    {"decimal", "MARK", "the decimal mark, . or , where the cells leave it open"},
    {"missing", "WORDS", "more words for a gap, besides NA and the like"},
    {0},
};

const cli_option decision_model_options[] = {
    {"model", "MODEL", "additive (default), weighted_sum, owa, free_owa, wowa\nor choquet"},
    {"method", "METHOD", "adaptive (default), polyhedral or minimax"},
    {"weights", "RULES", "what is known of the weights, as in 'price>=2*size'"},
    {"importance", "LIST", "for wowa, as in 'price=2,size=1' (default: 1 each)"},
    {"scale", "SCALE",
     "range (default) takes each criterion to 0..1; none is\nfor values that share a scale"},
    {"seed", "N", "the seed of all sampling (default: 1)"},
    {0},
};

static struct {
    const char *first[REMARKS_SHOWN + 2];
    size_t count;
} remarks;

/* A terminal is spared a long list; a file gets every line. */
static void hear_remark(const char *message) {
    if (remarks.count < REMARKS_SHOWN) {
        remarks.first[remarks.count] = cli_format("%s", message);
    }
    if (remarks.count++ < REMARKS_SHOWN || !isatty(STDERR_FILENO)) {
        cli_note("%s", message);
    }
}

const char *const *decision_remarks(void) {
    return remarks.first;
}

static table *read_table(const cli_arguments *arguments) {
    static const char *const marks[] = {".", ",", NULL};
    table_request request = {
        .maximize = cli_list(arguments, "max"),
        .minimize = cli_list(arguments, "min"),
        .name = cli_list(arguments, "name"),
        .where = cli_list(arguments, "where"),
        .missing = cli_list(arguments, "missing"),
        .decimal = ".,"[cli_choice(arguments, "decimal", marks, 2)],
        .remark = hear_remark,
    };
    input_fault fault;
    table *read = table_read(cli_operand(arguments), &request, &fault);
    if (remarks.count > REMARKS_SHOWN) {
        const char *rest = cli_counted(remarks.count - REMARKS_SHOWN, "more row");
        remarks.first[REMARKS_SHOWN] = cli_format("left out %s", rest);
        if (isatty(STDERR_FILENO)) {
            cli_note("left out %s; send standard error to a file to list them all", rest);
        }
    }
    if (!read) {
        cli_refuse("%s: %s", cli_operand(arguments), fault.message);
    }
    return read;
}

static const char **name_weights(const decision *self) {
    size_t count = self->table->criteria;
    const char **names = cli_allocate(count, sizeof *names);
    for (size_t j = 0; j < count; j++) {
        names[j] = model_weighs_places(self->model) ? cli_format("worst%zu", j + 1)
                                                    : self->table->criterion[j].name;
    }
    return names;
}

static pe_problem *state_problem(const decision *self) {
    static const char *const scales[] = {
        [PE_SCALE_NONE] = "none", [PE_SCALE_RANGE] = "range", NULL};
    const table *data = self->table;
    int32_t scale = (int32_t)cli_choice(self->arguments, "scale", scales, PE_SCALE_RANGE);
    if (scale == PE_SCALE_NONE && self->model == PE_MODEL_ADDITIVE) {
        cli_refuse("the additive model always scales by range; --scale none needs another --model");
    }
    pe_problem *problem = NULL;
    cli_check(
        pe_problem_create(data->values, data->rows, data->criteria, self->model, scale, &problem));
    for (size_t j = 0; j < data->criteria; j++) {
        if (data->criterion[j].minimize) {
            cli_check(pe_problem_set_direction(problem, j, PE_MINIMIZE));
        }
    }
    constraints_set_importances(self, problem);
    constraints_add(self, problem);
    return problem;
}

static void build_partition(decision *self, pe_options *options) {
    pe_problem *problem = state_problem(self);
    cli_check(pe_options_set_progress(options, cli_progress, NULL));
    cli_progress_start("Preparing");
    pe_status status = pe_partition_build(problem, options, &self->partition);
    cli_progress_clear();
    if (status == PE_ERR_EMPTY_REGION) {
        constraints_refuse(self);
    }
    cli_check(status);
    pe_problem_free(problem);
}

decision decision_open(const cli_arguments *arguments) {
    decision self = {
        .arguments = arguments,
        .model = (int32_t)cli_choice(arguments, "model", model_names, PE_MODEL_ADDITIVE),
        .method = (method)cli_choice(arguments, "method", method_names, METHOD_ADAPTIVE),
    };
    pe_options *options = settings_read(arguments, self.method);
    self.table = read_table(arguments);
    self.weight_names = name_weights(&self);
    build_partition(&self, options);
    if (!saved_resume(&self)) {
        settings_note_unread(arguments, self.method);
        cli_check(pe_session_create(self.partition, options, &self.session));
    }
    pe_options_free(options);
    return self;
}

void decision_close(decision *self) {
    pe_session_free(self->session);
    pe_partition_free(self->partition);
    table_free(self->table);
}

const char *decision_row_name(const decision *self, size_t row) {
    if (row == SIZE_MAX) {
        return "(a row that is not in this table)";
    }
    char *name = cli_allocated(table_name(self->table, row));
    const char *kept = cli_format("%s", name);
    free(name);
    return kept;
}

double decision_merit(const decision *self, size_t row, size_t criterion) {
    double value = self->table->values[row * self->table->criteria + criterion];
    return self->table->criterion[criterion].minimize ? -value : value;
}

const char *decision_amount(const decision *self, size_t criterion, double amount) {
    number cell;
    if (self->table->criterion[criterion].grades.count > 0 ||
        !number_read(table_cell(self->table, 0, criterion), &cell)) {
        return NULL;
    }
    const number_unit *unit = &cell.unit;
    bool spaced = unit->after_length > 0 && (unit->after[-1] < '0' || unit->after[-1] > '9');
    return cli_format("%.*s%.*g%s%.*s", (int)unit->before_length, unit->before,
                      fabs(amount) < 1000 ? 4 : (int)fmin(log10(fabs(amount)) + 2, 15), amount,
                      spaced ? " " : "", (int)unit->after_length, unit->after);
}

static const char *list_criteria(const table *data, bool minimize) {
    const char *list = NULL;
    for (size_t j = 0; j < data->criteria; j++) {
        if (data->criterion[j].minimize == minimize) {
            const char *name = data->criterion[j].name;
            list = list ? cli_format("%s, %s", list, name) : name;
        }
    }
    return list ? cli_format("%s (%s is better)", list, minimize ? "less" : "more") : NULL;
}

const char *decision_criteria_text(const decision *self) {
    const char *gains = list_criteria(self->table, false);
    const char *costs = list_criteria(self->table, true);
    return gains && costs ? cli_format("%s and %s", gains, costs) : gains ? gains : costs;
}
