/* The state of the minimax method, for the files that implement it. */
#ifndef PE_SESSION_MINIMAX_H
#define PE_SESSION_MINIMAX_H

#include "session/regret.h"

/* The weights that the answers leave. */
typedef struct pe_i_remains {
    pe_i_regret regret;
    pe_i_region region; /* the constraints' walls, then the answers' */
    double *walls;
    size_t wall_capacity;
    void *crowd; /* for a layered model: the adaptive method's state, as a source of people */
    /* The rest is made when first needed after an answer. */
    double *centre, *vertices;
    pe_i_frame frame;
    pe_i_cells *cells;
} pe_i_remains;

static inline pe_status pe_i_remains_frame(pe_i_remains *self) {
    return self->frame.origin != NULL ? PE_OK : pe_i_frame_build(&self->region, &self->frame);
}

/* As in method.h, for the prior within those weights. For a layered model, the people of a sample
 * who go against the answers have no mass. */
pe_status pe_i_remains_chances(void *state, double *per_contender, bool *exact);
pe_status pe_i_remains_mean(void *state, double *feature_weights);
pe_status pe_i_remains_sample(void *state, uint64_t batch, pe_i_people *people);

/* Batch 0 of the sample, in zeroed people that the caller releases whatever the result. */
pe_status pe_i_remains_people(pe_i_remains *self, pe_i_people *people);

#endif
