/* The analysis handle, for the files that implement its calls. */
#ifndef PE_ANALYSIS_ANALYSIS_H
#define PE_ANALYSIS_ANALYSIS_H

#include <polyelicit/analysis.h>

#include "analysis/exact.h"
#include "analysis/places.h"

struct pe_analysis {
    pe_partition *partition;
    pe_i_shelf rows; /* only its groups, and which rows were available */
    pe_i_draws draws;
    pe_i_exact exact;
    pe_i_places places;
};

#endif
