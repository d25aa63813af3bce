/* Somewhere to put headings, paragraphs and grids: the terminal, or a report. */
#ifndef CONSOLE_VIEW_H
#define CONSOLE_VIEW_H

#include "console/grid.h"

typedef struct cli_view cli_view;

struct cli_view {
    void (*heading)(const cli_view *self, const char *text);
    void (*paragraph)(const cli_view *self, const char *text);
    void (*grid)(const cli_view *self, const cli_grid *grid); /* Its first row is the header. */
};

extern const cli_view cli_terminal;

CLI_PRINTF(2) void cli_heading(const cli_view *view, const char *format, ...);
CLI_PRINTF(2) void cli_paragraph(const cli_view *view, const char *format, ...);

#endif
