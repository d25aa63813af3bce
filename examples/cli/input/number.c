#include "input/number.h"

#include "input/words.h"

#include <math.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_PREFIX = 16, EXACT_POWERS = 22, LARGEST_EXPONENT = 100000 };

/* A run of digits and what lies between them. */
typedef struct digits {
    uint64_t mantissa;
    int64_t exponent; /* Digits that did not fit the mantissa. */
    size_t first_group, last_group, separators;
    char grouping, last; /* The first and last separators; ' ' for any blank or apostrophe. */
    bool leading_zero, irregular;
} digits;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static size_t length_if(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? strlen(start) : 0;
}

static const char *read_sign(const char *text, size_t *minuses) {
    size_t minus = *text == '-' ? 1 : length_if(text, "−") + length_if(text, "–");
    *minuses += minus > 0;
    return words_skip_blanks(text + minus + (*text == '+'));
}

static bool starts_digits(const char *text) {
    return is_digit(*text) || ((*text == '.' || *text == ',') && is_digit(text[1]));
}

/* Reads a sign, a unit and a sign, each of which may be missing. */
static const char *read_prefix(const char *text, number_unit *unit, size_t *minuses) {
    unit->before = text = read_sign(text, minuses);
    while (*text && text - unit->before < LONGEST_PREFIX &&
           !starts_digits(read_sign(text, &(size_t){0}))) {
        text += is_letter(*text) && text[1] == '.' ? 2 : 1; /* Rs.500 is not 0.5. */
    }
    unit->before_length = words_trimmed_length(unit->before, (size_t)(text - unit->before));
    return read_sign(text, minuses);
}

static const char *read_group(const char *text, digits *run) {
    const char *start = text;
    uint64_t mantissa = run->mantissa;
    for (; is_digit(*text); text++) {
        if (mantissa < UINT64_MAX / 10 - 1) {
            mantissa = 10 * mantissa + (uint64_t)(*text - '0');
        } else {
            run->exponent++;
        }
    }
    run->mantissa = mantissa;
    run->last_group = (size_t)(text - start);
    return text;
}

/* The length of the separator that the text starts with, if digits follow it. */
static size_t separator_length(const char *text, char *kind) {
    size_t length = 1;
    *kind = *text;
    if (*text != '.' && *text != ',') {
        length = words_blank(text) + length_if(text, "'") + length_if(text, "’");
        *kind = ' ';
    }
    return length > 0 && is_digit(text[length]) ? length : 0;
}

static const char *read_digits(const char *text, digits *run) {
    run->leading_zero = *text == '0';
    text = read_group(text, run);
    run->first_group = run->last_group;
    char kind = 0;
    for (size_t length; *text && (length = separator_length(text, &kind)) > 0;) {
        if (run->separators++ == 0) {
            run->grouping = kind;
        } else {
            /* Groups of two may come before the last of three, as in India's 12,34,567. */
            bool regular = run->last_group == 3 || (run->last_group == 2 && kind == run->grouping);
            run->irregular |= !regular || run->last != run->grouping;
        }
        run->last = kind;
        text = read_group(text + length, run);
    }
    return text;
}

static const char *read_exponent(const char *text, int64_t *exponent) {
    const char *digit = text + 1;
    if (*text != 'e' && *text != 'E') {
        return text;
    }
    digit += *digit == '-' || *digit == '+';
    digits run = {0};
    const char *end = read_group(digit, &run);
    int64_t size = run.mantissa < LARGEST_EXPONENT ? (int64_t)run.mantissa : LARGEST_EXPONENT;
    *exponent += text[1] == '-' ? -size : size;
    return end > digit ? end : text;
}

/* Decides what the separators mean; false if they make no sense. */
static bool place_mark(digits *run, number *out) {
    bool opens_groups = run->first_group >= 1 && run->first_group <= 3 && !run->leading_zero;
    bool all_groups = opens_groups && run->last_group == 3 && run->last == run->grouping;
    if (run->separators == 0) {
        return true;
    }
    if (run->last == ' ' || (run->separators > 1 && run->last == run->grouping)) {
        out->mark = (char)(run->last == ' ' ? 0 : '.' + ',' - run->last);
        return all_groups && !run->irregular;
    }
    out->mark = run->last;
    out->ambiguous = all_groups;
    run->exponent -= (int64_t)run->last_group;
    return run->separators == 1 || (opens_groups && !run->irregular);
}

/* Exact for up to 15 digits, and within a unit in the last place beyond. strtod() would take as
 * long as all the rest of reading a table. */
static double scale(uint64_t mantissa, int64_t exponent) {
    static const double powers[EXACT_POWERS + 1] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (exponent < -EXACT_POWERS || exponent > EXACT_POWERS) {
        return mantissa == 0 ? 0 : (double)(mantissa * powl(10, exponent));
    }
    if (exponent >= 0) {
        return (double)mantissa * powers[exponent];
    }
    return mantissa < 1ULL << 53 ? (double)mantissa / powers[-exponent]
                                 : (double)((long double)mantissa / powers[-exponent]);
}

/* A unit may hold digits, as m2 does, but dates, times and ranges are not numbers. */
static bool read_suffix(const char *text, bool bracketed, number_unit *unit) {
    unit->after = text = words_skip_blanks(text + (*text == '.'));
    size_t length = strlen(text);
    if (bracketed && (length == 0 || text[--length] != ')')) {
        return false;
    }
    unit->after_length = words_trimmed_length(text, length);
    return is_letter(*text) || !strpbrk(text, "0123456789");
}

bool number_read(const char *text, number *out) {
    *out = (number){.unit = {text, text, 0, 0}};
    bool bracketed = *text == '('; /* An accountant's minus. */
    size_t minuses = bracketed;
    if (!is_digit(*text)) {
        text = read_prefix(text + bracketed, &out->unit, &minuses);
    }
    digits run = {0};
    const char *end = read_digits(text, &run);
    if (end == text || minuses > 1 || !place_mark(&run, out)) {
        return false;
    }
    text = read_exponent(end, &run.exponent);
    out->ambiguous &= text == end;
    if (minuses == 0 && strcmp(text, "-") == 0) { /* As some accounting systems write it. */
        minuses++;
        text++;
    }
    out->value = scale(run.mantissa, run.exponent);
    out->value = minuses > 0 ? -out->value : out->value;
    return isfinite(out->value) &&
           ((!*text && !bracketed) || read_suffix(text, bracketed, &out->unit));
}

double number_value(const number *read, char mark) {
    return read->ambiguous && read->mark != mark ? round(1000 * read->value) : read->value;
}

bool number_same_unit(const number *first, const number *second) {
    const number_unit *a = &first->unit;
    const number_unit *b = &second->unit;
    return a->before_length == b->before_length && a->after_length == b->after_length &&
           strncasecmp(a->before, b->before, a->before_length) == 0 &&
           strncasecmp(a->after, b->after, a->after_length) == 0;
}

static bool has_only_unit(const number *read, const char *sign) {
    const number_unit *unit = &read->unit;
    return unit->before_length + unit->after_length == strlen(sign) &&
           length_if(unit->before_length > 0 ? unit->before : unit->after, sign) > 0;
}

bool number_is_money(const number *read) {
    static const char *const signs[] = {"$", "€", "£", "¥", "₹", "₩", "₽", "₺", "₪", "R$", NULL};
    const char *const *sign = signs;
    while (*sign && !has_only_unit(read, *sign)) {
        sign++;
    }
    return *sign != NULL;
}

bool number_read_plain(const char *text, number *out) {
    return number_read(text, out) &&
           (!number_has_unit(out) || number_is_money(out) || has_only_unit(out, "%"));
}
