/* The additive model's quick way to value rows. A criterion's features are a staircase: all 1 up to
 * one segment, and 0 after it. So running totals of the weights give its value in one step. */
#ifndef PE_PROBLEM_STAIRS_H
#define PE_PROBLEM_STAIRS_H

#include "problem/space.h"

/* As `tabulate` and `appraise` in model.h, for the instruction set being compiled. */
void PE_I_VARIANT(pe_i_stairs_tabulate)(const pe_i_space *space, const float *weights,
                                        float *taste);
void PE_I_VARIANT(pe_i_stairs_appraise)(const pe_i_space *space, const float *taste,
                                        const float *points, float *values);

#endif
