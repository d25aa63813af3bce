/* The adaptive method. Unlike the paper's, it keeps a belief inside the cells too, so every answer
 * teaches it something, and it needs no cells to be computed. */
#include "base/error.h"
#include "base/memory.h"
#include "session/adaptive/question.h"

#include <math.h>
#include <string.h>

/* From USUAL_MOST answers on, it stops as soon as the recommendation has been seen. */
enum { FEWEST = 8, USUAL_MOST = 30, MOST = 40 };

/* Past this many answers a person tires, and the regret that is worth another question grows. */
static const float PATIENCE = 12;

typedef struct adaptive {
    const pe_i_context *context;
    pe_i_belief belief;
    bool has_pool, has_verdict;
    pe_i_pool pool;
    pe_i_verdict verdict; /* over the whole shelf */
} adaptive;

static void close_state(void *state) {
    adaptive *self = state;
    pe_i_belief_release(&self->belief);
    pe_i_pool_release(&self->pool);
    pe_i_free(self);
}

static pe_status open_state(const pe_i_context *context, void **state) {
    adaptive *self = PE_NEW_ZEROED(adaptive, 1);
    if (self == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    self->context = context;
    pe_status status = pe_i_belief_start(context, 0, &self->belief);
    if (status == PE_OK) {
        status = pe_i_pool_create(&context->partition->space, &self->pool);
    }
    if (status != PE_OK) {
        close_state(self);
        return status;
    }
    *state = self;
    return PE_OK;
}

static void outdate(void *state) {
    adaptive *self = state;
    self->has_pool = self->has_verdict = false;
}

static void restock(void *state) {
    adaptive *self = state;
    outdate(self);
    self->pool.count = 0;
}

static pe_status learn(void *state, const pe_i_evidence *evidence) {
    adaptive *self = state;
    outdate(self);
    return pe_i_belief_learn(&self->belief, evidence);
}

static pe_status need_pool(adaptive *self) {
    if (!self->has_pool) {
        PE_TRY(pe_i_pool_fill(self->context, &self->belief, &self->pool));
        self->has_pool = true;
    }
    return PE_OK;
}

static pe_status need_verdict(adaptive *self) {
    PE_TRY(need_pool(self));
    if (!self->has_verdict) {
        PE_TRY(pe_i_pool_verify(self->context->shelf, &self->belief.people, &self->pool,
                                &self->verdict));
        self->has_verdict = true;
    }
    return PE_OK;
}

static pe_status recommend(void *state, uint32_t *group) {
    adaptive *self = state;
    PE_TRY(need_pool(self));
    *group = self->context->shelf->contenders[self->pool.contenders[self->pool.recommended]];
    return PE_OK;
}

static pe_status regret(void *state, double *out) {
    adaptive *self = state;
    PE_TRY(need_verdict(self));
    *out = self->verdict.regret;
    return PE_OK;
}

static double regret_allowed(const pe_i_context *context) {
    const double weariness = fmax(1, (double)context->log.standing_count / PATIENCE);
    return context->options.tolerance *
           fmin(1, context->partition->typical.gap * weariness * weariness);
}

static int32_t reason_in(const adaptive *self, const pe_i_verdict *verdict) {
    const pe_options *options = &self->context->options;
    if (verdict->chance >= options->confidence) {
        return PE_STOP_CONFIDENCE;
    }
    if (options->tolerance > 0 && verdict->regret <= regret_allowed(self->context)) {
        return PE_STOP_TOLERANCE;
    }
    const bool long_enough =
        options->max_questions < 0 && self->context->log.standing_count >= USUAL_MOST;
    return long_enough ? PE_STOP_MAX_QUESTIONS : PE_STOP_NONE;
}

static pe_status has_been_seen(adaptive *self, bool *seen) {
    uint32_t group = 0;
    PE_TRY(recommend(self, &group));
    *seen = pe_i_log_was_shown(&self->context->log, group);
    return PE_OK;
}

static pe_status stop(void *state, int32_t *reason) {
    adaptive *self = state;
    bool seen = false;
    PE_TRY(has_been_seen(self, &seen));
    *reason = PE_STOP_NONE;
    /* The pool can only flatter the recommendation, so the whole shelf is searched just to agree.
     */
    if (seen && reason_in(self, &self->pool.verdict) != PE_STOP_NONE) {
        PE_TRY(need_verdict(self));
        *reason = reason_in(self, &self->verdict);
    }
    return PE_OK;
}

static pe_status ask(void *state, size_t size, uint32_t *groups, size_t *count) {
    adaptive *self = state;
    bool seen = false;
    PE_TRY(has_been_seen(self, &seen));
    const bool show_recommended = !seen && reason_in(self, &self->pool.verdict) != PE_STOP_NONE;
    return pe_i_question_choose(self->context, &self->belief, &self->pool, size, show_recommended,
                                groups, count);
}

static pe_status chances(void *state, double *per_contender, bool *exact) {
    adaptive *self = state;
    PE_TRY(need_verdict(self));
    pe_i_people_credit(&self->belief.people, self->verdict.winners, per_contender);
    *exact = false;
    return PE_OK;
}

static pe_status mean(void *state, double *feature_weights) {
    const adaptive *self = state;
    pe_i_people_mean(self->belief.space, &self->belief.people, feature_weights);
    return PE_OK;
}

static void copy_people(const pe_i_people *from, pe_i_people *to) {
    memcpy(to->weights, from->weights, from->count * from->feature_count * sizeof(float));
    memcpy(to->mass, from->mass, from->count * sizeof(float));
}

static pe_status sample(void *state, uint64_t batch, pe_i_people *people) {
    const adaptive *self = state;
    if (batch == 0) {
        copy_people(&self->belief.people, people);
        return PE_OK;
    }
    pe_i_belief other = {0};
    pe_status status = pe_i_belief_start(self->context, batch, &other);
    if (status == PE_OK) {
        status = pe_i_belief_retrace(&other, &self->belief);
    }
    if (status == PE_OK) {
        copy_people(&other.people, people);
    }
    pe_i_belief_release(&other);
    return status;
}

static pe_status fit(void *state, double *out) {
    const adaptive *self = state;
    pe_i_belief_fit(&self->belief, out);
    return PE_OK;
}

const pe_i_method pe_i_adaptive = {
    .name = "adaptive",
    .max_slate = PE_MAX_SLATE,
    .min_questions = FEWEST,
    .max_questions = MOST,
    .open = open_state,
    .close = close_state,
    .learn = learn,
    .restock = restock,
    .recommend = recommend,
    .regret = regret,
    .stop = stop,
    .ask = ask,
    .chances = chances,
    .mean = mean,
    .sample = sample,
    .fit = fit,
};
