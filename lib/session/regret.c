#include "session/regret.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>

#define ROUNDING 1e-13

pe_status pe_i_regret_new_state(const pe_i_context *context, size_t size,
                                pe_status (*start)(const pe_i_context *context, void *state),
                                void (*close)(void *state), void **out) {
    void *state = pe_i_allocate_zeroed(1, size);
    if (state == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    const pe_status status = start(context, state);
    if (status != PE_OK) {
        close(state);
        return status;
    }
    *out = state;
    return PE_OK;
}

pe_status pe_i_regret_open(const pe_i_context *context, const pe_i_cells *cells,
                           pe_status (*prepare)(void *state), pe_i_regret *regret) {
    const pe_i_space *space = context->shelf->space;
    const size_t width = space->feature_count;
    regret->context = context;
    regret->prepare = prepare;
    regret->rivals = cells == NULL ? &regret->rows : &regret->owners;
    PE_TRY(pe_i_lineup_build(context->shelf, NULL, &regret->rows));
    if (cells != NULL) {
        PE_TRY(pe_i_lineup_build(context->shelf, cells, &regret->owners));
    }
    PE_TRY(
        pe_i_mixture_create(cells == NULL ? 1 : cells->count, width, space->isa, &regret->mixture));
    regret->standings = PE_NEW(pe_i_standing, regret->rows.count);
    PE_TRY(pe_i_lineup_form_squads(regret->rivals));
    regret->scores = PE_NEW(double, pe_i_whole_blocks(regret->rows.count));
    regret->row = PE_NEW(double, 4 * width + 1);
    if (regret->standings == NULL || regret->scores == NULL || regret->row == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    regret->witness = regret->row + width;
    regret->trial = regret->row + 2 * width;
    regret->lead = regret->row + 3 * width;
    return PE_OK;
}

void pe_i_regret_release(pe_i_regret *regret) {
    pe_i_mixture_release(&regret->mixture);
    pe_i_lineup_release(&regret->rows);
    pe_i_lineup_release(&regret->owners);
    pe_i_free(regret->standings);
    pe_i_free(regret->scores);
    pe_i_free(regret->row);
}

static pe_status get_ready(pe_i_regret *regret) {
    if (!regret->prepared) {
        PE_TRY(regret->prepare(regret));
        pe_i_mixture_arrange(&regret->mixture);
        regret->prepared = true;
    }
    pe_i_mixture_rest(&regret->mixture);
    return PE_OK;
}

/* No row's regret is below what it loses to the best rival under a witness. */
static void raise_lows(pe_i_regret *regret, const double *witness) {
    const size_t rival = pe_i_regret_score_rivals(regret, witness);
    const double top = regret->scores[rival];
    if (regret->rivals != &regret->rows) {
        const pe_i_lineup *rows = &regret->rows;
        regret->mixture.kernel->dots(rows->features, rows->count, rows->width, witness,
                                     regret->scores);
    }
    for (size_t i = 0; i < regret->rows.count; i++) {
        pe_i_standing *standing = &regret->standings[i];
        if (top - regret->scores[i] > standing->low + ROUNDING && !standing->certain) {
            const bool known = standing->compared && standing->rival == rival;
            *standing = (pe_i_standing){top - regret->scores[i], rival, known, false};
        }
    }
}

/* The lowest row of those whose bound is least. */
static size_t most_promising(const pe_i_regret *regret) {
    const pe_i_standing *standings = regret->standings;
    size_t best = 0;
    for (size_t i = 1; i < regret->rows.count; i++) {
        best = standings[i].low < standings[best].low ? i : best;
    }
    const double tied = standings[best].low + PE_I_REGRET_TIE;
    for (size_t i = 0; i < regret->rows.count; i++) {
        if (standings[i].low <= tied && regret->rows.rows[i] < regret->rows.rows[best]) {
            best = i;
        }
    }
    return best;
}

static double least_low_but(const pe_i_regret *regret, size_t place) {
    double least = INFINITY;
    for (size_t i = 0; i < regret->rows.count; i++) {
        least = i != place && regret->standings[i].low < least ? regret->standings[i].low : least;
    }
    return least;
}

/* A row can tie for the least regret with a rival that is never behind it. That rival is the better
 * advice, and a question about the two would teach nothing. */
static pe_status drop_if_dominated(pe_i_regret *regret, pe_i_standing *standing) {
    double reverse = 0;
    pe_i_lineup_get(regret->rivals, standing->rival, regret->lead);
    pe_i_subtract(regret->row, regret->lead, regret->mixture.width, regret->lead);
    PE_TRY(pe_i_mixture_regret(&regret->mixture, regret->lead, PE_I_REGRET_TIE, &reverse,
                               regret->trial));
    standing->low = reverse < PE_I_REGRET_TIE ? INFINITY : standing->low;
    return PE_OK;
}

/* Tries the row against its rivals, until it is certain or another row looks better. */
static pe_status examine(pe_i_regret *regret, size_t place) {
    pe_i_standing *standing = &regret->standings[place];
    pe_i_duel duel = {.asker = PE_I_NONE,
                      .enough = least_low_but(regret, place) + 2 * PE_I_REGRET_TIE};
    double value = 0;
    pe_i_lineup_get(&regret->rows, place, regret->row);
    if (!standing->compared) {
        PE_TRY(pe_i_regret_compare(regret, standing->rival, -INFINITY, &value));
        standing->compared = true;
        raise_lows(regret, regret->trial);
        return PE_OK;
    }
    duel.rival = standing->rival;
    PE_TRY(pe_i_regret_duel(regret, &duel));
    *standing = (pe_i_standing){duel.regret, duel.rival, true, duel.regret <= duel.enough};
    raise_lows(regret, regret->witness);
    return standing->certain && duel.regret > PE_I_SAME ? drop_if_dominated(regret, standing)
                                                        : PE_OK;
}

static pe_status solve(pe_i_regret *regret) {
    if (regret->solved) {
        return PE_OK;
    }
    PE_TRY(get_ready(regret));
    memset(regret->standings, 0, regret->rows.count * sizeof *regret->standings);
    raise_lows(regret, regret->mixture.typical);
    regret->best = most_promising(regret);
    while (!regret->standings[regret->best].certain) {
        PE_TRY(examine(regret, regret->best));
        regret->best = most_promising(regret);
    }
    regret->solved = true;
    return PE_OK;
}

pe_status pe_i_regret_recommend(void *state, uint32_t *group) {
    pe_i_regret *regret = state;
    PE_TRY(solve(regret));
    *group = regret->rows.groups[regret->best];
    return PE_OK;
}

pe_status pe_i_regret_least(void *state, double *out) {
    pe_i_regret *regret = state;
    PE_TRY(solve(regret));
    *out = regret->standings[regret->best].low;
    return PE_OK;
}

pe_status pe_i_regret_against(void *state, const double *row, const double *rival, double *out) {
    pe_i_regret *regret = state;
    PE_TRY(get_ready(regret));
    if (rival != NULL) {
        pe_i_subtract(rival, row, regret->mixture.width, regret->lead);
        return pe_i_mixture_regret(&regret->mixture, regret->lead, -INFINITY, out, regret->trial);
    }
    memcpy(regret->row, row, regret->mixture.width * sizeof *row);
    pe_i_duel duel = {.asker = PE_I_NONE,
                      .enough = INFINITY,
                      .rival = pe_i_regret_score_rivals(regret, regret->mixture.typical)};
    PE_TRY(pe_i_regret_duel(regret, &duel));
    *out = duel.regret;
    return PE_OK;
}

pe_status pe_i_regret_ask(void *state, __attribute__((unused)) size_t size, uint32_t *groups,
                          size_t *count) {
    pe_i_regret *regret = state;
    PE_TRY(pe_i_regret_recommend(regret, &groups[0]));
    const pe_i_standing *standing = &regret->standings[regret->best];
    pe_i_duel duel = {groups[0], INFINITY, standing->rival, standing->low};
    groups[1] = regret->rivals->groups[duel.rival];
    if (pe_i_is_retired(regret->context, groups)) {
        PE_TRY(get_ready(regret));
        pe_i_lineup_get(&regret->rows, regret->best, regret->row);
        PE_TRY(pe_i_regret_duel(regret, &duel));
        groups[1] = regret->rivals->groups[duel.rival];
    }
    *count = duel.regret > PE_I_REGRET_TIE ? 2 : 0;
    return PE_OK;
}

pe_status pe_i_regret_stop(void *state, int32_t *reason) {
    const pe_i_regret *regret = state;
    double least = 0;
    PE_TRY(pe_i_regret_least(state, &least));
    *reason = least <= regret->context->options.tolerance + PE_I_REGRET_TIE ? PE_STOP_TOLERANCE
                                                                            : PE_STOP_NONE;
    return PE_OK;
}
