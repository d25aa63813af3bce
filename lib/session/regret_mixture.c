#include "session/regret_mixture.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>

enum { MAX_OPEN_LPS = 256, LP_WORK = 100000, CALL_WORK = 50, PER_STEP = 8 };

pe_status pe_i_mixture_create(size_t count, size_t width, pe_i_isa isa, pe_i_mixture *mixture) {
    const size_t padded = pe_i_whole_blocks(count);
    *mixture = (pe_i_mixture){.width = width,
                              .probes = PE_NEW_ZEROED(pe_i_probe, count),
                              .masses = PE_NEW(double, count),
                              .typical = PE_NEW(double, width),
                              .kernel = PE_I_PICK(pe_i_regret_kernel, isa),
                              .order = PE_NEW(pe_i_keyed, 2 * count),
                              .balls = PE_NEW_ZEROED(double, padded *(width + 1)),
                              .bounds = PE_NEW(double, padded)};
    if (mixture->probes == NULL || mixture->masses == NULL || mixture->typical == NULL ||
        mixture->order == NULL || mixture->balls == NULL || mixture->bounds == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    mixture->count = count;
    return PE_OK;
}

void pe_i_mixture_release(pe_i_mixture *mixture) {
    for (size_t i = 0; i < mixture->count; i++) {
        pe_i_probe_release(&mixture->probes[i]);
    }
    pe_i_free(mixture->probes);
    pe_i_free(mixture->masses);
    pe_i_free(mixture->typical);
    pe_i_free(mixture->order);
    pe_i_free(mixture->balls);
    pe_i_free(mixture->bounds);
}

void pe_i_mixture_arrange(pe_i_mixture *mixture) {
    const size_t width = mixture->width;
    for (size_t i = 0; i < mixture->count; i++) {
        mixture->order[i] =
            pe_i_key((float)(-mixture->masses[i] * mixture->probes[i].region.radius), i);
    }
    pe_i_sort_keyed(mixture->order, mixture->count, mixture->order + mixture->count);
    for (size_t place = 0; place < mixture->count; place++) {
        const size_t i = pe_i_keyed_index(mixture->order[place]);
        const pe_i_region *region = &mixture->probes[i].region;
        double *lane = mixture->balls + pe_i_lane(place, width + 1);
        for (size_t j = 0; j < width; j++) {
            lane[j * PE_I_BLOCK] = mixture->masses[i] * region->centre[j];
        }
        lane[width * PE_I_BLOCK] = mixture->masses[i] * region->radius;
    }
}

static void close_lp(pe_i_probe *probe) {
    if (probe->region.vertex_count == 0) {
        pe_i_probe_release(probe);
    }
}

void pe_i_mixture_rest(pe_i_mixture *mixture) {
    for (size_t i = 0; i < mixture->count; i++) {
        close_lp(&mixture->probes[i]);
    }
}

void pe_i_mixture_leave(pe_i_mixture *mixture, size_t region) {
    if (region >= MAX_OPEN_LPS) {
        close_lp(&mixture->probes[region]);
    }
}

/* How fast a function changes within the plane of the simplex. */
static double slope_of(const double *lead, size_t width) {
    double mean = 0;
    double square = 0;
    for (size_t j = 0; j < width; j++) {
        mean += lead[j];
    }
    mean /= width;
    for (size_t j = 0; j < width; j++) {
        square += (lead[j] - mean) * (lead[j] - mean);
    }
    return sqrt(square);
}

/* An LP's duals mix its walls into a function that is nowhere negative in the region. */
static void ceiling_from_duals(const pe_i_region *region, const double *duals, double *ceiling) {
    memset(ceiling, 0, region->dimension * sizeof *ceiling);
    for (size_t i = 0; i < region->wall_count; i++) {
        if (duals[i] > 0) {
            pe_i_add_scaled(ceiling, duals[i], region->walls + i * region->dimension,
                            region->dimension);
        }
    }
}

/* Adds one region's share of the regret. */
static pe_status add_region(pe_i_mixture *mixture, size_t i, const double *lead,
                            pe_i_verdict *out) {
    const pe_i_region *region = &mixture->probes[i].region;
    pe_i_optimum optimum = {0};
    PE_TRY(pe_i_probe_maximise(&mixture->probes[i], lead, &optimum));
    if (optimum.value > 0) {
        out->regret += mixture->masses[i] * optimum.value;
        pe_i_add_scaled(out->witness, mixture->masses[i], optimum.point, mixture->width);
    }
    if (optimum.duals != NULL && mixture->count == 1) {
        ceiling_from_duals(region, optimum.duals, out->ceiling);
    }
    out->work += optimum.duals != NULL
                     ? LP_WORK
                     : CALL_WORK + region->vertex_count * mixture->width / PER_STEP;
    pe_i_mixture_leave(mixture, i);
    return PE_OK;
}

pe_status pe_i_mixture_compare(pe_i_mixture *mixture, double *lead, double floor,
                               pe_i_verdict *out) {
    const size_t width = mixture->width;
    lead[width] = slope_of(lead, width);
    double doubt =
        mixture->kernel->dots(mixture->balls, mixture->count, width + 1, lead, mixture->bounds);
    out->work += CALL_WORK + mixture->count * width / PER_STEP;
    out->regret = 0;
    memset(out->witness, 0, width * sizeof *out->witness);
    size_t place = 0;
    for (; place < mixture->count && out->regret + doubt >= floor; place++) {
        if (mixture->bounds[place] > 0) {
            doubt -= mixture->bounds[place];
            PE_TRY(add_region(mixture, pe_i_keyed_index(mixture->order[place]), lead, out));
        }
    }
    out->exact = place == mixture->count;
    out->regret += out->exact ? 0 : doubt;
    const bool has_duals = mixture->count == 1 && mixture->probes[0].region.vertex_count == 0 &&
                           out->exact && mixture->bounds[0] > 0;
    /* Otherwise: another lead gains no more than its largest excess over this one. */
    for (size_t j = 0; j < width && !has_duals; j++) {
        out->ceiling[j] = out->regret - lead[j];
    }
    return PE_OK;
}
