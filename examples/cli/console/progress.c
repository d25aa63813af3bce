#include "console/progress.h"

#include "console/text.h"

#include <stdbool.h>
#include <time.h>
#include <unistd.h>

static const double QUIET_SECONDS = 0.25;
static const double FRAME_SECONDS = 0.1;
enum { BAR_WIDTH = 24 };

static struct {
    const char *label; /* NULL while there is nothing to show. */
    double next_frame;
    bool drawn;
} bar;

static double seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

void cli_progress_start(const char *label) {
    bar.label = isatty(STDERR_FILENO) ? label : NULL;
    bar.next_frame = seconds() + QUIET_SECONDS;
}

int32_t cli_progress(void *unused, double done) {
    (void)unused;
    if (bar.label && seconds() >= bar.next_frame) {
        fprintf(stderr, "\r%s %s %3.0f%%\033[K", bar.label, cli_bar(done, BAR_WIDTH), 100 * done);
        fflush(stderr);
        bar.next_frame = seconds() + FRAME_SECONDS;
        bar.drawn = true;
    }
    return 0;
}

void cli_progress_clear(void) {
    if (bar.drawn) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    bar.label = NULL;
    bar.drawn = false;
}
