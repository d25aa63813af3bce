/* Regions with masses, and the regret that they give to one row against another:
 *
 *     the sum over the regions of mass * max(0, the most that the rival leads by in the region).
 *
 * Over the cells that is the paper's PER; over one region of mass 1 it is PMR. */
#ifndef PE_SESSION_REGRET_MIXTURE_H
#define PE_SESSION_REGRET_MIXTURE_H

#include "base/sort.h"
#include "geometry/probe.h"
#include "session/regret_kernel.h"

/* Regrets and leads this close count as equal. It is what an LP can tell apart. */
#define PE_I_REGRET_TIE PE_I_LP_TOLERANCE

typedef struct pe_i_mixture {
    /* The method sets these. Every region has a ball. */
    size_t count, width;
    pe_i_probe *probes;
    double *masses;
    double *typical; /* a mix, by mass, of one point from each region */

    const pe_i_regret_kernel *kernel;
    pe_i_keyed *order; /* the regions, those whose balls leave most in doubt first */
    double *balls;     /* in that order and the layout of lanes.h: centre and radius, times mass */
    double *bounds;
} pe_i_mixture;

/* What one comparison showed. Its arrays are the caller's, and `width` long. */
typedef struct pe_i_verdict {
    double regret; /* exact, or else a bound that is below the floor */
    bool exact;
    /* If exact, where the regret is reached: no regret is below witness . lead. */
    double *witness;
    /* No regret is above both this one and the largest entry of lead + ceiling. */
    double *ceiling;
    double work; /* vector steps, added to */
} pe_i_verdict;

/* `mixture` must be zeroed, and be released whatever the result. */
pe_status pe_i_mixture_create(size_t count, size_t width, pe_i_isa isa, pe_i_mixture *mixture);

void pe_i_mixture_release(pe_i_mixture *mixture);

/* Must follow a change of the regions or masses. */
void pe_i_mixture_arrange(pe_i_mixture *mixture);

/* Drops the LPs' warm starts, which would let earlier calls change the last digits of later ones.
 */
void pe_i_mixture_rest(pe_i_mixture *mixture);

/* Follows each use of a region's probe: only so many LPs are worth keeping open. */
void pe_i_mixture_leave(pe_i_mixture *mixture, size_t region);

/* The regret for `lead`, the rival's features less the row's, which has room for one more number.
 * Stops as soon as the balls show it to be below `floor`. */
pe_status pe_i_mixture_compare(pe_i_mixture *mixture, double *lead, double floor,
                               pe_i_verdict *out);

#endif
