#include "analysis/draws.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

enum {
    FEWEST_BATCHES = 16, /* whose scatter can stand for an error */
    FEWEST_WINS = 8      /* expected, for a contender to be calibrated alone */
};

bool pe_i_believes_the_prior(const pe_session *session) {
    const pe_i_log *log = &session->context.log;
    for (size_t place = 0; place < log->standing_count; place++) {
        if (pe_i_log_standing(log, place)->answer != PE_ANSWER_SKIP) {
            return false;
        }
    }
    return true;
}

static void weigh(pe_i_draws *draws) {
    pe_i_estimate mass = {0};
    for (size_t b = 0; b < draws->batch_count; b++) {
        for (size_t i = 0; i < draws->batches[b].count; i++) {
            pe_i_estimate_add(&mass, draws->batches[b].mass[i]);
        }
    }
    draws->total_mass = mass.sum;
    draws->effective_count = mass.sum * mass.sum / mass.squares;
}

/* A method's own picture of the prior may be coarser: sampled cells keep only a few draws. */
static pe_status from_the_prior(const pe_session *session, uint64_t batch, pe_i_people *people) {
    pe_i_random random =
        pe_i_random_stream(session->context.options.seed, PE_I_STREAM_BELIEF + batch);
    PE_TRY(pe_i_people_create(pe_i_session_space(session), people));
    return pe_i_people_draw(pe_i_session_space(session), &random, people);
}

pe_status pe_i_draws_take(pe_session *session, size_t samples, pe_i_progress progress,
                          pe_i_draws *draws) {
    draws->independent = pe_i_believes_the_prior(session);
    size_t wanted = draws->independent ? 1 : FEWEST_BATCHES;
    for (size_t b = 0, capacity = 0; b < wanted; b++) {
        PE_TRY(pe_i_progress_report(progress, (double)b / (double)wanted));
        PE_TRY(PE_RESERVE(draws->batches, capacity, wanted));
        pe_i_people *batch = &draws->batches[draws->batch_count++];
        *batch = (pe_i_people){0};
        PE_TRY(draws->independent ? from_the_prior(session, b, batch)
                                  : pe_i_session_people(session, b, batch));
        wanted = pe_i_max(wanted, (samples + batch->count - 1) / batch->count);
    }
    weigh(draws);
    return PE_OK;
}

void pe_i_draws_release(pe_i_draws *draws) {
    for (size_t b = 0; b < draws->batch_count; b++) {
        pe_i_people_release(&draws->batches[b]);
    }
    pe_i_free(draws->batches);
}

/* The people whom one contender wins, or all whom the unlikely ones do. */
typedef struct stratum {
    double chance, mass;
} stratum;

static pe_status stratify(pe_i_draws *draws, const pe_i_shelf *shelf, const double *chances,
                          stratum *strata, uint32_t *stratum_of) {
    const uint32_t unlikely = (uint32_t)shelf->contender_count;
    const double likely_from = FEWEST_WINS / draws->effective_count;
    for (uint32_t i = 0; i < shelf->contender_count; i++) {
        strata[chances[i] >= likely_from ? i : unlikely].chance += chances[i];
    }
    uint32_t *own = stratum_of;
    for (size_t b = 0; b < draws->batch_count; b++) {
        const pe_i_people *batch = &draws->batches[b];
        PE_TRY(pe_i_shelf_winners(shelf, batch, own, NULL, NULL));
        for (size_t i = 0; i < batch->count; i++, own++) {
            *own = chances[*own] >= likely_from ? *own : unlikely;
            strata[*own].mass += batch->mass[i];
        }
    }
    return PE_OK;
}

pe_status pe_i_draws_calibrate(pe_i_draws *draws, const pe_i_shelf *shelf, const double *chances) {
    const size_t size = draws->batches[0].count;
    stratum *strata = PE_NEW_ZEROED(stratum, shelf->contender_count + 1);
    uint32_t *stratum_of = PE_NEW(uint32_t, draws->batch_count * size);
    const pe_status status = strata == NULL || stratum_of == NULL
                                 ? PE_OUT_OF_MEMORY()
                                 : stratify(draws, shelf, chances, strata, stratum_of);
    for (size_t b = 0; b < draws->batch_count && status == PE_OK; b++) {
        for (size_t i = 0; i < size; i++) {
            const stratum own = strata[stratum_of[b * size + i]];
            float *mass = &draws->batches[b].mass[i];
            *mass = own.mass > 0 ? (float)(*mass * own.chance * draws->total_mass / own.mass) : 0;
        }
    }
    weigh(draws);
    pe_i_free(strata);
    pe_i_free(stratum_of);
    return status;
}

double pe_i_draws_share(const pe_i_draws *draws, pe_i_estimate estimate) {
    return pe_i_clamp(estimate.sum / draws->total_mass, 0, 1);
}

/* People who share ancestors are worth fewer than their number, which only the scatter between
 * batches can show. That scatter is itself noisy, so it never lowers the error. */
double pe_i_draws_error(const pe_i_draws *draws, pe_i_estimate estimate, double variance) {
    const double if_independent = sqrt(fmax(variance, 0) / draws->effective_count);
    if (draws->independent) {
        return if_independent;
    }
    const double batches = (double)draws->batch_count;
    const double scatter =
        (batches * estimate.squares - estimate.sum * estimate.sum) / (batches - 1);
    return fmax(if_independent, sqrt(fmax(scatter, 0)) / draws->total_mass);
}
