#include "input/words.h"

#include <string.h>
#include <wchar.h>
#include <wctype.h>

size_t words_blank(const char *text) {
    static const char *const wide[] = {"\u00A0", "\u2009", "\u202F", "\u3000", "\u200B", NULL};
    if ((signed char)*text >= 0) {
        return *text == ' ' || (*text >= '\t' && *text <= '\r');
    }
    for (const char *const *blank = wide; *blank; blank++) {
        if (strncmp(text, *blank, strlen(*blank)) == 0) {
            return strlen(*blank);
        }
    }
    return 0;
}

const char *words_skip_blanks(const char *text) {
    for (size_t blank; (blank = words_blank(text)) > 0;) {
        text += blank;
    }
    return text;
}

size_t words_trimmed_length(const char *text, size_t length) {
    while (length > 0) {
        size_t last = length - 1;
        while (last > 0 && (text[last] & 0xC0) == 0x80) {
            last--;
        }
        if (words_blank(text + last) == 0) {
            break;
        }
        length = last;
    }
    return length;
}

/* Steps over one character, or one run of blanks, and gives its plain form. */
static wint_t next_folded(const char **text) {
    const char *start = *text;
    while (words_blank(*text) > 0 || **text == '_') {
        *text = words_skip_blanks(*text + (**text == '_'));
    }
    if (*text > start) {
        return L' ';
    }
    wchar_t character = (unsigned char)*start;
    size_t bytes = character < 0x80 ? 1 : mbrtowc(&character, start, 4, &(mbstate_t){0});
    *text += bytes <= 4 ? bytes : 1;
    return towlower((wint_t)character);
}

const char *words_after(const char *text, const char *word) {
    while (*word) {
        if (!*text || next_folded(&text) != next_folded(&word)) {
            return NULL;
        }
    }
    return text;
}

bool words_equal(const char *first, const char *second) {
    const char *rest = words_after(first, second);
    return rest && !*rest;
}

bool words_among(const char *text, const char *const *words) {
    while (*words && !words_equal(text, *words)) {
        words++;
    }
    return *words != NULL;
}

size_t words_find(const char *text, const char *const *names, size_t count) {
    size_t found = WORDS_NONE;
    for (int loose = 0; loose < 2 && found == WORDS_NONE; loose++) {
        for (size_t i = 0; i < count; i++) {
            if (loose ? words_equal(text, names[i]) : strcmp(text, names[i]) == 0) {
                found = found == WORDS_NONE ? i : WORDS_SEVERAL;
            }
        }
    }
    return found;
}
