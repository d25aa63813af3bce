/* The public calls that read a partition's cells. */
#include "partition/partition.h"

#include "base/error.h"
#include "base/vector.h"
#include "geometry/probe.h"
#include "partition/cells.h"

#include <string.h>

static pe_status cells_of(const pe_partition *partition, const pe_i_cells **out) {
    return pe_i_shelf_cells(partition->shelf, (pe_i_progress){0}, out);
}

static pe_status check_row(const pe_partition *partition, size_t row) {
    return pe_i_check_index("row", row, partition->space.table->rows);
}

static pe_status cell_of(const pe_partition *partition, size_t row, const pe_i_cell **out) {
    const pe_i_cells *cells = NULL;
    PE_TRY(check_row(partition, row));
    PE_TRY(cells_of(partition, &cells));
    *out = pe_i_cells_find(cells, partition->groups.group_of[row]);
    if (*out == NULL) {
        return PE_FAIL(PE_ERR_EMPTY_REGION, "row %zu has no cell: its prior is 0", row);
    }
    return PE_OK;
}

pe_status pe_partition_prior(const pe_partition *partition, double *out, size_t capacity) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    const size_t rows = partition->space.table->rows;
    const pe_i_cells *cells = NULL;
    PE_TRY(pe_i_check_capacity(capacity, rows));
    PE_TRY(cells_of(partition, &cells));
    memset(out, 0, rows * sizeof *out);
    for (size_t i = 0; i < cells->count; i++) {
        pe_i_shelf_share(partition->shelf, cells->cells[i].group, cells->cells[i].prior, out);
    }
    return PE_OK;
}

pe_status pe_partition_prior_error(const pe_partition *partition, double *out) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    const pe_i_cells *cells = NULL;
    PE_TRY(cells_of(partition, &cells));
    *out = cells->error;
    return PE_OK;
}

pe_status pe_partition_centroid(const pe_partition *partition, size_t row, double *out,
                                size_t capacity) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    const pe_i_cell *cell = NULL;
    PE_TRY(pe_i_check_capacity(capacity, partition->space.criteria));
    PE_TRY(cell_of(partition, row, &cell));
    pe_i_space_weights(&partition->space, cell->centroid, out);
    return PE_OK;
}

static pe_status vertices_of(const pe_partition *partition, size_t row, pe_i_region *out) {
    const pe_i_cells *cells = NULL;
    PE_TRY(check_row(partition, row));
    PE_TRY(cells_of(partition, &cells));
    if (cells->error > 0) {
        return PE_FAIL(PE_ERR_UNSUPPORTED,
                       "the cells are sampled, so they have no vertices; exact "
                       "ones need a weighted sum or OWA, within `exact_budget`");
    }
    const pe_i_cell *cell = pe_i_cells_find(cells, partition->groups.group_of[row]);
    if (cell != NULL && cell->region.vertex_count == 0) {
        return PE_FAIL(PE_ERR_UNSUPPORTED,
                       "the vertices of row %zu were not kept; raise `max_vertices`", row);
    }
    *out = cell == NULL ? (pe_i_region){0} : cell->region;
    return PE_OK;
}

pe_status pe_partition_vertices(const pe_partition *partition, size_t row, double *out,
                                size_t capacity, size_t *count) {
    PE_REQUIRE(partition);
    PE_REQUIRE(count);
    const size_t criteria = partition->space.criteria;
    pe_i_region region = {0};
    PE_TRY(vertices_of(partition, row, &region));
    if (out != NULL) {
        PE_TRY(pe_i_check_capacity(capacity, region.vertex_count * criteria));
        for (size_t v = 0; v < region.vertex_count; v++) {
            pe_i_space_weights(&partition->space, region.vertices + v * region.dimension,
                               out + v * criteria);
        }
    }
    *count = region.vertex_count;
    return PE_OK;
}

pe_status pe_partition_max_regret(const pe_partition *partition, size_t row, size_t rival,
                                  size_t cell, double *out) {
    PE_REQUIRE(partition);
    PE_REQUIRE(out);
    const pe_i_space *space = &partition->space;
    const pe_i_cell *owned = NULL;
    PE_TRY(check_row(partition, row));
    PE_TRY(check_row(partition, rival));
    PE_TRY(cell_of(partition, cell, &owned));
    double own[PE_I_MAX_FEATURES];
    double lead[PE_I_MAX_FEATURES];
    pe_i_space_features(space, pe_i_space_row(space, row), own);
    pe_i_space_features(space, pe_i_space_row(space, rival), lead);
    pe_i_subtract(lead, own, space->feature_count, lead);
    pe_i_probe probe = pe_i_probe_of(&owned->region, partition->options.lp_backend, space->isa);
    pe_i_optimum optimum = {0};
    const pe_status status = pe_i_probe_maximise(&probe, lead, &optimum);
    pe_i_probe_release(&probe);
    if (status == PE_OK) {
        *out = optimum.value * space->spread;
    }
    return status;
}
