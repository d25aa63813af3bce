/* The table's distinct rows. Rows whose coordinates agree to within PE_I_SAME form one group. */
#ifndef PE_PARTITION_GROUPS_H
#define PE_PARTITION_GROUPS_H

#include "problem/space.h"

#define PE_I_SAME 1e-6F /* closer rows make Qhull's cells unreliable */
#define PE_I_NONE UINT32_MAX

/* Groups are numbered by falling mean coordinate, so a row comes after those that dominate it. */
typedef struct pe_i_groups {
    size_t count;
    float *coordinates;  /* count by criteria */
    uint32_t *first_row; /* per group: its lowest row */
    uint32_t *group_of;  /* per row */
    uint32_t *next_row;  /* per row: the next higher row of its group, or PE_I_NONE */
} pe_i_groups;

/* `groups` must be zeroed, and be released whatever the result. */
pe_status pe_i_groups_build(const pe_i_space *space, pe_i_progress progress, pe_i_groups *groups);

/* The same for any `count` points of `width` floats, which stand for the rows. */
pe_status pe_i_groups_of_points(const float *points, size_t count, size_t width,
                                pe_i_groups *groups);

void pe_i_groups_release(pe_i_groups *groups);

/* A row of the table that has exactly these values, else the lowest that the model cannot tell
 * from them, else PE_I_NONE. */
uint32_t pe_i_groups_find_row(const pe_i_groups *groups, const pe_i_space *space,
                              const double *values);

/* The features of `count` groups, row-major. */
void pe_i_groups_features(const pe_i_groups *groups, const pe_i_space *space, const uint32_t *which,
                          size_t count, float *features);

#endif
