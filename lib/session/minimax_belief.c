/* Minimax regret itself needs no probabilities. Those that it reports are the prior's, within the
 * weights that the answers leave. For a flat model that is uniform over the region. A layered
 * model's prior is sieved, and uniform points make up for too few getting through. */
#include "session/minimax.h"

#include "base/error.h"
#include "base/vector.h"
#include "geometry/sampling.h"

#include <math.h>

enum { SIEVE_BATCHES = 8, ENOUGH_SIEVED = 64, MAX_WALK_FEATURES = 2 * PE_MAX_CRITERIA };

#define MAX_WALK_WORK 1e8 /* vector steps for one batch; beyond it, people are repeated */

static const pe_i_space *space_of(const pe_i_remains *self) {
    return self->regret.context->shelf->space;
}

static bool is_cut(const pe_i_remains *self) {
    return self->region.wall_count > space_of(self)->region.wall_count;
}

static bool fits_answers(const pe_i_remains *self, const pe_i_people *people, size_t person) {
    const size_t width = self->region.dimension;
    double weights[PE_I_MAX_FEATURES];
    pe_i_people_get(people, person, weights);
    for (size_t i = space_of(self)->region.wall_count; i < self->region.wall_count; i++) {
        if (pe_i_dot(self->walls + i * width, weights, width) < 0) {
            return false;
        }
    }
    return true;
}

/* Makes the first `*found` people draws from the prior that fit the answers. */
static pe_status sieve(const pe_i_remains *self, pe_i_random *random, pe_i_people *drawn,
                       pe_i_people *people, size_t *found) {
    PE_TRY(pe_i_people_create(space_of(self), drawn));
    for (int batch = 0; batch < SIEVE_BATCHES && *found < people->count; batch++) {
        PE_TRY(pe_i_people_draw(space_of(self), random, drawn));
        for (size_t i = 0; i < drawn->count && *found < people->count; i++) {
            if (fits_answers(self, drawn, i)) {
                pe_i_copy_lane(people->weights, (*found)++, drawn->weights, i,
                               drawn->feature_count);
            }
        }
    }
    return PE_OK;
}

/* How many of `count` people a walk may give, in whole blocks. */
static size_t walkers(const pe_i_remains *self, size_t count) {
    const double blocks = ceil(MAX_WALK_WORK / (1 + pe_i_walk_work(&self->frame)));
    return self->frame.origin == NULL ? 0 : (size_t)fmin(count, PE_I_BLOCK * blocks);
}

static pe_status draw(const void *source, pe_i_random *random, pe_i_people *people) {
    const pe_i_remains *self = source;
    const bool flat = pe_i_space_is_flat(space_of(self));
    const size_t walking = walkers(self, flat ? people->count : ENOUGH_SIEVED);
    size_t found = 0;
    if (!flat) {
        pe_i_people drawn = {0};
        const pe_status status = sieve(self, random, &drawn, people, &found);
        pe_i_people_release(&drawn);
        PE_TRY(status);
    }
    const size_t kept = found / PE_I_BLOCK * PE_I_BLOCK;
    if (kept < walking) {
        PE_TRY(pe_i_sample_frame(&self->frame, space_of(self)->isa, random, walking - kept,
                                 people->weights + kept * people->feature_count));
        found = walking;
    }
    if (found == 0) {
        return PE_FAIL(PE_ERR_LIMIT,
                       "the weights that these answers leave cannot be sampled for more than %d "
                       "features; use the adaptive method",
                       MAX_WALK_FEATURES);
    }
    for (size_t i = found; i < people->count; i++) {
        pe_i_copy_lane(people->weights, i, people->weights, i % found, people->feature_count);
    }
    pe_i_people_level(people);
    return PE_OK;
}

static pe_status domain_left(pe_i_remains *self, pe_i_domain *out) {
    *out = pe_i_domain_of(space_of(self));
    if (is_cut(self)) {
        if (self->region.dimension <= MAX_WALK_FEATURES) {
            PE_TRY(pe_i_remains_frame(self));
        }
        const double walk = pe_i_walk_work(&self->frame);
        const double sieving =
            SIEVE_BATCHES * (out->draw_work + 8.0 * PE_I_BLOCK * self->region.dimension);
        *out = (pe_i_domain){.region = self->region,
                             .uniform = out->uniform,
                             .frame = &self->frame,
                             .draw = draw,
                             .source = self,
                             .draw_work = out->uniform ? walk : sieving + walk / PE_I_BLOCK,
                             .brief = true};
    }
    return PE_OK;
}

pe_status pe_i_remains_sample(void *state, uint64_t batch, pe_i_people *people) {
    pe_i_remains *self = state;
    pe_i_random random =
        pe_i_random_stream(self->regret.context->options.seed, PE_I_STREAM_BELIEF + batch);
    pe_i_domain domain;
    PE_TRY(domain_left(self, &domain));
    return domain.draw(domain.source, &random, people);
}

static pe_status cells_left(pe_i_remains *self, const pe_i_cells **out) {
    pe_i_shelf *shelf = self->regret.context->shelf;
    if (!is_cut(self)) {
        return pe_i_shelf_cells(shelf, (pe_i_progress){0}, out);
    }
    if (self->cells == NULL) {
        pe_i_domain domain;
        PE_TRY(domain_left(self, &domain));
        PE_TRY(pe_i_cells_within(shelf, &domain, (pe_i_progress){0}, &self->cells));
    }
    *out = self->cells;
    return PE_OK;
}

pe_status pe_i_remains_chances(void *state, double *per_contender, bool *exact) {
    const pe_i_cells *cells = NULL;
    PE_TRY(cells_left(state, &cells));
    for (size_t i = 0; i < cells->count; i++) {
        per_contender[cells->cells[i].contender] = cells->cells[i].prior;
    }
    *exact = cells->error == 0;
    return PE_OK;
}

pe_status pe_i_remains_mean(void *state, double *feature_weights) {
    const size_t width = space_of(state)->feature_count;
    const pe_i_cells *cells = NULL;
    PE_TRY(cells_left(state, &cells));
    memset(feature_weights, 0, width * sizeof *feature_weights);
    for (size_t i = 0; i < cells->count; i++) {
        pe_i_add_scaled(feature_weights, cells->cells[i].prior, cells->cells[i].centroid, width);
    }
    return PE_OK;
}
