/** Named settings. One handle may serve every call that takes options; each reads its own.
 *
 *  For sessions:
 *  - `method` (string): "adaptive" (default), "polyhedral" or "minimax".
 *  - `seed` (int, default 1): of all sampling. The clock is never used.
 *  - `tolerance` (double, 0 to 1, default 0.01): stop at this regret, as a share of the table's
 *    own spread of values. The adaptive method measures by the typical gap between two rows at
 *    first, and from 12 answers on by a growing multiple of it, up to the whole spread.
 *  - `confidence` (double, above 0 to 1, default 0.95): adaptive; stop when the recommendation's
 *    chance of being best reaches this.
 *  - `min_questions` (int, default -1: 8 for adaptive, else 0): no stop on regret or confidence
 *    before this many answers.
 *  - `max_questions` (int, default -1: 30 to 40 for adaptive, else no cap): stop at this many.
 *  - `delta` (double, above 0.5 to 1, default 0.8): polyhedral; the trust in one answer.
 *  - `allow_repeats` (int, 0 or 1, default 0): a pair may be asked, and counted, again.
 *  - `lp_backend` (string): "lp_solve" (default), or "glpk" where it was built in.
 *
 *  For partitions, besides `method`, `seed` and `lp_backend`:
 *  - `exact_budget` (int, default 100000): cells are exact while they have at most this many
 *    vertices in all, and sampled beyond. Above 7 criteria a vertex counts (criteria / 7)^4 times.
 *    0 always samples.
 *  - `max_vertices` (int, default 1000000): the vertices that are kept. 0 sends every exact cell
 *    through the LP back end, with the same prior.
 *  - `instruction_set` (string): "auto" (default), "baseline", "avx2" or "avx512". Fix it to get
 *    the same numbers from different processors.
 *
 *  For credal problems:
 *  - `rule` (string): how a session picks its question: "vote" (default), "semi", "width" or
 *    "random".
 *  - `max_set_size` (int, default -1: no cap): the largest question set that a search lists.
 *  - `max_sets` (int, default 100000): the most sets that it lists.
 *  - `search_budget` (int, default 10000): its work, in millions of steps of about a nanosecond. */
#ifndef POLYELICIT_OPTIONS_H
#define POLYELICIT_OPTIONS_H

#include <polyelicit/status.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_options pe_options;

/** Told, on the calling thread, the share of the work that is done (0 to 1, never falling).
 *  Returns 0 to go on; anything else makes the call give PE_ERR_CANCELLED. */
typedef int32_t (*pe_progress_callback)(void *user, double done);

/** Makes options with every default. Free them with pe_options_free(). */
PE_API pe_status pe_options_create(pe_options **out);

/** Frees options. Handles that were made with them keep their own copy. */
PE_API void pe_options_free(pe_options *options);

/** Sets an int option, or a double one to a whole number. PE_ERR_ARGUMENT for an unknown name,
 *  another type or a value out of range. */
PE_API pe_status pe_options_set_int(pe_options *options, const char *name, int64_t value);

/** Sets a double option; refuses as pe_options_set_int() does. */
PE_API pe_status pe_options_set_double(pe_options *options, const char *name, double value);

/** Sets a string option; refuses as pe_options_set_int() does. */
PE_API pe_status pe_options_set_string(pe_options *options, const char *name, const char *value);

/** Reads an int option. */
PE_API pe_status pe_options_get_int(const pe_options *options, const char *name, int64_t *out);

/** Reads a double option. */
PE_API pe_status pe_options_get_double(const pe_options *options, const char *name, double *out);

/** Reads a string option. The text is static. */
PE_API pe_status pe_options_get_string(const pe_options *options, const char *name,
                                       const char **out);

/** Has pe_partition_build() and pe_analysis_create() report to `callback`, or to nobody if it is
 *  NULL. No handle calls it after the call that was given these options has returned. */
PE_API pe_status pe_options_set_progress(pe_options *options, pe_progress_callback callback,
                                         void *user);

#ifdef __cplusplus
}
#endif
#endif
