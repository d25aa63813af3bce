/* JSON results. jansson's allocations end the command when they fail, so none needs checking. */
#ifndef CONSOLE_JSON_H
#define CONSOLE_JSON_H

#include <jansson.h>

void cli_json_start(void);

/* null for a number that is not finite. */
json_t *cli_json_number(double value);

json_t *cli_json_numbers(const double *values, size_t count);

/* Prints on standard output, and frees the value. */
void cli_json_print(json_t *value);

/* The same with no line breaks, for a part of a larger text. */
void cli_json_print_inline(json_t *value);

#endif
