/* The person's replies during an interview. */
#ifndef ASK_REPLY_H
#define ASK_REPLY_H

#include <stddef.h>
#include <stdint.h>

/* A reply is one of these, or one of PE_ANSWER_*. */
enum { REPLY_QUIT = -1, REPLY_UNDO = -2, REPLY_MORE = -3 };

/* Asks until the reply suits a question about `count` rows. The end of the input is REPLY_QUIT. */
int32_t reply_to_question(size_t count);

/* REPLY_MORE, REPLY_UNDO, or for anything else REPLY_QUIT. */
int32_t reply_to_offer(void);

#endif
