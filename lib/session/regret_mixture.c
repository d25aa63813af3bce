#include "session/regret_mixture.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/vector.h"

#include <math.h>

enum { MAX_OPEN_LPS = 256, TILTS = 32, SLOTS_PER_REGION = 12, MAX_PEAKS = 1 << 22 };

pe_status pe_i_mixture_create(size_t count, size_t width, pe_i_isa isa, pe_i_mixture *mixture) {
    const size_t padded = pe_i_whole_blocks(count);
    const size_t slots = pe_i_min(SLOTS_PER_REGION * count, 1 + MAX_PEAKS / count);
    *mixture = (pe_i_mixture){.width = width,
                              .probes = PE_NEW_ZEROED(pe_i_probe, count),
                              .masses = PE_NEW(double, count),
                              .typical = PE_NEW(double, width),
                              .kernel = PE_I_PICK(pe_i_regret_kernel, isa),
                              .order = PE_NEW(pe_i_keyed, 2 * count),
                              .balls = PE_NEW_ZEROED(double, (padded * (width + 1))),
                              .bounds = PE_NEW(double, padded),
                              .tilts = PE_NEW(double, count == 1 ? TILTS * width : 0),
                              .slot_count = slots,
                              .slot_leads = PE_NEW_ZEROED(uint64_t, slots),
                              .peaks = PE_NEW(uint16_t, slots * count)};
    if (mixture->probes == NULL || mixture->masses == NULL || mixture->typical == NULL ||
        mixture->order == NULL || mixture->balls == NULL || mixture->bounds == NULL ||
        mixture->tilts == NULL || mixture->slot_leads == NULL || mixture->peaks == NULL) {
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
    pe_i_free(mixture->tilts);
    pe_i_free(mixture->slot_leads);
    pe_i_free(mixture->peaks);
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
    mixture->tilt_count = mixture->last_tilt = 0;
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

static void keep_tilt(pe_i_mixture *mixture, const pe_i_region *region, const double *duals) {
    mixture->last_tilt = mixture->tilt_count++ % TILTS;
    double *tilt = mixture->tilts + mixture->last_tilt * mixture->width;
    memset(tilt, 0, mixture->width * sizeof *tilt);
    for (size_t i = 0; i < region->wall_count; i++) {
        if (duals[i] > 0) {
            pe_i_add_scaled(tilt, duals[i], region->walls + i * mixture->width, mixture->width);
        }
    }
}

/* Within the region no lead is above the largest entry of lead + tilt. The tilt that served last is
 * tried first. */
static bool is_tilted_below(pe_i_mixture *mixture, const double *lead, double floor) {
    const size_t count = pe_i_min(mixture->tilt_count, TILTS);
    for (size_t k = 0, at = mixture->last_tilt; k < count && floor > 0;
         k++, at = at == 0 ? count - 1 : at - 1) {
        const double *tilt = mixture->tilts + at * mixture->width;
        size_t j = 0;
        while (j < mixture->width && lead[j] + tilt[j] < floor) {
            j++;
        }
        if (j == mixture->width) {
            mixture->last_tilt = at;
            return true;
        }
    }
    return false;
}

/* The most that the regret can be, or -INFINITY if a tilt settles it. Sets each region's bound. */
static double bound(pe_i_mixture *mixture, double *lead, double floor) {
    if (is_tilted_below(mixture, lead, floor)) {
        return -INFINITY;
    }
    lead[mixture->width] = slope_of(lead, mixture->width);
    return mixture->kernel->dots(mixture->balls, mixture->count, mixture->width + 1, lead,
                                 mixture->bounds);
}

pe_status pe_i_mixture_may_reach(pe_i_mixture *mixture, double *lead, double floor, bool *may) {
    *may = bound(mixture, lead, floor) >= floor;
    const bool cheap = mixture->count == 1 && mixture->probes->region.vertex_count > 0;
    return *may && cheap ? pe_i_probe_exceeds(mixture->probes, lead, floor - PE_I_REGRET_TIE, may)
                         : PE_OK;
}

static uint16_t *peaks_of(pe_i_mixture *mixture, const double *lead) {
    pe_i_random hash = {0};
    for (size_t j = 0; j < mixture->width; j++) {
        uint64_t bits = 0;
        memcpy(&bits, &lead[j], sizeof bits);
        hash.state = pe_i_random_next(&hash) ^ bits;
    }
    const uint64_t key = pe_i_random_next(&hash);
    const size_t slot = key % mixture->slot_count;
    uint16_t *peaks = mixture->peaks + slot * mixture->count;
    if (mixture->slot_leads[slot] != key || mixture->count == 1) {
        mixture->slot_leads[slot] = key;
        memset(peaks, 0, mixture->count * sizeof *peaks);
    }
    return peaks;
}

static pe_status find_peak(pe_i_mixture *mixture, size_t i, const double *lead, uint16_t *peak,
                           pe_i_optimum *out) {
    const pe_i_region *region = &mixture->probes[i].region;
    if (*peak > 0) {
        out->point = region->vertices + (*peak - 1) * mixture->width;
        out->value = pe_i_dot(lead, out->point, mixture->width);
        return PE_OK;
    }
    PE_TRY(pe_i_probe_maximise(&mixture->probes[i], lead, out));
    if (out->duals == NULL && region->vertex_count <= UINT16_MAX) {
        *peak = 1 + (uint32_t)(out->point - region->vertices) / (uint32_t)mixture->width;
    }
    if (out->duals != NULL && mixture->count == 1) {
        keep_tilt(mixture, region, out->duals);
    }
    return PE_OK;
}

/* Adds the vertices at which the lead peaks above 0. */
static void add_peaks(const pe_i_mixture *mixture, const uint16_t *peaks, double *witness) {
    for (size_t place = 0; place < mixture->count; place++) {
        const size_t i = pe_i_keyed_index(mixture->order[place]);
        if (mixture->bounds[place] > 0 && peaks[i] > 0) {
            const double *vertex =
                mixture->probes[i].region.vertices + (peaks[i] - 1) * mixture->width;
            pe_i_add_scaled(witness, mixture->masses[i], vertex, mixture->width);
        }
    }
}

/* Most leads fall short, so vertices join the witness only at the end. An LP's point cannot wait.
 */
pe_status pe_i_mixture_regret(pe_i_mixture *mixture, double *lead, double floor, double *regret,
                              double *witness) {
    double doubt = bound(mixture, lead, floor);
    *regret = -INFINITY;
    if (doubt < floor) {
        return PE_OK;
    }
    uint16_t *peaks = peaks_of(mixture, lead);
    double known = 0;
    size_t place = 0;
    memset(witness, 0, mixture->width * sizeof *witness);
    for (; place < mixture->count && known + doubt >= floor; place++) {
        if (mixture->bounds[place] > 0) {
            const size_t i = pe_i_keyed_index(mixture->order[place]);
            pe_i_optimum peak = {0};
            PE_TRY(find_peak(mixture, i, lead, &peaks[i], &peak));
            const double mass = peak.value > 0 ? mixture->masses[i] : 0;
            doubt -= mixture->bounds[place];
            mixture->bounds[place] = mass * peak.value;
            known += mixture->bounds[place];
            if (peaks[i] == 0) {
                pe_i_add_scaled(witness, mass, peak.point, mixture->width);
            }
            pe_i_mixture_leave(mixture, i);
        }
    }
    if (place == mixture->count && known >= floor) {
        add_peaks(mixture, peaks, witness);
        *regret = known;
    }
    return PE_OK;
}
