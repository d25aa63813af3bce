/** libpolyelicit finds a person's best row in a table by asking "this or that?".
 *
 *      table -> pe_problem -> pe_partition -> pe_session -> question, recommendation
 *
 *  Rules for every call, unless its comment says otherwise:
 *  - It returns a pe_status. After a failure, pe_last_error() names the cause, and every handle
 *    is as it was. Any call may give PE_ERR_ARGUMENT (a NULL pointer, an index out of range, a
 *    number that is not finite), PE_ERR_MEMORY or PE_ERR_SOLVER.
 *  - Inputs are copied. Outputs go to the caller's array; `capacity` counts its elements, and a
 *    short array gives PE_ERR_CAPACITY with nothing written.
 *  - Rows and criteria count from 0. Tables are row-major.
 *  - Handles may be freed in any order, and freeing NULL does nothing.
 *  - A partition may be used by any number of threads at once; any other handle by one at a time.
 *
 *  Everything here is available since 1.0.0. */
#ifndef POLYELICIT_POLYELICIT_H
#define POLYELICIT_POLYELICIT_H

#include <polyelicit/analysis.h>
#include <polyelicit/credal.h>
#include <polyelicit/options.h>
#include <polyelicit/partition.h>
#include <polyelicit/problem.h>
#include <polyelicit/session.h>
#include <polyelicit/status.h>

#endif
