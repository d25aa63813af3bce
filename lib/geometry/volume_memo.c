#include "geometry/volume_memo.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { FIRST_SLOTS = 1024, MAX_NUMBERS = 1 << 22 };

static pe_i_face_slot *slot_for(const pe_i_faces *memo, uint64_t key) {
    size_t i = key & (memo->slot_count - 1);
    while (memo->slots[i].end != 0 && memo->slots[i].key != key) {
        i = (i + 1) & (memo->slot_count - 1);
    }
    return &memo->slots[i];
}

const double *pe_i_faces_find(const pe_i_faces *memo, uint64_t key, size_t size) {
    const size_t end = memo->count == 0 ? 0 : slot_for(memo, key)->end;
    return end == 0 ? NULL : memo->numbers + end - size;
}

static pe_status add_slots(pe_i_faces *memo) {
    pe_i_faces grown = *memo;
    grown.slot_count = memo->slot_count == 0 ? FIRST_SLOTS : 4 * memo->slot_count;
    grown.slots = PE_NEW_ZEROED(pe_i_face_slot, grown.slot_count);
    if (grown.slots == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < memo->slot_count; i++) {
        if (memo->slots[i].end != 0) {
            *slot_for(&grown, memo->slots[i].key) = memo->slots[i];
        }
    }
    pe_i_free(memo->slots);
    *memo = grown;
    return PE_OK;
}

pe_status pe_i_faces_keep(pe_i_faces *memo, uint64_t key, const double *numbers, size_t size) {
    if (memo->used + size > MAX_NUMBERS) {
        memset(memo->slots, 0, memo->slot_count * sizeof *memo->slots);
        memo->count = memo->used = 0;
    }
    if (2 * memo->count >= memo->slot_count) {
        PE_TRY(add_slots(memo));
    }
    PE_TRY(PE_RESERVE(memo->numbers, memo->capacity, memo->used + size));
    memcpy(memo->numbers + memo->used, numbers, size * sizeof *numbers);
    memo->used += size;
    memo->count++;
    *slot_for(memo, key) = (pe_i_face_slot){key, memo->used};
    return PE_OK;
}

void pe_i_faces_release(pe_i_faces *memo) {
    pe_i_free(memo->slots);
    pe_i_free(memo->numbers);
}
