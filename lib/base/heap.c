/* The only two functions that touch the heap. They stand alone so that tests can wrap them. */
#include "base/memory.h"

#include <stdlib.h>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size) ((void)0)
#endif

enum { ALIGNMENT = 64 };

/* Aligned by hand, because glibc's aligned_alloc bypasses its fast per-thread cache and fragments
 * the heap. The byte before the block holds the distance back to what malloc gave. */
void *pe_i_allocate(size_t count, size_t size) {
    if (size != 0 && count > (SIZE_MAX / 2 - ALIGNMENT) / size) {
        return NULL;
    }
    /* One byte more keeps even an empty block inside, where a leak checker looks for pointers. */
    unsigned char *raw = malloc(count * size + ALIGNMENT + 1);
    if (raw == NULL) {
        return NULL;
    }
    const size_t shift = ALIGNMENT - (uintptr_t)raw % ALIGNMENT;
    raw[shift - 1] = (unsigned char)shift;
    ASAN_POISON_MEMORY_REGION(raw + shift + count * size, ALIGNMENT + 1 - shift);
    return raw + shift;
}

void pe_i_free(void *block) {
    unsigned char *bytes = block;
    if (bytes != NULL) {
        free(bytes - bytes[-1]);
    }
}
