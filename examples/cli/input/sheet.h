/* A CSV file as a header and the rows below it, whatever its separator and whatever stands above
 * the header. */
#ifndef INPUT_SHEET_H
#define INPUT_SHEET_H

#include "input/list.h"
#include "input/records.h"

typedef struct sheet {
    records cut;
    char separator;
    size_t header; /* Its last record. */
    size_t rows, columns;
    const char **names;

    /* What the user says of the cells, and who hears about doubtful ones. */
    char decimal;
    input_list missing;
    void (*remark)(const char *message);
} sheet;

/* Lays out `self->cut.text`. The header is the early line that holds most of the `wanted` names. */
bool sheet_open(sheet *self, const char *const *wanted, size_t count, input_fault *fault);

/* Frees the text too. */
void sheet_close(sheet *self);

static inline const record *sheet_record(const sheet *self, size_t row) {
    return &self->cut.all[self->header + 1 + row];
}

const char *sheet_cell(const sheet *self, size_t row, size_t column);

bool sheet_find_column(const sheet *self, const char *name, size_t *column, input_fault *fault);

/* Whether a cell says that its value is not known. */
bool sheet_is_gap(const sheet *self, const char *cell);

__attribute__((format(printf, 2, 3))) void sheet_remark(const sheet *self, const char *format, ...);

#endif
