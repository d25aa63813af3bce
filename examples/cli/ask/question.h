/* One question on the screen. */
#ifndef ASK_QUESTION_H
#define ASK_QUESTION_H

#include "decision/decision.h"

typedef struct question {
    size_t rows[PE_MAX_SLATE];
    size_t count;
} question;

/* The rows side by side, with the best of each criterion marked. */
void question_show(const decision *from, const question *asked);

#endif
