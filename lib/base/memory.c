#include "base/memory.h"

#include "base/error.h"

#include <string.h>

void *pe_i_allocate_zeroed(size_t count, size_t size) {
    void *block = pe_i_allocate(count, size);
    return block == NULL ? NULL : memset(block, 0, count * size);
}

void *pe_i_duplicate(const void *source, size_t count, size_t size) {
    void *block = pe_i_allocate(count, size);
    return block == NULL || count == 0 ? block : memcpy(block, source, count * size);
}

pe_status pe_i_reserve(void *array, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return PE_OK;
    }
    const size_t grown = needed > 2 * *capacity + 8 ? needed : 2 * *capacity + 8;
    void *fresh = pe_i_allocate(grown, size);
    if (fresh == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    void *old = NULL;
    memcpy(&old, array, sizeof old);
    if (old != NULL) {
        memcpy(fresh, old, *capacity * size);
    }
    pe_i_free(old);
    memcpy(array, &fresh, sizeof fresh);
    *capacity = grown;
    return PE_OK;
}
