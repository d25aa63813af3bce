/* Who may have given the answers. For a flat model that is uniform over the region. A layered
 * model's prior cannot be drawn within a small region, so the adaptive method's crowd, which
 * follows the answers, is sieved instead. */
#include "session/minimax.h"

#include "base/error.h"
#include "base/vector.h"
#include "geometry/sampling.h"

#include <math.h>

enum { ENOUGH_PEOPLE = 16 };

#define MAX_WALK_WORK 1e8 /* vector steps for one batch; beyond it, people are repeated */

static const pe_i_space *space_of(const pe_i_remains *self) {
    return self->regret.context->shelf->space;
}

static bool is_cut(const pe_i_remains *self) {
    return self->region.wall_count > space_of(self)->region.wall_count;
}

/* Layered models */

static void count_breaches(const pe_i_remains *self, const pe_i_people *people,
                           uint32_t *breaches) {
    const size_t width = self->region.dimension;
    for (size_t i = space_of(self)->region.wall_count; i < self->region.wall_count; i++) {
        float wall[PE_I_MAX_FEATURES];
        float leads[PE_I_MAX_PEOPLE];
        pe_i_narrow(self->walls + i * width, width, wall);
        pe_i_people_values(space_of(self), people, wall, 1, leads);
        for (size_t person = 0; person < people->count; person++) {
            breaches[person] += leads[person] < 0;
        }
    }
}

/* Keeps those who fit every answer, or where too few do, those who go against the fewest. */
static void sieve(const pe_i_remains *self, pe_i_people *people) {
    uint32_t breaches[PE_I_MAX_PEOPLE] = {0};
    count_breaches(self, people, breaches);
    uint32_t too_many = 0;
    float kept = 0;
    for (; kept * (float)people->count < ENOUGH_PEOPLE; too_many++) {
        for (size_t i = 0; i < people->count; i++) {
            kept += breaches[i] == too_many ? people->mass[i] : 0;
        }
    }
    for (size_t i = 0; i < people->count; i++) {
        people->mass[i] = breaches[i] < too_many ? people->mass[i] / kept : 0;
    }
}

pe_status pe_i_remains_people(pe_i_remains *self, pe_i_people *people) {
    PE_TRY(pe_i_people_create(space_of(self), people));
    return pe_i_remains_sample(self, 0, people);
}

static pe_status sieved_chances(pe_i_remains *self, double *per_contender) {
    pe_i_people people = {0};
    uint32_t winners[PE_I_MAX_PEOPLE];
    pe_status status = pe_i_remains_people(self, &people);
    if (status == PE_OK) {
        status = pe_i_shelf_winners(self->regret.context->shelf, &people, winners, NULL, NULL);
    }
    if (status == PE_OK) {
        pe_i_people_credit(&people, winners, per_contender);
    }
    pe_i_people_release(&people);
    return status;
}

static pe_status sieved_mean(pe_i_remains *self, double *feature_weights) {
    pe_i_people people = {0};
    const pe_status status = pe_i_remains_people(self, &people);
    if (status == PE_OK) {
        pe_i_people_mean(space_of(self), &people, feature_weights);
    }
    pe_i_people_release(&people);
    return status;
}

/* Flat models */

static pe_status walk(const void *source, pe_i_random *random, pe_i_people *people) {
    const pe_i_remains *self = source;
    const double blocks = ceil(MAX_WALK_WORK / (1 + pe_i_walk_work(&self->frame)));
    const size_t walkers = (size_t)fmin(people->count, PE_I_BLOCK * blocks);
    PE_TRY(pe_i_sample_frame(&self->frame, space_of(self)->isa, random, walkers, people->weights));
    for (size_t i = walkers; i < people->count; i++) {
        pe_i_copy_lane(people->weights, i, people->weights, i % walkers, people->feature_count);
    }
    pe_i_people_level(people);
    return PE_OK;
}

static pe_status domain_left(pe_i_remains *self, pe_i_domain *out) {
    *out = pe_i_domain_of(space_of(self));
    if (is_cut(self)) {
        PE_TRY(pe_i_remains_frame(self));
        *out = (pe_i_domain){.region = self->region,
                             .uniform = true,
                             .frame = &self->frame,
                             .draw = walk,
                             .source = self,
                             .draw_work = pe_i_walk_work(&self->frame),
                             .brief = true};
    }
    return PE_OK;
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

/* Either kind */

static bool is_sieved(const pe_i_remains *self) {
    return self->crowd != NULL && is_cut(self);
}

pe_status pe_i_remains_sample(void *state, uint64_t batch, pe_i_people *people) {
    pe_i_remains *self = state;
    if (self->crowd != NULL) {
        PE_TRY(pe_i_adaptive.sample(self->crowd, batch, people));
        sieve(self, people);
        return PE_OK;
    }
    pe_i_random random =
        pe_i_random_stream(self->regret.context->options.seed, PE_I_STREAM_BELIEF + batch);
    pe_i_domain domain;
    PE_TRY(domain_left(self, &domain));
    return domain.draw(domain.source, &random, people);
}

pe_status pe_i_remains_chances(void *state, double *per_contender, bool *exact) {
    if (is_sieved(state)) {
        *exact = false;
        return sieved_chances(state, per_contender);
    }
    const pe_i_cells *cells = NULL;
    PE_TRY(cells_left(state, &cells));
    for (size_t i = 0; i < cells->count; i++) {
        per_contender[cells->cells[i].contender] = cells->cells[i].prior;
    }
    *exact = cells->error == 0;
    return PE_OK;
}

pe_status pe_i_remains_mean(void *state, double *feature_weights) {
    if (is_sieved(state)) {
        return sieved_mean(state, feature_weights);
    }
    const size_t width = space_of(state)->feature_count;
    const pe_i_cells *cells = NULL;
    PE_TRY(cells_left(state, &cells));
    memset(feature_weights, 0, width * sizeof *feature_weights);
    for (size_t i = 0; i < cells->count; i++) {
        pe_i_add_scaled(feature_weights, cells->cells[i].prior, cells->cells[i].centroid, width);
    }
    return PE_OK;
}
