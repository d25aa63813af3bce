#include "credal/cone.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"
#include "geometry/margin.h"

pe_status pe_i_cone_open(const pe_credal *credal, size_t spare, pe_i_cone *out) {
    const size_t states = credal->states, capacity = credal->assessment.count + spare;
    double *walls = pe_i_allocate(capacity + 1, (states + 1) * sizeof(double));
    if (walls == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const pe_i_region region = {.dimension = states, .walls = walls};
    *out = (pe_i_cone){
        .credal = credal,
        .probe =
            pe_i_probe_of(&region, credal->lp_backend + PE_I_LP_DENSE_FIRST, PE_I_ISA_BASELINE),
        .walls = walls,
        .duals = walls + capacity * states,
    };
    for (size_t i = 0; i < credal->assessment.count; i++) {
        pe_i_cone_push(out, credal->assessment.values + i * states);
    }
    return PE_OK;
}

pe_status pe_i_cone_open_coherent(const pe_credal *credal, size_t spare, pe_i_cone *out) {
    PE_TRY(pe_i_cone_open(credal, spare, out));
    bool coherent = false;
    pe_status status = pe_i_cone_is_coherent(out, &coherent, NULL);
    if (status == PE_OK && !coherent) {
        status = PE_FAIL(PE_ERR_CONTRADICTION, "the assessment is incoherent: no probability makes "
                                               "all its gambles desirable; withdraw one");
    }
    if (status != PE_OK) {
        pe_i_cone_close(out);
    }
    return status;
}

void pe_i_cone_close(pe_i_cone *cone) {
    pe_i_probe_release(&cone->probe);
    pe_i_free(cone->walls);
    cone->walls = NULL;
}

void pe_i_cone_truncate(pe_i_cone *cone, size_t size) {
    pe_i_probe_release(&cone->probe);
    cone->probe.region.wall_count = size;
}

void pe_i_cone_push(pe_i_cone *cone, const double *gamble) {
    const size_t states = cone->credal->states, size = pe_i_cone_size(cone);
    pe_i_rescale(gamble, states, cone->walls + size * states);
    pe_i_cone_truncate(cone, size + 1);
}

/* A program takes some pivots for each state, and a pivot looks at every wall. */
static void charge_program(pe_i_cone *cone) {
    const size_t states = cone->credal->states;
    cone->work += 500 + 2 * states * states * (pe_i_cone_size(cone) + states);
}

pe_status pe_i_cone_is_coherent(pe_i_cone *cone, bool *out, double *point) {
    double margin = 0;
    charge_program(cone);
    PE_TRY(pe_i_region_margin(&cone->probe.region, NULL, cone->probe.lp_backend, &margin, point,
                              cone->duals));
    *out = margin > PE_I_SIGN_TOLERANCE;
    return PE_OK;
}

/* Measured from the gamble's least payoff, so that a large common part costs no precision. */
pe_status pe_i_cone_lower(pe_i_cone *cone, const double *gamble, pe_i_optimum *out) {
    const size_t states = cone->credal->states;
    double objective[PE_CREDAL_MAX_STATES], least = gamble[0];
    for (size_t j = 1; j < states; j++) {
        least = gamble[j] < least ? gamble[j] : least;
    }
    for (size_t j = 0; j < states; j++) {
        objective[j] = least - gamble[j];
    }
    charge_program(cone);
    PE_TRY(pe_i_probe_maximise(&cone->probe, objective, out));
    out->value = least - out->value;
    return PE_OK;
}

pe_status pe_i_cone_previsions(pe_i_cone *cone, const double *gamble, double *lower,
                               double *upper) {
    pe_i_optimum optimum;
    if (lower != NULL) {
        PE_TRY(pe_i_cone_lower(cone, gamble, &optimum));
        *lower = optimum.value;
    }
    if (upper != NULL) {
        double opposite[PE_CREDAL_MAX_STATES] = {0};
        pe_i_add_scaled(opposite, -1, gamble, cone->credal->states);
        PE_TRY(pe_i_cone_lower(cone, opposite, &optimum));
        *upper = 0 - optimum.value; /* never -0 */
    }
    return PE_OK;
}

pe_status pe_i_cone_advantage(pe_i_cone *cone, size_t action, size_t rival, double *lower,
                              double *upper) {
    double difference[PE_CREDAL_MAX_STATES] = {0};
    pe_i_advantage(cone->credal, action, rival, difference);
    return pe_i_cone_previsions(cone, difference, lower, upper);
}

/* In a coherent cone only the gamble 0 has both previsions 0. Testing the upper one also keeps
 * two actions from beating each other where the region is barely more than flat. */
pe_status pe_i_cone_contains(pe_i_cone *cone, const double *gamble, bool *out) {
    double scaled[PE_CREDAL_MAX_STATES] = {0}, lower = 0, upper = 0;
    pe_i_rescale(gamble, cone->credal->states, scaled);
    PE_TRY(pe_i_cone_previsions(cone, scaled, &lower, NULL));
    if (fabs(lower) <= PE_I_SIGN_TOLERANCE) {
        PE_TRY(pe_i_cone_previsions(cone, scaled, NULL, &upper));
    }
    *out = lower + upper > 0;
    return PE_OK;
}

pe_status pe_i_cone_maximal(pe_i_cone *cone, size_t *actions, size_t *count) {
    const pe_credal *credal = cone->credal;
    *count = 0;
    for (size_t action = 0; action < credal->actions.count; action++) {
        bool beaten = false;
        for (size_t rival = 0; rival < credal->actions.count && !beaten; rival++) {
            if (rival != action) {
                double difference[PE_CREDAL_MAX_STATES] = {0};
                pe_i_advantage(credal, rival, action, difference);
                PE_TRY(pe_i_cone_contains(cone, difference, &beaten));
            }
        }
        if (!beaten) {
            actions[(*count)++] = action;
        }
    }
    return PE_OK;
}
