#include "console/memory.h"

#include "console/messages.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct block {
    struct block *older;
    max_align_t bytes[];
} block;

static block *newest;

void *cli_allocated(void *pointer) {
    if (!pointer) {
        cli_out_of_memory();
    }
    return pointer;
}

void *cli_allocate(size_t count, size_t size) {
    if (count > (SIZE_MAX - sizeof(block)) / size) {
        cli_out_of_memory();
    }
    block *added = cli_allocated(calloc(1, sizeof(block) + count * size));
    added->older = newest;
    newest = added;
    return added->bytes;
}

char *cli_format_list(const char *format, va_list values) {
    va_list copy;
    va_copy(copy, values);
    size_t size = (size_t)vsnprintf(NULL, 0, format, copy) + 1;
    va_end(copy);
    char *text = cli_allocate(size, 1);
    vsnprintf(text, size, format, values);
    return text;
}

char *cli_format(const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = cli_format_list(format, values);
    va_end(values);
    return text;
}

void cli_release_memory(void) {
    while (newest) {
        block *older = newest->older;
        free(newest);
        newest = older;
    }
}
