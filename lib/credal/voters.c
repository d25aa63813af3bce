#include "credal/voters.h"

#include "base/error.h"
#include "base/lanes.h"
#include "base/memory.h"
#include "geometry/sampling.h"

static uint8_t favourite_at(const pe_i_situation *situation, const double *point) {
    const pe_credal *credal = situation->cone.credal;
    size_t best = 0;
    for (size_t i = 1; i < situation->maximal_count; i++) {
        double advantage[PE_CREDAL_MAX_STATES];
        pe_i_advantage(credal, situation->maximal[i], situation->maximal[best], advantage);
        best = pe_i_dot(advantage, point, credal->states) > 0 ? i : best;
    }
    return (uint8_t)best;
}

static void enrol(const pe_i_situation *situation, const float *points, size_t voter,
                  pe_i_voters *out) {
    const size_t states = situation->cone.credal->states;
    double point[PE_CREDAL_MAX_STATES] = {0};
    for (size_t j = 0; j < states; j++) {
        point[j] = points[pe_i_lane(voter, states) + j * PE_I_BLOCK];
    }
    out->favourite[voter] = favourite_at(situation, point);
    for (size_t k = 0; k < situation->open_count; k++) {
        const size_t reply = 2 * k + (pe_i_dot(pe_i_reply(situation, 2 * k), point, states) < 0);
        pe_i_bits_add(out->replies + voter * out->words, reply);
        pe_i_bits_add(out->givers[reply].voters, voter);
    }
}

pe_status pe_i_voters_draw(const pe_i_situation *situation, pe_i_isa isa, pe_i_random *random,
                           pe_i_voters *out) {
    const pe_i_region *region = &situation->cone.probe.region;
    out->words = pe_i_words_for(2 * situation->open_count);
    out->replies = pe_i_allocate_zeroed(PE_I_VOTERS, out->words * sizeof(uint64_t));
    out->givers = pe_i_allocate_zeroed(situation->open_count, 2 * sizeof(pe_i_crowd));
    float *points = pe_i_allocate(PE_I_VOTERS, region->dimension * sizeof(float));
    pe_i_frame frame = {0};
    pe_status status = out->replies == NULL || out->givers == NULL || points == NULL
                           ? PE_OUT_OF_MEMORY()
                           : pe_i_frame_build(region, &frame);
    if (status == PE_OK) {
        status = pe_i_sample_frame(&frame, isa, random, PE_I_VOTERS, points);
    }
    for (size_t voter = 0; status == PE_OK && voter < PE_I_VOTERS; voter++) {
        enrol(situation, points, voter, out);
    }
    pe_i_frame_release(&frame);
    pe_i_free(points);
    return status;
}

void pe_i_voters_release(pe_i_voters *voters) {
    pe_i_free(voters->replies);
    pe_i_free(voters->givers);
}
