/* People from the polyhedral belief: a cell by its probability, then a point of it by the prior.
 * "Equal" is the one answer that says where in a cell the person is, so each is chosen from a block
 * of such points by how small it makes those gaps. */
#include "session/polyhedral.h"

#include "base/error.h"
#include "base/vector.h"
#include "geometry/sampling.h"

#include <math.h>

static pe_status draw_block(pe_i_polyhedra *self, size_t index, pe_i_random *random,
                            pe_i_people *block) {
    const pe_i_cell *cell = &self->cells->cells[index];
    const size_t width = block->feature_count;
    if (cell->draw_count == 0) {
        pe_i_frame *frame = &self->frames[index];
        if (frame->origin == NULL) {
            PE_TRY(pe_i_frame_build(&cell->region, frame));
        }
        return pe_i_sample_frame(frame, self->regret.context->shelf->space->isa, random, PE_I_BLOCK,
                                 block->weights);
    }
    for (size_t i = 0; i < PE_I_BLOCK; i++) {
        const double *draw = cell->draws + pe_i_random_below(random, cell->draw_count) * width;
        for (size_t j = 0; j < width; j++) {
            block->weights[j * PE_I_BLOCK + i] = (float)draw[j];
        }
    }
    return PE_OK;
}

/* Adding Gumbel noise to log-likelihoods and taking the highest picks in proportion to them. */
static size_t pick_evenest(const pe_i_polyhedra *self, const pe_i_people *block,
                           pe_i_random *random) {
    const size_t width = block->feature_count;
    size_t pick = 0;
    double best = -INFINITY;
    for (size_t i = 0; i < PE_I_BLOCK; i++) {
        double weights[PE_I_MAX_FEATURES];
        double fit = -log(-log(pe_i_random_uniform(random)));
        pe_i_people_get(block, i, weights);
        for (size_t k = 0; k < self->even_count; k++) {
            const double gap =
                pe_i_dot(weights, self->even_pairs + k * width, width) / self->small_gap;
            fit -= gap * gap / 2;
        }
        pick = fit > best ? i : pick;
        best = fmax(best, fit);
    }
    return pick;
}

static pe_status fill(pe_i_polyhedra *self, pe_i_random *random, pe_i_people *block,
                      pe_i_people *people) {
    const pe_i_mixture *mixture = &self->regret.mixture;
    const double offset = pe_i_random_uniform(random);
    size_t cell = 0;
    size_t used = PE_I_BLOCK;
    double reached = mixture->masses[0];
    for (size_t i = 0; i < people->count; i++) {
        while (reached * people->count < i + offset && cell + 1 < mixture->count) {
            reached += mixture->masses[++cell];
            used = PE_I_BLOCK;
        }
        if (used == PE_I_BLOCK || self->even_count > 0) {
            PE_TRY(draw_block(self, cell, random, block));
            used = 0;
        }
        const size_t pick = self->even_count > 0 ? pick_evenest(self, block, random) : used++;
        pe_i_copy_lane(people->weights, i, block->weights, pick, block->feature_count);
    }
    pe_i_people_level(people);
    return PE_OK;
}

pe_status pe_i_polyhedra_sample(void *state, uint64_t batch, pe_i_people *people) {
    pe_i_polyhedra *self = state;
    const pe_i_context *context = self->regret.context;
    pe_i_random random = pe_i_random_stream(context->options.seed, PE_I_STREAM_BELIEF + batch);
    pe_i_people block = {0};
    PE_TRY(pe_i_people_create_few(context->shelf->space, PE_I_BLOCK, &block));
    const pe_status status = fill(self, &random, &block, people);
    pe_i_people_release(&block);
    return status;
}
