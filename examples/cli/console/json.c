#include "console/json.h"

#include "console/memory.h"

#include <math.h>

static void *allocate(size_t size) {
    return cli_allocated(malloc(size));
}

void cli_json_start(void) {
    json_set_alloc_funcs(allocate, free);
}

json_t *cli_json_number(double value) {
    return isfinite(value) ? json_real(value) : json_null();
}

json_t *cli_json_numbers(const double *values, size_t count) {
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(array, cli_json_number(values[i]));
    }
    return array;
}

/* As ASCII, so that no control character in a name reaches a terminal. */
static void print(json_t *value, size_t layout) {
    json_dumpf(value, stdout,
               layout | JSON_REAL_PRECISION(15) | JSON_ENSURE_ASCII | JSON_ENCODE_ANY);
    json_decref(value);
}

void cli_json_print(json_t *value) {
    print(value, JSON_INDENT(2));
    putchar('\n');
}

void cli_json_print_inline(json_t *value) {
    print(value, 0);
}
