/* The table and its partition: made once, never changed, and shared by every thread. */
#ifndef SERVER_CATALOGUE_H
#define SERVER_CATALOGUE_H

#include "input/table.h"

#include <polyelicit/polyelicit.h>

typedef struct catalogue {
    table *table;
    pe_partition *partition;
    uint32_t edition; /* Differs between tables, whose row numbers mean different things. */
    uint32_t subject; /* Differs between sets of criteria, whose names a saved session lacks. */
} catalogue;

/* Close it after a failure too. */
bool catalogue_open(catalogue *self, const char *path, const table_request *request,
                    input_fault *fault);

void catalogue_close(catalogue *self);

#endif
