/* A table of options, read from a CSV file as people save them. */
#ifndef INPUT_TABLE_H
#define INPUT_TABLE_H

#include "input/list.h"

enum { TABLE_MAX_BYTES = 2000 << 20, TABLE_MAX_COLUMNS = 16384 };

/* Lists are separated by commas, and any member may be 0. Messages speak of the members as the
 * command's options --max, --min, --name, --where, --missing and --decimal. */
typedef struct table_request {
    const char *maximize, *minimize; /* Columns; one of text lists its grades: cut=Fair<Good. */
    const char *name;                /* The columns that name a row, instead of a guess. */
    const char *where;               /* Conditions that a row must meet. */
    const char *missing;             /* Further words for a gap. */
    char decimal;                    /* '.' or ',' where the cells leave it open. */

    /* Hears of each row that is left out, and of anything that was read on a guess. */
    void (*remark)(const char *message);
} table_request;

typedef struct table_criterion {
    const char *name; /* As the request spells it. */
    bool minimize;
    input_list grades; /* Grade i has the value i. None for a column of numbers. */
} table_criterion;

/* Once read, a table may be shared by threads. */
typedef struct table {
    size_t rows, criteria;      /* At least one of each. Rows keep the file's order. */
    double *values;             /* Row-major and finite, ready for pe_problem_create(). */
    table_criterion *criterion; /* Those to maximize, then those to minimize. */
    struct table_source *source;
} table;

/* NULL on failure. The message leaves it to the caller to name the file. */
table *table_read(const char *path, const table_request *request, input_fault *fault);

void table_free(table *self);

/* A value as the file writes it. */
const char *table_cell(const table *self, size_t row, size_t criterion);

/* To be freed with free(); NULL if memory runs out. */
char *table_name(const table *self, size_t row);

/* The line of the file on which a row starts. */
size_t table_line(const table *self, size_t row);

#endif
