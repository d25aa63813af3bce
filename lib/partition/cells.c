#include "partition/cells.h"

#include "base/error.h"
#include "base/memory.h"
#include "partition/cell_builder.h"

#include <stdlib.h>

#define BRIEF_EFFORT 0.15

static pe_status draw_prior(const void *space, pe_i_random *random, pe_i_people *people) {
    return pe_i_people_draw(space, random, people);
}

pe_i_domain pe_i_domain_of(const pe_i_space *space) {
    const pe_i_frame *frame = &space->frame;
    pe_i_domain domain = {.region = space->region,
                          .uniform = pe_i_space_is_flat(space),
                          .frame = pe_i_space_is_constrained(space) ? frame : NULL,
                          .draw = draw_prior,
                          .source = space,
                          .draw_work = 20.0 * space->feature_count + pe_i_walk_work(frame)};
    domain.region.dimension = space->feature_count;
    return domain;
}

pe_status pe_i_add_cell(const pe_i_builder *builder, uint32_t contender, size_t point_count,
                        size_t wall_count, pe_i_draft *out) {
    pe_i_cells *cells = builder->cells;
    const size_t width = builder->width;
    PE_TRY(PE_RESERVE(cells->cells, cells->capacity, cells->count + 1));
    double *block = PE_NEW_ZEROED(double, (2 + point_count + wall_count) * width);
    if (block == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *out = (pe_i_draft){.cell = &cells->cells[cells->count++],
                        .centre = block + width,
                        .points = block + 2 * width,
                        .walls = block + (2 + point_count) * width};
    *out->cell =
        (pe_i_cell){.contender = contender,
                    .group = builder->shelf->contenders[contender],
                    .centroid = block,
                    .region = {.dimension = width, .walls = out->walls, .centre = out->centre}};
    return PE_OK;
}

static void drop_cells(pe_i_cells *cells) {
    while (cells->count > 0) {
        pe_i_free(cells->cells[--cells->count].centroid);
    }
}

static int by_group(const void *left, const void *right) {
    const pe_i_cell *a = left;
    const pe_i_cell *b = right;
    return (a->group > b->group) - (a->group < b->group);
}

static pe_status find_cells(const pe_i_builder *builder, pe_i_progress progress) {
    pe_status status = PE_ERR_LIMIT;
    if (builder->domain->uniform && builder->shelf->options->exact_budget > 0) {
        status = pe_i_find_exact_cells(builder, pe_i_progress_part(progress, 0, 0.7));
    }
    if (status == PE_ERR_LIMIT || status == PE_ERR_SOLVER) {
        drop_cells(builder->cells);
        status = pe_i_sample_cells(builder, pe_i_progress_part(progress, 0.7, 1));
    }
    PE_TRY(status);
    qsort(builder->cells->cells, builder->cells->count, sizeof(pe_i_cell), by_group);
    return pe_i_progress_report(progress, 1);
}

pe_status pe_i_cells_within(const pe_i_shelf *shelf, const pe_i_domain *domain,
                            pe_i_progress progress, pe_i_cells **out) {
    const pe_i_builder builder = {.shelf = shelf,
                                  .domain = domain,
                                  .width = shelf->space->feature_count,
                                  .effort = domain->brief ? BRIEF_EFFORT : 1,
                                  .cells = PE_NEW_ZEROED(pe_i_cells, 1)};
    const pe_status status =
        builder.cells == NULL ? PE_OUT_OF_MEMORY() : find_cells(&builder, progress);
    if (status != PE_OK) {
        pe_i_cells_free(builder.cells);
        return status;
    }
    *out = builder.cells;
    return PE_OK;
}

pe_status pe_i_cells_build(const pe_i_shelf *shelf, pe_i_progress progress, pe_i_cells **out) {
    const pe_i_domain domain = pe_i_domain_of(shelf->space);
    return pe_i_cells_within(shelf, &domain, progress, out);
}

void pe_i_cells_free(pe_i_cells *cells) {
    if (cells != NULL) {
        drop_cells(cells);
        pe_i_free(cells->cells);
        pe_i_free(cells);
    }
}

const pe_i_cell *pe_i_cells_find(const pe_i_cells *cells, uint32_t group) {
    const pe_i_cell key = {.group = group};
    return bsearch(&key, cells->cells, cells->count, sizeof key, by_group);
}
