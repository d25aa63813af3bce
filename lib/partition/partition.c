#include "partition/partition.h"

#include "base/error.h"
#include "base/memory.h"

static pe_status build(const pe_problem *problem, pe_i_progress whole, pe_partition *partition) {
    const pe_options *options = &partition->options;
    const pe_i_space *space = &partition->space;
    const bool with_cells = options->method == PE_I_METHOD_POLYHEDRAL;
    const double before_cells = with_cells ? 0.25 : 1;
    PE_TRY(pe_i_space_build(problem, options, &partition->space));
    PE_TRY(pe_i_groups_build(space, pe_i_progress_part(whole, 0, before_cells / 2),
                             &partition->groups));
    PE_TRY(pe_i_typical_find(space, &partition->groups, options->seed, &partition->typical));
    PE_TRY(pe_i_shelf_create(space, &partition->groups, options, NULL,
                             pe_i_progress_part(whole, before_cells / 2, before_cells),
                             &partition->shelf));
    if (with_cells) {
        const pe_i_cells *cells = NULL;
        PE_TRY(
            pe_i_shelf_cells(partition->shelf, pe_i_progress_part(whole, before_cells, 1), &cells));
    }
    return pe_i_progress_report(whole, 1);
}

pe_status pe_partition_build(const pe_problem *problem, const pe_options *options,
                             pe_partition **out) {
    PE_REQUIRE(problem);
    PE_REQUIRE(out);
    pe_partition *partition = PE_NEW_ZEROED(pe_partition, 1);
    if (partition == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    atomic_init(&partition->holders, 1);
    partition->options = pe_i_options_copy(options);
    const pe_status status = build(problem, pe_i_progress_of(options), partition);
    if (status != PE_OK) {
        pe_partition_free(partition);
        return status;
    }
    *out = partition;
    return PE_OK;
}

pe_partition *pe_i_partition_hold(pe_partition *partition) {
    atomic_fetch_add(&partition->holders, 1);
    return partition;
}

void pe_partition_free(pe_partition *partition) {
    if (partition != NULL && atomic_fetch_sub(&partition->holders, 1) == 1) {
        pe_i_shelf_free(partition->shelf);
        pe_i_groups_release(&partition->groups);
        pe_i_space_release(&partition->space);
        pe_i_free(partition);
    }
}

size_t pe_partition_rows(const pe_partition *partition) {
    return partition == NULL ? 0 : partition->space.table->rows;
}

size_t pe_partition_criteria(const pe_partition *partition) {
    return partition == NULL ? 0 : partition->space.criteria;
}

pe_status pe_partition_representative(const pe_partition *partition, size_t row, size_t *out) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    PE_TRY(pe_i_check_index("row", row, pe_partition_rows(partition)));
    *out = partition->groups.first_row[partition->groups.group_of[row]];
    return PE_OK;
}
