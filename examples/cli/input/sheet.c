#include "input/sheet.h"

#include "input/number.h"
#include "input/table.h"
#include "input/words.h"

#include <polyelicit/status.h>

#include <stdarg.h>
#include <stdlib.h>

enum { HEADER_SEARCH_RECORDS = 100, HEADER_SEARCH_BYTES = 1 << 20 };

typedef struct candidate {
    size_t matches, words; /* Wanted names, and cells that are not numbers. */
    size_t header;
    char separator;
} candidate;

static void score(const records *cut, const char *const *wanted, size_t count, candidate *line) {
    const record *cells = &cut->all[line->header];
    const char *cell = cut->text + cells->offset;
    for (size_t j = 0; j < cells->filled && j < TABLE_MAX_COLUMNS; j++) {
        if (*cell) {
            line->matches += words_find(cell, wanted, count) != WORDS_NONE;
            line->words += !number_read_plain(cell, &(number){0});
        }
        cell = records_next_cell(cell);
    }
}

static bool try_separator(const char *text, char separator, const char *const *wanted, size_t count,
                          candidate *best) {
    records cut = {.text = strndup(text, HEADER_SEARCH_BYTES)};
    if (!cut.text) {
        return false;
    }
    /* A wrong separator may well fail; the right one's failure is reported later. */
    records_cut(&cut, separator, HEADER_SEARCH_RECORDS, &(input_fault){0});
    for (size_t i = 0; i < cut.count && i < HEADER_SEARCH_RECORDS; i++) {
        candidate line = {.header = i, .separator = separator};
        score(&cut, wanted, count, &line);
        if (line.matches != best->matches ? line.matches > best->matches
                                          : line.words > best->words) {
            *best = line;
        }
    }
    free(cut.all);
    free(cut.text);
    return true;
}

static bool find_header(sheet *self, const char *const *wanted, size_t count) {
    const char *stated = words_after(self->cut.text, "sep=");
    const char only[] = {(char)(stated && (signed char)*stated > 0 ? *stated : 0), 0};
    const char *separators = *only ? only : ",;\t|";
    candidate best = {.separator = *separators};
    for (; *separators; separators++) {
        if (!try_separator(self->cut.text, *separators, wanted, count, &best)) {
            return false;
        }
    }
    self->separator = best.separator;
    self->header = best.header;
    return true;
}

static bool read_header(sheet *self, input_fault *fault) {
    if (self->header >= self->cut.count) {
        return INPUT_FAIL(fault, "the file is empty");
    }
    const record *header = &self->cut.all[self->header];
    self->rows = self->cut.count - self->header - 1;
    self->columns = header->cells;
    if (self->rows > PE_MAX_ROWS || self->columns > TABLE_MAX_COLUMNS) {
        return INPUT_FAIL(fault, "the table is past the limit of %d rows or %d columns",
                          PE_MAX_ROWS, TABLE_MAX_COLUMNS);
    }
    self->names = calloc(self->columns, sizeof *self->names);
    if (!self->names) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    const char *cell = self->cut.text + header->offset;
    for (size_t j = 0; j < self->columns; j++, cell = records_next_cell(cell)) {
        self->names[j] = cell;
    }
    return true;
}

bool sheet_open(sheet *self, const char *const *wanted, size_t count, input_fault *fault) {
    if (!find_header(self, wanted, count)) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    return records_cut(&self->cut, self->separator, self->header + PE_MAX_ROWS + 2, fault) &&
           read_header(self, fault);
}

void sheet_close(sheet *self) {
    free(self->cut.text);
    free(self->cut.all);
    free(self->names);
    input_list_free(&self->missing);
}

const char *sheet_cell(const sheet *self, size_t row, size_t column) {
    return records_cell(&self->cut, self->header + 1 + row, column);
}

bool sheet_find_column(const sheet *self, const char *name, size_t *column, input_fault *fault) {
    *column = words_find(name, self->names, self->columns);
    if (*column == WORDS_SEVERAL) {
        return INPUT_FAIL(fault, "several columns are called \"%.80s\"; rename all but one", name);
    }
    if (*column == WORDS_NONE) {
        (void)INPUT_FAIL(fault, "there is no column \"%.80s\"; the columns are", name);
        input_fault_list(fault, self->names, self->columns);
        return false;
    }
    return true;
}

bool sheet_is_gap(const sheet *self, const char *cell) {
    static const char *const gaps[] = {
        "",  "NA", "N/A",  "n.a.",  "NaN",     "null",    "-",     "--",     "–", "—",
        "?", ".",  "#N/A", "#NUM!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", NULL};
    return words_among(cell, gaps) || words_among(cell, self->missing.items);
}

void sheet_remark(const sheet *self, const char *format, ...) {
    if (self->remark) {
        char message[1024];
        va_list values;
        va_start(values, format);
        vsnprintf(message, sizeof message, format, values);
        va_end(values);
        self->remark(message);
    }
}
