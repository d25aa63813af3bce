#include "analyse/exports.h"

#include "input/words.h"

#include <csv.h>
#include <string.h>

/* A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
static void print_text(const char *text) {
    text = cli_safe(text);
    if (strspn(words_skip_blanks(text), "=+-@") > 0) {
        text = cli_format("'%s", text);
    }
    csv_fwrite(stdout, text, strlen(text));
}

static void print_header(const acceptability *places) {
    fputs("name,first_rank,first_rank_error", stdout);
    for (size_t place = 1; place < places->places; place++) {
        printf(",rank_%zu", place + 1);
    }
    for (size_t j = 0; j < places->decision->table->criteria; j++) {
        putchar(',');
        print_text(cli_format("central_%s", places->decision->weight_names[j]));
    }
    putchar('\n');
}

static void print_number(double value) {
    if (value == 0) {
        fputs(",0", stdout); /* Nearly all are, in a large table. */
    } else {
        printf(",%.9g", value);
    }
}

void export_csv(const acceptability *places) {
    const decision *from = places->decision;
    print_header(places);
    for (size_t row = 0; row < from->table->rows; row++) {
        print_text(decision_row_name(from, row));
        print_number(places->shares[0][row]);
        print_number(places->errors[0][row]);
        for (size_t place = 1; place < places->places; place++) {
            print_number(places->shares[place][row]);
        }
        double weights[PE_MAX_CRITERIA];
        bool wins = acceptability_central_weights(places, row, weights);
        for (size_t j = 0; j < from->table->criteria; j++) {
            if (wins) {
                print_number(weights[j]);
            } else {
                putchar(',');
            }
        }
        putchar('\n');
    }
}
