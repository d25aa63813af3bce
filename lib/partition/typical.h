/* What is ordinary in a table. Rows far below the rest have no say in it. */
#ifndef PE_PARTITION_TYPICAL_H
#define PE_PARTITION_TYPICAL_H

#include "partition/groups.h"

typedef struct pe_i_typical {
    double gap; /* between two rows' values: the root mean square over people from the prior */
    float low[PE_MAX_CRITERIA], high[PE_MAX_CRITERIA]; /* nine in ten utilities lie between */
} pe_i_typical;

pe_status pe_i_typical_find(const pe_i_space *space, const pe_i_groups *groups, int64_t seed,
                            pe_i_typical *out);

/* How far a row lies outside the usual band of its oddest criterion, in widths of that band. */
float pe_i_oddness(const pe_i_space *space, const pe_i_typical *typical, size_t row);

#endif
