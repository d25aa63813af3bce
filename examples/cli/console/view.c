#include "console/view.h"

static void print_heading(const cli_view *self, const char *text) {
    (void)self;
    putchar('\n');
    cli_line(CLI_BOLD, "%s", text);
}

static void print_paragraph(const cli_view *self, const char *text) {
    (void)self;
    cli_line(CLI_PLAIN, "%s", text);
}

static void print_grid(const cli_view *self, const cli_grid *grid) {
    (void)self;
    cli_grid_print(grid);
}

const cli_view cli_terminal = {print_heading, print_paragraph, print_grid};

void cli_heading(const cli_view *view, const char *format, ...) {
    va_list values;
    va_start(values, format);
    view->heading(view, cli_format_list(format, values));
    va_end(values);
}

void cli_paragraph(const cli_view *view, const char *format, ...) {
    va_list values;
    va_start(values, format);
    view->paragraph(view, cli_format_list(format, values));
    va_end(values);
}
