/* Generators of intuitive questions. An event is a set of states, one bit for each. */
#include "base/error.h"
#include "base/memory.h"
#include "base/random.h"
#include "credal/bits.h"
#include "credal/problem.h"

/* Each event of a list makes at least half a new question. */
enum { MOST_EVENTS = 2 * PE_CREDAL_MAX_QUESTIONS + 2, MOST_IDLE_DRAWS = 2000 };

typedef struct generator {
    pe_credal *credal;
    bool both_ways;
    size_t first_new;
    pe_i_gambles scaled; /* the problem's questions */
    pe_i_pool events;    /* by rising size */
} generator;

static pe_status remember(generator *self, const double *gamble) {
    double scaled[PE_CREDAL_MAX_STATES];
    pe_i_rescale(gamble, self->credal->states, scaled);
    return pe_i_gambles_append(&self->scaled, scaled, 1, self->credal->states);
}

static pe_status start(generator *self, pe_credal *credal, int32_t both_ways) {
    *self = (generator){credal, both_ways != 0, credal->questions.count, {0}, {0}};
    for (size_t question = 0; question < credal->questions.count; question++) {
        PE_TRY(remember(self, pe_i_question(credal, question)));
    }
    return PE_OK;
}

/* A failure takes back what was added. */
static pe_status finish(generator *self, pe_status status) {
    if (status != PE_OK) {
        self->credal->questions.count = self->first_new;
    }
    pe_i_free(self->scaled.values);
    pe_i_free(self->events.sets);
    return status;
}

/* Whether the problem has a positive multiple of `sign` times the gamble. */
static bool has(const generator *self, const double *gamble, double sign) {
    const size_t states = self->credal->states;
    double scaled[PE_CREDAL_MAX_STATES];
    pe_i_rescale(gamble, states, scaled);
    for (size_t i = 0; i < self->scaled.count; i++) {
        const double *other = self->scaled.values + i * states;
        size_t same = 0;
        while (same < states && fabs(other[same] - sign * scaled[same]) <= 1e-12) {
            same++;
        }
        if (same == states) {
            return true;
        }
    }
    return false;
}

/* Offers the gamble of P(winning) - P(losing) > level, unless its answer is plain. */
static pe_status offer(generator *self, uint64_t winning, uint64_t losing, double level) {
    const size_t states = self->credal->states;
    if (winning == 0 || pe_i_ones(winning) == states || (losing == 0 && level == 0)) {
        return PE_OK;
    }
    for (int sign = 1; sign >= (self->both_ways ? -1 : 1); sign -= 2) {
        double gamble[PE_CREDAL_MAX_STATES] = {0};
        for (size_t j = 0; j < states; j++) {
            const double payoff = (double)(winning >> j & 1) - (double)(losing >> j & 1) - level;
            gamble[j] = sign > 0 ? payoff : 0 - payoff;
        }
        if (!has(self, gamble, 1) && (self->both_ways || !has(self, gamble, -1))) {
            PE_TRY(pe_credal_add_questions(self->credal, gamble, 1, states));
            PE_TRY(remember(self, gamble));
        }
    }
    return PE_OK;
}

/* Each event grows by every state past its last, which lists them by size and then in order. */
static pe_status list_events(generator *self, size_t event_size) {
    if (event_size == 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "the event size must be at least 1");
    }
    uint64_t parent = 0;
    for (size_t next = 0; pe_i_ones(parent) < event_size; parent = self->events.sets[next++]) {
        for (size_t state = 0; state < self->credal->states; state++) {
            if (parent >> state == 0) {
                PE_TRY(pe_i_pool_add(&self->events, &(uint64_t){parent | (uint64_t)1 << state}, 1));
            }
        }
        if (self->events.count > MOST_EVENTS) {
            return PE_FAIL(PE_ERR_LIMIT, "events of up to %zu states make more than %d questions",
                           event_size, PE_CREDAL_MAX_QUESTIONS);
        }
        if (next == self->events.count) {
            break;
        }
    }
    return PE_OK;
}

static pe_status add_comparisons(generator *self, size_t event_size) {
    PE_TRY(list_events(self, event_size));
    const uint64_t *events = self->events.sets;
    for (size_t later = 1; later < self->events.count; later++) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            if ((events[earlier] & events[later]) == 0) {
                PE_TRY(offer(self, events[earlier], events[later], 0));
            }
        }
    }
    return PE_OK;
}

pe_status pe_credal_add_comparisons(pe_credal *credal, size_t event_size, int32_t both_ways) {
    PE_REQUIRE(credal);
    generator self;
    const pe_status status = start(&self, credal, both_ways);
    return finish(&self, status == PE_OK ? add_comparisons(&self, event_size) : status);
}

static pe_status add_thresholds(generator *self, size_t event_size, const double *levels,
                                size_t count) {
    PE_TRY(list_events(self, event_size));
    if (count > 2 * MOST_EVENTS / self->events.count) {
        return PE_FAIL(PE_ERR_LIMIT, "%zu levels for %zu events make more than %d questions", count,
                       self->events.count, PE_CREDAL_MAX_QUESTIONS);
    }
    for (size_t k = 0; k < count; k++) {
        PE_REQUIRE(levels);
        if (!(levels[k] > 0 && levels[k] < 1)) {
            return PE_FAIL(PE_ERR_ARGUMENT, "level %zu must lie strictly between 0 and 1", k);
        }
    }
    for (size_t i = 0; i < self->events.count * count; i++) {
        PE_TRY(offer(self, self->events.sets[i / count], 0, levels[i % count]));
    }
    return PE_OK;
}

pe_status pe_credal_add_thresholds(pe_credal *credal, size_t event_size, const double *levels,
                                   size_t count, int32_t both_ways) {
    PE_REQUIRE(credal);
    generator self;
    const pe_status status = start(&self, credal, both_ways);
    return finish(&self,
                  status == PE_OK ? add_thresholds(&self, event_size, levels, count) : status);
}

static pe_status offer_random(generator *self, pe_i_random *random) {
    const bool compares = pe_i_random_below(random, 2) == 0;
    uint64_t events[3] = {0};
    for (size_t state = 0; state < self->credal->states; state++) {
        events[pe_i_random_below(random, compares ? 3 : 2)] |= (uint64_t)1 << state;
    }
    return compares ? offer(self, events[0], events[1], 0)
                    : offer(self, events[0], 0, (double)(1 + pe_i_random_below(random, 9)) / 10);
}

static pe_status add_random(generator *self, size_t count, int64_t seed) {
    PE_TRY(pe_i_check_room("question", self->first_new, count, PE_CREDAL_MAX_QUESTIONS));
    pe_i_random random = pe_i_random_stream(seed, 0);
    pe_i_gambles *questions = &self->credal->questions;
    for (size_t idle = 0; questions->count - self->first_new < count && idle < MOST_IDLE_DRAWS;) {
        const size_t before = questions->count;
        PE_TRY(offer_random(self, &random));
        idle = questions->count > before ? 0 : idle + 1;
    }
    questions->count = pe_i_min(questions->count, self->first_new + count);
    return PE_OK;
}

pe_status pe_credal_add_random_questions(pe_credal *credal, size_t count, int64_t seed,
                                         int32_t both_ways) {
    PE_REQUIRE(credal);
    generator self;
    const pe_status status = start(&self, credal, both_ways);
    return finish(&self, status == PE_OK ? add_random(&self, count, seed) : status);
}
