/* Concave OWA. Weights that never rise are exactly the mixes of "the mean of the k worst
 * utilities", so those means are the features. */
#include "base/sort.h"
#include "problem/space.h"

static void means_of_the_worst(const pe_i_space *space, double *utilities) {
    pe_i_sort_doubles(utilities, space->criteria);
    double sum = 0;
    for (size_t k = 0; k < space->criteria; k++) {
        sum += utilities[k];
        utilities[k] = sum / (double)(k + 1);
    }
}

const pe_i_model PE_I_VARIANT(pe_i_owa) = {
    .name = "OWA",
    .max_criteria = PE_MAX_CRITERIA,
    .compares_criteria = true,
    .coordinates = means_of_the_worst,
    .weight_map = pe_i_concave_weight_map,
};
