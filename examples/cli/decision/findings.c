#include "decision/findings.h"

#include "input/words.h"

#include <stdlib.h>

static size_t representative(const decision *from, size_t row) {
    size_t lowest = 0;
    cli_check(pe_partition_representative(from->partition, row, &lowest));
    return lowest;
}

static size_t position_of(const findings *self, size_t row) {
    size_t i = 0;
    for (row = representative(self->decision, row); i < self->contenders; i++) {
        if (representative(self->decision, self->rows[i]) == row) {
            break;
        }
    }
    return i;
}

static void add_contenders(findings *self, const size_t *rows, size_t count) {
    for (size_t i = 0; i < count && self->contenders < FINDINGS_CONTENDERS; i++) {
        if (position_of(self, rows[i]) == self->contenders) {
            self->rows[self->contenders++] = rows[i];
        }
    }
}

static void add_rival(findings *self, const char *wanted) {
    const table *data = self->decision->table;
    for (size_t row = 0; row < data->rows && self->contenders == 1; row++) {
        char *name = cli_allocated(table_name(data, row));
        add_contenders(self, &row, words_equal(name, wanted));
        free(name);
    }
    if (self->contenders == 1) {
        cli_refuse("--against %s: no rival of the recommendation, %s, has that name", wanted,
                   decision_row_name(self->decision, self->rows[0]));
    }
}

/* Those that may be best come first; when few still may, those of highest value follow. */
static void choose_contenders(findings *self) {
    pe_session *session = self->decision->session;
    size_t rows[4 * FINDINGS_CONTENDERS];
    size_t count = 0;
    cli_check(pe_session_recommend(session, rows));
    add_contenders(self, rows, 1);
    const char *rival = cli_text(self->decision->arguments, "against");
    if (rival) {
        add_rival(self, rival);
    }
    cli_check(pe_session_leaders(session, rows, NULL, FINDINGS_CONTENDERS, &count));
    add_contenders(self, rows, count);
    if (self->contenders < FINDINGS_CONTENDERS) {
        cli_check(pe_session_ranking(session, rows, NULL, CLI_COUNT(rows), &count));
        add_contenders(self, rows, count);
    }
}

static void sum_chances(findings *self) {
    size_t rows = self->decision->table->rows;
    double *chances = cli_allocated(calloc(rows, sizeof *chances));
    cli_check(pe_session_probabilities(self->decision->session, chances, rows));
    size_t best = representative(self->decision, self->rows[0]);
    for (size_t row = 0; row < rows; row++) {
        size_t position = chances[row] > 0 ? position_of(self, row) : self->contenders;
        if (position < self->contenders) {
            self->chances[position] += chances[row];
        }
        self->copies += row != self->rows[0] && representative(self->decision, row) == best;
    }
    free(chances);
}

static void explain(findings *self, size_t criteria) {
    pe_session *session = self->decision->session;
    const size_t *rows = self->rows;
    self->contributions = cli_allocate(criteria, sizeof(double));
    cli_check(pe_session_contributions(session, rows[0], rows[1], self->contributions, criteria));
    double *weights = cli_allocate(criteria, sizeof *weights);
    pe_status status =
        pe_session_reversal(session, rows[0], rows[1], weights, criteria, &self->shift);
    if (status != PE_ERR_EMPTY_REGION) {
        cli_check(status);
        self->reversal = weights;
    }
}

findings findings_of(const decision *from) {
    size_t criteria = from->table->criteria;
    findings self = {
        .decision = from,
        .answers = pe_session_answer_count(from->session),
        .mean = cli_allocate(criteria, sizeof(double)),
        .low = cli_allocate(criteria, sizeof(double)),
        .high = cli_allocate(criteria, sizeof(double)),
    };
    choose_contenders(&self);
    sum_chances(&self);
    cli_check(pe_session_weights(from->session, self.mean, self.low, self.high, criteria));
    if (self.contenders > 1) {
        explain(&self, criteria);
    }
    return self;
}
