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

static doubles higher(doubles a, doubles b) {
    const longs first = a > b;
    return (doubles)((first & (longs)a) | (~first & (longs)b));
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
            gains += higher(sums[part], (doubles){0});
            memcpy(out + block + part * WIDTH, &sums[part], sizeof(doubles));
        }
    }
    double total = 0;
    for (size_t lane = 0; lane < WIDTH; lane++) {
        total += gains[lane];
    }
    return total;
}

static void peaks(const double *items, size_t count, size_t fields, const double *shift,
                  double *out) {
    for (size_t block = 0; block < count; block += PE_I_BLOCK, items += fields * PE_I_BLOCK) {
        doubles tops[PARTS];
        for (size_t part = 0; part < PARTS; part++) {
            tops[part] = shift[0] + part_of(items, part);
        }
        for (size_t j = 1; j < fields; j++) {
            for (size_t part = 0; part < PARTS; part++) {
                tops[part] = higher(tops[part], shift[j] + part_of(items + j * PE_I_BLOCK, part));
            }
        }
        memcpy(out + block, tops, sizeof tops);
    }
}

const pe_i_regret_kernel PE_I_VARIANT(pe_i_regret_kernel) = {dots, peaks};
