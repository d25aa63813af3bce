#include "geometry/probe_kernel.h"

#include "base/simd.h"

enum { WIDTH = LANES / 2, PARTS = PE_I_BLOCK / WIDTH };

typedef double doubles __attribute__((vector_size(LANES * 4)));
typedef int64_t longs __attribute__((vector_size(LANES * 4)));

static size_t best(const double *vertices, size_t count, size_t dimension,
                   const double *objective) {
    doubles highest = (doubles){0} - INFINITY;
    longs starts = {0}; /* the first vertex of the vector in which each lane peaked */
    for (size_t block = 0; block < count; block += PE_I_BLOCK) {
        doubles values[PARTS] = {0};
        for (size_t j = 0; j < dimension; j++, vertices += PE_I_BLOCK) {
            for (size_t part = 0; part < PARTS; part++) {
                doubles weights;
                memcpy(&weights, vertices + part * WIDTH, sizeof weights);
                values[part] += objective[j] * weights;
            }
        }
        for (size_t part = 0; part < PARTS; part++) {
            const longs higher = values[part] > highest;
            highest = (doubles)((higher & (longs)values[part]) | (~higher & (longs)highest));
            starts = (higher & (int64_t)(block + part * WIDTH)) | (~higher & starts);
        }
    }
    size_t winner = 0;
    for (size_t lane = 1; lane < WIDTH; lane++) {
        if (highest[lane] > highest[winner] ||
            (highest[lane] == highest[winner] && starts[lane] < starts[winner])) {
            winner = lane;
        }
    }
    return (size_t)starts[winner] + winner;
}

const pe_i_probe_kernel PE_I_VARIANT(pe_i_probe_kernel) = {best};
