/* A scripted LP back end. The tests' link puts it in front of the default one, to which it passes
 * each call until this thread gives it a script. */
#ifndef TEST_SUPPORT_SCRIPTED_LP_H
#define TEST_SUPPORT_SCRIPTED_LP_H

#include <stdbool.h>
#include <stdint.h>

typedef enum lp_fault {
    LP_FAILS,         /* every try at that program */
    LP_FAILS_ONWARDS, /* and at all later ones */
    LP_FAILS_ONCE,    /* only the first try, so that a retry succeeds */
    LP_LIES_ONCE,     /* the first try claims success with a wrong point */
    LP_LIES           /* every try does */
} lp_fault;

/* Spoils the `nth` program from now, counted from 1. */
void script_lp(uint64_t nth, lp_fault fault);

/* Ends the script, and tells whether it spoiled anything. */
bool end_lp_script(void);

#endif
