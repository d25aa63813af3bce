/* The weighted sum: features are the utilities themselves. */
#include "problem/model.h"

const pe_i_model PE_I_VARIANT(pe_i_weighted_sum) = {
    .name = "weighted sum",
    .max_criteria = PE_MAX_CRITERIA,
};
