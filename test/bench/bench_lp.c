/* Each way of solving LPs, on awkward regions: how often it fails, and what a program costs. */
#include "support/corners.h"
#include "support/stopwatch.h"

#include "geometry/margin.h"
#include "geometry/probe.h"

#include <stdio.h>

enum { REGIONS = 10000, OBJECTIVES = 4, MOST_WALLS = 100, MOST_WEIGHTS = 10 };

static size_t count_failures(const pe_i_region *region, const double *objectives, int64_t backend) {
    double margin = 0;
    size_t failures = pe_i_region_margin(region, NULL, backend, &margin, NULL, NULL) != PE_OK;
    pe_i_probe probe = pe_i_probe_of(region, backend, PE_I_ISA_BASELINE);
    for (size_t k = 0; k < OBJECTIVES && margin > -1e-13; k++) {
        pe_i_optimum optimum;
        failures +=
            pe_i_probe_maximise(&probe, objectives + k * region->dimension, &optimum) != PE_OK;
    }
    pe_i_probe_release(&probe);
    return failures;
}

static void measure(const char *name, int64_t backend) {
    const uint64_t before = pe_i_lp_count();
    lap();
    size_t failures = 0;
    pe_i_random random = {1};
    for (size_t i = 0; i < REGIONS; i++) {
        double walls[MOST_WALLS * MOST_WEIGHTS], objectives[OBJECTIVES * MOST_WEIGHTS];
        const pe_i_region region = {.dimension = 2 + pe_i_random_below(&random, MOST_WEIGHTS - 1),
                                    .wall_count = pe_i_random_below(&random, MOST_WALLS + 1),
                                    .walls = walls};
        draw_walls(&random, i % WALL_KINDS, region.wall_count, region.dimension, walls);
        draw_walls(&random, i % 2, OBJECTIVES, region.dimension, objectives);
        failures += count_failures(&region, objectives, backend);
    }
    const size_t programs = (size_t)(pe_i_lp_count() - before);
    printf("| %s | %zu | %zu | %.1f |\n", name, programs, failures, 1e6 * lap() / (double)programs);
}

int main(void) {
    puts("| solver | programs | failures | microseconds each |\n|---|---|---|---|");
    measure("lp_solve", PE_I_LP_SOLVE);
    measure("dense, then lp_solve", PE_I_LP_SOLVE + PE_I_LP_DENSE_FIRST);
#ifdef PE_I_WITH_GLPK
    measure("GLPK", PE_I_LP_GLPK);
#endif
    return 0;
}
