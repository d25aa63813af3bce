/* What is ordinary in a table. Rows far below the rest have no say in it. */
#ifndef PE_PARTITION_TYPICAL_H
#define PE_PARTITION_TYPICAL_H

#include "partition/groups.h"

/* The root mean square gap between two rows' values, over people from the prior. */
pe_status pe_i_typical_gap(const pe_i_space *space, const pe_i_groups *groups, int64_t seed,
                           double *out);

#endif
