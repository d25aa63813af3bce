#include "analysis/exact.h"

#include "analysis/draws.h"
#include "base/error.h"
#include "base/memory.h"
#include "partition/cell_builder.h"

static pe_status name_contenders(const pe_i_shelf *shelf, pe_i_exact *exact) {
    exact->count = shelf->contender_count;
    exact->groups = pe_i_duplicate(shelf->contenders, exact->count, sizeof *exact->groups);
    return exact->groups == NULL ? PE_OUT_OF_MEMORY() : PE_OK;
}

static pe_status read_cells(const pe_i_shelf *shelf, const pe_i_cells *cells, pe_i_exact *exact) {
    const size_t criteria = shelf->space->criteria;
    PE_TRY(name_contenders(shelf, exact));
    exact->chances = PE_NEW_ZEROED(double, exact->count);
    exact->centres = PE_NEW(double, (exact->count * criteria));
    if (exact->chances == NULL || exact->centres == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (const pe_i_cell *cell = cells->cells; cell < cells->cells + cells->count; cell++) {
        exact->chances[cell->contender] = cell->prior;
        pe_i_space_weights(shelf->space, cell->centroid,
                           exact->centres + cell->contender * criteria);
    }
    return PE_OK;
}

/* Volumes and centroids alone. Asking the shelf would also pay for the cells' shapes, or for
 * sampled cells where exact ones do not fit. */
static pe_status measure_cells(const pe_i_shelf *shelf, pe_i_progress progress, pe_i_exact *exact) {
    pe_i_domain domain = pe_i_domain_of(shelf->space);
    domain.brief = true;
    const pe_i_builder builder = {.shelf = shelf,
                                  .domain = &domain,
                                  .width = shelf->space->feature_count,
                                  .effort = 1,
                                  .cells = PE_NEW_ZEROED(pe_i_cells, 1)};
    pe_status status =
        builder.cells == NULL ? PE_OUT_OF_MEMORY() : pe_i_find_exact_cells(&builder, progress);
    if (status == PE_OK) {
        status = read_cells(shelf, builder.cells, exact);
    }
    pe_i_cells_free(builder.cells);
    return status == PE_ERR_LIMIT || status == PE_ERR_SOLVER ? PE_OK : status;
}

static pe_status from_the_prior(pe_i_shelf *shelf, pe_i_progress progress, pe_i_exact *exact) {
    pthread_mutex_lock(&shelf->cells_lock);
    const pe_i_cells *cells = shelf->cells;
    pthread_mutex_unlock(&shelf->cells_lock);
    if (cells == NULL) {
        return measure_cells(shelf, progress, exact);
    }
    return cells->error == 0 ? read_cells(shelf, cells, exact) : PE_OK;
}

pe_status pe_i_exact_find(pe_session *session, pe_i_progress progress, pe_i_exact *exact) {
    pe_i_shelf *shelf = session->context.shelf;
    if (!pe_i_space_is_flat(shelf->space) || shelf->options->exact_budget == 0) {
        return PE_OK;
    }
    if (pe_i_believes_the_prior(session)) {
        return from_the_prior(shelf, progress, exact);
    }
    bool known = false;
    PE_TRY(pe_i_session_chances(session, &exact->chances, &known));
    return known ? name_contenders(shelf, exact) : PE_OK;
}

void pe_i_exact_release(pe_i_exact *exact) {
    pe_i_free(exact->groups);
    pe_i_free(exact->chances);
    pe_i_free(exact->centres);
}
