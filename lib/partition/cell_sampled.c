/* Cells from draws of the domain's distribution. A first pass finds each draw's winner. A second
 * makes the same draws again, now that it is known how many each cell can keep. */
#include "partition/cell_builder.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/ball.h"

#include <math.h>
#include <string.h>

enum { MAX_DRAWS = 100 * PE_I_MAX_PEOPLE, MAX_KEPT_DRAWS = 1024, STREAM = 0xce11 };

#define MAX_DRAW_WORK 1e9   /* vector steps */
#define MAX_SEARCH_WORK 1e9 /* cells squared times features, which a regret search may cost */
#define MAX_KEPT_NUMBERS 3e5
#define MAX_LP_WORK 4e6 /* LPs times their size, for the balls and one regret search */
#define LP_OVERHEAD 256

typedef struct tally {
    const pe_i_builder *builder;
    pe_i_people people;
    uint32_t *winners; /* per draw */
    uint32_t *wins;    /* per contender */
    size_t draws, cell_count;
    double work;
} tally;

static pe_status start_tally(const pe_i_builder *builder, size_t max_draws, tally *t) {
    t->builder = builder;
    t->winners = PE_NEW(uint32_t, max_draws + PE_I_MAX_PEOPLE);
    t->wins = PE_NEW_ZEROED(uint32_t, builder->shelf->contender_count);
    if (t->winners == NULL || t->wins == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    return pe_i_people_create(builder->shelf->space, &t->people);
}

static void end_tally(tally *t) {
    pe_i_people_release(&t->people);
    pe_i_free(t->winners);
    pe_i_free(t->wins);
}

static pe_status draw(tally *t, pe_i_random *random) {
    const pe_i_domain *domain = t->builder->domain;
    return domain->draw(domain->source, random, &t->people);
}

static pe_status count_batch(tally *t, pe_i_random *random) {
    uint32_t *winners = t->winners + t->draws;
    size_t work = 0;
    PE_TRY(draw(t, random));
    PE_TRY(pe_i_shelf_winners(t->builder->shelf, &t->people, winners, NULL, &work));
    for (size_t i = 0; i < t->people.count; i++) {
        t->cell_count += t->wins[winners[i]]++ == 0;
    }
    t->draws += t->people.count;
    t->work += work + 2 * t->builder->domain->draw_work * t->people.count / PE_I_BLOCK;
    return PE_OK;
}

/* Chao's lower estimate, from the cells that were hit once and twice, made a little lower. */
static size_t estimate_cell_count(const tally *t) {
    double once = 0;
    double twice = 0;
    for (size_t i = 0; i < t->draws; i++) {
        once += t->wins[t->winners[i]] == 1;
        twice += t->wins[t->winners[i]] == 2;
    }
    return t->cell_count + (size_t)(once * (once - 1) / (twice + 8));
}

pe_status pe_i_guess_cell_count(const pe_i_builder *builder, size_t *out) {
    tally t = {0};
    pe_i_random random = {0};
    pe_status status = start_tally(builder, 0, &t);
    if (status == PE_OK) {
        status = count_batch(&t, &random);
    }
    if (status == PE_OK) {
        *out = pe_i_min(estimate_cell_count(&t), builder->shelf->contender_count);
    }
    end_tally(&t);
    return status;
}

static pe_status count_wins(tally *t, pe_i_random random, pe_i_progress progress) {
    const pe_i_builder *builder = t->builder;
    for (;;) {
        const double search = (double)t->cell_count * t->cell_count * builder->width;
        const double spent = fmax((double)t->draws / MAX_DRAWS, t->work / MAX_DRAW_WORK);
        const double done = fmax(spent / builder->effort, search / MAX_SEARCH_WORK);
        if (done >= 1) {
            return PE_OK;
        }
        PE_TRY(pe_i_progress_report(progress, done));
        PE_TRY(count_batch(t, &random));
    }
}

/* The most draws that one cell may keep. */
static size_t draw_allowance(const tally *t) {
    size_t allowance = MAX_KEPT_DRAWS;
    for (; allowance > 1; allowance /= 2) {
        size_t kept = 0;
        for (size_t i = 0; i < t->builder->shelf->contender_count; i++) {
            kept += pe_i_min(t->wins[i], allowance);
        }
        if (kept * t->builder->width <= MAX_KEPT_NUMBERS) {
            break;
        }
    }
    return allowance;
}

/* The walls of each cell, or 0 if LPs would cost too much. */
static size_t affordable_walls(const tally *t) {
    const pe_i_builder *builder = t->builder;
    const size_t walls = builder->shelf->contender_count + builder->domain->region.wall_count;
    const double programs = t->cell_count * (t->cell_count + 2.0 * builder->width);
    return programs * (walls * builder->width + LP_OVERHEAD) <= MAX_LP_WORK ? walls : 0;
}

/* Adds the cells, and leaves in `wins` each winner's place among them. */
static pe_status add_cells(tally *t, size_t allowance, size_t wall_count, pe_i_draft *drafts) {
    pe_i_cells *cells = t->builder->cells;
    PE_TRY(PE_RESERVE(cells->cells, cells->capacity, t->cell_count)); /* so that drafts last */
    cells->error = 1.0 / t->draws;
    for (uint32_t i = 0; i < t->builder->shelf->contender_count; i++) {
        if (t->wins[i] > 0) {
            pe_i_draft *draft = &drafts[cells->count];
            const double prior = (double)t->wins[i] / t->draws;
            PE_TRY(
                pe_i_add_cell(t->builder, i, pe_i_min(t->wins[i], allowance), wall_count, draft));
            draft->cell->prior = prior;
            draft->cell->draws = draft->points;
            cells->error = fmax(cells->error, sqrt(prior * (1 - prior) / t->draws));
            t->wins[i] = cells->count - 1;
        }
    }
    return PE_OK;
}

static void take_draw(const tally *t, size_t person, size_t allowance, pe_i_cell *cell) {
    const size_t width = t->builder->width;
    double weights[PE_I_MAX_FEATURES];
    pe_i_people_get_exactly(&t->people, person, weights);
    pe_i_add_scaled(cell->centroid, 1 / (cell->prior * t->draws), weights, width);
    if (cell->draw_count < allowance) {
        memcpy(cell->draws + cell->draw_count++ * width, weights, width * sizeof *weights);
    }
}

static pe_status take_draws(tally *t, pe_i_random random, size_t allowance,
                            pe_i_progress progress) {
    for (size_t first = 0; first < t->draws; first += t->people.count) {
        PE_TRY(pe_i_progress_report(progress, (double)first / t->draws));
        PE_TRY(draw(t, &random));
        for (size_t i = 0; i < t->people.count; i++) {
            take_draw(t, i, allowance, &t->builder->cells->cells[t->wins[t->winners[first + i]]]);
        }
    }
    return PE_OK;
}

static void shape_by_draws(const pe_i_draft *draft) {
    pe_i_region *region = &draft->cell->region;
    region->vertices = draft->cell->draws;
    region->vertex_count = draft->cell->draw_count;
    region->radius =
        pe_i_ball_around(region->vertices, region->vertex_count, region->dimension, draft->centre);
}

/* Draws are rounded, so each wall gives way as far as it must to keep the centroid inside. */
static void add_wall(const pe_i_draft *draft, const double *wall) {
    pe_i_region *region = &draft->cell->region;
    const double shortfall = fmax(0, -pe_i_dot(wall, draft->cell->centroid, region->dimension));
    double *copy = draft->walls + region->wall_count++ * region->dimension;
    for (size_t j = 0; j < region->dimension; j++) {
        copy[j] = wall[j] + shortfall;
    }
}

static pe_status shape_by_walls(const pe_i_builder *builder, const pe_i_draft *draft) {
    const pe_i_shelf *shelf = builder->shelf;
    const pe_i_region *domain = &builder->domain->region;
    double own[PE_I_MAX_FEATURES];
    double lead[PE_I_MAX_FEATURES];
    pe_i_contender_features(shelf, draft->cell->contender, own);
    for (uint32_t i = 0; i < shelf->contender_count; i++) {
        if (i != draft->cell->contender) {
            pe_i_contender_features(shelf, i, lead);
            pe_i_subtract(own, lead, builder->width, lead);
            add_wall(draft, lead);
        }
    }
    for (size_t i = 0; i < domain->wall_count; i++) {
        add_wall(draft, domain->walls + i * builder->width);
    }
    pe_i_region *region = &draft->cell->region;
    pe_i_probe probe = pe_i_probe_of(region, pe_i_cell_solver(shelf, shelf->options->lp_backend),
                                     shelf->space->isa);
    const pe_status status = pe_i_ball_around_box(&probe, draft->centre, &region->radius);
    pe_i_probe_release(&probe);
    return status;
}

static pe_status make_cells(tally *t, pe_i_random random, pe_i_draft *drafts,
                            pe_i_progress progress) {
    const bool brief = t->builder->domain->brief;
    const size_t allowance = brief ? 0 : draw_allowance(t);
    const size_t wall_count = brief ? 0 : affordable_walls(t);
    PE_TRY(add_cells(t, allowance, wall_count, drafts));
    PE_TRY(take_draws(t, random, allowance, progress));
    for (size_t i = 0; i < t->cell_count && !brief; i++) {
        if (wall_count > 0) {
            PE_TRY(shape_by_walls(t->builder, &drafts[i]));
        } else {
            shape_by_draws(&drafts[i]);
        }
    }
    return PE_OK;
}

pe_status pe_i_sample_cells(const pe_i_builder *builder, pe_i_progress progress) {
    const pe_i_random random = pe_i_random_stream(builder->shelf->options->seed, STREAM);
    tally t = {0};
    pe_i_draft *drafts = NULL;
    pe_status status = start_tally(builder, MAX_DRAWS, &t);
    if (status == PE_OK) {
        status = count_wins(&t, random, pe_i_progress_part(progress, 0, 0.7));
    }
    if (status == PE_OK) {
        drafts = PE_NEW(pe_i_draft, t.cell_count);
        status = drafts == NULL
                     ? PE_OUT_OF_MEMORY()
                     : make_cells(&t, random, drafts, pe_i_progress_part(progress, 0.7, 1));
    }
    pe_i_free(drafts);
    end_tally(&t);
    return status;
}
