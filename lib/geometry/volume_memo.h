/* Arrays of numbers by random 64-bit key. Past a fixed size it forgets all, and starts again. */
#ifndef PE_GEOMETRY_VOLUME_MEMO_H
#define PE_GEOMETRY_VOLUME_MEMO_H

#include <polyelicit/status.h>

typedef struct pe_i_face_slot {
    uint64_t key;
    size_t end; /* of its numbers; 0 for a free slot */
} pe_i_face_slot;

/* Start it zeroed. */
typedef struct pe_i_faces {
    pe_i_face_slot *slots;
    size_t count, slot_count;
    double *numbers;
    size_t used, capacity;
} pe_i_faces;

/* The `size` numbers that were kept, valid until more are; or NULL. */
const double *pe_i_faces_find(const pe_i_faces *memo, uint64_t key, size_t size);

pe_status pe_i_faces_keep(pe_i_faces *memo, uint64_t key, const double *numbers, size_t size);

void pe_i_faces_release(pe_i_faces *memo);

#endif
