#include "input/table.h"

#include "input/file.h"
#include "input/filter.h"
#include "input/naming.h"
#include "input/words.h"

#include <polyelicit/status.h>

#include <math.h>
#include <stdlib.h>

typedef struct table_source {
    sheet sheet;
    naming naming;
    table_criterion criteria[PE_MAX_CRITERIA];
    char *wanted[PE_MAX_CRITERIA]; /* The criteria's names as the user typed them. */
    column columns[PE_MAX_CRITERIA];
    int32_t *verdicts; /* For each row of the sheet. */
    uint32_t *kept;    /* For each row of the table, its row of the sheet. */
} table_source;

static bool check_grades(const char *item, const input_list *grades, input_fault *fault) {
    for (size_t i = 0; i < grades->count; i++) {
        if (words_find(grades->items[i], grades->items, grades->count) != i) {
            return INPUT_FAIL(fault, "%.200s lists the grade \"%.80s\" twice", item,
                              grades->items[i]);
        }
    }
    return true;
}

static bool add_criterion(table *self, const char *item, bool minimize, input_fault *fault) {
    if (self->criteria == PE_MAX_CRITERIA) {
        return INPUT_FAIL(fault, "there are more criteria than the limit of %d", PE_MAX_CRITERIA);
    }
    const char *equals = strchr(item, '=');
    const char *grades = equals && strchr(equals, '<') ? equals + 1 : NULL;
    size_t length = grades ? (size_t)(equals - item) : strlen(item);
    size_t k = self->criteria++;
    self->criterion[k].minimize = minimize;
    self->source->wanted[k] = strndup(item, words_trimmed_length(item, length));
    if (!self->source->wanted[k]) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    self->criterion[k].name = self->source->wanted[k];
    return input_list_split(&self->criterion[k].grades, grades, '<', fault) &&
           check_grades(item, &self->criterion[k].grades, fault);
}

static bool add_criteria(table *self, const char *text, bool minimize, input_fault *fault) {
    input_list list;
    bool ok = input_list_split(&list, text, ',', fault);
    for (size_t i = 0; ok && i < list.count; i++) {
        ok = add_criterion(self, list.items[i], minimize, fault);
    }
    input_list_free(&list);
    return ok;
}

static bool open_sheet(table *self, const char *path, const table_request *request,
                       input_fault *fault) {
    sheet *from = &self->source->sheet;
    from->decimal = request->decimal;
    from->remark = request->remark;
    from->cut.text = input_read_text(path, TABLE_MAX_BYTES, &(size_t){0}, fault);
    return from->cut.text && input_list_split(&from->missing, request->missing, ',', fault) &&
           sheet_open(from, (const char *const *)self->source->wanted, self->criteria, fault);
}

static bool find_criteria(table *self, input_fault *fault) {
    const sheet *from = &self->source->sheet;
    column *columns = self->source->columns;
    if (self->criteria == 0) {
        (void)INPUT_FAIL(fault, "name the criteria with --max and --min; the columns are");
        input_fault_list(fault, from->names, from->columns);
        return false;
    }
    for (size_t k = 0; k < self->criteria; k++) {
        if (!sheet_find_column(from, self->source->wanted[k], &columns[k].index, fault)) {
            return false;
        }
        columns[k].grades = &self->criterion[k].grades;
        for (size_t other = 0; other < k; other++) {
            if (columns[other].index == columns[k].index) {
                return INPUT_FAIL(fault, "\"%.80s\" is named twice in --max and --min",
                                  self->criterion[k].name);
            }
        }
    }
    return true;
}

/* A separator too many, or too few, moves cells into the wrong columns. */
static bool check_widths(const sheet *from, input_fault *fault) {
    size_t named = from->cut.all[from->header].filled;
    const record *narrow = NULL;
    for (size_t row = 0; row < from->rows; row++) {
        const record *cells = sheet_record(from, row);
        if (cells->filled > named && cells->cells > from->columns) {
            return INPUT_FAIL(fault,
                              "line %u has %u cells, but the header has %zu; put quotes around a "
                              "cell that holds the separator",
                              cells->line, cells->cells, from->columns);
        }
        narrow = !narrow && cells->cells > 1 && cells->cells < named ? cells : narrow;
    }
    if (narrow) {
        sheet_remark(from, "line %u has only %u of %zu cells; those at its end count as empty",
                     narrow->line, narrow->cells, named);
    }
    return from->rows > 0 || INPUT_FAIL(fault, "there are no rows below the header");
}

/* A first row with no name, and words where the numbers belong, gives the columns' units. */
static void skip_units(table *self) {
    table_source *source = self->source;
    sheet *from = &source->sheet;
    bool units = false;
    for (size_t k = 0; k < self->criteria; k++) {
        const char *cell = sheet_cell(from, 0, source->columns[k].index);
        if (strpbrk(cell, "0123456789") ||
            column_read_word(&source->columns[k], cell, &(double){0})) {
            return;
        }
        units |= !sheet_is_gap(from, cell) && self->criterion[k].grades.count == 0;
    }
    for (size_t k = 0; k < source->naming.count; k++) {
        units &= !*sheet_cell(from, 0, source->naming.columns[k]);
    }
    if (units && from->rows > 1) {
        sheet_remark(from, "left out line %u, which looks like a row of units",
                     sheet_record(from, 0)->line);
        from->header++;
        from->rows--;
    }
}

static bool read_values(table *self, input_fault *fault) {
    table_source *source = self->source;
    skip_units(self);
    size_t rows = source->sheet.rows;
    if (rows * self->criteria > PE_MAX_VALUES) {
        return INPUT_FAIL(fault, "the criteria hold more values than the limit of %d",
                          PE_MAX_VALUES);
    }
    self->values = calloc(rows, self->criteria * sizeof *self->values);
    source->verdicts = calloc(rows, sizeof *source->verdicts);
    source->kept = calloc(rows, sizeof *source->kept);
    if (!self->values || !source->verdicts || !source->kept) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    return columns_read(&source->sheet, source->columns, self->criteria, self->values, fault);
}

static bool is_totals(const sheet *from, size_t row) {
    static const char *const labels[] = {"total",   "totals", "total:", "grand total",
                                         "average", "sum",    "mean",   NULL};
    const char *cell = sheet_cell(from, row, 0);
    while (!*cell) { /* Every row holds something. */
        cell = records_next_cell(cell);
    }
    return words_among(cell, labels);
}

static bool judge_rows(table *self, const char *where, input_fault *fault) {
    table_source *source = self->source;
    size_t rows = source->sheet.rows;
    for (size_t row = 0; row < rows; row++) {
        source->verdicts[row] = VERDICT_KEPT;
        for (size_t k = self->criteria; k-- > 0;) {
            if (isnan(self->values[row * self->criteria + k])) {
                source->verdicts[row] = (int32_t)source->columns[k].index;
            }
        }
    }
    for (size_t row = rows - 1; row > 0 && is_totals(&source->sheet, row); row--) {
        source->verdicts[row] = VERDICT_TOTALS;
    }
    input_list conditions;
    bool ok = input_list_split(&conditions, where, ',', fault);
    for (size_t i = 0; ok && i < conditions.count; i++) {
        ok = filter_apply(&source->sheet, conditions.items[i], source->columns, self->criteria,
                          source->verdicts, fault);
    }
    input_list_free(&conditions);
    return ok;
}

static bool leave_out(const table_source *source, size_t row, input_fault *fault) {
    const sheet *from = &source->sheet;
    int32_t gap = source->verdicts[row];
    char *name = naming_name(&source->naming, from, row);
    if (!name) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    sheet_remark(from, "left out %.200s (line %u), which %s%.80s", name,
                 sheet_record(from, row)->line,
                 gap == VERDICT_TOTALS ? "looks like a summary of the rows above" : "has no ",
                 gap == VERDICT_TOTALS ? "" : from->names[gap]);
    free(name);
    return true;
}

static bool keep_rows(table *self, input_fault *fault) {
    table_source *source = self->source;
    size_t filtered = 0;
    for (size_t row = 0; row < source->sheet.rows; row++) {
        if (source->verdicts[row] == VERDICT_KEPT) {
            memmove(self->values + self->rows * self->criteria, self->values + row * self->criteria,
                    self->criteria * sizeof *self->values);
            source->kept[self->rows++] = (uint32_t)row;
        } else if (source->verdicts[row] == VERDICT_FILTERED) {
            filtered++;
        } else if (!leave_out(source, row, fault)) {
            return false;
        }
    }
    if (filtered > 0 && filtered == source->sheet.rows) {
        return INPUT_FAIL(fault, "no row meets --where");
    }
    return self->rows > 0 || INPUT_FAIL(fault, "no row has a value for every criterion%s",
                                        filtered ? " and meets --where" : "");
}

static bool load(table *self, const char *path, const table_request *request, input_fault *fault) {
    table_source *source = self->source;
    self->criterion = source->criteria;
    return add_criteria(self, request->maximize, false, fault) &&
           add_criteria(self, request->minimize, true, fault) &&
           open_sheet(self, path, request, fault) && find_criteria(self, fault) &&
           check_widths(&source->sheet, fault) &&
           naming_choose(&source->naming, &source->sheet, request->name, source->columns,
                         self->criteria, fault) &&
           read_values(self, fault) && judge_rows(self, request->where, fault) &&
           keep_rows(self, fault);
}

table *table_read(const char *path, const table_request *request, input_fault *fault) {
    table *self = calloc(1, sizeof *self);
    if (self) {
        self->source = calloc(1, sizeof *self->source);
    }
    bool ok = self && self->source ? load(self, path, request, fault) : INPUT_OUT_OF_MEMORY(fault);
    if (!ok) {
        table_free(self);
        return NULL;
    }
    return self;
}

void table_free(table *self) {
    if (self && self->source) {
        for (size_t k = 0; k < self->criteria; k++) {
            input_list_free(&self->criterion[k].grades);
            free(self->source->wanted[k]);
        }
        sheet_close(&self->source->sheet);
        free(self->source->verdicts);
        free(self->source->kept);
        free(self->source);
        free(self->values);
    }
    free(self);
}

const char *table_cell(const table *self, size_t row, size_t criterion) {
    const table_source *source = self->source;
    return sheet_cell(&source->sheet, source->kept[row], source->columns[criterion].index);
}

char *table_name(const table *self, size_t row) {
    return naming_name(&self->source->naming, &self->source->sheet, self->source->kept[row]);
}

size_t table_line(const table *self, size_t row) {
    return sheet_record(&self->source->sheet, self->source->kept[row])->line;
}
