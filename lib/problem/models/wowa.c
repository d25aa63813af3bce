/* Concave WOWA, with the weights interpolated linearly. Each criterion is as wide as its known
 * importance. Laid out from the worst utility to the best, the row is cut into as many equal slices
 * as there are criteria, and feature k is the mean over the k + 1 worst slices. */
#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "problem/space.h"

typedef struct band {
    double utility, width;
} band;

/* The detail is each criterion's width, in slices. */
static pe_status fit(pe_i_space *space) {
    double *widths = space->detail = PE_NEW(double, space->criteria);
    if (widths == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t j = 0; j < space->criteria; j++) {
        widths[j] = space->settings[j].importance;
    }
    pe_i_rescale(widths, space->criteria, widths);
    double total = 0;
    for (size_t j = 0; j < space->criteria; j++) {
        total += widths[j];
    }
    for (size_t j = 0; j < space->criteria; j++) {
        widths[j] *= (double)space->criteria / total;
    }
    return PE_OK;
}

static void lay_out(const pe_i_space *space, const double *utilities, band *bands) {
    const double *widths = space->detail;
    for (size_t j = 0; j < space->criteria; j++) {
        size_t at = j;
        for (; at > 0 && bands[at - 1].utility > utilities[j]; at--) {
            bands[at] = bands[at - 1];
        }
        bands[at] = (band){utilities[j], widths[j]};
    }
}

static void means_of_the_worst_slices(const pe_i_space *space, double *utilities) {
    band bands[PE_MAX_CRITERIA];
    lay_out(space, utilities, bands);
    double start = 0; /* of band `at` */
    double area = 0;  /* before it */
    for (size_t k = 0, at = 0; k < space->criteria; k++) {
        const double cut = (double)(k + 1);
        for (; at + 1 < space->criteria && start + bands[at].width < cut; at++) {
            area += bands[at].utility * bands[at].width;
            start += bands[at].width;
        }
        utilities[k] = (area + bands[at].utility * (cut - start)) / cut;
    }
}

const pe_i_model PE_I_VARIANT(pe_i_wowa) = {
    .name = "WOWA",
    .max_criteria = PE_MAX_CRITERIA,
    .compares_criteria = true,
    .fit = fit,
    .coordinates = means_of_the_worst_slices,
    .weight_map = pe_i_concave_weight_map,
};
