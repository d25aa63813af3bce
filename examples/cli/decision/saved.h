/* Keeping a decision's answers in the file of --session. */
#ifndef DECISION_SAVED_H
#define DECISION_SAVED_H

#include "decision/decision.h"

/* False if no file is named, or it is missing or empty. One that does not load ends the command. */
bool saved_resume(decision *self);

/* Does nothing if no file is named. */
void saved_write(const decision *self);

#endif
