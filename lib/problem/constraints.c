/* The ways to state what is known of the weights. Each comes down to linear constraints. */
#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "problem/problem.h"

#include <math.h>
#include <string.h>

enum { MAX_FRAME_WORK = 1 << 24 }; /* constraints times criteria squared */

/* Room comes first, so that a statement of several constraints is added whole or not at all. */
static pe_status make_room(pe_problem *problem, size_t more) {
    const size_t criteria = problem->table->criteria;
    const size_t most =
        pe_i_min(PE_MAX_CONSTRAINTS, MAX_FRAME_WORK / pe_i_max(criteria * criteria, 1));
    if (more > most - problem->constraint_count) {
        return PE_FAIL(PE_ERR_LIMIT, "the limit is %zu constraints on %zu criteria", most,
                       criteria);
    }
    return PE_RESERVE(problem->constraints, problem->constraint_capacity,
                      (problem->constraint_count + more) * (criteria + 2));
}

/* Gives the new constraint's coefficients, all 0. */
static double *append(pe_problem *problem, double lower, double upper) {
    const size_t criteria = problem->table->criteria;
    double *constraint = problem->constraints + problem->constraint_count++ * (criteria + 2);
    memset(constraint, 0, criteria * sizeof *constraint);
    constraint[criteria] = lower;
    constraint[criteria + 1] = upper;
    return constraint;
}

/* lower <= weight[a] - factor * weight[b] <= upper */
static void append_difference(pe_problem *problem, size_t a, double factor, size_t b, double lower,
                              double upper) {
    double *coefficients = append(problem, lower, upper);
    coefficients[a] = 1;
    coefficients[b] -= factor;
}

static pe_status check_bounds(const pe_problem *problem, double lower, double upper) {
    if (!(lower <= upper) || lower == INFINITY || upper == -INFINITY) {
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "constraint %zu: the bounds must be numbers, with lower <= upper",
                       problem->constraint_count);
    }
    return PE_OK;
}

pe_status pe_problem_add_constraint(pe_problem *problem, const double *coefficients, size_t count,
                                    double lower, double upper) {
    PE_REQUIRE(problem);
    PE_REQUIRE(coefficients);
    if (count != problem->table->criteria) {
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "constraint %zu has %zu coefficients; give one for each of the %zu criteria",
                       problem->constraint_count, count, problem->table->criteria);
    }
    for (size_t j = 0; j < count; j++) {
        if (!isfinite(coefficients[j])) {
            return PE_FAIL(PE_ERR_ARGUMENT, "constraint %zu: coefficient %zu is not finite",
                           problem->constraint_count, j);
        }
    }
    PE_TRY(check_bounds(problem, lower, upper));
    PE_TRY(make_room(problem, 1));
    memcpy(append(problem, lower, upper), coefficients, count * sizeof *coefficients);
    return PE_OK;
}

pe_status pe_problem_order_weights(pe_problem *problem, const size_t *criteria, size_t count) {
    PE_REQUIRE(problem);
    PE_REQUIRE(criteria);
    bool seen[PE_MAX_CRITERIA] = {false};
    for (size_t i = 0; i < count; i++) {
        PE_TRY(pe_i_problem_check_criterion(problem, criteria[i]));
        if (seen[criteria[i]]) {
            return PE_FAIL(PE_ERR_ARGUMENT, "criterion %zu stands twice in the order", criteria[i]);
        }
        seen[criteria[i]] = true;
    }
    PE_TRY(make_room(problem, count > 0 ? count - 1 : 0));
    for (size_t i = 1; i < count; i++) {
        append_difference(problem, criteria[i - 1], 1, criteria[i], 0, INFINITY);
    }
    return PE_OK;
}

pe_status pe_problem_bound_weight(pe_problem *problem, size_t criterion, double lower,
                                  double upper) {
    PE_TRY(pe_i_problem_check_criterion(problem, criterion));
    PE_TRY(check_bounds(problem, lower, upper));
    PE_TRY(make_room(problem, 1));
    append(problem, lower, upper)[criterion] = 1;
    return PE_OK;
}

pe_status pe_problem_bound_ratio(pe_problem *problem, size_t numerator, size_t denominator,
                                 double lower, double upper) {
    PE_TRY(pe_i_problem_check_criterion(problem, numerator));
    PE_TRY(pe_i_problem_check_criterion(problem, denominator));
    PE_TRY(check_bounds(problem, lower, upper));
    if (numerator == denominator || lower < 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "a ratio needs two different criteria, and bounds >= 0");
    }
    PE_TRY(make_room(problem, 2));
    append_difference(problem, numerator, lower, denominator, 0, INFINITY);
    if (isinf(upper)) {
        append(problem, -INFINITY, INFINITY); /* keeps the promised numbering */
    } else {
        append_difference(problem, numerator, upper, denominator, -INFINITY, 0);
    }
    return PE_OK;
}
