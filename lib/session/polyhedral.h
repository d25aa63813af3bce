/* The state of the polyhedral method, for the files that implement it. */
#ifndef PE_SESSION_POLYHEDRAL_H
#define PE_SESSION_POLYHEDRAL_H

#include "session/regret.h"

typedef struct pe_i_polyhedra {
    pe_i_regret regret; /* its masses are the cells' probabilities */
    const pe_i_cells *cells;
    double *likelihoods; /* per cell, of the answer being learned */
    bool moved;          /* whether the last answer changed the probabilities */
    double small_gap;    /* what "about equal" means */
    double *even_pairs;  /* the lead of each pair that was called equal */
    size_t even_count, even_capacity;
    pe_i_frame *frames; /* per exact cell, each made when it is first sampled */
} pe_i_polyhedra;

/* As `sample` in method.h. */
pe_status pe_i_polyhedra_sample(void *state, uint64_t batch, pe_i_people *people);

#endif
