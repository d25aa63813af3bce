/** An expert's imprecise probabilities, and the fewest questions that settle a decision.
 *
 *      payoffs, assessment, questions -> pe_credal -> previsions and best actions
 *                                                  -> pe_credal_sets: what could settle it
 *                                                  -> pe_credal_session: an interview
 *
 *  A gamble is one payoff for each state. To call it desirable is to say that its expected payoff
 *  is positive: (1, -1, 0) says that state 0 is more likely than state 1. One action beats another
 *  when their difference follows from what is desirable. Signs are judged to 1e-9, with each gamble
 *  scaled to a largest magnitude of 1. States, actions, statements and questions count from 0.
 *
 *  After T'Joens, de Cooman, De Bock and Van Camp, "Active Elicitation of Imprecise Probability
 *  Models". */
#ifndef POLYELICIT_CREDAL_H
#define POLYELICIT_CREDAL_H

#include <polyelicit/session.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pe_credal pe_credal;
typedef struct pe_credal_sets pe_credal_sets;
typedef struct pe_credal_session pe_credal_session;

/** Input past one of these, or a payoff past 1e150 in magnitude, gives PE_ERR_LIMIT at once. */
enum {
    PE_CREDAL_MAX_STATES = 64,
    PE_CREDAL_MAX_ACTIONS = 64,
    PE_CREDAL_MAX_STATEMENTS = 1000, /**< An assessment, together with a session's answers. */
    PE_CREDAL_MAX_QUESTIONS = 4096
};

/** Ways to choose actions. Ties are kept. */
enum {
    PE_CREDAL_MAXIMAL = 1,       /**< No action beats it. If it is alone, it beats all others. */
    PE_CREDAL_E_ADMISSIBLE = 2,  /**< Best under some probability that the assessment allows. */
    PE_CREDAL_GAMMA_MAXIMIN = 3, /**< The highest lower prevision. */
    PE_CREDAL_MINIMAX_REGRET = 4 /**< The least pe_credal_max_regret(). */
};

/** Answers. */
enum {
    PE_CREDAL_DESIRABLE = 1,   /**< Yes. */
    PE_CREDAL_UNDESIRABLE = 2, /**< No: the opposite gamble is desirable. */
    PE_CREDAL_UNRESOLVED = 3   /**< No evidence; the question is not asked again. */
};

/** What may have cut a list of sets short. They are flags. */
enum {
    PE_CREDAL_CUT_SIZE = 1,  /**< The option `max_set_size`. */
    PE_CREDAL_CUT_COUNT = 2, /**< The option `max_sets`. */
    PE_CREDAL_CUT_BUDGET = 4 /**< The option `search_budget`. */
};

/* The problem */

/** Makes a problem from `actions` rows of `states` payoffs, with no assessment or questions yet.
 *  `options` may be NULL; `lp_backend` is read. */
PE_API pe_status pe_credal_create(const double *payoffs, size_t actions, size_t states,
                                  const pe_options *options, pe_credal **out);

/** Frees a problem. Sets and sessions that were made from it keep what they need. */
PE_API void pe_credal_free(pe_credal *credal);

/** The sizes of a problem. Any of the four may be NULL. */
PE_API pe_status pe_credal_size(const pe_credal *credal, size_t *actions, size_t *states,
                                size_t *statements, size_t *questions);

/** States that `count` gambles are desirable. They need not be coherent: see
 *  pe_credal_conflict(). */
PE_API pe_status pe_credal_assess(pe_credal *credal, const double *gambles, size_t count,
                                  size_t states);

/** Adds `count` gambles that the expert may be asked about. Copies stay distinct. */
PE_API pe_status pe_credal_add_questions(pe_credal *credal, const double *gambles, size_t count,
                                         size_t states);

/** The gamble of one question, as it was added: one payoff per state. */
PE_API pe_status pe_credal_question(const pe_credal *credal, size_t question, double *gamble,
                                    size_t capacity);

/* Intuitive questions. An event is a set of 1 to `event_size` states. These calls leave out a
 * question that the problem has already and, unless `both_ways` is set, its opposite: a session
 * takes "no" for an answer, but pe_credal_search() needs both. */

/** Adds "Is A more likely than B?" for all events A and B that share no state. */
PE_API pe_status pe_credal_add_comparisons(pe_credal *credal, size_t event_size, int32_t both_ways);

/** Adds "Is A more likely than 30%?" for every event and each of `count` levels, which lie
 *  strictly between 0 and 1. */
PE_API pe_status pe_credal_add_thresholds(pe_credal *credal, size_t event_size,
                                          const double *levels, size_t count, int32_t both_ways);

/** Adds `count` questions of those two kinds, about events of any size and levels in tenths, drawn
 *  from `seed`. It adds fewer if the states allow no more. */
PE_API pe_status pe_credal_add_random_questions(pe_credal *credal, size_t count, int64_t seed,
                                                int32_t both_ways);

/** Puts any gamble as an English question to which "yes" means desirable, using one name per
 *  state. `*size` takes the text's length with its final 0. Pass NULL for `text` to get the length
 *  alone. PE_ERR_CAPACITY sets `*size` too. */
PE_API pe_status pe_credal_wording(const double *gamble, const char *const *names, size_t states,
                                   char *text, size_t capacity, size_t *size);

/* What the assessment implies. All but the first give PE_ERR_CONTRADICTION if it is incoherent. */

/** Statements that cannot all hold, in rising order. `*count` is 0 exactly when the assessment is
 *  coherent. A capacity of one more than the states is always enough. */
PE_API pe_status pe_credal_conflict(const pe_credal *credal, size_t *statements, size_t capacity,
                                    size_t *count);

/** The least and greatest expected payoff of a gamble. Either output may be NULL. */
PE_API pe_status pe_credal_previsions(const pe_credal *credal, const double *gamble, size_t states,
                                      double *lower, double *upper);

/** Sets `*out` to 1 if the gamble is desirable by the assessment, and to 0 if not. A lower
 *  prevision of exactly 0 counts, except for the gamble that is 0 everywhere. */
PE_API pe_status pe_credal_implies(const pe_credal *credal, const double *gamble, size_t states,
                                   int32_t *out);

/** The actions that one of PE_CREDAL_MAXIMAL to _MINIMAX_REGRET keeps, in rising order. Identical
 *  actions never beat each other. A capacity of one per action is always enough. */
PE_API pe_status pe_credal_choose(const pe_credal *credal, int32_t criterion, size_t *actions,
                                  size_t capacity, size_t *count);

/** The most by which another action's expected payoff can exceed this one's; at least 0. */
PE_API pe_status pe_credal_max_regret(const pe_credal *credal, size_t action, double *out);

/* Minimal question sets */

/** Finds each set of questions that makes one action beat all others if the expert finds them all
 *  desirable, and that has no smaller such set within it. They are ordered by size and then by
 *  their questions. A settled problem has the empty set alone; an incoherent one has none.
 *  `options` may be NULL; `max_set_size`, `max_sets` and `search_budget` are read. */
PE_API pe_status pe_credal_search(const pe_credal *credal, const pe_options *options,
                                  pe_credal_sets **out);

/** Frees a list of sets. */
PE_API void pe_credal_sets_free(pe_credal_sets *sets);

/** The number of sets, or 0 for NULL. */
PE_API size_t pe_credal_sets_count(const pe_credal_sets *sets);

/** 0 if the list is complete; otherwise the PE_CREDAL_CUT_* flags of what may have cut it. */
PE_API int32_t pe_credal_sets_cut(const pe_credal_sets *sets);

/** Set number `index`: its `*count` questions in rising order, and the action that they settle
 *  on. A capacity of one per question is always enough. */
PE_API pe_status pe_credal_sets_get(const pe_credal_sets *sets, size_t index, size_t *questions,
                                    size_t capacity, size_t *count, size_t *action);

/* An interview. A session is a pure function of its problem, options and answers. */

/** Starts a session on a copy of the problem. `options` may be NULL; `rule`, `seed`,
 *  `max_questions` and `instruction_set` are read.
 *  @return PE_ERR_CONTRADICTION if the assessment is incoherent. */
PE_API pe_status pe_credal_session_create(const pe_credal *credal, const pe_options *options,
                                          pe_credal_session **out);

/** Frees a session. */
PE_API void pe_credal_session_free(pe_credal_session *session);

/** The question to ask: one to which neither answer is implied yet. It stays the
 *  same until an answer is given.
 *  @return PE_ERR_NO_QUERY once the problem is settled, or when no such question is left. */
PE_API pe_status pe_credal_session_next_question(pe_credal_session *session, size_t *question);

/** Records PE_CREDAL_DESIRABLE, _UNDESIRABLE or _UNRESOLVED about any question. A second answer
 *  about a question takes the place of the first, and the same answer again does nothing.
 *  @return PE_ERR_CONTRADICTION if it would break coherence; PE_ERR_LIMIT. */
PE_API pe_status pe_credal_session_answer(pe_credal_session *session, size_t question,
                                          int32_t answer);

/** Records, as an answer, that a gamble outside the questions is desirable. It refuses as
 *  pe_credal_session_answer() does. */
PE_API pe_status pe_credal_session_assess(pe_credal_session *session, const double *gamble,
                                          size_t states);

/** Takes back the last answer. If that one replaced another, the other counts again.
 *  @return PE_ERR_NO_ANSWER if there is none. */
PE_API pe_status pe_credal_session_undo(pe_credal_session *session);

/** PE_STOP_NONE, PE_STOP_DECIDED (one action is maximal), PE_STOP_EXHAUSTED (no question is left
 *  that could help) or PE_STOP_MAX_QUESTIONS. On a failure it gives PE_STOP_NONE, and the next
 *  question reports why. */
PE_API int32_t pe_credal_session_stop_reason(pe_credal_session *session);

/** The number of answers that stand, unresolved ones included, or 0 for NULL. */
PE_API size_t pe_credal_session_answer_count(const pe_credal_session *session);

/** Answer number `index`, oldest first. The question is SIZE_MAX for a gamble that is not among
 *  the problem's questions. */
PE_API pe_status pe_credal_session_history(const pe_credal_session *session, size_t index,
                                           size_t *question, int32_t *answer);

/** All that is known, as a new problem with the answers added to its assessment. Read previsions
 *  and the best actions from it, and free it with pe_credal_free(). */
PE_API pe_status pe_credal_session_result(const pe_credal_session *session, pe_credal **out);

/** Writes the options and answers as a portable record, and its length to `*size`. Pass NULL for
 *  `buffer` to get the length alone. PE_ERR_CAPACITY sets `*size` too. */
PE_API pe_status pe_credal_session_save(const pe_credal_session *session, void *buffer,
                                        size_t capacity, size_t *size);

/** Resumes a saved session. On the same problem it goes on as if never saved. Each answer carries
 *  its gamble, so it still counts with other actions or questions over the same states.
 *  @return PE_ERR_FORMAT or PE_ERR_LIMIT; PE_ERR_MISMATCH for another number of states, or an
 *  assessment that the answers contradict. */
PE_API pe_status pe_credal_session_load(const pe_credal *credal, const void *buffer, size_t size,
                                        pe_credal_session **out);

#ifdef __cplusplus
}
#endif
#endif
