#include "input/weights.h"

#include "input/relation.h"
#include "input/words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct parser {
    const char *whole, *next;
    const char *const *names;
    size_t count;
    input_fault *fault;
} parser;

/* One side of a comparison: a sum of terms, or a single term over a weight. */
typedef struct side {
    double coefficients[PE_MAX_CRITERIA];
    double constant;
    size_t terms, weighted_terms;
    size_t divisor; /* WORDS_NONE if there is none. */
} side;

static bool fail(const parser *self, const char *problem) {
    return INPUT_FAIL(self->fault, "%.200s: %s", self->whole, problem);
}

static bool fail_here(const parser *self, const char *expected) {
    (void)INPUT_FAIL(self->fault, "%.200s: expected %s %s%.80s%s; the weights are", self->whole,
                     expected, *self->next ? "at \"" : "at the end", self->next,
                     *self->next ? "\"" : "");
    input_fault_list(self->fault, self->names, self->count);
    return false;
}

static bool accept(parser *self, char sign) {
    self->next = words_skip_blanks(self->next);
    bool found = *self->next == sign;
    self->next = words_skip_blanks(self->next + found);
    return found;
}

static bool ends_operand(const char *text) {
    text = words_skip_blanks(text);
    return !*text || strchr("+-*/", *text) || relation_read(&text) != 0;
}

/* The longest name wins, since names may hold spaces, digits and signs; then the exact one. */
static size_t read_name(parser *self) {
    size_t found = WORDS_NONE;
    const char *end = self->next;
    for (size_t j = 0; j < self->count; j++) {
        const char *rest = words_after(self->next, self->names[j]);
        bool exact = strncmp(self->next, self->names[j], strlen(self->names[j])) == 0;
        if (rest && rest > self->next && (rest > end || (rest == end && exact)) &&
            ends_operand(rest)) {
            found = j;
            end = rest;
        }
    }
    self->next = end;
    return found;
}

static bool read_number(parser *self, double *value) {
    char *end = NULL;
    *value = strtod(self->next, &end);
    if (end == self->next || !strchr("0123456789.", *self->next)) {
        return false;
    }
    self->next = end;
    *value /= accept(self, '%') ? 100 : 1;
    return true;
}

/* Numbers and at most one weight, multiplied or divided. 2 size means 2*size. */
static bool read_term(parser *self, double factor, side *sum) {
    size_t weight = WORDS_NONE;
    for (bool dividing = false, more = true; more;) {
        size_t name = read_name(self);
        double value = 1;
        if (name == WORDS_NONE && !read_number(self, &value)) {
            return fail_here(self, "a weight or a number");
        }
        size_t *role = dividing ? &sum->divisor : &weight;
        if (name != WORDS_NONE && *role != WORDS_NONE) {
            return fail(self, "weights cannot be multiplied together");
        }
        *role = name != WORDS_NONE ? name : *role;
        factor = dividing ? factor / value : factor * value;
        dividing = accept(self, '/');
        more = dividing || accept(self, '*') || !ends_operand(self->next);
    }
    *(weight != WORDS_NONE ? &sum->coefficients[weight] : &sum->constant) += factor;
    sum->terms++;
    sum->weighted_terms += weight != WORDS_NONE;
    return true;
}

static bool read_side(parser *self, side *sum) {
    *sum = (side){.divisor = WORDS_NONE};
    bool minus = accept(self, '-');
    do {
        if (!read_term(self, minus ? -1 : 1, sum)) {
            return false;
        }
        minus = accept(self, '-');
    } while (minus || accept(self, '+'));
    return true;
}

/* Adds `sign` times a side. A ratio's divisor multiplies the number that it is compared with. */
static bool add_side(const parser *self, const side *sum, const side *other, double sign,
                     weight_rule *rule, double *constant) {
    if (other->divisor != WORDS_NONE) {
        rule->coefficients[other->divisor] += sign * sum->constant;
        return (other->terms == 1 && sum->weighted_terms == 0 && sum->divisor == WORDS_NONE) ||
               fail(self, "a ratio stands alone, and is compared with a number");
    }
    for (size_t j = 0; j < self->count; j++) {
        rule->coefficients[j] += sign * sum->coefficients[j];
    }
    *constant += sign * sum->constant;
    return true;
}

static bool make_rule(const parser *self, const side *left, unsigned relation, const side *right,
                      weight_rule *rule) {
    double constant = 0;
    if (!add_side(self, left, right, 1, rule, &constant) ||
        !add_side(self, right, left, -1, rule, &constant)) {
        return false;
    }
    double size = 0;
    for (size_t j = 0; j < self->count; j++) {
        size += fabs(rule->coefficients[j]);
    }
    if (!isfinite(size + constant)) {
        return fail(self, "a number is too large, or divided by 0");
    }
    rule->lower = relation & RELATION_LESS ? -INFINITY : -constant;
    rule->upper = relation & RELATION_GREATER ? INFINITY : -constant;
    if (isinf(rule->lower) && isinf(rule->upper)) {
        return fail(self, "weights cannot be compared with !=");
    }
    return size > 0 || fail(self, "this says nothing about any weight");
}

bool weights_parse(const char *text, const char *const *names, size_t count,
                   void (*take)(void *user, const weight_rule *rule), void *user,
                   input_fault *fault) {
    parser self = {text, text, names, count, fault};
    side left;
    side right;
    if (!read_side(&self, &left)) {
        return false;
    }
    do {
        weight_rule rule = {0};
        unsigned relation = relation_read(&self.next);
        if (relation == 0) {
            return fail_here(&self, "<=, = or >=");
        }
        if (!read_side(&self, &right) || !make_rule(&self, &left, relation, &right, &rule)) {
            return false;
        }
        take(user, &rule);
        left = right;
    } while (*self.next);
    return true;
}
