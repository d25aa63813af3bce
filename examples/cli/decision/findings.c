#include "decision/findings.h"

#include "input/words.h"

#include <stdlib.h>

enum { RANKING_SEARCHED = 1000 }; /* Copies may fill much of the ranking. */

static size_t representative(const decision *from, size_t row) {
    size_t lowest = 0;
    cli_check(pe_partition_representative(from->partition, row, &lowest));
    return lowest;
}

static void add_contender(findings *self, size_t row) {
    size_t lowest = representative(self->decision, row);
    bool known = false;
    for (size_t i = 0; i < self->contenders; i++) {
        known |= representative(self->decision, self->rows[i]) == lowest;
    }
    if (!known && self->contenders < FINDINGS_CONTENDERS) {
        self->rows[self->contenders] = row;
        self->chances[self->contenders++] = self->group_chances[lowest];
    }
}

static void add_rival(findings *self, const char *wanted) {
    const table *data = self->decision->table;
    for (size_t row = 0; row < data->rows && self->contenders == 1; row++) {
        char *name = cli_allocated(table_name(data, row));
        if (words_equal(name, wanted)) {
            add_contender(self, row);
        }
        free(name);
    }
    if (self->contenders == 1) {
        cli_refuse("--against %s: no rival of the recommendation, %s, has that name", wanted,
                   decision_row_name(self->decision, self->rows[0]));
    }
}

/* The likeliest row that comes after `previous` by falling chance, or SIZE_MAX. */
static size_t next_likeliest(const findings *self, size_t previous) {
    const double *chances = self->group_chances;
    size_t found = SIZE_MAX;
    for (size_t row = 0; row < self->decision->table->rows; row++) {
        bool later = previous == SIZE_MAX || chances[row] < chances[previous] ||
                     (chances[row] == chances[previous] && row > previous);
        found = later && chances[row] > (found == SIZE_MAX ? 0 : chances[found]) ? row : found;
    }
    return found;
}

/* Those that may be best come first; when few still may, those of highest value follow. */
static void add_runners_up(findings *self) {
    size_t row = SIZE_MAX;
    while (self->contenders < FINDINGS_CONTENDERS &&
           (row = next_likeliest(self, row)) != SIZE_MAX) {
        add_contender(self, row);
    }
    size_t rows[RANKING_SEARCHED];
    size_t count = 0;
    if (self->contenders < FINDINGS_CONTENDERS) {
        cli_check(pe_session_ranking(self->decision->session, rows, NULL, CLI_COUNT(rows), &count));
    }
    for (size_t i = 0; i < count; i++) {
        add_contender(self, rows[i]);
    }
}

static void choose_contenders(findings *self, const double *chances) {
    size_t best = 0;
    cli_check(pe_session_recommend(self->decision->session, &best));
    size_t best_group = representative(self->decision, best);
    for (size_t row = 0; row < self->decision->table->rows; row++) {
        size_t lowest = representative(self->decision, row);
        self->group_chances[lowest] += chances[row];
        self->copies += row != best && lowest == best_group;
    }
    add_contender(self, best);
    const char *rival = cli_text(self->decision->arguments, "against");
    if (rival) {
        add_rival(self, rival);
    }
    add_runners_up(self);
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

findings findings_of(const decision *from, const double *chances) {
    size_t rows = from->table->rows;
    size_t criteria = from->table->criteria;
    findings self = {
        .decision = from,
        .answers = pe_session_answer_count(from->session),
        .group_chances = cli_allocate(rows, sizeof(double)),
        .mean = cli_allocate(criteria, sizeof(double)),
        .low = cli_allocate(criteria, sizeof(double)),
        .high = cli_allocate(criteria, sizeof(double)),
    };
    if (!chances) {
        double *own = cli_allocate(rows, sizeof *own);
        cli_check(pe_session_probabilities(from->session, own, rows));
        chances = own;
    }
    choose_contenders(&self, chances);
    cli_check(pe_session_weights(from->session, self.mean, self.low, self.high, criteria));
    if (self.contenders > 1) {
        explain(&self, criteria);
    }
    return self;
}
