/* Seeded random numbers (splitmix64). The state belongs to its user; nothing is global. */
#ifndef PE_BASE_RANDOM_H
#define PE_BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct pe_i_random {
    uint64_t state;
} pe_i_random;

/* A vector of generators, which kernels of one instruction set pass to each other: noise.h. */
typedef struct noise noise;

static inline uint64_t pe_i_random_next(pe_i_random *random) {
    uint64_t z = random->state += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

/* The uses of one seed. A use with several batches adds their numbers to its own. */
#define PE_I_STREAM_TIES 0x100000000U
#define PE_I_STREAM_SHOWROOM 0x200000000U
#define PE_I_STREAM_GAP 0x300000000U
#define PE_I_STREAM_BELIEF 0x400000000U

/* One of many unrelated streams from one seed. */
static inline pe_i_random pe_i_random_stream(int64_t seed, uint64_t stream) {
    pe_i_random mixer = {(uint64_t)seed};
    mixer.state = pe_i_random_next(&mixer) ^ stream;
    return (pe_i_random){pe_i_random_next(&mixer)};
}

/* Strictly between 0 and 1. */
static inline double pe_i_random_uniform(pe_i_random *random) {
    return ((double)(pe_i_random_next(random) >> 12) + 0.5) * 0x1p-52;
}

static inline size_t pe_i_random_below(pe_i_random *random, size_t bound) {
    return (size_t)(pe_i_random_next(random) % bound);
}

#endif
