/* The grid on which the additive model draws each criterion's value curve. Knots at quantiles cut
 * a criterion into segments. A row's feature is how much of a segment it has climbed, so any
 * rising piecewise-linear curve is a choice of feature weights. */
#ifndef PE_PROBLEM_CURVES_H
#define PE_PROBLEM_CURVES_H

#include "problem/space.h"

enum { PE_I_MAX_SEGMENTS = 32 };

/* Lengths and places are in units of the criterion's core: the span of nine rows in ten. */
typedef struct pe_i_curve {
    size_t segments;
    double knots[PE_I_MAX_SEGMENTS + 1];  /* utilities, from 0 to 1 */
    float ranks[PE_I_MAX_SEGMENTS + 1];   /* the share of the rows below each knot */
    float lengths[PE_I_MAX_SEGMENTS];     /* far outliers count as nearer than they are */
    float core_shares[PE_I_MAX_SEGMENTS]; /* how much of each segment lies in the core */
    float places[PE_I_MAX_SEGMENTS];      /* each segment's middle, from the median */
} pe_i_curve;

/* Makes the space's detail one curve per criterion, and sets its feature_count. */
pe_status pe_i_curves_fit(pe_i_space *space);

#endif
