/** One person's interview.
 *
 *  A session is a pure function of its partition, options, answers and available rows: calls that
 *  only read never change what comes next. Values, scores and regrets are in scaled values, so
 *  between 0 and 1 under PE_SCALE_RANGE. Ties go to the lowest row. */
#ifndef POLYELICIT_SESSION_H
#define POLYELICIT_SESSION_H

#include <polyelicit/partition.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_session pe_session;

/** Answers. The first four are one more than the position of the chosen row. */
enum {
    PE_ANSWER_FIRST = 1,
    PE_ANSWER_SECOND = 2,
    PE_ANSWER_THIRD = 3,
    PE_ANSWER_FOURTH = 4,
    PE_ANSWER_EQUAL = 100, /**< Evidence that the gap is small. */
    PE_ANSWER_SKIP = 101   /**< No evidence; the question is not asked again. */
};

/** Why a session need not go on. It always may. */
enum {
    PE_STOP_NONE = 0,          /**< It is worth asking more. */
    PE_STOP_DECIDED = 1,       /**< One row is best whatever the weights. */
    PE_STOP_TOLERANCE = 2,     /**< The regret is within the option `tolerance`. */
    PE_STOP_CONFIDENCE = 3,    /**< The chance of being best has reached `confidence`. */
    PE_STOP_MAX_QUESTIONS = 4, /**< `max_questions` answers were given. */
    PE_STOP_EXHAUSTED = 5,     /**< No question that could help is left. */
    PE_STOP_STALLED = 6        /**< With `allow_repeats`: answers have ceased to move the belief. */
};

/** Starts a session; `options` may be NULL. It keeps the partition alive.
 *  @return PE_ERR_LIMIT if the problem is too large for the method. */
PE_API pe_status pe_session_create(pe_partition *partition, const pe_options *options,
                                   pe_session **out);

/** Frees a session. */
PE_API void pe_session_free(pe_session *session);

/** A copy of the session's options, to be freed with pe_options_free(). */
PE_API pe_status pe_session_options(const pe_session *session, pe_options **out);

/* Asking and answering */

/** The pair to ask about. It stays the same until an answer is given, and works past a stop.
 *  @return PE_ERR_NO_QUERY when no pair is left, or one row dominates all the others. */
PE_API pe_status pe_session_next_query(pe_session *session, size_t *first, size_t *second);

/** Records PE_ANSWER_FIRST, _SECOND, _EQUAL or _SKIP about any two different rows. Unless
 *  `allow_repeats` is set, a second answer about a pair takes the place of the first, and the
 *  same answer again does nothing.
 *  @return PE_ERR_CONTRADICTION from the minimax method; PE_ERR_LIMIT. */
PE_API pe_status pe_session_answer(pe_session *session, size_t first, size_t second,
                                   int32_t answer);

/** From 2 to `size` rows to show together, where `size` is at most PE_MAX_SLATE; `*count` says how
 *  many. Otherwise as pe_session_next_query().
 *  @return PE_ERR_UNSUPPORTED for a size above 2 unless the method is adaptive. */
PE_API pe_status pe_session_next_slate(pe_session *session, size_t size, size_t *rows,
                                       size_t *count);

/** Records one choice among `count` different rows as one piece of evidence: PE_ANSWER_FIRST to
 *  _FOURTH, _EQUAL or _SKIP. Otherwise as pe_session_answer().
 *  @return PE_ERR_UNSUPPORTED for more than 2 rows unless the method is adaptive. */
PE_API pe_status pe_session_answer_slate(pe_session *session, const size_t *rows, size_t count,
                                         int32_t answer);

/** Takes back the last answer. If that one replaced another, the other counts again.
 *  @return PE_ERR_NO_ANSWER if there is none. */
PE_API pe_status pe_session_undo(pe_session *session);

/** One of PE_STOP_*. On a failure it gives PE_STOP_NONE, and the next question reports why. */
PE_API int32_t pe_session_stop_reason(pe_session *session);

/** The number of answers that stand, skips included, or 0 for NULL. */
PE_API size_t pe_session_answer_count(const pe_session *session);

/** Answer number `index`, oldest first: its `*count` rows and what was said. A row that a loaded
 *  session's table does not hold is SIZE_MAX. A capacity of PE_MAX_SLATE is always enough. */
PE_API pe_status pe_session_history(const pe_session *session, size_t index, size_t *rows,
                                    size_t capacity, size_t *count, int32_t *answer);

/** Limits questions, probabilities, rankings and the recommendation to the rows whose flag is not
 *  0, under every method. At least one must be; NULL makes all available. Answers about other
 *  rows still count. The flags are not saved. */
PE_API pe_status pe_session_set_available(pe_session *session, const uint8_t *available,
                                          size_t rows);

/* Results */

/** The row of least regret: expected (adaptive), MER (polyhedral) or worst-case (minimax). */
PE_API pe_status pe_session_recommend(pe_session *session, size_t *row);

/** Each row's chance of being best: one per row, summing to 1. */
PE_API pe_status pe_session_probabilities(pe_session *session, double *out, size_t capacity);

/** The rows most likely to be best, likeliest first, and their chances; copies are given once,
 *  with their chances summed. `*count` is at most `capacity`. `chances` may be NULL. */
PE_API pe_status pe_session_leaders(pe_session *session, size_t *rows, double *chances,
                                    size_t capacity, size_t *count);

/** The available rows of highest expected value, best first, and those values. `*count` is at most
 *  `capacity`. `scores` may be NULL. Under the adaptive method the first is the recommendation. */
PE_API pe_status pe_session_ranking(pe_session *session, size_t *rows, double *scores,
                                    size_t capacity, size_t *count);

/** The expected value of `rows` rows in the table's own units, which need not be in it. `out`
 *  takes one per row. */
PE_API pe_status pe_session_score(pe_session *session, const double *values, size_t rows,
                                  size_t criteria, double *out);

/** The chance that the person truly values `first` above `second`; a tie counts half. Each is one
 *  row of `criteria` values in the table's own units, and need not be in it. */
PE_API pe_status pe_session_chance_better(pe_session *session, const double *first,
                                          const double *second, size_t criteria, double *out);

/** The mean and 90% interval of each weight, one per criterion. Any of the three may be NULL. */
PE_API pe_status pe_session_weights(pe_session *session, double *mean, double *low, double *high,
                                    size_t capacity);

/** The mean and 90% interval of a criterion's value curve at `count` levels in its own units: 0
 *  at its worst and 1 at its best. Any of the three outputs may be NULL.
 *  @return PE_ERR_UNSUPPORTED unless the model is additive. */
PE_API pe_status pe_session_value_curve(pe_session *session, size_t criterion, const double *levels,
                                        size_t count, double *mean, double *low, double *high);

/** The mean interaction index of each two criteria, as a symmetric criteria-by-criteria table:
 *  positive where both are needed, negative where either will do.
 *  @return PE_ERR_UNSUPPORTED unless the model is Choquet. */
PE_API pe_status pe_session_interactions(pe_session *session, double *out, size_t capacity);

/* What only some methods offer; the others give PE_ERR_UNSUPPORTED */

/** Adaptive: the value that the recommendation is expected to fall short of the best row by. */
PE_API pe_status pe_session_expected_regret(pe_session *session, double *out);

/** Adaptive: for each answer in the history, its chance given all the others. The lowest fit the
 *  rest worst, and are worth asking again. A skip gets 1. */
PE_API pe_status pe_session_answer_fit(pe_session *session, double *out, size_t capacity);

/** Polyhedral: MMER. Minimax: MMR. Under the additive and Choquet models, minimax takes all its
 *  regrets over sampled people who fit the answers, so they are estimates rather than bounds. */
PE_API pe_status pe_session_minimax_regret(pe_session *session, double *out);

/** The regret of `row` against its worst rival. Polyhedral: MER. Minimax: MR. */
PE_API pe_status pe_session_max_regret(pe_session *session, size_t row, double *out);

/** The regret of `row` against `rival`, at least 0. Polyhedral: PER. Minimax: PMR. */
PE_API pe_status pe_session_pairwise_regret(pe_session *session, size_t row, size_t rival,
                                            double *out);

/* Saving */

/** Writes the options and answers as a portable record, and its length to `*size`. Pass NULL for
 *  `buffer` to get the length alone. PE_ERR_CAPACITY sets `*size` too. */
PE_API pe_status pe_session_save(pe_session *session, void *buffer, size_t capacity, size_t *size);

/** Resumes a saved session. On the same partition it goes on as if never saved. On a reordered or
 *  updated table with the same criteria, directions and model, it keeps what it learned.
 *  @return PE_ERR_FORMAT, PE_ERR_MISMATCH or PE_ERR_LIMIT. */
PE_API pe_status pe_session_load(pe_partition *partition, const void *buffer, size_t size,
                                 pe_session **out);

#ifdef __cplusplus
}
#endif
#endif
