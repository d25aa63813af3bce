/** Acceptability analysis and explanations, under a session's current belief. For an analysis
 *  before any answer, use a new session. */
#ifndef POLYELICIT_ANALYSIS_H
#define POLYELICIT_ANALYSIS_H

#include <polyelicit/session.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_analysis pe_analysis;

/** Input past one of these gives PE_ERR_LIMIT at once. */
enum {
    PE_MAX_SAMPLES = 10000000, /**< Fewer where a model has over 50 parameters. */
    PE_MAX_PLACES = 100000000, /**< Ranks times the distinct rows that the samples could place. */
    PE_MAX_PAIRWISE = 2048     /**< Rows compared in one call. */
};

/** Ranks all available rows, dominated ones too, under at least `samples` draws of the weights (0
 *  for 10,000), and keeps each row's share of the first `ranks` places (0, or more than there are,
 *  for all). Memory grows as `ranks` times the rows that take one of those places. Of `options`,
 *  which may be NULL, only the progress callback is read. The result does not depend on the
 *  session's later life, and any number of threads may read it.
 *  @return PE_ERR_LIMIT; PE_ERR_CANCELLED. */
PE_API pe_status pe_analysis_create(pe_session *session, size_t samples, size_t ranks,
                                    const pe_options *options, pe_analysis **out);

/** Frees an analysis. */
PE_API void pe_analysis_free(pe_analysis *analysis);

/** The number of places that were kept, or 0 for NULL. */
PE_API size_t pe_analysis_ranks(const pe_analysis *analysis);

/** Each row's chance of taking place `rank` (0 is the best), and its standard error: one of each
 *  per row. `errors` may be NULL. First places are exact, with error 0, where the cells are: before
 *  any answer under every method, and afterwards unless it is adaptive.
 *
 *  Copies share their places equally. Other rows that tie under all allowed weights take their
 *  places in a fixed order: the one that pe_partition_prior() would credit, then by rising row. */
PE_API pe_status pe_analysis_acceptability(const pe_analysis *analysis, size_t rank, double *shares,
                                           double *errors, size_t capacity);

/** The mean of the weights under which `row` is best, one per criterion. It is exact on exact
 *  cells before any answer, and otherwise the mean over the draws.
 *  @return PE_ERR_EMPTY_REGION if it never is, or is under none of those draws. */
PE_API pe_status pe_analysis_central_weights(const pe_analysis *analysis, size_t row, double *out,
                                             size_t capacity);

/** For `count` rows, a count-by-count table: the chance that row i is valued above row j, a tie
 *  counting half, and its standard error. `errors` may be NULL.
 *  @return PE_ERR_LIMIT. */
PE_API pe_status pe_analysis_pairwise(const pe_analysis *analysis, const size_t *rows, size_t count,
                                      double *chances, double *errors, size_t capacity);

/** What each criterion adds to the expected lead of `row` over `rival`: one per criterion,
 *  summing to the difference of their scores. It is the criterion's Shapley value: what changing it
 *  from the rival's value to the row's adds, averaged over all orders of making the changes. Under
 *  the OWA models, rows that differ in over 14 criteria take a fixed sample of 128 orders. */
PE_API pe_status pe_session_contributions(pe_session *session, size_t row, size_t rival,
                                          double *out, size_t capacity);

/** The allowed weights nearest to the mean under which `rival` is as good as `row`, one per
 *  criterion, and in `*shift` the share of all weight that has to move: 0 if it is as good already.
 *  Value curves and interactions stay as they were learned.
 *  @return PE_ERR_EMPTY_REGION if no change of the weights does it. */
PE_API pe_status pe_session_reversal(pe_session *session, size_t row, size_t rival, double *weights,
                                     size_t capacity, double *shift);

#ifdef __cplusplus
}
#endif
#endif
