/* Names as people retype them: case does not matter, and any run of blanks or underscores stands
 * for any other. Beyond ASCII, case is known only if LC_CTYPE is a UTF-8 locale. */
#ifndef INPUT_WORDS_H
#define INPUT_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define WORDS_NONE SIZE_MAX
#define WORDS_SEVERAL (SIZE_MAX - 1)

/* The length in bytes of the blank that the text starts with, no-break ones included, or 0. */
size_t words_blank(const char *text);

const char *words_skip_blanks(const char *text);

/* The length of the first `length` bytes without the blanks that end them. */
size_t words_trimmed_length(const char *text, size_t length);

/* What follows `word` if the text starts with it, else NULL. */
const char *words_after(const char *text, const char *word);

bool words_equal(const char *first, const char *second);

/* Whether the text is among `words`, which end with NULL. */
bool words_among(const char *text, const char *const *words);

/* The position of the one name that the text means, WORDS_NONE or WORDS_SEVERAL. An exact match
 * comes before a loose one. */
size_t words_find(const char *text, const char *const *names, size_t count);

#endif
