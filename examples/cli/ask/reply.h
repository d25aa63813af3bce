/* The person's replies during an interview. */
#ifndef ASK_REPLY_H
#define ASK_REPLY_H

#include "console/prompt.h"

#include <stddef.h>

/* A reply is this, CLI_UNDO, CLI_QUIT or one of PE_ANSWER_*. */
enum { REPLY_MORE = CLI_UNDO - 1 };

/* Asks until the reply suits a question about `count` rows. The end of the input is CLI_QUIT. */
int32_t reply_to_question(size_t count);

/* REPLY_MORE, CLI_UNDO, or for anything else CLI_QUIT. */
int32_t reply_to_offer(void);

#endif
