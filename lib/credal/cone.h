/* A cone of desirable gambles, held as the region of the probabilities that agree with them. It is
 * a working copy: gambles are pushed on top of the assessment, and taken off again. */
#ifndef PE_CREDAL_CONE_H
#define PE_CREDAL_CONE_H

#include "credal/problem.h"
#include "geometry/probe.h"

/* An expectation this near 0 is 0, for a gamble scaled to a largest magnitude of 1. */
#define PE_I_SIGN_TOLERANCE 1e-9

typedef struct pe_i_cone {
    const pe_credal *credal;
    pe_i_probe probe; /* its region's walls are the gambles, scaled */
    double *walls;
    double *duals; /* of the last margin */
    uint64_t work; /* steps so far, of about a nanosecond each */
} pe_i_cone;

/* With room to push `spare` gambles. It borrows the problem. */
pe_status pe_i_cone_open(const pe_credal *credal, size_t spare, pe_i_cone *out);

/* The same, but PE_ERR_CONTRADICTION if the assessment is incoherent. */
pe_status pe_i_cone_open_coherent(const pe_credal *credal, size_t spare, pe_i_cone *out);

/* A zeroed cone is fine. */
void pe_i_cone_close(pe_i_cone *cone);

static inline size_t pe_i_cone_size(const pe_i_cone *cone) {
    return cone->probe.region.wall_count;
}

void pe_i_cone_push(pe_i_cone *cone, const double *gamble);

/* Keeps the first `size` gambles. */
void pe_i_cone_truncate(pe_i_cone *cone, size_t size);

/* Coherent cones have a probability under which every gamble is strictly positive; `point` takes
 * one, or is NULL. In the others, the gambles with a positive dual conflict. */
pe_status pe_i_cone_is_coherent(pe_i_cone *cone, bool *out, double *point);

/* The rest need a coherent cone. */

/* The lower prevision, a probability that attains it, and the duals of the gambles. */
pe_status pe_i_cone_lower(pe_i_cone *cone, const double *gamble, pe_i_optimum *out);

pe_status pe_i_cone_previsions(pe_i_cone *cone, const double *gamble, double *lower, double *upper);

/* The previsions of one action's payoffs less another's. */
pe_status pe_i_cone_advantage(pe_i_cone *cone, size_t action, size_t rival, double *lower,
                              double *upper);

pe_status pe_i_cone_contains(pe_i_cone *cone, const double *gamble, bool *out);

/* The actions that none beats, in rising order. */
pe_status pe_i_cone_maximal(pe_i_cone *cone, size_t *actions, size_t *count);

#endif
