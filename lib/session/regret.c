#include "session/regret.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/vector.h"

#include <math.h>

#define ROUNDING 1e-13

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
    regret->highs = PE_NEW(double, pe_i_whole_blocks(regret->rivals->count));
    regret->scores = PE_NEW(double, pe_i_whole_blocks(regret->rows.count));
    regret->row = PE_NEW(double, 5 * width + 1);
    if (regret->standings == NULL || regret->highs == NULL || regret->scores == NULL ||
        regret->row == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    regret->witness = regret->row + width;
    regret->verdict.witness = regret->row + 2 * width;
    regret->verdict.ceiling = regret->row + 3 * width;
    regret->lead = regret->row + 4 * width;
    return PE_OK;
}

void pe_i_regret_release(pe_i_regret *regret) {
    pe_i_mixture_release(&regret->mixture);
    pe_i_lineup_release(&regret->rows);
    pe_i_lineup_release(&regret->owners);
    pe_i_free(regret->standings);
    pe_i_free(regret->highs);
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

static void score(pe_i_regret *regret, const pe_i_lineup *lineup, const double *weights) {
    regret->mixture.kernel->dots(lineup->features, lineup->count, lineup->width, weights,
                                 regret->scores);
}

static size_t highest(const double *values, size_t count) {
    size_t top = 0;
    double top_value = values[0];
    for (size_t i = 1; i < count; i++) {
        if (values[i] > top_value) {
            top = i;
            top_value = values[i];
        }
    }
    return top;
}

/* Compares `row` with one rival, into `verdict`. */
static pe_status compare(pe_i_regret *regret, size_t rival, double floor) {
    pe_i_lineup_get(regret->rivals, rival, regret->lead);
    pe_i_subtract(regret->lead, regret->row, regret->mixture.width, regret->lead);
    return pe_i_mixture_compare(&regret->mixture, regret->lead, floor, &regret->verdict);
}

/* The worst rival of one row */

typedef struct worst {
    size_t rival;
    double regret; /* below 0 while there is no rival */
} worst;

/* Lowers every rival's bound to the verdict's ceiling, and returns the highest that is left. */
static size_t lower_highs(pe_i_regret *regret) {
    const pe_i_lineup *rivals = regret->rivals;
    pe_i_verdict *verdict = &regret->verdict;
    pe_i_subtract(verdict->ceiling, regret->row, rivals->width, verdict->ceiling);
    regret->mixture.kernel->peaks(rivals->features, rivals->count, rivals->width, verdict->ceiling,
                                  regret->scores);
    for (size_t i = 0; i < rivals->count; i++) {
        regret->highs[i] = pe_i_clamp(regret->scores[i], verdict->regret, regret->highs[i]);
    }
    verdict->work = 0;
    return highest(regret->highs, rivals->count);
}

/* Whether the pair has been asked for the last time. */
static bool is_retired(const pe_i_context *context, const uint32_t *pair) {
    const pe_i_log *log = &context->log;
    for (size_t place = 0; place < log->standing_count; place++) {
        const pe_i_entry *entry = pe_i_log_standing(log, place);
        if (pe_i_is_about(entry, pair) &&
            (context->options.allow_repeats == 0 || entry->answer == PE_ANSWER_SKIP)) {
            return true;
        }
    }
    return false;
}

/* What a rival's regret must reach to be the worst so far. Among equals the first is. */
static double bar_for(const worst *so_far, size_t rival) {
    return so_far->regret + (rival < so_far->rival ? -PE_I_REGRET_TIE : PE_I_REGRET_TIE);
}

static pe_status try_rival(pe_i_regret *regret, size_t rival, worst *so_far) {
    const pe_i_verdict *verdict = &regret->verdict;
    const double bar = bar_for(so_far, rival);
    PE_TRY(compare(regret, rival, bar));
    if (verdict->exact && verdict->regret >= bar) {
        *so_far = (worst){rival, fmax(verdict->regret, so_far->regret)};
        memcpy(regret->witness, verdict->witness, regret->mixture.width * sizeof(double));
    }
    return PE_OK;
}

/* The worst rival of `row`, trying `first` first; `witness` is left as that rival's. Unless `asker`
 * is PE_I_NONE, rivals whose pair with that group is retired do not count. */
static pe_status find_worst(pe_i_regret *regret, size_t first, uint32_t asker, worst *out) {
    const pe_i_lineup *rivals = regret->rivals;
    const double pass_work = rivals->count * (2 + rivals->width / 8.0);
    for (size_t i = 0; i < rivals->count; i++) {
        regret->highs[i] = INFINITY;
    }
    *out = (worst){0, -1};
    regret->verdict.work = pass_work;
    size_t cursor = 0;
    for (size_t next = first; next < rivals->count;) {
        const bool open = regret->highs[next] >= bar_for(out, next) &&
                          (asker == PE_I_NONE ||
                           !is_retired(regret->context, (uint32_t[]){asker, rivals->groups[next]}));
        regret->highs[next] = -INFINITY;
        if (open) {
            PE_TRY(try_rival(regret, next, out));
        }
        /* A pass over all the rivals may prune none, so it gets no more than half of the work. */
        next = open && regret->verdict.work >= pass_work ? lower_highs(regret) : cursor++;
    }
    return PE_OK;
}

static size_t likeliest_rival(pe_i_regret *regret, const double *weights) {
    score(regret, regret->rivals, weights);
    return highest(regret->scores, regret->rivals->count);
}

/* The best row */

/* No row's regret is below what it loses to the best rival under a witness. */
static void raise_lows(pe_i_regret *regret, const double *witness) {
    const size_t rival = likeliest_rival(regret, witness);
    const double top = regret->scores[rival];
    if (regret->rivals != &regret->rows) {
        score(regret, &regret->rows, witness);
    }
    for (size_t i = 0; i < regret->rows.count; i++) {
        pe_i_standing *standing = &regret->standings[i];
        if (top - regret->scores[i] > standing->low + ROUNDING && standing->stage != PE_I_CERTAIN) {
            const bool known = standing->stage == PE_I_COMPARED && standing->rival == rival;
            *standing = (pe_i_standing){top - regret->scores[i], rival,
                                        known ? PE_I_COMPARED : PE_I_BOUNDED};
        }
    }
}

/* The first of the rows whose bound is lowest. */
static size_t most_promising(const pe_i_regret *regret) {
    double least = INFINITY;
    for (size_t i = 0; i < regret->rows.count; i++) {
        least = regret->standings[i].low < least ? regret->standings[i].low : least;
    }
    size_t first = 0;
    while (regret->standings[first].low > least + PE_I_REGRET_TIE) {
        first++;
    }
    return first;
}

/* Compares a row with the rival behind its bound or, if that is done, with them all. */
static pe_status examine(pe_i_regret *regret, size_t place) {
    pe_i_standing *standing = &regret->standings[place];
    pe_i_lineup_get(&regret->rows, place, regret->row);
    if (standing->stage == PE_I_BOUNDED) {
        standing->stage = PE_I_COMPARED;
        PE_TRY(compare(regret, standing->rival, -INFINITY));
        raise_lows(regret, regret->verdict.witness);
        return PE_OK;
    }
    worst found = {0};
    PE_TRY(find_worst(regret, standing->rival, PE_I_NONE, &found));
    *standing = (pe_i_standing){found.regret, found.rival, PE_I_CERTAIN};
    raise_lows(regret, regret->witness);
    return PE_OK;
}

static pe_status solve(pe_i_regret *regret) {
    if (regret->solved) {
        return PE_OK;
    }
    PE_TRY(get_ready(regret));
    memset(regret->standings, 0, regret->rows.count * sizeof *regret->standings);
    raise_lows(regret, regret->mixture.typical);
    for (;;) {
        regret->best = most_promising(regret);
        if (regret->standings[regret->best].stage == PE_I_CERTAIN) {
            regret->solved = true;
            return PE_OK;
        }
        PE_TRY(examine(regret, regret->best));
    }
}

/* What the methods offer */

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
    worst found = {0};
    PE_TRY(get_ready(regret));
    if (rival == NULL) {
        memcpy(regret->row, row, regret->mixture.width * sizeof *row);
        PE_TRY(find_worst(regret, likeliest_rival(regret, regret->mixture.typical), PE_I_NONE,
                          &found));
    } else {
        pe_i_subtract(rival, row, regret->mixture.width, regret->lead);
        PE_TRY(pe_i_mixture_compare(&regret->mixture, regret->lead, -INFINITY, &regret->verdict));
        found.regret = regret->verdict.regret;
    }
    *out = found.regret;
    return PE_OK;
}

pe_status pe_i_regret_ask(void *state, __attribute__((unused)) size_t size, uint32_t *groups,
                          size_t *count) {
    pe_i_regret *regret = state;
    PE_TRY(pe_i_regret_recommend(regret, &groups[0]));
    const pe_i_standing *standing = &regret->standings[regret->best];
    worst found = {standing->rival, standing->low};
    groups[1] = regret->rivals->groups[found.rival];
    if (is_retired(regret->context, groups)) {
        PE_TRY(get_ready(regret));
        pe_i_lineup_get(&regret->rows, regret->best, regret->row);
        PE_TRY(find_worst(regret, found.rival, groups[0], &found));
        groups[1] = regret->rivals->groups[found.rival];
    }
    *count = found.regret > PE_I_REGRET_TIE ? 2 : 0;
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
