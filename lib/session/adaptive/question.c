#include "session/adaptive/question.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "base/vector.h"

#include <math.h>

enum { CANDIDATES = 48, DUELLISTS = 4 };

/* From this chance of the recommendation on, the leaders' own pairs join the shortlist. Earlier,
 * their narrow gaps would be wasted on a noisy person. */
static const float DUELS_FROM = 0.4F;

/* A question loses worth by the square of what lies beyond the harmless. */
static const float HARMLESS_DISTANCE = 0.5F;
static const float DISTANCE_COST = 30;
static const float HARMLESS_ODDNESS = 0.3F;
static const float ODDNESS_COST = 4;
static const float LIKELY = 0.5F;

typedef struct shortlist {
    size_t count;
    pe_i_slate slates[PE_I_POOL];
} shortlist;

static void order_by(const float *keys, size_t count, uint32_t *order) {
    pe_i_keyed items[PE_I_POOL];
    pe_i_keyed room[PE_I_POOL];
    for (size_t k = 0; k < count; k++) {
        items[k] = pe_i_key(-keys[k], k);
    }
    pe_i_sort_keyed(items, count, room);
    for (size_t k = 0; k < count; k++) {
        order[k] = pe_i_keyed_index(items[k]);
    }
}

static void add_pair(const pe_i_stage *stage, uint32_t a, uint32_t b, shortlist *list) {
    const pe_i_slate pair = {{a < b ? a : b, a < b ? b : a}};
    bool wanted = list->count < CANDIDATES && !pe_i_pair_is_marked(&stage->retired, a, b);
    for (size_t i = 0; i < list->count; i++) {
        wanted &=
            list->slates[i].rows[0] != pair.rows[0] || list->slates[i].rows[1] != pair.rows[1];
    }
    if (wanted) {
        list->slates[list->count++] = pair;
    }
}

static void list_pairs(const pe_i_stage *stage, shortlist *list) {
    const size_t count = stage->pool->count;
    const size_t duellists = stage->pool->verdict.chance > DUELS_FROM ? DUELLISTS : 0;
    for (size_t b = 1; b < pe_i_min(duellists, count); b++) {
        for (size_t a = 0; a < b; a++) {
            add_pair(stage, stage->leaders[a], stage->leaders[b], list);
        }
    }
    uint32_t partners[PE_I_POOL];
    float scores[PE_I_POOL];
    uint32_t order[PE_I_POOL];
    PE_I_PICK(pe_i_shortlist, stage->belief->space->isa)->match(stage, partners, scores);
    order_by(scores, count, order);
    for (size_t k = 0; k < count && list->count < CANDIDATES; k++) {
        add_pair(stage, order[k], partners[order[k]], list);
    }
}

/* The slates that add one more row to the first `size` of `slate`. */
static void list_extensions(const pe_i_stage *stage, pe_i_slate slate, size_t size,
                            shortlist *list) {
    list->count = 0;
    for (size_t k = 0; k < stage->pool->count; k++) {
        slate.rows[size] = stage->leaders[k];
        bool wanted =
            size > 1 || !pe_i_pair_is_marked(&stage->retired, slate.rows[0], slate.rows[1]);
        for (size_t i = 0; i < size; i++) {
            wanted = wanted && slate.rows[i] != slate.rows[size];
        }
        if (wanted) {
            list->slates[list->count++] = slate;
        }
    }
}

/* From 1 down, as a slate's rows are odd in themselves or far from each other. */
static float plausibility_of(const pe_i_stage *stage, const pe_i_slate *slate, size_t size) {
    const pe_i_space *space = stage->belief->space;
    float appeal = 1;
    float excess = 0;
    for (size_t k = 0; k < size; k++) {
        appeal *= stage->appeal[slate->rows[k]];
        for (size_t i = 0; i < k && space->model->distance != NULL; i++) {
            const float apart = space->model->distance(space, stage->points[slate->rows[i]],
                                                       stage->points[slate->rows[k]]);
            excess = fmaxf(excess, apart - HARMLESS_DISTANCE);
        }
    }
    return appeal / (1 + DISTANCE_COST * excess * excess);
}

static pe_i_slate best_of(const pe_i_stage *stage, const shortlist *list, size_t size) {
    float worth[PE_I_POOL];
    PE_I_PICK(pe_i_rehearsal, stage->belief->space->isa)
        ->rehearse(stage, list->slates, list->count, size, worth);
    size_t best = 0;
    for (size_t i = 0; i < list->count; i++) {
        worth[i] *= plausibility_of(stage, &list->slates[i], size);
        best = worth[i] > worth[best] ? i : best;
    }
    return list->slates[best];
}

/* The best pair, grown one row at a time. */
static size_t build_slate(const pe_i_stage *stage, size_t size, bool show_recommended,
                          pe_i_slate *slate) {
    shortlist list;
    list.count = 0;
    if (show_recommended) {
        list_extensions(stage, (pe_i_slate){{(uint32_t)stage->pool->recommended}}, 1, &list);
    }
    if (list.count == 0) {
        list_pairs(stage, &list);
    }
    size_t count = 0;
    while (list.count > 0) {
        count = count == 0 ? 2 : count + 1;
        *slate = best_of(stage, &list, count);
        if (count == size) {
            break;
        }
        list_extensions(stage, *slate, count, &list);
    }
    return count;
}

/* An outlier makes a question sharp but absurd. It is shown once it is a likely winner. */
static float appeal_of(float row_oddness, float chance) {
    const float excess = row_oddness - HARMLESS_ODDNESS;
    const float oddness = excess > 0 && chance < LIKELY ? excess * (1 - chance / LIKELY) : 0;
    return 1 / (1 + ODDNESS_COST * oddness * oddness);
}

pe_status pe_i_question_choose(const pe_i_context *context, const pe_i_belief *belief,
                               const pe_i_pool *pool, size_t size, bool show_recommended,
                               uint32_t *groups, size_t *count) {
    pe_i_stage stage = {.belief = belief, .pool = pool};
    stage.room = PE_NEW(float, (belief->space->feature_count * (PE_MAX_SLATE - 1) * PE_I_BLOCK));
    if (stage.room == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    uint32_t pooled[PE_I_POOL] = {0};
    float promise[PE_I_POOL] = {0};
    for (size_t k = 0; k < pool->count; k++) {
        pooled[k] = context->shelf->contenders[pool->contenders[k]];
        stage.points[k] = context->shelf->groups->coordinates + pooled[k] * belief->space->criteria;
        stage.appeal[k] = appeal_of(pool->oddness[k], pool->chances[k]);
        /* Rows that win for nobody follow by score. */
        promise[k] = pool->chances[k] > 0 ? pool->chances[k]
                                          : pool->scores[k] - pool->scores[pool->recommended];
    }
    promise[pool->recommended] += 1;
    order_by(promise, pool->count, stage.leaders);
    pe_i_log_mark_retired(&context->log, context->options.allow_repeats != 0, pooled, pool->count,
                          &stage.retired);

    pe_i_slate slate = {{0}};
    *count = build_slate(&stage, size, show_recommended, &slate);
    for (size_t i = 0; i < *count; i++) {
        groups[i] = pooled[slate.rows[i]];
    }
    pe_i_free(stage.room);
    return PE_OK;
}
