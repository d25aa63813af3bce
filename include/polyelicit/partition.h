/** A problem made ready for sessions: immutable, and shared by any number of threads.
 *
 *  A row's cell, or optimality polyhedron, is the set of weights under which it is best. Only the
 *  polyhedral method asks its questions from cells, so a build computes them only when the option
 *  `method` names it. Otherwise the first call that needs them does, once. */
#ifndef POLYELICIT_PARTITION_H
#define POLYELICIT_PARTITION_H

#include <polyelicit/options.h>
#include <polyelicit/problem.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_partition pe_partition;

/** Builds a partition; `options` may be NULL. Later changes to the problem do not reach it.
 *  @return PE_ERR_EMPTY_REGION naming the constraint; PE_ERR_CANCELLED; PE_ERR_UNSUPPORTED for an
 *  instruction set or LP back end that is not to be had. */
PE_API pe_status pe_partition_build(const pe_problem *problem, const pe_options *options,
                                    pe_partition **out);

/** Gives up the caller's hold. The partition lives until its last session is freed. */
PE_API void pe_partition_free(pe_partition *partition);

/** The number of rows, or 0 for NULL. */
PE_API size_t pe_partition_rows(const pe_partition *partition);

/** The number of criteria, which is also the number of weights, or 0 for NULL. */
PE_API size_t pe_partition_criteria(const pe_partition *partition);

/** The lowest row that the model cannot tell from `row`: its scaled values are within a millionth
 *  of the table's spread. Such copies share their probability and are never compared. */
PE_API pe_status pe_partition_representative(const pe_partition *partition, size_t row,
                                             size_t *out);

/** Each row's chance of being best before any answer: one per row, summing to 1. */
PE_API pe_status pe_partition_prior(const pe_partition *partition, double *out, size_t capacity);

/** The largest standard error of any row's prior. It is 0 exactly when the cells are exact. */
PE_API pe_status pe_partition_prior_error(const pe_partition *partition, double *out);

/** The mean weights over a row's cell, one per criterion.
 *  @return PE_ERR_EMPTY_REGION if the row's prior is 0. */
PE_API pe_status pe_partition_centroid(const pe_partition *partition, size_t row, double *out,
                                       size_t capacity);

/** The vertices of a row's cell, as `*count` rows of weights in no set order; none if its prior
 *  is 0. `capacity` counts doubles. Pass NULL for `out` to get the count alone.
 *  @return PE_ERR_UNSUPPORTED if the cells are sampled or their vertices were not kept. */
PE_API pe_status pe_partition_vertices(const pe_partition *partition, size_t row, double *out,
                                       size_t capacity, size_t *count);

/** PMR: the most by which `rival` beats `row` anywhere in the cell of row `cell`, in scaled
 *  values. It is negative if `row` wins throughout. Where the cells are sampled, and too many for
 *  LPs, it is the most among the draws that the cell has kept.
 *  @return PE_ERR_EMPTY_REGION if the prior of `cell` is 0. */
PE_API pe_status pe_partition_max_regret(const pe_partition *partition, size_t row, size_t rival,
                                         size_t cell, double *out);

#ifdef __cplusplus
}
#endif
#endif
