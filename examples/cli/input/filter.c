#include "input/filter.h"

#include "input/relation.h"
#include "input/words.h"

#include <math.h>
#include <stdlib.h>

typedef struct condition {
    const char *text;
    column subject;
    unsigned relation;
    input_list choices; /* What stands on the right, cut at each '|'. */
} condition;

static bool is_equality(const condition *self) {
    return !(self->relation & RELATION_LESS) == !(self->relation & RELATION_GREATER);
}

/* A column's name may hold a comparison sign itself, so each sign is tried, from the last. */
static bool parse(const sheet *from, condition *self, input_fault *fault) {
    (void)INPUT_FAIL(fault,
                     "--where %.200s: write a column, a comparison and a value, as in price<=5000",
                     self->text);
    for (size_t split = strlen(self->text); split-- > 1;) {
        const char *right = self->text + split;
        self->relation = words_blank(right) == 0 ? relation_read(&right) : 0;
        if (self->relation == 0) {
            continue;
        }
        char *name = strndup(self->text, words_trimmed_length(self->text, split));
        if (!name) {
            return INPUT_OUT_OF_MEMORY(fault);
        }
        bool found = sheet_find_column(from, name, &self->subject.index, fault);
        free(name);
        if (found) {
            return input_list_split(&self->choices, right, '|', fault) &&
                   (self->choices.count == 1 || (self->choices.count > 1 && is_equality(self)) ||
                    INPUT_FAIL(fault, "--where %.200s: compare with one value", self->text));
        }
    }
    return false;
}

static void judge(const condition *self, unsigned outcome, int32_t *verdict) {
    if (outcome == 0 && *verdict == VERDICT_KEPT) {
        *verdict = (int32_t)self->subject.index;
    } else if (outcome != 0 && !(outcome & self->relation)) {
        *verdict = VERDICT_FILTERED;
    }
}

static bool compare_words(const sheet *from, const condition *self, int32_t *verdicts) {
    for (size_t row = 0; row < from->rows; row++) {
        bool equal = words_among(sheet_cell(from, row, self->subject.index), self->choices.items);
        judge(self, equal ? RELATION_EQUAL : RELATION_LESS, &verdicts[row]);
    }
    return true;
}

static bool read_bound(const condition *self, const char *text, double *bound, input_fault *fault) {
    const column *subject = &self->subject;
    number read;
    if (column_read_word(subject, text, bound)) {
        return true;
    }
    if (subject->grades->count > 0) {
        (void)INPUT_FAIL(fault, "--where %.200s: the grades are", self->text);
        input_fault_list(fault, subject->grades->items, subject->grades->count);
        return false;
    }
    if (number_read_plain(text, &read) || (number_read(text, &read) && subject->with_unit.text &&
                                           number_same_unit(&read, &subject->with_unit.read))) {
        *bound = number_value(&read, (char)(subject->mark ? subject->mark : '.'));
        return true;
    }
    return INPUT_FAIL(fault, "--where %.200s: \"%.80s\" is not a number in the column's unit",
                      self->text, text);
}

/* 0 for a gap. */
static unsigned outcome_of(double value, const double *bounds, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (value == bounds[i]) {
            return RELATION_EQUAL;
        }
    }
    return isnan(value) ? 0 : value < bounds[0] ? RELATION_LESS : RELATION_GREATER;
}

static bool compare_values(const sheet *from, const condition *self, double *values,
                           int32_t *verdicts, input_fault *fault) {
    double *bounds = values + from->rows;
    for (size_t i = 0; i < self->choices.count; i++) {
        if (!read_bound(self, self->choices.items[i], &bounds[i], fault)) {
            return false;
        }
    }
    for (size_t row = 0; row < from->rows; row++) {
        judge(self, outcome_of(values[row], bounds, self->choices.count), &verdicts[row]);
    }
    return true;
}

/* = and != compare as text where the column is not all numbers. */
static bool compare(const sheet *from, condition *self, int32_t *verdicts, input_fault *fault) {
    double *values = calloc(from->rows + self->choices.count, sizeof *values);
    if (!values) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    bool ok = columns_read(from, &self->subject, 1, values, fault)
                  ? compare_values(from, self, values, verdicts, fault)
                  : is_equality(self) && compare_words(from, self, verdicts);
    free(values);
    return ok;
}

bool filter_apply(const sheet *from, const char *text, const column *criteria, size_t count,
                  int32_t *verdicts, input_fault *fault) {
    static const input_list no_grades = {0};
    condition self = {.text = text, .subject.grades = &no_grades};
    bool ok = parse(from, &self, fault);
    for (size_t k = 0; k < count; k++) {
        if (criteria[k].index == self.subject.index) {
            self.subject = criteria[k];
        }
    }
    ok = ok && compare(from, &self, verdicts, fault);
    input_list_free(&self.choices);
    return ok;
}
