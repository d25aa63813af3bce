/* Numbers as spreadsheets show them: "$1,234.50", "1 234,5 €", "12%", "(40)", "1.5e3", "16 GB". */
#ifndef INPUT_NUMBER_H
#define INPUT_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct number_unit {
    const char *before, *after; /* In the text that was read. */
    size_t before_length, after_length;
} number_unit;

typedef struct number {
    double value;   /* With `mark` as the decimal mark. */
    char mark;      /* The decimal mark that the text shows or implies; 0 if either will do. */
    bool ambiguous; /* As in 1,234: `mark` may set off thousands instead. */
    number_unit unit;
} number;

/* False unless the trimmed text is one finite number, perhaps with a unit before or after it. */
bool number_read(const char *text, number *out);

/* Its value in a column whose decimal mark is `mark`. */
double number_value(const number *read, char mark);

static inline bool number_has_unit(const number *read) {
    return read->unit.before_length + read->unit.after_length > 0;
}

bool number_same_unit(const number *first, const number *second);

/* Whether its only unit is a currency sign, which people leave off some cells of a column. */
bool number_is_money(const number *read);

/* Whether the text reads as a number with no unit but a currency or percent sign. */
bool number_read_plain(const char *text, number *out);

#endif
