/* The poster's level-by-level search for minimal question sets: the reference for the library's. */
#ifndef TEST_SUPPORT_POSTER_SEARCH_H
#define TEST_SUPPORT_POSTER_SEARCH_H

#include <polyelicit/credal.h>

#include <stdbool.h>

enum { MOST_LISTED_SETS = 20000 };

/* Sets of up to 64 questions, one bit for each, in any order. */
typedef struct set_list {
    size_t count;
    uint64_t sets[MOST_LISTED_SETS];
    size_t actions[MOST_LISTED_SETS];
} set_list;

void set_list_add(set_list *list, uint64_t set, size_t action);

/* Whether the library listed exactly these. */
bool set_list_matches(const set_list *list, const pe_credal_sets *sets);

void poster_search(const pe_credal *credal, size_t largest, set_list *out);

#endif
