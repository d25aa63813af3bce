#include "session/adaptive/belief.h"

#include "base/error.h"
#include "base/memory.h"
#include "problem/prior.h"

#include <string.h>

static const float RESAMPLE_BELOW = 0.5F;

static const pe_i_belief_kernel *kernel_of(const pe_i_belief *belief) {
    return PE_I_PICK(pe_i_crowd, belief->space->isa);
}

size_t pe_i_belief_room(const pe_i_belief *belief) {
    const size_t each = belief->latent_count + belief->space->feature_count + PE_I_HABITS;
    return PE_I_SQUAD * each + PE_I_DECK + PE_I_SQUAD + pe_i_prior_room(belief->space);
}

pe_status pe_i_belief_start(const pe_i_context *context, uint64_t batch, pe_i_belief *belief) {
    belief->space = &context->partition->space;
    belief->typical_gap = (float)context->partition->typical.gap;
    belief->random = pe_i_random_stream(context->options.seed, PE_I_STREAM_BELIEF + batch);
    belief->stride = 0.5F;
    belief->latent_count = pe_i_prior_latents(belief->space) + PE_I_HABITS;
    PE_TRY(pe_i_people_create(belief->space, &belief->people));
    const size_t count = belief->people.count;
    belief->latents = PE_NEW(float, count * belief->latent_count);
    belief->habits = PE_NEW(float, (count * PE_I_HABITS));
    belief->log_fit = PE_NEW_ZEROED(float, count);
    float *room = PE_NEW(float, pe_i_prior_room(belief->space));
    const bool whole = belief->latents != NULL && belief->habits != NULL &&
                       belief->log_fit != NULL && room != NULL;
    if (whole) {
        kernel_of(belief)->draw(belief, room);
    }
    pe_i_free(room);
    return whole ? PE_OK : PE_OUT_OF_MEMORY();
}

void pe_i_belief_release(pe_i_belief *belief) {
    pe_i_people_release(&belief->people);
    pe_i_free(belief->latents);
    pe_i_free(belief->habits);
    pe_i_free(belief->log_fit);
    pe_i_free(belief->facts);
    pe_i_free(belief->terms);
}

/* In place: each survivor stays where it is, and further copies overwrite those not picked. */
static void resample(pe_i_belief *belief) {
    const size_t count = belief->people.count;
    uint32_t picks[PE_I_MAX_PEOPLE];
    uint32_t copies[PE_I_MAX_PEOPLE] = {0};
    uint32_t vacant[PE_I_MAX_PEOPLE] = {0};
    bool picked[PE_I_MAX_PEOPLE] = {false};
    pe_i_people_pick(&belief->people, pe_i_random_uniform(&belief->random), count, picks);
    size_t copy_count = 0;
    for (size_t i = 0; i < count; i++) {
        copies[copy_count] = picks[i];
        copy_count += picked[picks[i]];
        picked[picks[i]] = true;
    }
    size_t vacant_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        vacant[vacant_count] = i;
        vacant_count += !picked[i];
    }
    for (size_t k = 0; k < copy_count && k < vacant_count; k++) {
        pe_i_copy_lane(belief->latents, vacant[k], belief->latents, copies[k],
                       belief->latent_count);
        belief->log_fit[vacant[k]] = belief->log_fit[copies[k]];
    }
    pe_i_people_level(&belief->people);
}

/* A surprising answer would leave only a handful of people, so it is taken in by parts. */
static pe_status take_in_next_fact(pe_i_belief *belief) {
    belief->fact_count++;
    belief->last_power = 0;
    while (belief->last_power < 1) {
        if (kernel_of(belief)->reweigh(belief) < RESAMPLE_BELOW || belief->last_power < 1) {
            float *room = PE_NEW(float, pe_i_belief_room(belief));
            if (room == NULL) {
                return PE_OUT_OF_MEMORY();
            }
            resample(belief);
            kernel_of(belief)->move(belief, room);
            belief->generation++;
            pe_i_free(room);
        }
    }
    return PE_OK;
}

static pe_i_term term_of(const pe_i_evidence *evidence, size_t feature_count, size_t feature) {
    pe_i_term term = {.feature = (uint32_t)feature};
    float most = 0;
    float least = 0;
    for (size_t k = 1; k < evidence->count; k++) {
        const float gap = term.gaps[k - 1] =
            (float)(evidence->features[feature] - evidence->features[k * feature_count + feature]);
        most = gap > most ? gap : most;
        least = gap < least ? gap : least;
    }
    /* The mean range of two, three and four normal draws, in units of the first. */
    static const float ranges[] = {1, 1.5F, 1.82F};
    term.size = (most - least) / ranges[evidence->count - 2];
    return term;
}

pe_status pe_i_belief_learn(pe_i_belief *belief, const pe_i_evidence *evidence) {
    const size_t feature_count = belief->space->feature_count;
    PE_TRY(PE_RESERVE(belief->facts, belief->fact_capacity, belief->fact_count + 1));
    PE_TRY(PE_RESERVE(belief->terms, belief->term_capacity, belief->term_count + feature_count));
    const size_t first = belief->term_count;
    for (size_t f = 0; f < feature_count; f++) {
        belief->terms[belief->term_count] = term_of(evidence, feature_count, f);
        belief->term_count += belief->terms[belief->term_count].size > 0;
    }
    belief->facts[belief->fact_count] =
        (pe_i_fact){evidence->equal, (uint32_t)evidence->count, (uint32_t)first,
                    (uint32_t)(belief->term_count - first)};
    return take_in_next_fact(belief);
}

pe_status pe_i_belief_retrace(pe_i_belief *belief, const pe_i_belief *model) {
    belief->facts = pe_i_duplicate(model->facts, model->fact_count, sizeof *model->facts);
    belief->terms = pe_i_duplicate(model->terms, model->term_count, sizeof *model->terms);
    if (belief->facts == NULL || belief->terms == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    belief->fact_capacity = model->fact_count;
    belief->term_count = belief->term_capacity = model->term_count;
    while (belief->fact_count < model->fact_count) {
        PE_TRY(take_in_next_fact(belief));
    }
    return PE_OK;
}

/* Dividing a fact's chance back out of each person's mass gives the belief without it. */
void pe_i_belief_fit(const pe_i_belief *belief, double *out) {
    for (size_t k = 0; k < belief->fact_count; k++) {
        float chances[PE_I_MAX_PEOPLE];
        kernel_of(belief)->chances(belief, &belief->facts[k], chances);
        double with = 0;
        double without = 0;
        for (size_t i = 0; i < belief->people.count; i++) {
            with += belief->people.mass[i];
            without += belief->people.mass[i] / chances[i];
        }
        out[k] = with / without;
    }
}
