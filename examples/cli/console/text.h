/* UTF-8 text on a terminal. Control characters in it never get there. */
#ifndef CONSOLE_TEXT_H
#define CONSOLE_TEXT_H

#include "console/memory.h"

#include <stdio.h>

/* Styles show only on a terminal, and not if NO_COLOR is set. */
typedef enum cli_style { CLI_PLAIN, CLI_BOLD, CLI_FAINT, CLI_GOOD } cli_style;

/* The text with a harmless character in the place of each control character or stray byte. */
const char *cli_safe(const char *text);

void cli_write(FILE *stream, cli_style style, const char *text);

/* One line on standard output. On a terminal it is wrapped between words. */
CLI_PRINTF(2) void cli_line(cli_style style, const char *format, ...);

/* The number of terminal columns that the text takes. */
size_t cli_width(const char *text);

/* The text, with an ellipsis inside if it is wider than `width`: names often differ at the end. */
const char *cli_shorten(const char *text, size_t width);

/* The width of standard output's terminal, or SIZE_MAX if it has none. */
size_t cli_screen_width(void);

/* A bar `width` columns wide, filled to `share`. */
const char *cli_bar(double share, size_t width);

/* "42%", or "4.2%" near the ends. It never rounds to 0% or 100%. */
const char *cli_percent(double share);

/* "1 row" or "53,940 rows". */
const char *cli_counted(size_t count, const char *noun);

#endif
