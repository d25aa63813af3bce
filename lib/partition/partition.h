/* Everything that the sessions on one table share. */
#ifndef PE_PARTITION_PARTITION_H
#define PE_PARTITION_PARTITION_H

#include <polyelicit/partition.h>

#include "partition/shelf.h"
#include "partition/typical.h"

struct pe_partition {
    atomic_size_t holders;
    pe_options options;
    pe_i_space space;
    pe_i_groups groups;
    pe_i_shelf *shelf; /* every row */
    pe_i_typical typical;
};

/* Each hold ends with pe_partition_free(). */
pe_partition *pe_i_partition_hold(pe_partition *partition);

#endif
