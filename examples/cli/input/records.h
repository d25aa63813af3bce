/* CSV text cut into records and cells, in place: each cell becomes a trimmed string, directly
 * after the one before. Records with nothing in them are dropped. */
#ifndef INPUT_RECORDS_H
#define INPUT_RECORDS_H

#include "input/fault.h"

#include <stdint.h>
#include <string.h>

typedef struct record {
    uint32_t offset; /* Of its first cell. */
    uint32_t line;
    uint32_t cells;
    uint32_t filled; /* Cells up to the last that is not empty. */
} record;

typedef struct records {
    char *text;
    record *all; /* To be freed with free(), after a failure too. */
    size_t count, capacity;
} records;

/* Cuts `cut->text`, which is shorter than 4 GiB. It stops soon after the first `most` records.
 * Those before a failure are kept. */
bool records_cut(records *cut, char separator, size_t most, input_fault *fault);

static inline const char *records_next_cell(const char *cell) {
    return cell + strlen(cell) + 1;
}

/* "" past the record's end. */
const char *records_cell(const records *cut, size_t index, size_t column);

#endif
