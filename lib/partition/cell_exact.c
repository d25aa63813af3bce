/* Over the frame, each row's value is a plane. The points above all the planes and below a lid form
 * one polytope, and the shadows of its lower facets are the cells. The lid's shadow is the whole
 * region, so the cells' volumes must add up to that one. */
#include "partition/cell_builder.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/ball.h"
#include "geometry/volume.h"

#include <math.h>
#include <string.h>

#define VOLUME_TOLERANCE 1e-8
#define SLIVER 1e-13 /* a smaller share of the volume is rounding error around a flat cell */

typedef struct envelope {
    const pe_i_builder *builder;
    const pe_i_frame *frame;
    size_t row_count; /* the contenders */
    double *features; /* row_count by width */
    double *walls;    /* the rows, the lid, then the frame's own */
    pe_i_polytope polytope;
    double *weights; /* of each vertex */
    double *corners; /* those of one cell */
    size_t corner_capacity, vertices_left;
    uint32_t *neighbours, *seen_by; /* per row */
    double volume;
} envelope;

/* Reads the rows' features, and returns the row that is best at the frame's origin. */
static size_t read_rows(envelope *e) {
    const size_t width = e->builder->width;
    size_t top = 0;
    double top_value = -INFINITY;
    for (uint32_t i = 0; i < e->row_count; i++) {
        pe_i_contender_features(e->builder->shelf, i, e->features + i * width);
        const double value = pe_i_dot(e->features + i * width, e->frame->origin, width);
        top = value > top_value ? i : top;
        top_value = fmax(top_value, value);
    }
    return top;
}

/* Writes each row's lead over the top row, as slopes and then the lead at the origin. Returns a
 * height that no lead reaches. Leads keep their precision however small the region is. */
static double write_planes(envelope *e, size_t top) {
    const pe_i_frame *frame = e->frame;
    const size_t width = e->builder->width;
    double ceiling = 0;
    for (size_t i = 0; i < e->row_count; i++) {
        double lead[PE_MAX_CRITERIA];
        double *plane = e->walls + i * (frame->dimension + 1);
        pe_i_subtract(e->features + i * width, e->features + top * width, width, lead);
        for (size_t k = 0; k < frame->dimension; k++) {
            plane[k] = pe_i_dot(lead, frame->axes + k * width, width);
        }
        plane[frame->dimension] = fmin(0, pe_i_dot(lead, frame->origin, width));
        const double slope = sqrt(pe_i_dot(plane, plane, frame->dimension));
        ceiling = fmax(ceiling, plane[frame->dimension] + frame->radius * slope);
    }
    return 2 * fmax(ceiling, PE_I_SAME);
}

/* The walls as seen from a point above the origin, with that point's height as the unit. */
static void write_walls(envelope *e, size_t top) {
    const pe_i_frame *frame = e->frame;
    const size_t last = frame->dimension;
    const double lid = write_planes(e, top);
    const double height = lid / (2 * frame->radius);
    double *wall = e->walls;
    for (size_t i = 0; i < e->row_count; i++, wall += last + 1) {
        const double clearance = height - wall[last];
        for (size_t k = 0; k < last; k++) {
            wall[k] /= -clearance;
        }
        wall[last] = height / clearance;
    }
    memset(wall, 0, (1 + frame->wall_count) * (last + 1) * sizeof *wall);
    wall[last] = height / (height - lid);
    for (size_t i = 0; i < frame->wall_count; i++) {
        memcpy(wall + (1 + i) * (last + 1), frame->walls + i * last, last * sizeof *wall);
    }
}

/* The rows whose cells touch this one. */
static size_t list_neighbours(envelope *e, const pe_i_facet *facet) {
    const pe_i_polytope *polytope = &e->polytope;
    size_t count = 0;
    e->seen_by[facet->wall] = facet->wall + 1;
    for (size_t i = 0; i < facet->vertex_count; i++) {
        const size_t *first = &polytope->first_tight[facet->vertices[i]];
        for (size_t t = first[0]; t < first[1]; t++) {
            const uint32_t row = polytope->tight[t];
            if (row < e->row_count && e->seen_by[row] != facet->wall + 1) {
                e->seen_by[row] = facet->wall + 1;
                e->neighbours[count++] = row;
            }
        }
    }
    return count;
}

/* The domain's walls that reach a ball, copied to `out` unless it is NULL. */
static size_t walls_near(const pe_i_region *domain, const pe_i_region *ball, double *out) {
    size_t count = 0;
    for (size_t i = 0; i < domain->wall_count; i++) {
        const double *wall = domain->walls + i * domain->dimension;
        double low = 0;
        double high = 0;
        pe_i_region_bounds(ball, wall, &low, &high);
        if (low <= PE_I_SAME && out != NULL) {
            memcpy(out + count * domain->dimension, wall, domain->dimension * sizeof *wall);
        }
        count += low <= PE_I_SAME;
    }
    return count;
}

static pe_status add_shaped_cell(envelope *e, const pe_i_facet *facet, pe_i_draft *draft) {
    const size_t width = e->builder->width;
    const pe_i_region *domain = &e->builder->domain->region;
    PE_TRY(PE_RESERVE(e->corners, e->corner_capacity, facet->vertex_count * width));
    for (size_t i = 0; i < facet->vertex_count; i++) {
        memcpy(e->corners + i * width, e->weights + facet->vertices[i] * width,
               width * sizeof(double));
    }
    double centre[PE_MAX_CRITERIA];
    pe_i_region ball = {.dimension = width, .centre = centre};
    ball.radius = pe_i_ball_around(e->corners, facet->vertex_count, width, centre);
    const size_t neighbours = list_neighbours(e, facet);
    const size_t kept = facet->vertex_count <= e->vertices_left ? facet->vertex_count : 0;
    e->vertices_left -= kept;
    PE_TRY(pe_i_add_cell(e->builder, facet->wall, kept,
                         neighbours + walls_near(domain, &ball, NULL), draft));
    memcpy(draft->centre, centre, width * sizeof *centre);
    memcpy(draft->points, e->corners, kept * width * sizeof(double));
    for (size_t i = 0; i < neighbours; i++) {
        pe_i_subtract(e->features + facet->wall * width, e->features + e->neighbours[i] * width,
                      width, draft->walls + i * width);
    }
    pe_i_region *region = &draft->cell->region;
    region->wall_count = neighbours + walls_near(domain, &ball, draft->walls + neighbours * width);
    region->vertex_count = kept;
    region->vertices = draft->points;
    region->radius = ball.radius;
    return PE_OK;
}

static pe_status take_facet(void *user, const pe_i_facet *facet) {
    envelope *e = user;
    pe_i_draft draft = {0};
    if (facet->wall == e->row_count) {
        e->volume = facet->volume;
        return PE_OK;
    }
    PE_TRY(e->builder->domain->brief ? pe_i_add_cell(e->builder, facet->wall, 0, 0, &draft)
                                     : add_shaped_cell(e, facet, &draft));
    draft.cell->prior = facet->volume;
    pe_i_frame_weights(e->frame, facet->centroid, draft.cell->centroid);
    return PE_OK;
}

/* Turns volumes into probabilities. */
static pe_status normalise(pe_i_cells *cells, double volume) {
    double total = 0;
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++) {
        if (cells->cells[i].prior > SLIVER * volume) {
            total += cells->cells[i].prior;
            cells->cells[kept++] = cells->cells[i];
        } else {
            pe_i_free(cells->cells[i].centroid);
        }
    }
    cells->count = kept;
    if (!(fabs(total - volume) < VOLUME_TOLERANCE * volume)) {
        return PE_FAIL(PE_ERR_SOLVER, "the cells' volumes do not add up to the region's");
    }
    for (size_t i = 0; i < cells->count; i++) {
        cells->cells[i].prior /= total;
    }
    return PE_OK;
}

/* A region of one point is the one cell of the row that is best there. */
static pe_status add_point_cell(const envelope *e, size_t top) {
    const size_t size = e->builder->width * sizeof(double);
    const pe_i_region *domain = &e->builder->domain->region;
    const size_t kept = e->vertices_left > 0;
    pe_i_draft draft = {0};
    PE_TRY(pe_i_add_cell(e->builder, top, kept, domain->wall_count, &draft));
    memcpy(draft.cell->centroid, e->frame->origin, size);
    memcpy(draft.centre, e->frame->origin, size);
    memcpy(draft.points, e->frame->origin, kept * size);
    draft.cell->prior = 1;
    draft.cell->region.wall_count = walls_near(domain, &draft.cell->region, draft.walls);
    draft.cell->region.vertex_count = kept;
    draft.cell->region.vertices = draft.points;
    return PE_OK;
}

static pe_status measure_cells(envelope *e, size_t budget, pe_i_progress progress) {
    const size_t width = e->builder->width;
    e->weights = PE_NEW(double, (e->polytope.vertex_count * width));
    e->neighbours = PE_NEW(uint32_t, e->row_count);
    e->seen_by = PE_NEW_ZEROED(uint32_t, e->row_count);
    if (e->weights == NULL || e->neighbours == NULL || e->seen_by == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t v = 0; v < e->polytope.vertex_count; v++) {
        pe_i_frame_weights(e->frame, e->polytope.vertices + v * e->polytope.dimension,
                           e->weights + v * width);
    }
    PE_TRY(pe_i_measure_facets(&e->polytope, e->row_count + 1, budget, progress, take_facet, e));
    return normalise(e->builder->cells, e->volume);
}

static pe_status divide(envelope *e, pe_i_hull_budget budget, pe_i_progress progress) {
    const size_t count = e->row_count;
    const size_t dimension = e->frame->dimension + 1;
    e->features = PE_NEW(double, count * e->builder->width);
    e->walls = PE_NEW(double, (count + 1 + e->frame->wall_count) * dimension);
    if (e->features == NULL || e->walls == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const size_t top = read_rows(e);
    if (e->frame->dimension == 0) {
        return add_point_cell(e, top);
    }
    write_walls(e, top);
    PE_TRY(pe_i_hull_build(e->walls, e->row_count + 1 + e->frame->wall_count, dimension, budget,
                           &e->polytope));
    return measure_cells(e, budget.vertices, pe_i_progress_part(progress, 0.5, 1));
}

static void release(envelope *e) {
    pe_i_free(e->features);
    pe_i_free(e->walls);
    pe_i_polytope_release(&e->polytope);
    pe_i_free(e->weights);
    pe_i_free(e->corners);
    pe_i_free(e->neighbours);
    pe_i_free(e->seen_by);
}

pe_status pe_i_find_exact_cells(const pe_i_builder *builder, pe_i_progress progress) {
    const pe_i_shelf *shelf = builder->shelf;
    const pe_i_domain *domain = builder->domain;
    const size_t dimension = domain->frame == NULL ? builder->width : domain->frame->dimension + 1;
    pe_i_hull_budget budget = {.vertices = builder->effort * shelf->options->exact_budget,
                               .progress = pe_i_progress_part(progress, 0, 0.5)};
    if (pe_i_hull_may_fit(shelf->contender_count, dimension, budget)) {
        PE_TRY(pe_i_guess_cell_count(builder, &budget.expected_walls));
    }
    if (!pe_i_hull_may_fit(shelf->contender_count, dimension, budget)) {
        return PE_FAIL(PE_ERR_LIMIT, "exact cells would not fit `exact_budget`");
    }
    pe_i_frame simplex = {0};
    if (domain->frame == NULL) {
        PE_TRY(pe_i_frame_build(&domain->region, &simplex));
    }
    envelope e = {.builder = builder,
                  .frame = domain->frame == NULL ? &simplex : domain->frame,
                  .row_count = shelf->contender_count,
                  .vertices_left = shelf->options->max_vertices};
    const pe_status status = divide(&e, budget, progress);
    release(&e);
    pe_i_frame_release(&simplex);
    return status;
}
