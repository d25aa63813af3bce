#include "session/adaptive/pool.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "partition/tree.h"
#include "problem/value.h"

#include <math.h>
#include <string.h>

enum {
    MOST_SCOUTS = 256,
    SCOUT_WORK = 400000, /* vector steps, after which no more scouts are sent */
    SCOUTED_PLACES = 80  /* in the pool; the showroom's wider gaps fill the rest */
};

pe_status pe_i_pool_create(const pe_i_space *space, pe_i_pool *pool) {
    pool->features = PE_NEW(float, PE_I_POOL * space->feature_count);
    pool->mean = PE_NEW(float, space->feature_count);
    return pool->features == NULL || pool->mean == NULL ? PE_OUT_OF_MEMORY() : PE_OK;
}

void pe_i_pool_release(pe_i_pool *pool) {
    pe_i_free(pool->features);
    pe_i_free(pool->mean);
}

/* Sends people through the whole shelf, a block at a time while the work allows. The very first
 * has the mean weights, and so finds the recommendation. */
static pe_status scout(const pe_i_shelf *shelf, const pe_i_people *people, const float *mean,
                       uint32_t *winners, size_t *count) {
    enum { BLOCKS = MOST_SCOUTS / PE_I_BLOCK };
    uint32_t picks[MOST_SCOUTS];
    pe_i_people scouts = {0};
    PE_TRY(pe_i_people_create_few(shelf->space, PE_I_BLOCK, &scouts));
    pe_i_people_pick(people, 0.5, MOST_SCOUTS, picks);
    pe_status status = PE_OK;
    size_t work = 0;
    size_t block = 0;
    for (; block < BLOCKS && work < SCOUT_WORK && status == PE_OK; block++) {
        for (size_t i = 0; i < PE_I_BLOCK; i++) {
            pe_i_copy_lane(scouts.weights, i, people->weights, picks[i * BLOCKS + block],
                           people->feature_count);
        }
        for (size_t f = 0; f < people->feature_count && block == 0; f++) {
            scouts.weights[f * PE_I_BLOCK] = mean[f];
        }
        status = pe_i_shelf_winners(shelf, &scouts, winners + block * PE_I_BLOCK, NULL, &work);
    }
    *count = block * PE_I_BLOCK;
    pe_i_people_release(&scouts);
    return status;
}

static pe_status gather(const pe_i_context *context, const pe_i_people *people, pe_i_pool *pool) {
    const pe_i_shelf *shelf = context->shelf;
    size_t count = 0;
    if (shelf->tree != NULL) {
        uint32_t winners[MOST_SCOUTS] = {0};
        uint32_t distinct[PE_I_POOL];
        PE_TRY(scout(shelf, people, pool->mean, winners, &count));
        count = pe_i_tally_winners(winners, count, SCOUTED_PLACES, distinct);
        pool->contenders[0] = winners[0];
        count = pe_i_add_distinct(pool->contenders, 1, PE_I_POOL, distinct, count);
    }
    pool->count = pe_i_add_distinct(pool->contenders, count, PE_I_POOL, shelf->showroom,
                                    shelf->showroom_count);
    for (size_t k = 0; k < pool->count; k++) {
        const uint32_t group = shelf->contenders[pool->contenders[k]];
        pe_i_groups_features(shelf->groups, shelf->space, &group, 1,
                             pool->features + k * people->feature_count);
        pool->oddness[k] = pe_i_oddness(shelf->space, &context->partition->typical,
                                        shelf->groups->first_row[group]);
    }
    return PE_OK;
}

static size_t best_scored(const pe_i_shelf *shelf, const pe_i_pool *pool) {
    size_t best = 0;
    for (size_t k = 1; k < pool->count; k++) {
        if (pool->scores[k] > pool->scores[best] ||
            (pool->scores[k] == pool->scores[best] &&
             pe_i_shelf_row(shelf, shelf->contenders[pool->contenders[k]]) <
                 pe_i_shelf_row(shelf, shelf->contenders[pool->contenders[best]]))) {
            best = k;
        }
    }
    return best;
}

static double regret_of(const pe_i_space *space, const pe_i_people *people, const pe_i_pool *pool,
                        const pe_i_verdict *verdict) {
    float regrets[PE_I_MAX_PEOPLE];
    pe_i_people_values(space, people, pool->features + pool->recommended * people->feature_count, 1,
                       regrets);
    for (size_t i = 0; i < people->count; i++) {
        regrets[i] = verdict->best[i] - regrets[i];
    }
    float regret = 0;
    PE_I_PICK(pe_i_value, space->isa)->scores(people->mass, regrets, people->count, 1, &regret);
    return fmaxf(regret, 0);
}

pe_status pe_i_pool_fill(const pe_i_context *context, const pe_i_belief *belief, pe_i_pool *pool) {
    const pe_i_space *space = belief->space;
    const pe_i_people *people = &belief->people;
    pe_i_verdict *verdict = &pool->verdict;
    double mean[PE_I_MAX_FEATURES];
    pe_i_people_mean(space, people, mean);
    pe_i_narrow(mean, space->feature_count, pool->mean);

    /* A small shelf's pool never changes, so its winners stand until the people move. */
    const bool new_rows = pool->count == 0 || context->shelf->tree != NULL;
    if (new_rows) {
        PE_TRY(gather(context, people, pool));
    }
    if (new_rows || pool->generation != belief->generation) {
        pe_i_people_choose(space, people, pool->features, pool->count, verdict->winners,
                           verdict->best);
        pool->generation = belief->generation;
    }
    PE_I_PICK(pe_i_value, space->isa)
        ->scores(pool->mean, pool->features, space->feature_count, pool->count, pool->scores);
    pool->recommended = best_scored(context->shelf, pool);
    memset(pool->chances, 0, sizeof pool->chances);
    for (size_t i = 0; i < people->count; i++) {
        pool->chances[verdict->winners[i]] += people->mass[i];
    }
    verdict->chance = fminf(pool->chances[pool->recommended], 1);
    verdict->regret = regret_of(space, people, pool, verdict);
    return PE_OK;
}

pe_status pe_i_pool_verify(const pe_i_shelf *shelf, const pe_i_people *people,
                           const pe_i_pool *pool, pe_i_verdict *verdict) {
    if (shelf->tree == NULL) {
        *verdict = pool->verdict;
        return PE_OK;
    }
    /* The pool's winners are nearly right, which leaves the search little to open. */
    size_t work = 0;
    for (size_t i = 0; i < people->count; i++) {
        verdict->winners[i] = pool->contenders[pool->verdict.winners[i]];
        verdict->best[i] = pool->verdict.best[i];
    }
    PE_TRY(pe_i_tree_improve(shelf->tree, people, verdict->winners, verdict->best, &work));
    verdict->chance = 0;
    for (size_t i = 0; i < people->count; i++) {
        verdict->chance +=
            verdict->winners[i] == pool->contenders[pool->recommended] ? people->mass[i] : 0;
    }
    verdict->regret = regret_of(shelf->space, people, pool, verdict);
    return PE_OK;
}
