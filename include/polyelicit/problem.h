/** A table, the way to read its columns, and what is known of the weights beforehand. */
#ifndef POLYELICIT_PROBLEM_H
#define POLYELICIT_PROBLEM_H

#include <polyelicit/status.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_problem pe_problem;

/** Preference models. Each has as many weights as there are criteria; they are not negative, and
 *  sum to 1. In the three OWA models, weight 0 is that of a row's worst value. */
enum {
    PE_MODEL_WEIGHTED_SUM = 0, /**< A weight per criterion. */
    PE_MODEL_OWA = 1,          /**< Concave ordered weighted average: the weights never rise. */
    PE_MODEL_ADDITIVE = 2,     /**< An importance and a learned value curve per criterion. */
    PE_MODEL_FREE_OWA = 3,     /**< Ordered weighted average with any weights. */
    PE_MODEL_WOWA = 4,         /**< Concave OWA over criteria of known importance. */
    PE_MODEL_CHOQUET = 5       /**< 2-additive Choquet integral; weights are Shapley values. */
};

enum {
    PE_SCALE_NONE = 0, /**< The values are already utilities on one scale. */
    PE_SCALE_RANGE = 1 /**< Each criterion runs from 0 at its worst to 1 at its best. */
};

enum { PE_MAXIMIZE = 0, PE_MINIMIZE = 1 };

/** Copies a table of `rows` by `criteria` finite values. Every criterion starts as PE_MAXIMIZE.
 *  The additive model always scales by range. The Choquet model takes at most 64 criteria.
 *  @return PE_ERR_ARGUMENT naming the row and column of a bad value; PE_ERR_LIMIT. */
PE_API pe_status pe_problem_create(const double *values, size_t rows, size_t criteria,
                                   int32_t model, int32_t scale, pe_problem **out);

/** Frees a problem. Its partitions are not affected. */
PE_API void pe_problem_free(pe_problem *problem);

/** Says whether more or less of a criterion is better. A fixed range turns with it. */
PE_API pe_status pe_problem_set_direction(pe_problem *problem, size_t criterion, int32_t direction);

/** Scales a criterion from 0 at `worst` to 1 at `best`, whatever the rows hold and whatever the
 *  problem's scale, so that its weight keeps its meaning when the table changes. This sets the
 *  direction too. Values beyond the range extend the scale; the ends must differ. */
PE_API pe_status pe_problem_set_range(pe_problem *problem, size_t criterion, double worst,
                                      double best);

/** Gives a criterion's known importance under PE_MODEL_WOWA: above 0, on any scale, 1 at first.
 *  @return PE_ERR_UNSUPPORTED under another model. */
PE_API pe_status pe_problem_set_importance(pe_problem *problem, size_t criterion,
                                           double importance);

/** Requires lower <= coefficients . weights <= upper. `count` is the number of criteria. A bound
 *  may be infinite, and the two may be equal. Constraints count from 0 in the order added; if
 *  they leave no weights, pe_partition_build() names the first that does so. */
PE_API pe_status pe_problem_add_constraint(pe_problem *problem, const double *coefficients,
                                           size_t count, double lower, double upper);

/** Requires weight[criteria[0]] >= weight[criteria[1]] >= ..., as `count` - 1 constraints. */
PE_API pe_status pe_problem_order_weights(pe_problem *problem, const size_t *criteria,
                                          size_t count);

/** Requires lower <= weight[criterion] <= upper, as one constraint. */
PE_API pe_status pe_problem_bound_weight(pe_problem *problem, size_t criterion, double lower,
                                         double upper);

/** Requires lower <= weight[numerator] / weight[denominator] <= upper, as two constraints.
 *  `lower` may be 0 and `upper` infinite. */
PE_API pe_status pe_problem_bound_ratio(pe_problem *problem, size_t numerator, size_t denominator,
                                        double lower, double upper);

#ifdef __cplusplus
}
#endif
#endif
