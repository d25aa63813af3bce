#include "console/grid.h"

#include <string.h>

enum { GAP = 2, WIDEST = 72, NARROWEST_CUT = 12 };

cli_grid cli_grid_of(size_t columns, const char *alignment) {
    cli_cell *cells = cli_allocate(columns, sizeof *cells);
    return (cli_grid){columns, alignment, cells, 0, columns};
}

void cli_grid_add(cli_grid *grid, cli_style style, const char *format, ...) {
    if (grid->count == grid->capacity) {
        grid->capacity *= 2;
        cli_cell *cells = cli_allocate(grid->capacity, sizeof *cells);
        grid->cells = memcpy(cells, grid->cells, grid->count * sizeof *cells);
    }
    va_list values;
    va_start(values, format);
    grid->cells[grid->count++] = (cli_cell){cli_format_list(format, values), style};
    va_end(values);
}

bool cli_grid_aligns_right(const cli_grid *grid, size_t column) {
    size_t last = strlen(grid->alignment) - 1;
    return grid->alignment[column < last ? column : last] == 'r';
}

/* Narrows the widest column by one; false if the grid fits, or cannot be made to. */
static bool narrow(size_t *widths, size_t columns, size_t screen) {
    size_t total = 0;
    size_t widest = 0;
    for (size_t j = 0; j < columns; j++) {
        total += GAP + widths[j];
        widest = widths[j] > widths[widest] ? j : widest;
    }
    bool cut = total > screen && widths[widest] > NARROWEST_CUT;
    widths[widest] -= cut;
    return cut;
}

static size_t *column_widths(const cli_grid *grid) {
    size_t *widths = cli_allocate(grid->columns, sizeof *widths);
    for (size_t i = 0; i < grid->count; i++) {
        size_t width = cli_width(cli_shorten(grid->cells[i].text, WIDEST));
        size_t *widest = &widths[i % grid->columns];
        *widest = width > *widest ? width : *widest;
    }
    for (size_t screen = cli_screen_width(); narrow(widths, grid->columns, screen);) {
    }
    return widths;
}

void cli_grid_print(const cli_grid *grid) {
    const size_t *widths = column_widths(grid);
    size_t owed = 0; /* Spaces wait for text to follow, so that no line ends in them. */
    for (size_t i = 0; i < grid->count; i++) {
        size_t column = i % grid->columns;
        const char *text = cli_shorten(grid->cells[i].text, widths[column]);
        size_t padding = widths[column] - cli_width(text);
        size_t before = cli_grid_aligns_right(grid, column) ? padding : 0;
        owed += GAP + before;
        if (*text) {
            printf("%*s", (int)owed, "");
            cli_write(stdout, grid->cells[i].style, text);
            owed = 0;
        }
        owed += padding - before;
        if (column + 1 == grid->columns) {
            putchar('\n');
            owed = 0;
        }
    }
}
