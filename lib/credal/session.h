/* A credal session: a log of answers, from which all else follows. */
#ifndef PE_CREDAL_SESSION_H
#define PE_CREDAL_SESSION_H

#include "base/isa.h"
#include "credal/problem.h"

#include <stdbool.h>

typedef struct pe_i_credal_answer {
    size_t question; /* SIZE_MAX for a gamble outside the questions */
    int32_t answer;
    size_t replaces; /* an earlier answer, or SIZE_MAX */
    bool replaced;
} pe_i_credal_answer;

struct pe_credal_session {
    pe_credal *problem;
    pe_options options;
    pe_i_isa isa;

    pe_i_credal_answer *answers;
    size_t capacity;
    pe_i_gambles gambles; /* what each answer was about; it counts them too */

    /* Worked out on demand, and forgotten at each change. */
    bool has_stop, has_question;
    int32_t stop;
    size_t question;
};

/* The answer that stands about a question, or SIZE_MAX. */
size_t pe_i_credal_standing_answer(const pe_credal_session *session, size_t question);

/* Appends to the log, checking only its length. */
pe_status pe_i_credal_log(pe_credal_session *session, pe_i_credal_answer answer,
                          const double *gamble);

/* PE_ERR_CONTRADICTION or PE_ERR_LIMIT unless the answers that stand fit the assessment. */
pe_status pe_i_credal_check_log(const pe_credal_session *session);

#endif
