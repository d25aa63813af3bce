/* Ordering and selecting. */
#ifndef PE_BASE_SORT_H
#define PE_BASE_SORT_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A float key and an index in one integer, which orders by key and then by index. */
typedef uint64_t pe_i_keyed;

static inline pe_i_keyed pe_i_key(float key, size_t index) {
    uint32_t bits = 0;
    key += 0.0F; /* makes -0 the same as 0 */
    memcpy(&bits, &key, sizeof bits);
    bits ^= bits >> 31 != 0 ? UINT32_MAX : 0x80000000U;
    return (uint64_t)bits << 32 | index;
}

static inline uint32_t pe_i_keyed_index(pe_i_keyed item) {
    return (uint32_t)item;
}

/* Sorts by rising key, keeping the order of equal keys, in linear time. `room` is as long. */
void pe_i_sort_keyed(pe_i_keyed *items, size_t count, pe_i_keyed *room);

/* Moves the `lowest` least of some distinct items to the front, in no set order. */
void pe_i_select_keyed(pe_i_keyed *items, size_t count, size_t lowest);

/* Rising. Quick for the few values of one row. */
void pe_i_sort_doubles(double *values, size_t count);

#endif
