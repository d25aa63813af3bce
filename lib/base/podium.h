/* The best few of many scored items. Among equal scores, the lower item is the better. */
#ifndef PE_BASE_PODIUM_H
#define PE_BASE_PODIUM_H

#include <stdbool.h>
#include <stddef.h>

typedef struct pe_i_placing {
    double score;
    size_t item;
} pe_i_placing;

/* A heap with the worst on top, in the caller's array. */
typedef struct pe_i_podium {
    pe_i_placing *places;
    size_t capacity, count;
} pe_i_podium;

/* False if no item with this score can get a place. */
static inline bool pe_i_podium_is_open(const pe_i_podium *podium, double score) {
    return podium->count < podium->capacity ||
           (podium->count > 0 && score >= podium->places[0].score);
}

void pe_i_podium_offer(pe_i_podium *podium, double score, size_t item);

/* Puts the places in order, the best first. No offer may follow. */
void pe_i_podium_settle(pe_i_podium *podium);

#endif
