#include "analysis/race.h"

#include "base/simd.h"
#include "base/vector.h"
#include "problem/value.h"

typedef pe_i_keyed keys __attribute__((vector_size(LANES * sizeof(pe_i_keyed))));

typedef struct race {
    const pe_i_field *field;
    pe_i_people block;
    pe_i_heat *heats;
    size_t heat_count;
    float *room;
    float floor[PE_I_BLOCK]; /* the value that it takes to place, as far as is known */
} race;

static inline void order_heats(pe_i_heat *restrict first, pe_i_heat *restrict second) {
    for (size_t i = 0; i < PE_I_BLOCK; i++) {
        const pe_i_keyed a = first->lanes[i];
        const pe_i_keyed b = second->lanes[i];
        first->lanes[i] = a < b ? a : b;
        second->lanes[i] = a < b ? b : a;
    }
}

/* Batcher's merge exchange. Its steps do not depend on the keys, so it sorts all lanes at once. */
static void sort_heats(pe_i_heat *heats, size_t count) {
    size_t half = 1;
    while (2 * half < count) {
        half *= 2;
    }
    for (size_t bit = half; bit > 0; bit /= 2) {
        for (size_t span = 2 * half, gap = bit, side = 0; span > bit;
             span /= 2, gap = span - bit, side = bit) {
            for (size_t i = side; i + gap < count; i = (((i | bit) + 1) & ~bit) | side) {
                order_heats(&heats[i], &heats[i + gap]);
            }
        }
    }
}

/* Turns a float's bits into an unsigned number that falls as the float rises, and back. */
static inline words falling(words bits) {
    return bits ^ (words) ~((ints)bits >> 31) >> 1;
}

static void eliminate(race *r) {
    sort_heats(r->heats, r->heat_count);
    r->heat_count = r->field->kept;
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        keys last;
        memcpy(&last, r->heats[r->heat_count - 1].lanes + lane, sizeof last);
        store(r->floor + lane, (floats)falling(__builtin_convertvector(last >> 32, words)));
    }
}

static bool may_place(const race *r, const float *values) {
    ints reached = {0};
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        reached |= load(values + lane) >= load(r->floor + lane);
    }
    return true_lanes(reached) != 0;
}

static void enter(race *r, const float *values, uint32_t bib) {
    pe_i_heat *heat = &r->heats[r->heat_count++];
    for (size_t lane = 0; lane < PE_I_BLOCK; lane += LANES) {
        const keys entered =
            __builtin_convertvector(falling((words)load(values + lane)), keys) << 32 | bib;
        memcpy(heat->lanes + lane, &entered, sizeof entered);
    }
    if (r->heat_count == pe_i_race_heats(r->field)) {
        eliminate(r);
    }
}

static void visit(race *r, size_t tier, size_t first);

/* The most promising boxes go first, to raise the floor early. */
static void open_boxes(race *r, size_t tier, size_t first, size_t count, const float *values) {
    pe_i_keyed order[PE_I_FAN];
    pe_i_keyed room[PE_I_FAN];
    size_t open = 0;
    for (size_t i = 0; i < count; i++) {
        order[open] = pe_i_key(-values[i * PE_I_BLOCK], i);
        open += may_place(r, values + i * PE_I_BLOCK);
    }
    pe_i_sort_keyed(order, open, room);
    for (size_t k = 0; k < open; k++) {
        const size_t i = pe_i_keyed_index(order[k]);
        if (may_place(r, values + i * PE_I_BLOCK)) {
            visit(r, tier - 1, (first + i) * PE_I_FAN);
        }
    }
}

static void visit(race *r, size_t tier, size_t first) {
    const pe_i_space *space = r->field->space;
    const size_t count = pe_i_min(PE_I_FAN, r->field->tiers[tier].count - first);
    const float *points = r->field->tiers[tier].points + first * space->criteria;
    float values[PE_I_FAN * PE_I_BLOCK];
    PE_I_VARIANT(pe_i_value)
        .values(&r->block, pe_i_space_expand(space, points, count, r->room), count, values);
    if (tier > 0) {
        open_boxes(r, tier, first, count, values);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (may_place(r, values + i * PE_I_BLOCK)) {
            enter(r, values + i * PE_I_BLOCK, r->field->bibs[first + i]);
        }
    }
}

static void run(const pe_i_field *field, const pe_i_people *people, size_t first, pe_i_heat *heats,
                float *room) {
    race r = {.field = field,
              .block = {PE_I_BLOCK, people->feature_count,
                        people->weights + first * people->feature_count, people->mass + first},
              .heats = heats,
              .room = room};
    for (size_t i = 0; i < PE_I_BLOCK; i++) {
        r.floor[i] = -INFINITY;
    }
    for (size_t i = 0; i < field->tiers[field->top].count; i += PE_I_FAN) {
        visit(&r, field->top, i);
    }
    sort_heats(heats, r.heat_count);
}

static pe_i_duel duel(const pe_i_people *people, const float *row, const float *rival) {
    const float tie = 4 * PE_I_TIE; /* both values are rounded, and so are the weights */
    floats won = {0};
    floats tied = {0};
    floats all = {0};
    for (size_t i = 0; i < people->count; i += LANES) {
        const floats lead = load(row + i) - load(rival + i);
        const floats mass = load(people->mass + i);
        won += choose(lead > tie, mass, splat(0));
        tied += choose(magnitude(lead) <= tie, mass, splat(0));
        all += mass;
    }
    const double total = lane_sum(all); /* rounded as the parts are, so that unanimity gives 1 */
    return (pe_i_duel){lane_sum(won) / total, lane_sum(tied) / total};
}

const pe_i_race_kernel PE_I_VARIANT(pe_i_race) = {run, duel};
