#include "base/sort.h"

#include "base/random.h"

#include <stdlib.h>

enum { FEW = 48, DIGITS = 4, DIGIT_VALUES = 256 };

static size_t digit_of(pe_i_keyed item, size_t digit) {
    return (item >> (32 + 8 * digit)) % DIGIT_VALUES;
}

static void insertion_sort(pe_i_keyed *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const pe_i_keyed item = items[i];
        size_t at = i;
        for (; at > 0 && items[at - 1] >> 32 > item >> 32; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}

void pe_i_sort_keyed(pe_i_keyed *items, size_t count, pe_i_keyed *room) {
    if (count <= FEW) {
        insertion_sort(items, count);
        return;
    }
    uint32_t starts[DIGITS][DIGIT_VALUES] = {{0}};
    for (size_t i = 0; i < count; i++) {
        for (size_t digit = 0; digit < DIGITS; digit++) {
            starts[digit][digit_of(items[i], digit)]++;
        }
    }
    /* An even number of passes ends back in `items`. */
    for (size_t digit = 0; digit < DIGITS; digit++) {
        const pe_i_keyed *from = digit % 2 == 0 ? items : room;
        pe_i_keyed *to = digit % 2 == 0 ? room : items;
        for (uint32_t value = 0, total = 0; value < DIGIT_VALUES; value++) {
            total += starts[digit][value];
            starts[digit][value] = total - starts[digit][value];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[digit][digit_of(from[i], digit)]++] = from[i];
        }
    }
}

/* Gives the pivot's final position. The loop has no branch to mispredict. */
static size_t split_at(pe_i_keyed *items, size_t count, size_t pivot_at) {
    const pe_i_keyed pivot = items[pivot_at];
    items[pivot_at] = items[count - 1];
    size_t below = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        const pe_i_keyed item = items[i];
        items[i] = items[below];
        items[below] = item;
        below += item < pivot;
    }
    items[count - 1] = items[below];
    items[below] = pivot;
    return below;
}

void pe_i_select_keyed(pe_i_keyed *items, size_t count, size_t lowest) {
    pe_i_random random = {count};
    while (count > 1 && lowest > 0 && lowest < count) {
        const size_t at = split_at(items, count, pe_i_random_below(&random, count));
        if (at >= lowest) {
            count = at;
        } else {
            items += at + 1;
            count -= at + 1;
            lowest -= at + 1;
        }
    }
}

static int compare_doubles(const void *a, const void *b) {
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

void pe_i_sort_doubles(double *values, size_t count) {
    if (count > FEW) {
        qsort(values, count, sizeof *values, compare_doubles);
        return;
    }
    /* Each value sinks through all before it by min and max, with no branch to mispredict. */
    for (size_t i = 1; i < count; i++) {
        double sinking = values[i];
        for (size_t at = i; at > 0; at--) {
            const double before = values[at - 1];
            values[at] = before > sinking ? before : sinking;
            sinking = before < sinking ? before : sinking;
        }
        values[0] = sinking;
    }
}
