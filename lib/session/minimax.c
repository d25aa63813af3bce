/* Minimax regret, the paper's deterministic baseline: every answer is true, and cuts the region of
 * weights for good.
 *
 * A layered model's region reaches to tastes that nobody has, such as a curve of one step, and
 * under those nearly every row has the greatest regret there is. So its regrets are taken over
 * plausible people within the region, who stand in for the vertices. */
#include "session/minimax.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/ball.h"
#include "geometry/hull.h"

#include <math.h>

enum {
    MAX_VERTICES = 2000, /* a larger hull after each answer costs more than it saves */
    MAX_STAND_INS = 256
};

static const pe_i_shelf *shelf_of(const pe_i_remains *self) {
    return self->regret.context->shelf;
}

static pe_i_probe *set_probe(pe_i_remains *self, const pe_i_region *region) {
    pe_i_probe *probe = self->regret.mixture.probes;
    pe_i_probe_release(probe);
    *probe = pe_i_probe_of(region, pe_i_regret_solver(&self->regret), shelf_of(self)->space->isa);
    return probe;
}

static void forget(pe_i_remains *self) {
    pe_i_regret_forget(&self->regret);
    pe_i_frame_release(&self->frame);
    pe_i_cells_free(self->cells);
    self->cells = NULL;
}

/* The region's shape */

static pe_status make_room(pe_i_remains *self, size_t vertex_count, pe_i_region *shaped) {
    pe_i_free(self->vertices);
    shaped->vertices = self->vertices = PE_NEW(double, vertex_count * shaped->dimension);
    shaped->vertex_count = self->vertices == NULL ? 0 : vertex_count;
    return self->vertices == NULL ? PE_OUT_OF_MEMORY() : PE_OK;
}

static void surround(pe_i_remains *self, pe_i_region *shaped) {
    const size_t width = shaped->dimension;
    shaped->radius = pe_i_ball_around(self->vertices, shaped->vertex_count, width, self->centre);
    memcpy(self->regret.mixture.typical, self->centre, width * sizeof(double));
}

static pe_status read_vertices(pe_i_remains *self, const pe_i_polytope *polytope,
                               pe_i_region *shaped) {
    PE_TRY(make_room(self, polytope->vertex_count, shaped));
    for (size_t v = 0; v < polytope->vertex_count; v++) {
        pe_i_frame_weights(&self->frame, polytope->vertices + v * polytope->dimension,
                           self->vertices + v * shaped->dimension);
    }
    surround(self, shaped);
    return PE_OK;
}

static pe_status read_people(pe_i_remains *self, const pe_i_people *people, pe_i_region *shaped) {
    uint32_t picks[MAX_STAND_INS];
    size_t count = 1;
    pe_i_people_pick(people, 0.5, MAX_STAND_INS, picks);
    for (size_t i = 1; i < MAX_STAND_INS; i++) {
        picks[count] = picks[i];
        count += picks[i] != picks[count - 1];
    }
    PE_TRY(make_room(self, count, shaped));
    for (size_t v = 0; v < count; v++) {
        pe_i_people_get_exactly(people, picks[v], self->vertices + v * shaped->dimension);
    }
    surround(self, shaped);
    return PE_OK;
}

static pe_status shape_by_people(pe_i_remains *self, pe_i_region *shaped) {
    pe_i_people people = {0};
    pe_status status = pe_i_remains_people(self, &people);
    if (status == PE_OK) {
        status = read_people(self, &people, shaped);
    }
    pe_i_people_release(&people);
    return status;
}

static pe_status shape_by_vertices(pe_i_remains *self, pe_i_region *shaped) {
    const pe_i_hull_budget budget = {
        .vertices = pe_i_min(MAX_VERTICES, shelf_of(self)->options->max_vertices),
        .expected_walls = shaped->dimension};
    if (!pe_i_hull_may_fit(shaped->wall_count, shaped->dimension - 1, budget)) {
        return PE_ERR_LIMIT;
    }
    PE_TRY(pe_i_remains_frame(self));
    const pe_i_frame *frame = &self->frame;
    pe_i_polytope polytope = {0};
    pe_status status =
        pe_i_hull_build(frame->walls, frame->wall_count, frame->dimension, budget, &polytope);
    if (status == PE_OK) {
        status = read_vertices(self, &polytope, shaped);
    }
    pe_i_polytope_release(&polytope);
    return status;
}

/* The LPs' duals prune better than a ball would, so the simplex's own does. */
static pe_status shape_by_walls(pe_i_remains *self, pe_i_region *shaped) {
    const size_t width = shaped->dimension;
    pe_i_optimum any = {0};
    for (size_t j = 0; j < width; j++) {
        self->centre[j] = 1.0 / width;
    }
    shaped->radius = 1;
    PE_TRY(pe_i_probe_maximise(set_probe(self, &self->region), self->centre, &any));
    memcpy(self->regret.mixture.typical, any.point, width * sizeof(double));
    return PE_OK;
}

static pe_status prepare(void *state) {
    pe_i_remains *self = state;
    pe_i_region shaped = self->region;
    shaped.centre = self->centre;
    pe_status status =
        self->crowd != NULL ? shape_by_people(self, &shaped) : shape_by_vertices(self, &shaped);
    if (status == PE_ERR_LIMIT || status == PE_ERR_SOLVER) {
        status = shape_by_walls(self, &shaped);
    }
    set_probe(self, &shaped);
    return status;
}

/* Answers */

/* A flat model solves many LPs for each question, and a layered one two for each answer. */
static size_t most_walls(const pe_i_space *space) {
    const double features = (double)space->feature_count;
    return (size_t)(pe_i_space_is_flat(space) ? 0x1p14 / features : sqrt(0x1p24 / features));
}

static pe_status add_walls(pe_i_remains *self, const double *walls, size_t count) {
    const size_t used = self->region.wall_count * self->region.dimension;
    const size_t added = count * self->region.dimension;
    const size_t most = most_walls(shelf_of(self)->space);
    if (self->region.wall_count + count > most) {
        return PE_FAIL(PE_ERR_LIMIT,
                       "with %zu features the minimax method holds %zu bounds on the weights, from "
                       "constraints and answers together; use the adaptive method",
                       self->region.dimension, most);
    }
    if (count > 0) {
        PE_TRY(PE_RESERVE(self->walls, self->wall_capacity, used + added));
        memcpy(self->walls + used, walls, added * sizeof *walls);
        self->region.walls = self->walls;
        self->region.wall_count += count;
    }
    return PE_OK;
}

/* Keeps the weights under which `winner` is behind `loser` by no more than `allowance`. */
static pe_status cut(pe_i_remains *self, const double *winner, const double *loser,
                     double allowance) {
    double wall[PE_I_MAX_FEATURES];
    double beyond[PE_I_MAX_FEATURES];
    for (size_t j = 0; j < self->region.dimension; j++) {
        wall[j] = winner[j] - loser[j] + allowance;
        beyond[j] = -wall[j];
    }
    pe_i_probe *probe = set_probe(self, &self->region);
    bool loses_some = false;
    bool keeps_some = false;
    PE_TRY(pe_i_probe_exceeds(probe, beyond, PE_I_REGRET_TIE, &loses_some));
    if (!loses_some) {
        return PE_OK;
    }
    PE_TRY(pe_i_probe_exceeds(probe, wall, PE_I_REGRET_TIE, &keeps_some));
    if (!keeps_some) {
        return PE_FAIL(PE_ERR_CONTRADICTION,
                       "no weights agree with this answer as well as the constraints and earlier "
                       "answers; change one of them, or use a method that allows for mistakes");
    }
    return add_walls(self, wall, 1);
}

/* "Equal" says that neither row is ahead by more than the regret that the host tolerates. */
static pe_status learn(void *state, const pe_i_evidence *evidence) {
    pe_i_remains *self = state;
    const double *first = evidence->features;
    const double *second = first + self->region.dimension;
    forget(self);
    if (self->crowd != NULL) {
        PE_TRY(pe_i_adaptive.learn(self->crowd, evidence));
    }
    if (!evidence->equal) {
        return cut(self, first, second, 0);
    }
    const double allowance = fmax(self->regret.context->options.tolerance, PE_I_SAME);
    PE_TRY(cut(self, first, second, allowance));
    return cut(self, second, first, allowance);
}

static pe_status stop(void *state, int32_t *reason) {
    const pe_i_remains *self = state;
    double least = 0;
    PE_TRY(pe_i_regret_least(state, &least));
    *reason = PE_STOP_DECIDED; /* which some people's agreement does not prove */
    return least <= PE_I_REGRET_TIE && self->crowd == NULL ? PE_OK
                                                           : pe_i_regret_stop(state, reason);
}

/* The state */

static void close_state(void *state) {
    pe_i_remains *self = state;
    forget(self);
    pe_i_regret_release(&self->regret);
    if (self->crowd != NULL) {
        pe_i_adaptive.close(self->crowd);
    }
    pe_i_free(self->walls);
    pe_i_free(self->centre);
    pe_i_free(self->vertices);
    pe_i_free(self);
}

static pe_status start(const pe_i_context *context, void *state) {
    pe_i_remains *self = state;
    const pe_i_space *space = context->shelf->space;
    PE_TRY(pe_i_regret_open(context, NULL, prepare, &self->regret));
    self->regret.mixture.masses[0] = 1;
    self->region.dimension = space->feature_count;
    self->centre = PE_NEW(double, space->feature_count);
    if (self->centre == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    if (!pe_i_space_is_flat(space)) {
        PE_TRY(pe_i_adaptive.open(context, &self->crowd));
    }
    return add_walls(self, space->region.walls, space->region.wall_count);
}

static pe_status open_state(const pe_i_context *context, void **state) {
    return pe_i_regret_new_state(context, sizeof(pe_i_remains), start, close_state, state);
}

const pe_i_method pe_i_minimax = {.name = "minimax",
                                  .max_slate = 2,
                                  .max_questions = SIZE_MAX,
                                  .open = open_state,
                                  .close = close_state,
                                  .learn = learn,
                                  .recommend = pe_i_regret_recommend,
                                  .regret = pe_i_regret_least,
                                  .stop = stop,
                                  .ask = pe_i_regret_ask,
                                  .chances = pe_i_remains_chances,
                                  .mean = pe_i_remains_mean,
                                  .sample = pe_i_remains_sample,
                                  .regret_against = pe_i_regret_against};
