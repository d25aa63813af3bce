/* Asking an expert at the terminal. */
#ifndef CREDAL_INTERVIEW_H
#define CREDAL_INTERVIEW_H

#include "credal/dilemma.h"

/* Asks until the problem is settled, and prints what is known. With a `path`, it resumes from that
 * file if there is one, and saves to it after each answer. */
void credal_interview(const dilemma *problem, const pe_options *options, const char *path);

#endif
