/* The prior, as a function of latent numbers that are easy to move without changing it.
 *
 * A person's latents are first those of the importances and then the model's traits. Without
 * constraints an importance comes from two standard normals, whose squares sum to an exponential.
 * With constraints the importances are a point of the space's frame, and move by a walk. */
#ifndef PE_PROBLEM_PRIOR_H
#define PE_PROBLEM_PRIOR_H

#include "problem/people.h"

/* How many of the first latents are coordinates in the frame; the others are standard normals. */
static inline size_t pe_i_prior_walked(const pe_i_space *space) {
    return space->frame.dimension;
}

static inline size_t pe_i_prior_latents(const pe_i_space *space) {
    const size_t importances =
        pe_i_space_is_constrained(space) ? pe_i_prior_walked(space) : 2 * space->criteria;
    return importances + space->trait_count;
}

/* The floats of room that the kernel needs. */
static inline size_t pe_i_prior_room(const pe_i_space *space) {
    return (space->criteria + space->frame.wall_count) * PE_I_BLOCK;
}

typedef struct pe_i_prior_kernel {
    /* Draws `count` latents for one block. Those past the prior's own are standard normals too. */
    void (*start)(const pe_i_space *space, noise *source, size_t count, float *latents,
                  float *room);

    /* The feature weights of one block. */
    void (*weights)(const pe_i_space *space, const float *latents, float *weights, float *room);

    /* pe_i_people_draw, with `room` longer by one block of latents. */
    void (*draw)(const pe_i_space *space, pe_i_random *random, pe_i_people *people, float *room);
} pe_i_prior_kernel;

PE_I_DECLARE_VARIANTS(pe_i_prior_kernel, pe_i_prior);

#endif
