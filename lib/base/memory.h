/* Every allocation of the library's own. Sizes are checked for overflow; NULL means no memory. */
#ifndef PE_BASE_MEMORY_H
#define PE_BASE_MEMORY_H

#include <polyelicit/status.h>

/* Uninitialised, and aligned for any vector. A count of 0 still gives a block. */
__attribute__((malloc)) void *pe_i_allocate(size_t count, size_t size);

__attribute__((malloc)) void *pe_i_allocate_zeroed(size_t count, size_t size);

__attribute__((malloc)) void *pe_i_duplicate(const void *source, size_t count, size_t size);

void pe_i_free(void *block);

/* Makes room for `needed` elements in the array that `array` points to, keeping its contents.
 * It grows geometrically, and is unchanged on failure. */
pe_status pe_i_reserve(void *array, size_t *capacity, size_t needed, size_t size);

#define PE_NEW(type, count) ((type *)pe_i_allocate((count), sizeof(type)))
#define PE_NEW_ZEROED(type, count) ((type *)pe_i_allocate_zeroed((count), sizeof(type)))
#define PE_RESERVE(array, capacity, needed)                                                        \
    pe_i_reserve(&(array), &(capacity), (needed), sizeof *(array))

#endif
