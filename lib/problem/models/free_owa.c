/* OWA with any weights: a weighted sum of the sorted row. */
#include "base/sort.h"
#include "problem/space.h"

static void worst_first(const pe_i_space *space, double *utilities) {
    pe_i_sort_doubles(utilities, space->criteria);
}

const pe_i_model PE_I_VARIANT(pe_i_free_owa) = {
    .name = "free OWA",
    .max_criteria = PE_MAX_CRITERIA,
    .compares_criteria = true,
    .coordinates = worst_first,
};
