#include "credal/bits.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

pe_status pe_i_pool_add(pe_i_pool *pool, const uint64_t *set, size_t words) {
    PE_TRY(PE_RESERVE(pool->sets, pool->capacity, (pool->count + 1) * words));
    memcpy(pool->sets + pool->count++ * words, set, words * sizeof *set);
    return PE_OK;
}

const uint64_t *pe_i_pool_subset_of(const pe_i_pool *pool, const uint64_t *set, size_t words) {
    for (size_t i = 0; i < pool->count; i++) {
        if (pe_i_bits_within(pool->sets + i * words, set, words)) {
            return pool->sets + i * words;
        }
    }
    return NULL;
}

bool pe_i_pool_has_superset_of(const pe_i_pool *pool, const uint64_t *set, size_t words) {
    for (size_t i = 0; i < pool->count; i++) {
        if (pe_i_bits_within(set, pool->sets + i * words, words)) {
            return true;
        }
    }
    return false;
}
