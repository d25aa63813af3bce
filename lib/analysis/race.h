/* Ranking and comparing rows, for a block of people at once. */
#ifndef PE_ANALYSIS_RACE_H
#define PE_ANALYSIS_RACE_H

#include "analysis/field.h"
#include "base/sort.h"

/* One runner for each person of a block: the key falls with its value, and the index is its bib. */
typedef struct pe_i_heat {
    pe_i_keyed lanes[PE_I_BLOCK];
} pe_i_heat;

/* The heats that a race needs: the best so far, and newcomers waiting to be sorted in. */
static inline size_t pe_i_race_heats(const pe_i_field *field) {
    return 2 * field->kept + PE_I_FAN;
}

/* The shares of the people who value one row above another, and who value both alike. */
typedef struct pe_i_duel {
    double won, tied;
} pe_i_duel;

typedef struct pe_i_race_kernel {
    /* Leaves the best runners of the block from person `first` in the first heats, the best first.
     * `room` holds the features of PE_I_FAN rows. */
    void (*run)(const pe_i_field *field, const pe_i_people *people, size_t first, pe_i_heat *heats,
                float *room);

    /* From each person's value of the two rows. */
    pe_i_duel (*duel)(const pe_i_people *people, const float *row, const float *rival);
} pe_i_race_kernel;

PE_I_DECLARE_VARIANTS(pe_i_race_kernel, pe_i_race);

#endif
