/* Sets of small numbers as arrays of `words` words, and lists of such sets. */
#ifndef PE_CREDAL_BITS_H
#define PE_CREDAL_BITS_H

#include <polyelicit/status.h>

#include <stdbool.h>

static inline size_t pe_i_words_for(size_t members) {
    return members / 64 + (members % 64 != 0 || members == 0);
}

static inline void pe_i_bits_add(uint64_t *set, size_t member) {
    set[member / 64] |= (uint64_t)1 << member % 64;
}

static inline void pe_i_bits_remove(uint64_t *set, size_t member) {
    set[member / 64] &= ~((uint64_t)1 << member % 64);
}

static inline bool pe_i_bits_has(const uint64_t *set, size_t member) {
    return set[member / 64] >> member % 64 & 1;
}

/* By hand, since the baseline instruction set has no such instruction and would call out. */
static inline size_t pe_i_ones(uint64_t word) {
    word -= word >> 1 & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + (word >> 2 & 0x3333333333333333U);
    return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56;
}

static inline size_t pe_i_bits_common(const uint64_t *a, const uint64_t *b, size_t words) {
    size_t count = 0;
    for (size_t w = 0; w < words; w++) {
        count += pe_i_ones(a[w] & b[w]);
    }
    return count;
}

static inline size_t pe_i_bits_count(const uint64_t *set, size_t words) {
    return pe_i_bits_common(set, set, words);
}

static inline bool pe_i_bits_meet(const uint64_t *a, const uint64_t *b, size_t words) {
    uint64_t shared = 0;
    for (size_t w = 0; w < words; w++) {
        shared |= a[w] & b[w];
    }
    return shared != 0;
}

static inline bool pe_i_bits_within(const uint64_t *part, const uint64_t *whole, size_t words) {
    uint64_t outside = 0;
    for (size_t w = 0; w < words; w++) {
        outside |= part[w] & ~whole[w];
    }
    return outside == 0;
}

static inline void pe_i_bits_intersect(const uint64_t *a, const uint64_t *b, size_t words,
                                       uint64_t *out) {
    for (size_t w = 0; w < words; w++) {
        out[w] = a[w] & b[w];
    }
}

static inline void pe_i_bits_unite(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t w = 0; w < words; w++) {
        set[w] |= other[w];
    }
}

static inline void pe_i_bits_subtract(uint64_t *set, const uint64_t *other, size_t words) {
    for (size_t w = 0; w < words; w++) {
        set[w] &= ~other[w];
    }
}

/* The first member from `from` on, or SIZE_MAX. */
static inline size_t pe_i_bits_next(const uint64_t *set, size_t words, size_t from) {
    uint64_t mask = ~(uint64_t)0 << from % 64;
    for (size_t w = from / 64; w < words; w++, mask = ~(uint64_t)0) {
        if ((set[w] & mask) != 0) {
            return w * 64 + (size_t)__builtin_ctzll(set[w] & mask);
        }
    }
    return SIZE_MAX;
}

#define PE_I_EACH_MEMBER(member, set, words)                                                       \
    for (size_t member = pe_i_bits_next((set), (words), 0); (member) != SIZE_MAX;                  \
         (member) = pe_i_bits_next((set), (words), (member) + 1))

/* It starts zeroed. Its user knows how many words each set has. */
typedef struct pe_i_pool {
    size_t count;
    size_t capacity; /* in words */
    uint64_t *sets;
} pe_i_pool;

pe_status pe_i_pool_add(pe_i_pool *pool, const uint64_t *set, size_t words);

/* A set of the pool that lies within `set`, or NULL. */
const uint64_t *pe_i_pool_subset_of(const pe_i_pool *pool, const uint64_t *set, size_t words);

bool pe_i_pool_has_superset_of(const pe_i_pool *pool, const uint64_t *set, size_t words);

#endif
