/* A table of floats laid out for vectors: items come in blocks of 16, and a block holds its 16
 * first fields, then its 16 second fields, and so on. */
#ifndef PE_BASE_LANES_H
#define PE_BASE_LANES_H

#include <stddef.h>

enum { PE_I_BLOCK = 16 };

/* Where an item's first field is. Its next fields follow at steps of PE_I_BLOCK. */
static inline size_t pe_i_lane(size_t item, size_t fields) {
    return item / PE_I_BLOCK * PE_I_BLOCK * fields + item % PE_I_BLOCK;
}

static inline void pe_i_set_lane(float *to, size_t item, const float *values, size_t fields) {
    to += pe_i_lane(item, fields);
    for (size_t f = 0; f < fields; f++) {
        to[f * PE_I_BLOCK] = values[f];
    }
}

static inline void pe_i_get_lane(const float *from, size_t item, float *values, size_t fields) {
    from += pe_i_lane(item, fields);
    for (size_t f = 0; f < fields; f++) {
        values[f] = from[f * PE_I_BLOCK];
    }
}

static inline void pe_i_copy_lane(float *to, size_t to_item, const float *from, size_t from_item,
                                  size_t fields) {
    to += pe_i_lane(to_item, fields);
    from += pe_i_lane(from_item, fields);
    for (size_t f = 0; f < fields; f++) {
        to[f * PE_I_BLOCK] = from[f * PE_I_BLOCK];
    }
}

static inline size_t pe_i_whole_blocks(size_t items) {
    return (items + PE_I_BLOCK - 1) / PE_I_BLOCK * PE_I_BLOCK;
}

#endif
