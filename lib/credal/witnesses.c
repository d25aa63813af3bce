#include "credal/witnesses.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

enum { STEPS_PER_KEPT_WORD = 400 };

pe_status pe_i_witnesses_open(pe_i_cone *cone, const size_t *contenders, size_t contender_count,
                              const double *candidates, size_t candidate_count,
                              pe_i_witnesses *out) {
    const size_t states = cone->credal->states, words = pe_i_words_for(candidate_count);
    *out = (pe_i_witnesses){
        .cone = cone,
        .contenders = contenders,
        .contender_count = contender_count,
        .candidate_count = candidate_count,
        .words = words,
        .candidates = pe_i_allocate(candidate_count, states * sizeof(double)),
        .cases = PE_NEW_ZEROED(pe_i_case, contender_count),
        .scratch = PE_NEW(uint64_t, words),
    };
    if (out->candidates == NULL || out->cases == NULL || out->scratch == NULL) {
        pe_i_witnesses_close(out);
        return PE_OUT_OF_MEMORY();
    }
    for (size_t i = 0; i < candidate_count; i++) {
        pe_i_rescale(candidates + i * states, states, out->candidates + i * states);
    }
    return PE_OK;
}

void pe_i_witnesses_close(pe_i_witnesses *witnesses) {
    for (size_t action = 0; witnesses->cases != NULL && action < witnesses->contender_count;
         action++) {
        pe_i_case *known = &witnesses->cases[action];
        pe_i_free(known->edges.sets);
        pe_i_free(known->viable.sets);
        pe_i_free(known->cores.sets);
        for (size_t rival = 0; rival < witnesses->contender_count; rival++) {
            pe_i_free(known->proofs[rival].sets);
        }
    }
    pe_i_free(witnesses->candidates);
    pe_i_free(witnesses->cases);
    pe_i_free(witnesses->scratch);
    *witnesses = (pe_i_witnesses){0};
}

pe_status pe_i_remember(pe_i_witnesses *witnesses, pe_i_pool *pool, const uint64_t *set) {
    witnesses->cone->work += STEPS_PER_KEPT_WORD * witnesses->words;
    return pe_i_pool_add(pool, set, witnesses->words);
}

/* The cone becomes the assessment and then the set. */
static void assume(pe_i_witnesses *self, const uint64_t *set) {
    const pe_credal *credal = self->cone->credal;
    pe_i_cone_truncate(self->cone, credal->assessment.count);
    PE_I_EACH_MEMBER (member, set, self->words) {
        pe_i_cone_push(self->cone, self->candidates + member * credal->states);
    }
}

static void scaled_advantage(const pe_i_witnesses *self, size_t action, size_t rival, double *out) {
    const pe_credal *credal = self->cone->credal;
    pe_i_advantage(credal, self->contenders[action], self->contenders[rival], out);
    pe_i_rescale(out, credal->states, out);
}

/* The candidates whose expectation under `point` clearly has this sign. */
static uint64_t *with_sign(pe_i_witnesses *self, const double *point, double sign) {
    const size_t states = self->cone->credal->states;
    memset(self->scratch, 0, self->words * sizeof(uint64_t));
    for (size_t i = 0; i < self->candidate_count; i++) {
        const double expectation = pe_i_dot(self->candidates + i * states, point, states);
        self->scratch[i / 64] |= (uint64_t)(sign * expectation > PE_I_SIGN_TOLERANCE) << i % 64;
    }
    self->cone->work += self->candidate_count * states;
    return self->scratch;
}

/* The members of the assumed set that an LP's duals rest on. */
static const uint64_t *support(pe_i_witnesses *self, const uint64_t *set, const double *duals) {
    duals += self->cone->credal->assessment.count;
    memset(self->scratch, 0, self->words * sizeof(uint64_t));
    PE_I_EACH_MEMBER (member, set, self->words) {
        if (*duals++ > 0) {
            pe_i_bits_add(self->scratch, member);
        }
    }
    return self->scratch;
}

pe_status pe_i_is_viable(pe_i_witnesses *witnesses, size_t action, const uint64_t *set, bool *out) {
    pe_i_case *known = &witnesses->cases[action];
    pe_i_cone *cone = witnesses->cone;
    cone->work += (known->viable.count + known->cores.count) * witnesses->words;
    *out = pe_i_pool_has_superset_of(&known->viable, set, witnesses->words);
    if (*out || pe_i_pool_subset_of(&known->cores, set, witnesses->words) != NULL) {
        return PE_OK;
    }
    double point[PE_CREDAL_MAX_STATES], advantage[PE_CREDAL_MAX_STATES];
    assume(witnesses, set);
    for (size_t rival = 0; rival < witnesses->contender_count; rival++) {
        if (rival != action) {
            scaled_advantage(witnesses, action, rival, advantage);
            pe_i_cone_push(cone, advantage);
        }
    }
    PE_TRY(pe_i_cone_is_coherent(cone, out, point));
    return *out ? pe_i_remember(witnesses, &known->viable, with_sign(witnesses, point, 1))
                : pe_i_remember(witnesses, &known->cores, support(witnesses, set, cone->duals));
}

/* Solves for one rival of the assumed set, and keeps the proof or the edge. */
static pe_status beats(pe_i_witnesses *self, size_t action, size_t rival, const uint64_t *set,
                       bool *out) {
    pe_i_case *known = &self->cases[action];
    double advantage[PE_CREDAL_MAX_STATES];
    pe_i_optimum worst;
    scaled_advantage(self, action, rival, advantage);
    PE_TRY(pe_i_cone_lower(self->cone, advantage, &worst));
    *out = worst.value >= -PE_I_SIGN_TOLERANCE;
    if (*out) {
        return pe_i_remember(self, &known->proofs[rival], support(self, set, worst.duals));
    }
    uint64_t *edge = with_sign(self, worst.point, -1);
    pe_i_bits_subtract(edge, set, self->words); /* whatever rounding says */
    return pe_i_remember(self, &known->edges, edge);
}

pe_status pe_i_settles(pe_i_witnesses *witnesses, size_t action, const uint64_t *set, bool *out,
                       uint64_t *proof) {
    const size_t words = witnesses->words;
    bool assumed = false;
    *out = true;
    for (size_t rival = 0; rival < witnesses->contender_count && *out; rival++) {
        if (rival == action) {
            continue;
        }
        const pe_i_pool *proofs = &witnesses->cases[action].proofs[rival];
        const uint64_t *part = pe_i_pool_subset_of(proofs, set, words);
        witnesses->cone->work += proofs->count * words;
        if (part == NULL) {
            if (!assumed) {
                assume(witnesses, set);
                assumed = true;
            }
            PE_TRY(beats(witnesses, action, rival, set, out));
            part = witnesses->scratch;
        }
        if (proof != NULL) {
            pe_i_bits_unite(proof, part, words);
        }
    }
    return PE_OK;
}
