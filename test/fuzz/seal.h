/* Lets a fuzzer's bytes through the envelope of a saved session. */
#ifndef TEST_FUZZ_SEAL_H
#define TEST_FUZZ_SEAL_H

#include "fuzz/fuzz.h"

#include <string.h>

static inline void put_u32(uint8_t *at, uint32_t value) {
    for (size_t i = 0; i < 4; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

/* A copy with the right length and checksum, to be freed with free(). */
static inline uint8_t *sealed(const uint8_t *data, size_t size) {
    uint8_t *copy = malloc(size + (size == 0));
    REQUIRE(copy);
    memcpy(copy, data, size);
    if (size >= 16) {
        put_u32(copy + 8, (uint32_t)size);
        uint32_t crc = UINT32_MAX;
        for (size_t bit = 0; bit < 8 * (size - 4); bit++) {
            crc = crc >> 1 ^ ((crc ^ copy[bit / 8] >> bit % 8) & 1) * 0xedb88320U;
        }
        put_u32(copy + size - 4, ~crc);
    }
    return copy;
}

#endif
