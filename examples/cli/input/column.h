/* The cells of a column as numbers. A column keeps to one unit and one decimal mark. */
#ifndef INPUT_COLUMN_H
#define INPUT_COLUMN_H

#include "input/number.h"
#include "input/sheet.h"

/* The first cell of some kind, kept to be quoted. */
typedef struct witness {
    const char *text; /* NULL while there has been none. */
    size_t row;
    number read;
} witness;

typedef struct column {
    size_t index;
    const input_list *grades; /* Lowest first. Without any, the cells are numbers, or yes and no. */

    /* Learned by reading. */
    char mark;
    witness marked, with_unit, without_unit;
    witness ambiguous[2]; /* With a point, and with a comma. */
    bool others_show[2];  /* Likewise, the marks of the columns read with it. */
    bool has_certain;     /* Some number other than 0 is not ambiguous. */
} column;

/* Fills `values` with `count` numbers for each row of the sheet; NaN stands for a gap. */
bool columns_read(const sheet *from, column *columns, size_t count, double *values,
                  input_fault *fault);

/* The value of a grade, or of yes or no; false if the text is none of these. */
bool column_read_word(const column *self, const char *text, double *value);

#endif
