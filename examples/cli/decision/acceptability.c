#include "decision/acceptability.h"

#include <math.h>

enum {
    ALL_PLACES_UP_TO = 200, /* Rows. A larger table keeps only its first places. */
    FIRST_PLACES = 5,
    LISTED = 10,
    PAIRWISE_COLUMNS = 8
};

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static void analyse(acceptability *self, size_t rows) {
    const cli_arguments *arguments = self->decision->arguments;
    size_t samples = cli_whole(arguments, "samples", 0, 1, PE_MAX_SAMPLES);
    size_t places =
        cli_whole(arguments, "top", rows <= ALL_PLACES_UP_TO ? rows : FIRST_PLACES, 1, PE_MAX_ROWS);
    pe_options *options = NULL;
    cli_check(pe_options_create(&options));
    cli_check(pe_options_set_progress(options, cli_progress, NULL));
    cli_progress_start("Ranking");
    cli_check(pe_analysis_create(self->decision->session, samples, smaller(places, rows), options,
                                 &self->analysis));
    cli_progress_clear();
    pe_options_free(options);
    self->places = pe_analysis_ranks(self->analysis);
    self->shares = cli_allocate(self->places, sizeof *self->shares);
    self->errors = cli_allocate(self->places, sizeof *self->errors);
    for (size_t place = 0; place < self->places; place++) {
        self->shares[place] = cli_allocate(rows, sizeof(double));
        self->errors[place] = cli_allocate(rows, sizeof(double));
        cli_check(pe_analysis_acceptability(self->analysis, place, self->shares[place],
                                            self->errors[place], rows));
    }
}

/* As in a medal table: first places decide, then second places, and so on. */
static bool outranks(const acceptability *self, size_t row, size_t other) {
    size_t place = 0;
    while (place + 1 < self->places && self->shares[place][row] == self->shares[place][other]) {
        place++;
    }
    return self->shares[place][row] > self->shares[place][other];
}

static void list_leaders(acceptability *self, size_t rows, size_t wanted) {
    self->listed = cli_allocate(wanted + 1, sizeof *self->listed);
    for (size_t row = 0; row < rows; row++) {
        size_t i = self->listed_count;
        for (; i > 0 && outranks(self, row, self->listed[i - 1]); i--) {
            self->listed[i] = self->listed[i - 1];
        }
        self->listed[i] = row;
        self->listed_count += self->listed_count < wanted;
    }
}

acceptability acceptability_of(const decision *from) {
    acceptability self = {.decision = from};
    size_t wanted = cli_whole(from->arguments, "list", LISTED, 1, PE_MAX_PAIRWISE);
    analyse(&self, from->table->rows);
    list_leaders(&self, from->table->rows, wanted);
    size_t pairs = self.listed_count * self.listed_count;
    self.wins = cli_allocate(pairs, sizeof(double));
    self.win_errors = cli_allocate(pairs, sizeof(double));
    cli_check(pe_analysis_pairwise(self.analysis, self.listed, self.listed_count, self.wins,
                                   self.win_errors, pairs));
    return self;
}

void acceptability_free(acceptability *self) {
    pe_analysis_free(self->analysis);
}

bool acceptability_central_weights(const acceptability *self, size_t row, double *weights) {
    if (self->shares[0][row] == 0) {
        return false;
    }
    pe_status status =
        pe_analysis_central_weights(self->analysis, row, weights, self->decision->table->criteria);
    if (status != PE_ERR_EMPTY_REGION) {
        cli_check(status);
    }
    return status == PE_OK;
}

const char *acceptability_place_name(size_t place) {
    static const char *const endings[] = {"st", "nd", "rd"};
    bool irregular = place % 10 < 3 && place % 100 / 10 != 1;
    return cli_format("%zu%s", place + 1, irregular ? endings[place % 10] : "th");
}

static const char *listed_name(const acceptability *self, size_t position) {
    return decision_row_name(self->decision, self->listed[position]);
}

void tell_places_opening(const cli_view *view, const acceptability *self) {
    double first_error = 0;
    double error = 0;
    size_t winners = 0;
    for (size_t row = 0; row < self->decision->table->rows; row++) {
        winners += self->shares[0][row] > 0;
        first_error = fmax(first_error, self->errors[0][row]);
        for (size_t place = 0; place < self->places; place++) {
            error = fmax(error, self->errors[place][row]);
        }
    }
    cli_heading(view, "Chance of each place");
    cli_paragraph(view, "%s came first for some weights.%s%s", cli_counted(winners, "row"),
                  first_error == 0 && error > 0 ? " First places are exact." : "",
                  error > 0 ? cli_format(" The largest standard error is %.2f%%.", 100 * error)
                            : "");
}

void tell_places(const cli_view *view, const acceptability *self) {
    size_t shown = smaller(self->places, FIRST_PLACES);
    cli_grid grid = cli_grid_of(1 + shown, "lr");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    for (size_t place = 0; place < shown; place++) {
        cli_grid_add(&grid, CLI_FAINT, "%5s", acceptability_place_name(place));
    }
    for (size_t i = 0; i < self->listed_count; i++) {
        cli_grid_add(&grid, CLI_PLAIN, "%s", listed_name(self, i));
        for (size_t place = 0; place < shown; place++) {
            double share = self->shares[place][self->listed[i]];
            cli_grid_add(&grid, share > 0 ? CLI_PLAIN : CLI_FAINT, "%s", cli_percent(share));
        }
    }
    tell_places_opening(view, self);
    view->grid(view, &grid);
}

void tell_central_weights(const cli_view *view, const acceptability *self) {
    size_t criteria = self->decision->table->criteria;
    cli_grid grid = cli_grid_of(1 + criteria, "lr");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    for (size_t j = 0; j < criteria; j++) {
        cli_grid_add(&grid, CLI_FAINT, "%s", self->decision->weight_names[j]);
    }
    double weights[PE_MAX_CRITERIA];
    for (size_t i = 0; i < self->listed_count; i++) {
        if (acceptability_central_weights(self, self->listed[i], weights)) {
            cli_grid_add(&grid, CLI_PLAIN, "%s", listed_name(self, i));
            for (size_t j = 0; j < criteria; j++) {
                cli_grid_add(&grid, CLI_PLAIN, "%s", cli_percent(weights[j]));
            }
        }
    }
    cli_heading(view, "Central weights");
    cli_paragraph(view, "The mean weights of those for whom a row comes first.");
    view->grid(view, &grid);
}

void tell_pairwise(const cli_view *view, const acceptability *self) {
    size_t shown = smaller(self->listed_count, PAIRWISE_COLUMNS);
    if (shown < 2) {
        return;
    }
    cli_grid grid = cli_grid_of(1 + shown, "lr");
    cli_grid_add(&grid, CLI_FAINT, "%s", "");
    for (size_t i = 0; i < shown; i++) {
        cli_grid_add(&grid, CLI_FAINT, "[%zu]", i + 1);
    }
    for (size_t i = 0; i < shown; i++) {
        cli_grid_add(&grid, CLI_PLAIN, "[%zu] %s", i + 1, listed_name(self, i));
        for (size_t other = 0; other < shown; other++) {
            double chance = self->wins[i * self->listed_count + other];
            cli_grid_add(&grid, chance > 0.5 ? CLI_GOOD : CLI_PLAIN, "%s",
                         other == i ? "" : cli_percent(chance));
        }
    }
    cli_heading(view, "Head to head");
    cli_paragraph(view, "The chance that the row on the left beats the row above.");
    view->grid(view, &grid);
}
