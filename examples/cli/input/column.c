#include "input/column.h"

#include "input/words.h"

#include <math.h>
#include <stdlib.h>

enum { EVIDENCE_ROWS = 1000 };

/* Fails with a message that starts by naming a witness's cell. */
#define FAIL_AT(fault, from, self, cell, format, ...)                                              \
    INPUT_FAIL(fault, "line %u, column \"%.80s\": \"%.80s\" " format,                              \
               sheet_record(from, (cell)->row)->line, (from)->names[(self)->index], (cell)->text,  \
               __VA_ARGS__)

bool column_read_word(const column *self, const char *text, double *value) {
    static const char *const yes[] = {"yes", "true", "y", NULL};
    static const char *const no[] = {"no", "false", "n", NULL};
    if (self->grades->count > 0) {
        size_t grade = words_find(text, self->grades->items, self->grades->count);
        *value = (double)grade;
        return grade < self->grades->count;
    }
    *value = words_among(text, yes);
    return *value > 0 || words_among(text, no);
}

static void keep_first(witness *first, const witness *cell) {
    if (!first->text) {
        *first = *cell;
    }
}

static bool fail_on_word(const sheet *from, const column *self, const witness *cell,
                         input_fault *fault) {
    if (self->grades->count > 0) {
        (void)FAIL_AT(fault, from, self, cell, "%s", "is not among the grades, which are");
        input_fault_list(fault, self->grades->items, self->grades->count);
        return false;
    }
    return FAIL_AT(fault, from, self, cell,
                   "is not a number; correct it, leave such rows out with --missing '%.80s', or "
                   "order the column's grades as in --max '%.80s=low<middle<high'",
                   cell->text, from->names[self->index]);
}

static bool fail_on_pair(const sheet *from, const column *self, const witness *cell,
                         const witness *other, const char *what, input_fault *fault) {
    return FAIL_AT(fault, from, self, cell, "and \"%.80s\" on line %u differ in their %s",
                   other->text, sheet_record(from, other->row)->line, what);
}

static bool fail_on_units(const sheet *from, const column *self, const witness *cell,
                          const witness *other, input_fault *fault) {
    return fail_on_pair(from, self, cell, other,
                        "units; write the column in one unit, leave a cell out with --missing, or "
                        "order grades as in --max 'column=low<middle<high'",
                        fault);
}

static bool note_unit(const sheet *from, column *self, const witness *cell, input_fault *fault) {
    if (number_has_unit(&cell->read)) {
        keep_first(&self->with_unit, cell);
        return number_same_unit(&cell->read, &self->with_unit.read) ||
               fail_on_units(from, self, cell, &self->with_unit, fault);
    }
    if (cell->read.value != 0) {
        keep_first(&self->without_unit, cell);
    }
    return true;
}

static bool note_mark(const sheet *from, column *self, const witness *cell, input_fault *fault) {
    char mark = cell->read.mark;
    if (cell->read.ambiguous) {
        keep_first(&self->ambiguous[mark == ','], cell);
        return true;
    }
    self->has_certain |= cell->read.value != 0;
    if (!mark || mark == self->mark) {
        return true;
    }
    if (from->decimal) {
        return FAIL_AT(fault, from, self, cell, "does not fit --decimal '%c'", from->decimal);
    }
    self->mark = mark;
    keep_first(&self->marked, cell);
    return mark == self->marked.read.mark ||
           fail_on_pair(from, self, cell, &self->marked, "decimal marks; use one for both", fault);
}

static bool read_cell(const sheet *from, column *self, witness *cell, double *value,
                      input_fault *fault) {
    bool declared_gap = from->missing.count > 0 && words_among(cell->text, from->missing.items);
    if (!declared_gap && self->grades->count == 0 && number_read(cell->text, &cell->read) &&
        *cell->text != '#') {
        *value = cell->read.value;
        return note_unit(from, self, cell, fault) && note_mark(from, self, cell, fault);
    }
    if (!declared_gap && column_read_word(self, cell->text, value)) {
        return true;
    }
    *value = NAN;
    return sheet_is_gap(from, cell->text) || fail_on_word(from, self, cell, fault);
}

/* The decimal mark that the sheet's other numbers show, if they agree; else 0. Outside the columns
 * that are read, a number with a unit may be a name, such as 1.2 TSI. */
static char mark_of_sheet(const sheet *from, const column *self) {
    bool point = self->others_show[0];
    bool comma = self->others_show[1];
    for (size_t row = 0; row < from->rows && row < EVIDENCE_ROWS; row++) {
        const char *cell = sheet_cell(from, row, 0);
        for (size_t j = 0; j < sheet_record(from, row)->filled; j++) {
            number read;
            if (number_read_plain(cell, &read) && !read.ambiguous) {
                point |= read.mark == '.';
                comma |= read.mark == ',';
            }
            cell = records_next_cell(cell);
        }
    }
    return (char)(point == comma ? 0 : point ? '.' : ',');
}

/* The mark that is safe to assume, or 0. Where all cells are alike a wrong guess only changes the
 * unit; and among whole sums of money, three more digits are thousands. */
static char likely_mark(const sheet *from, const column *self, const witness *cell) {
    bool one_kind = !self->ambiguous[0].text || !self->ambiguous[1].text;
    if (from->separator == ',' || (one_kind && !self->has_certain)) {
        return from->separator == ';' ? ',' : '.';
    }
    return (char)(one_kind && number_is_money(&cell->read) ? '.' + ',' - cell->read.mark : 0);
}

/* For a column whose own cells leave the decimal mark open. */
static bool infer_mark(const sheet *from, column *self, input_fault *fault) {
    const witness *cell = &self->ambiguous[self->ambiguous[0].text == NULL];
    char shown = mark_of_sheet(from, self);
    self->mark = (char)(shown ? shown : likely_mark(from, self, cell));
    if (!self->mark) {
        return FAIL_AT(
            fault, from, self, cell,
            "may be %.15g or %.15g; give the decimal mark with --decimal . or --decimal ,",
            cell->read.value, number_value(&cell->read, 0));
    }
    if (from->separator == ',' ? self->mark != '.' : !shown) {
        sheet_remark(from, "read \"%.80s\" in column \"%.80s\" as %.15g; --decimal overrules this",
                     cell->text, from->names[self->index], number_value(&cell->read, self->mark));
    }
    return true;
}

static void share_marks(column *columns, size_t count) {
    for (size_t k = 0; k < count; k++) {
        for (size_t other = 0; other < count && columns[k].mark; other++) {
            columns[other].others_show[columns[k].mark == ','] = true;
        }
    }
}

/* Checks what only the whole column shows, and reads thousands as such. */
static bool settle(const sheet *from, column *self, double *values, size_t stride,
                   input_fault *fault) {
    if (self->with_unit.text && self->without_unit.text &&
        !number_is_money(&self->with_unit.read)) {
        return fail_on_units(from, self, &self->with_unit, &self->without_unit, fault);
    }
    bool open = !self->mark && (self->ambiguous[0].text || self->ambiguous[1].text);
    if (open && !infer_mark(from, self, fault)) {
        return false;
    }
    const witness *thousands = &self->ambiguous[self->mark == '.'];
    for (size_t row = thousands->row; thousands->text && row < from->rows; row++) {
        number read;
        if (!isnan(values[row * stride]) &&
            number_read(sheet_cell(from, row, self->index), &read)) {
            values[row * stride] = number_value(&read, self->mark);
        }
    }
    return true;
}

/* `slots` gives each column of the sheet its position among `columns`, from 1; 0 skips it. */
static bool read_rows(const sheet *from, column *columns, const size_t *slots, size_t count,
                      double *values, input_fault *fault) {
    for (size_t row = 0; row < from->rows; row++, values += count) {
        size_t filled = sheet_record(from, row)->filled;
        witness cell = {.text = sheet_cell(from, row, 0), .row = row};
        for (size_t k = 0; k < count; k++) {
            values[k] = NAN;
        }
        for (size_t j = 0, found = 0; j < filled && found < count; j++) {
            size_t k = slots[j] - 1;
            if (slots[j] > 0 && !read_cell(from, &columns[k], &cell, &values[k], fault)) {
                return false;
            }
            found += slots[j] > 0;
            cell.text = records_next_cell(cell.text);
        }
    }
    return true;
}

bool columns_read(const sheet *from, column *columns, size_t count, double *values,
                  input_fault *fault) {
    size_t *slots = calloc(from->columns, sizeof *slots);
    if (!slots) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    for (size_t k = 0; k < count; k++) {
        slots[columns[k].index] = k + 1;
        columns[k].mark = (char)(from->decimal ? from->decimal : columns[k].mark);
    }
    bool ok = read_rows(from, columns, slots, count, values, fault);
    free(slots);
    share_marks(columns, count);
    for (size_t k = 0; ok && k < count; k++) {
        ok = settle(from, &columns[k], values + k, count, fault);
    }
    return ok;
}
