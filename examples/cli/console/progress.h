/* A progress bar on standard error. It shows only on a terminal, once work has proved slow. */
#ifndef CONSOLE_PROGRESS_H
#define CONSOLE_PROGRESS_H

#include <stdint.h>

void cli_progress_start(const char *label);

/* Reports the share that is done. It is a pe_progress_callback, and never cancels. */
int32_t cli_progress(void *unused, double done);

void cli_progress_clear(void);

#endif
