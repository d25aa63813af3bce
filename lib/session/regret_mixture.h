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
    /* The method sets these. Every region has a ball. Only a lone region may change. */
    size_t count, width;
    pe_i_probe *probes;
    double *masses;
    double *typical; /* a mix, by mass, of one point from each region */

    const pe_i_regret_kernel *kernel;
    pe_i_keyed *order; /* the regions, those whose balls leave most in doubt first */
    double *balls;     /* in that order and the layout of lanes.h: centre and radius, times mass */
    double *bounds;
    /* For a single region: mixes of its walls, from recent LPs' duals. None is negative in it. */
    double *tilts;
    size_t tilt_count, last_tilt;
    /* For several: most pairs come up again under new masses, so recent leads keep a slot, with 1 +
     * the vertex at which they peak in each region, or 0 if unknown. */
    size_t slot_count;
    uint64_t *slot_leads;
    uint16_t *peaks;
} pe_i_mixture;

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

/* The next two take a `lead`, a rival's features less the row's, with room for one more number. */

/* False if bounds, or a lone region's vertices, show that the regret is below `floor`. */
pe_status pe_i_mixture_may_reach(pe_i_mixture *mixture, double *lead, double floor, bool *may);

/* The regret, or -INFINITY as soon as it is known to be below `floor`. With a regret comes a
 * `witness`, the weights that reach it: no lead's regret is below witness . lead. */
pe_status pe_i_mixture_regret(pe_i_mixture *mixture, double *lead, double floor, double *regret,
                              double *witness);

#endif
