#include "base/noise.h"
#include "geometry/sampling.h"
#include "problem/prior.h"

static void start(const pe_i_space *space, noise *source, size_t count, float *latents,
                  float *room) {
    const size_t walked = pe_i_prior_walked(space);
    if (walked > 0) {
        PE_I_VARIANT(pe_i_walk).start(&space->frame, source, latents, room);
    }
    noise_fill_normal(source, latents + walked * PE_I_BLOCK, (count - walked) * PE_I_BLOCK);
}

static void uniform_importances(size_t criteria, const float *normals, float *importances) {
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        floats total = {0};
        for (size_t j = 0; j < criteria; j++) {
            const floats a = field(normals + lane, 2 * j);
            const floats b = field(normals + lane, 2 * j + 1);
            const floats exponential_draw = a * a + b * b + 1e-20F;
            set_field(importances + lane, j, exponential_draw);
            total += exponential_draw;
        }
        const floats share = 1 / total;
        for (size_t j = 0; j < criteria; j++) {
            set_field(importances + lane, j, field(importances + lane, j) * share);
        }
    }
}

static void weights_of(const pe_i_space *space, const float *latents, float *weights, float *room) {
    float *importances = pe_i_space_is_flat(space) ? weights : room;
    if (pe_i_space_is_constrained(space)) {
        PE_I_VARIANT(pe_i_walk).weights(&space->frame, latents, importances);
    } else {
        uniform_importances(space->criteria, latents, importances);
    }
    if (!pe_i_space_is_flat(space)) {
        const size_t first_trait = pe_i_prior_latents(space) - space->trait_count;
        space->model->weights(space, importances, latents + first_trait * PE_I_BLOCK, weights);
    }
}

static void draw(const pe_i_space *space, pe_i_random *random, pe_i_people *people, float *room) {
    noise source = noise_start(random);
    float *latents = room + pe_i_prior_room(space);
    for (size_t i = 0; i < people->count; i += PE_I_BLOCK) {
        start(space, &source, pe_i_prior_latents(space), latents, room);
        weights_of(space, latents, people->weights + i * people->feature_count, room);
    }
}

const pe_i_prior_kernel PE_I_VARIANT(pe_i_prior) = {start, weights_of, draw};
