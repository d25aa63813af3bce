/* What an assessment implies: conflicts, previsions and the best actions. */
#include "base/error.h"
#include "credal/cone.h"
#include "geometry/margin.h"

#include <string.h>

static pe_status deliver(const size_t *found, size_t found_count, size_t *out, size_t capacity,
                         size_t *count) {
    PE_REQUIRE(count);
    PE_TRY(pe_i_check_capacity(capacity, found_count));
    if (found_count > 0) {
        PE_REQUIRE(out);
        memcpy(out, found, found_count * sizeof *out);
    }
    *count = found_count;
    return PE_OK;
}

pe_status pe_credal_conflict(const pe_credal *credal, size_t *statements, size_t capacity,
                             size_t *count) {
    PE_REQUIRE(credal);
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open(credal, 0, &cone));
    size_t found[PE_CREDAL_MAX_STATEMENTS], found_count = 0;
    bool coherent = true;
    const pe_status status = pe_i_cone_is_coherent(&cone, &coherent, NULL);
    for (size_t i = 0; !coherent && i < credal->assessment.count; i++) {
        if (cone.duals[i] > 1e-13) { /* above what rounding leaves */
            found[found_count++] = i;
        }
    }
    pe_i_cone_close(&cone);
    return status != PE_OK ? status : deliver(found, found_count, statements, capacity, count);
}

pe_status pe_credal_previsions(const pe_credal *credal, const double *gamble, size_t states,
                               double *lower, double *upper) {
    PE_REQUIRE(credal);
    PE_TRY(pe_i_check_gambles(credal, "gamble", gamble, 1, states));
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open_coherent(credal, 0, &cone));
    double least = 0; /* held back until both are known */
    const pe_status status = pe_i_cone_previsions(&cone, gamble, &least, upper);
    pe_i_cone_close(&cone);
    if (status == PE_OK && lower != NULL) {
        *lower = least;
    }
    return status;
}

pe_status pe_credal_implies(const pe_credal *credal, const double *gamble, size_t states,
                            int32_t *out) {
    PE_REQUIRE(credal);
    PE_REQUIRE(out);
    PE_TRY(pe_i_check_gambles(credal, "gamble", gamble, 1, states));
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open_coherent(credal, 0, &cone));
    bool contained = false;
    const pe_status status = pe_i_cone_contains(&cone, gamble, &contained);
    pe_i_cone_close(&cone);
    if (status == PE_OK) {
        *out = contained;
    }
    return status;
}

static pe_status max_regret(pe_i_cone *cone, size_t action, double *out) {
    double regret = 0;
    for (size_t rival = 0; rival < cone->credal->actions.count; rival++) {
        double upper = 0;
        if (rival != action) {
            PE_TRY(pe_i_cone_advantage(cone, rival, action, NULL, &upper));
        }
        regret = fmax(regret, upper);
    }
    *out = regret;
    return PE_OK;
}

pe_status pe_credal_max_regret(const pe_credal *credal, size_t action, double *out) {
    PE_REQUIRE(credal);
    PE_REQUIRE(out);
    PE_TRY(pe_i_check_index("action", action, credal->actions.count));
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open_coherent(credal, 0, &cone));
    const pe_status status = max_regret(&cone, action, out);
    pe_i_cone_close(&cone);
    return status;
}

/* Whether the action is best somewhere strictly inside the region. Its advantages are firm walls,
 * which must have a point in common, so they are first tried alone. */
static pe_status is_e_admissible(pe_i_cone *cone, size_t action, bool *out) {
    const pe_credal *credal = cone->credal;
    const size_t states = credal->states, base = credal->assessment.count;
    bool firm[PE_CREDAL_MAX_STATEMENTS + PE_CREDAL_MAX_ACTIONS + PE_CREDAL_MAX_STATES] = {0};
    pe_i_cone_truncate(cone, base);
    for (size_t rival = 0; rival < credal->actions.count; rival++) {
        double advantage[PE_CREDAL_MAX_STATES];
        pe_i_advantage(credal, action, rival, advantage);
        pe_i_cone_push(cone, advantage);
        firm[base + rival] = true;
    }
    double *advantages = cone->walls + base * states, margin = 0;
    const pe_i_region alone = {
        .dimension = states, .wall_count = credal->actions.count, .walls = advantages};
    PE_TRY(pe_i_region_margin(&alone, NULL, cone->probe.lp_backend, &margin, NULL, NULL));
    if (margin >= -PE_I_SIGN_TOLERANCE) {
        for (size_t i = 0; i < alone.wall_count * states; i++) {
            advantages[i] -= fmin(margin, 0);
        }
        PE_TRY(pe_i_region_margin(&cone->probe.region, firm, cone->probe.lp_backend, &margin, NULL,
                                  NULL));
    }
    *out = margin > PE_I_SIGN_TOLERANCE;
    return PE_OK;
}

static pe_status choose_e_admissible(pe_i_cone *cone, size_t *actions, size_t *count) {
    for (size_t action = 0; action < cone->credal->actions.count; action++) {
        bool admissible = false;
        PE_TRY(is_e_admissible(cone, action, &admissible));
        if (admissible) {
            actions[(*count)++] = action;
        }
    }
    return PE_OK;
}

static pe_status worst_loss(pe_i_cone *cone, size_t action, double *out) {
    PE_TRY(pe_i_cone_previsions(cone, pe_i_action(cone->credal, action), out, NULL));
    *out = -*out;
    return PE_OK;
}

static pe_status choose_least(pe_i_cone *cone, pe_status (*cost)(pe_i_cone *, size_t, double *),
                              size_t *actions, size_t *count) {
    const size_t action_count = cone->credal->actions.count;
    double costs[PE_CREDAL_MAX_ACTIONS], least = INFINITY;
    for (size_t action = 0; action < action_count; action++) {
        PE_TRY(cost(cone, action, &costs[action]));
        least = fmin(least, costs[action]);
    }
    const double limit = least + pe_i_payoff_tolerance(cone->credal);
    for (size_t action = 0; action < action_count; action++) {
        if (costs[action] <= limit) {
            actions[(*count)++] = action;
        }
    }
    return PE_OK;
}

static pe_status choose(pe_i_cone *cone, int32_t criterion, size_t *actions, size_t *count) {
    switch (criterion) {
    case PE_CREDAL_MAXIMAL:
        return pe_i_cone_maximal(cone, actions, count);
    case PE_CREDAL_E_ADMISSIBLE:
        return choose_e_admissible(cone, actions, count);
    case PE_CREDAL_GAMMA_MAXIMIN:
        return choose_least(cone, worst_loss, actions, count);
    case PE_CREDAL_MINIMAX_REGRET:
        return choose_least(cone, max_regret, actions, count);
    default:
        return PE_FAIL(PE_ERR_ARGUMENT,
                       "criterion %d is unknown; use PE_CREDAL_MAXIMAL to PE_CREDAL_MINIMAX_REGRET",
                       (int)criterion);
    }
}

pe_status pe_credal_choose(const pe_credal *credal, int32_t criterion, size_t *actions,
                           size_t capacity, size_t *count) {
    PE_REQUIRE(credal);
    pe_i_cone cone;
    PE_TRY(pe_i_cone_open_coherent(credal, credal->actions.count, &cone));
    size_t found[PE_CREDAL_MAX_ACTIONS], found_count = 0;
    const pe_status status = choose(&cone, criterion, found, &found_count);
    pe_i_cone_close(&cone);
    return status != PE_OK ? status : deliver(found, found_count, actions, capacity, count);
}
