#include "base/podium.h"

static bool is_worse(pe_i_placing a, pe_i_placing b) {
    return a.score < b.score || (a.score == b.score && a.item > b.item);
}

/* Puts `placing` in the place of the top. */
static void sink(pe_i_placing *heap, size_t count, pe_i_placing placing) {
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && is_worse(heap[child + 1], heap[child]);
        if (!is_worse(heap[child], placing)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = placing;
}

void pe_i_podium_offer(pe_i_podium *podium, double score, size_t item) {
    const pe_i_placing placing = {score, item};
    pe_i_placing *heap = podium->places;
    if (podium->count < podium->capacity) {
        size_t at = podium->count++;
        for (; at > 0 && is_worse(placing, heap[(at - 1) / 2]); at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = placing;
    } else if (podium->count > 0 && is_worse(heap[0], placing)) {
        sink(heap, podium->count, placing);
    }
}

void pe_i_podium_settle(pe_i_podium *podium) {
    for (size_t left = podium->count; left-- > 1;) {
        const pe_i_placing worst = podium->places[0];
        sink(podium->places, left, podium->places[left]);
        podium->places[left] = worst;
    }
}
