/* Rows of text in aligned columns. Fill a grid cell by cell, then print it. */
#ifndef CONSOLE_GRID_H
#define CONSOLE_GRID_H

#include "console/text.h"

#include <stdbool.h>

typedef struct cli_cell {
    const char *text;
    cli_style style;
} cli_cell;

typedef struct cli_grid {
    size_t columns;
    const char *alignment; /* 'l' or 'r' for each column; the last stands for any that follow. */
    cli_cell *cells;
    size_t count, capacity;
} cli_grid;

cli_grid cli_grid_of(size_t columns, const char *alignment);

CLI_PRINTF(3) void cli_grid_add(cli_grid *grid, cli_style style, const char *format, ...);

bool cli_grid_aligns_right(const cli_grid *grid, size_t column);

/* Prints on standard output. The widest cells are cut to fit a narrow terminal. */
void cli_grid_print(const cli_grid *grid);

#endif
