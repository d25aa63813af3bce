#include "session/regret_kernel.h"

#include "base/simd.h"

enum { WIDTH = LANES / 2, PARTS = PE_I_BLOCK / WIDTH };

typedef double doubles __attribute__((vector_size(LANES * 4)));
typedef int64_t longs __attribute__((vector_size(LANES * 4)));

static doubles part_of(const double *block, size_t part) {
    doubles vector;
    memcpy(&vector, block + part * WIDTH, sizeof vector);
    return vector;
}

static double dots(const double *items, size_t count, size_t fields, const double *vector,
                   double *out) {
    doubles gains = {0};
    for (size_t block = 0; block < count; block += PE_I_BLOCK) {
        doubles sums[PARTS] = {0};
        for (size_t j = 0; j < fields; j++, items += PE_I_BLOCK) {
            for (size_t part = 0; part < PARTS; part++) {
                sums[part] += vector[j] * part_of(items, part);
            }
        }
        for (size_t part = 0; part < PARTS; part++) {
            gains += (doubles)((sums[part] > 0) & (longs)sums[part]);
            memcpy(out + block + part * WIDTH, &sums[part], sizeof(doubles));
        }
    }
    double total = 0;
    for (size_t lane = 0; lane < WIDTH; lane++) {
        total += gains[lane];
    }
    return total;
}

const pe_i_regret_kernel PE_I_VARIANT(pe_i_regret_kernel) = {dots};
