/* From the caller's constraints to a space's region and frame. */
#ifndef PE_PROBLEM_WALLS_H
#define PE_PROBLEM_WALLS_H

#include "problem/space.h"

/* Needs the space's weight_map. PE_ERR_EMPTY_REGION names the first constraint that empties it. */
pe_status pe_i_space_constrain(pe_i_space *space, const pe_problem *problem);

#endif
