/* Algorithm 1 of Bourdache, Perny and Spanjaard, "Active preference elicitation by Bayesian
 * updating on optimality polyhedra" (2019): a probability for each cell, and nothing known inside.
 */
#include "session/polyhedral.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>

#define CUT (-1.0)        /* in place of a likelihood: the answer says nothing of this cell */
#define SMALL_GAP 0.25    /* of the typical gap between two rows */
#define STILL 1e-4        /* a probability that grows by a smaller share has not moved */
#define LEAST_MASS 1e-200 /* so that no run of answers rules a cell out, unless delta is 1 */

enum { MEAN_BATCHES = 4 };

static void mix_centroids(const pe_i_polyhedra *self, double *out) {
    const pe_i_mixture *mixture = &self->regret.mixture;
    memset(out, 0, mixture->width * sizeof *out);
    for (size_t i = 0; i < mixture->count; i++) {
        pe_i_add_scaled(out, mixture->masses[i], self->cells->cells[i].centroid, mixture->width);
    }
}

/* Where draws stand in for vertices, the centroid may lie outside them; the centre cannot. */
static pe_status prepare(void *state) {
    pe_i_polyhedra *self = state;
    pe_i_mixture *mixture = &self->regret.mixture;
    memset(mixture->typical, 0, mixture->width * sizeof *mixture->typical);
    for (size_t i = 0; i < mixture->count; i++) {
        const pe_i_cell *cell = &self->cells->cells[i];
        const double *inside = cell->region.vertex_count > 0 ? cell->region.centre : cell->centroid;
        pe_i_add_scaled(mixture->typical, mixture->masses[i], inside, mixture->width);
    }
    return PE_OK;
}

static void close_state(void *state) {
    pe_i_polyhedra *self = state;
    for (size_t i = 0; self->frames != NULL && i < self->cells->count; i++) {
        pe_i_frame_release(&self->frames[i]);
    }
    pe_i_regret_release(&self->regret);
    pe_i_free(self->likelihoods);
    pe_i_free(self->even_pairs);
    pe_i_free(self->frames);
    pe_i_free(self);
}

static pe_status start(const pe_i_context *context, void *state) {
    pe_i_polyhedra *self = state;
    PE_TRY(pe_i_shelf_cells(context->shelf, (pe_i_progress){0}, &self->cells));
    PE_TRY(pe_i_regret_open(context, self->cells, prepare, &self->regret));
    self->small_gap = fmax(SMALL_GAP * context->partition->typical.gap, PE_I_SAME);
    self->likelihoods = PE_NEW(double, self->cells->count);
    self->frames = PE_NEW_ZEROED(pe_i_frame, self->cells->count);
    if (self->likelihoods == NULL || self->frames == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    pe_i_mixture *mixture = &self->regret.mixture;
    for (size_t i = 0; i < mixture->count; i++) {
        const pe_i_cell *cell = &self->cells->cells[i];
        mixture->masses[i] = cell->prior;
        mixture->probes[i] = pe_i_probe_of(&cell->region, pe_i_regret_solver(&self->regret),
                                           context->shelf->space->isa);
    }
    return PE_OK;
}

static pe_status open_state(const pe_i_context *context, void **state) {
    return pe_i_regret_new_state(context, sizeof(pe_i_polyhedra), start, close_state, state);
}

/* A choice is likely in a cell where the chosen row is never behind, and unlikely where it is never
 * ahead. "Equal" is likely in a cell where the gap can be small. */
static pe_status weigh_cell(pe_i_polyhedra *self, size_t i, bool equal, const double *lead,
                            const double *lag) {
    pe_i_probe *probe = &self->regret.mixture.probes[i];
    const double delta = self->regret.context->options.delta;
    const double threshold = equal ? -self->small_gap : PE_I_REGRET_TIE;
    bool ahead = false;
    bool behind = false;
    PE_TRY(pe_i_probe_exceeds(probe, lead, threshold, &ahead));
    PE_TRY(pe_i_probe_exceeds(probe, lag, threshold, &behind));
    pe_i_mixture_leave(&self->regret.mixture, i);
    if (equal) {
        self->likelihoods[i] = ahead && behind ? delta : 1 - delta;
    } else {
        self->likelihoods[i] = ahead == behind ? CUT : ahead ? delta : 1 - delta;
    }
    return PE_OK;
}

/* Equation 5: the cells that are not cut share out the probability that they had together. */
static void update(pe_i_polyhedra *self) {
    pe_i_mixture *mixture = &self->regret.mixture;
    double before = 0;
    double after = 0;
    for (size_t i = 0; i < mixture->count; i++) {
        if (self->likelihoods[i] != CUT) {
            before += mixture->masses[i];
            after += mixture->masses[i] * self->likelihoods[i];
        }
    }
    self->moved = false;
    for (size_t i = 0; i < mixture->count && after > 0; i++) {
        if (self->likelihoods[i] != CUT && mixture->masses[i] > 0) {
            const double factor = self->likelihoods[i] * before / after;
            mixture->masses[i] = factor > 0 ? fmax(mixture->masses[i] * factor, LEAST_MASS) : 0;
            self->moved = self->moved || factor > 1 + STILL;
        }
    }
}

static pe_status learn(void *state, const pe_i_evidence *evidence) {
    pe_i_polyhedra *self = state;
    pe_i_mixture *mixture = &self->regret.mixture;
    const size_t width = mixture->width;
    double lag[PE_I_MAX_FEATURES];
    PE_TRY(PE_RESERVE(self->even_pairs, self->even_capacity, (self->even_count + 1) * width));
    double *lead = self->even_pairs + self->even_count * width;
    self->even_count += evidence->equal;
    pe_i_subtract(evidence->features, evidence->features + width, width, lead);
    pe_i_subtract(evidence->features + width, evidence->features, width, lag);
    pe_i_regret_forget(&self->regret);
    pe_i_mixture_rest(mixture);
    for (size_t i = 0; i < mixture->count; i++) {
        PE_TRY(weigh_cell(self, i, evidence->equal, lead, lag));
    }
    update(self);
    return PE_OK;
}

static pe_status stop(void *state, int32_t *reason) {
    const pe_i_polyhedra *self = state;
    const pe_i_log *log = &self->regret.context->log;
    if (self->cells->count == 1 && self->cells->error == 0) {
        *reason = PE_STOP_DECIDED;
        return PE_OK;
    }
    PE_TRY(pe_i_regret_stop(state, reason));
    if (*reason == PE_STOP_NONE && !self->moved && log->standing_count > 0) {
        uint32_t pair[2];
        size_t count = 0;
        PE_TRY(pe_i_regret_ask(state, 2, pair, &count));
        if (count > 0 && pe_i_is_about(pe_i_log_standing(log, log->standing_count - 1), pair)) {
            *reason = PE_STOP_STALLED;
        }
    }
    return PE_OK;
}

static pe_status chances(void *state, double *per_contender, bool *exact) {
    const pe_i_polyhedra *self = state;
    for (size_t i = 0; i < self->cells->count; i++) {
        per_contender[self->cells->cells[i].contender] = self->regret.mixture.masses[i];
    }
    *exact = self->cells->error == 0;
    return PE_OK;
}

static pe_status mean_of_sample(pe_i_polyhedra *self, pe_i_people *people, double *out) {
    const pe_i_space *space = self->regret.context->shelf->space;
    PE_TRY(pe_i_people_create(space, people));
    memset(out, 0, space->feature_count * sizeof *out);
    for (uint64_t batch = 0; batch < MEAN_BATCHES; batch++) {
        double part[PE_I_MAX_FEATURES];
        PE_TRY(pe_i_polyhedra_sample(self, batch, people));
        pe_i_people_mean(space, people, part);
        pe_i_add_scaled(out, 1.0 / MEAN_BATCHES, part, space->feature_count);
    }
    return PE_OK;
}

static pe_status mean(void *state, double *feature_weights) {
    pe_i_polyhedra *self = state;
    if (self->even_count == 0) {
        mix_centroids(self, feature_weights);
        return PE_OK;
    }
    pe_i_people people = {0};
    const pe_status status = mean_of_sample(self, &people, feature_weights);
    pe_i_people_release(&people);
    return status;
}

const pe_i_method pe_i_polyhedral = {.name = "polyhedral",
                                     .max_slate = 2,
                                     .max_questions = SIZE_MAX,
                                     .open = open_state,
                                     .close = close_state,
                                     .learn = learn,
                                     .recommend = pe_i_regret_recommend,
                                     .regret = pe_i_regret_least,
                                     .stop = stop,
                                     .ask = pe_i_regret_ask,
                                     .chances = chances,
                                     .mean = mean,
                                     .sample = pe_i_polyhedra_sample,
                                     .regret_against = pe_i_regret_against};
