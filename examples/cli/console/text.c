#include "console/text.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

static const char UNKNOWN[] = "\uFFFD";

typedef struct glyph {
    size_t bytes, width;
    const char *substitute; /* NULL if the bytes are safe to show. */
} glyph;

/* These would turn the rest of the line around. */
static bool changes_direction(wchar_t character) {
    return (character >= 0x202a && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static glyph next_glyph(const char *text) {
    if (*text >= ' ' && *text <= '~') {
        return (glyph){1, 1, NULL};
    }
    wchar_t character = 0;
    int bytes = mbtowc(&character, text, strnlen(text, MB_CUR_MAX));
    if (bytes < 1) {
        return (glyph){1, 1, UNKNOWN};
    }
    if (wcwidth(character) < 0 || changes_direction(character)) {
        return (glyph){(size_t)bytes, 1, iswspace((wint_t)character) ? " " : UNKNOWN};
    }
    return (glyph){(size_t)bytes, (size_t)wcwidth(character), NULL};
}

static bool shows_styles(FILE *stream) {
    const char *off = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    return !(off && *off) && terminal && strcmp(terminal, "dumb") != 0 && isatty(fileno(stream));
}

const char *cli_safe(const char *text) {
    const char *rest = text;
    for (glyph next; *rest && !(next = next_glyph(rest)).substitute;) {
        rest += next.bytes;
    }
    if (!*rest) {
        return text;
    }
    char *safe = cli_allocate(strlen(text) + 1, sizeof UNKNOWN);
    for (char *end = safe; *text;) {
        glyph next = next_glyph(text);
        end = next.substitute ? stpcpy(end, next.substitute) : stpncpy(end, text, next.bytes);
        text += next.bytes;
    }
    return safe;
}

void cli_write(FILE *stream, cli_style style, const char *text) {
    static const char *const codes[] = {[CLI_BOLD] = "1", [CLI_FAINT] = "2", [CLI_GOOD] = "1;32"};
    if (style != CLI_PLAIN && shows_styles(stream)) {
        fprintf(stream, "\033[%sm%s\033[0m", codes[style], cli_safe(text));
    } else {
        fputs(cli_safe(text), stream);
    }
}

/* How many bytes of the text fit in `limit` columns; `*width` is what they take. */
static size_t fit(const char *text, size_t limit, size_t *width) {
    size_t bytes = 0;
    for (*width = 0; text[bytes];) {
        glyph next = next_glyph(text + bytes);
        if (*width + next.width > limit) {
            break;
        }
        *width += next.width;
        bytes += next.bytes;
    }
    return bytes;
}

size_t cli_width(const char *text) {
    size_t width = 0;
    fit(text, SIZE_MAX, &width);
    return width;
}

const char *cli_shorten(const char *text, size_t width) {
    size_t whole = cli_width(text);
    if (whole <= width) {
        return text;
    }
    size_t head = 0;
    int head_bytes = (int)fit(text, width - 1 - width / 3, &head);
    size_t dropped = 0;
    const char *tail = text + fit(text, whole - width / 3, &dropped);
    tail += head + 1 + whole - dropped > width ? next_glyph(tail).bytes : 0;
    return cli_format("%.*s…%s", head_bytes, text, tail);
}

size_t cli_screen_width(void) {
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : SIZE_MAX;
}

/* The space at which to break the text, or NULL if it fits or has none. */
static char *break_point(char *text) {
    size_t width = 0;
    char *end = text + fit(text, cli_screen_width(), &width);
    while (*end && end > text && *end != ' ') {
        end--;
    }
    return end > text && *end == ' ' ? end : NULL;
}

void cli_line(cli_style style, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *text = cli_format_list(format, values);
    va_end(values);
    while (text) {
        char *end = break_point(text);
        if (end) {
            *end++ = '\0';
        }
        cli_write(stdout, style, text);
        putchar('\n');
        text = end;
    }
}

const char *cli_bar(double share, size_t width) {
    const size_t step = sizeof "█" - 1;
    char *bar = cli_allocate(width + 1, step);
    for (size_t i = 0; i < width; i++) {
        memcpy(bar + i * step, (double)i + 0.5 < share * (double)width ? "█" : "░", step + 1);
    }
    return bar;
}

const char *cli_percent(double share) {
    const double rounding = 1e-9;
    double margin = fmin(share, 1 - share);
    if (margin > rounding && margin < 0.001) {
        return share < 0.5 ? "<0.1%" : ">99.9%";
    }
    int decimals = margin > rounding && margin < (share < 0.5 ? 0.0995 : 0.01);
    return cli_format("%.*f%%", decimals, 100 * fabs(share));
}

const char *cli_counted(size_t count, const char *noun) {
    const char *text = cli_format(" %s%s", noun, count == 1 ? "" : "s");
    for (; count >= 1000; count /= 1000) {
        text = cli_format(",%03zu%s", count % 1000, text);
    }
    return cli_format("%zu%s", count, text);
}
