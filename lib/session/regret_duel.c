/* One row against all its rivals. Regret never falls when a rival's feature rises, so a squad of
 * rivals is passed over if even its ideal cannot be the worst. */
#include "session/regret.h"

#include "base/error.h"
#include "base/vector.h"

#include <math.h>

bool pe_i_is_retired(const pe_i_context *context, const uint32_t *pair) {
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

size_t pe_i_regret_score_rivals(pe_i_regret *regret, const double *weights) {
    const pe_i_lineup *rivals = regret->rivals;
    regret->mixture.kernel->dots(rivals->features, rivals->count, rivals->width, weights,
                                 regret->scores);
    return highest(regret->scores, rivals->count);
}

pe_status pe_i_regret_compare(pe_i_regret *regret, size_t rival, double floor, double *out) {
    pe_i_lineup_get(regret->rivals, rival, regret->lead);
    pe_i_subtract(regret->lead, regret->row, regret->mixture.width, regret->lead);
    return pe_i_mixture_regret(&regret->mixture, regret->lead, floor, out, regret->trial);
}

static bool counts(const pe_i_regret *regret, const pe_i_duel *duel, size_t rival) {
    return duel->asker == PE_I_NONE ||
           !pe_i_is_retired(regret->context,
                            (uint32_t[]){duel->asker, regret->rivals->groups[rival]});
}

/* Among equally bad rivals the lowest row is the worst. */
static pe_status try_rival(pe_i_regret *regret, size_t rival, pe_i_duel *duel) {
    const uint32_t *rows = regret->rivals->rows;
    const double bar = duel->regret + (rows[rival] < rows[duel->rival] ? -1 : 1) * PE_I_REGRET_TIE;
    double value = -INFINITY;
    if (rival != duel->rival && counts(regret, duel, rival)) {
        PE_TRY(pe_i_regret_compare(regret, rival, bar, &value));
    }
    if (value >= bar) {
        duel->rival = rival;
        duel->regret = fmax(value, duel->regret);
        memcpy(regret->witness, regret->trial, regret->mixture.width * sizeof(double));
    }
    return PE_OK;
}

/* Goes from a witness to the best rival under it, and on from that rival's witness, for as long as
 * the regret grows. A high bar early on saves most of the work. */
static pe_status climb(pe_i_regret *regret, pe_i_duel *duel) {
    for (double before = -INFINITY; duel->regret > before;) {
        size_t next = pe_i_regret_score_rivals(regret, regret->witness);
        while (regret->scores[next] > -INFINITY && !counts(regret, duel, next)) {
            regret->scores[next] = -INFINITY;
            next = highest(regret->scores, regret->rivals->count);
        }
        before = duel->regret;
        PE_TRY(try_rival(regret, next, duel));
    }
    return PE_OK;
}

/* The size of the largest squad that starts at `first` and can be passed over, or 0. */
static pe_status harmless_run(pe_i_regret *regret, size_t first, double bar, size_t *out) {
    const pe_i_lineup *rivals = regret->rivals;
    size_t size = 1;
    size_t level = 0;
    for (; level < PE_I_SQUAD_LEVELS && size * PE_I_SQUAD < rivals->count &&
           first % (size * PE_I_SQUAD) == 0;
         level++) {
        size *= PE_I_SQUAD;
    }
    bool may_reach = true;
    for (; level > 0 && may_reach; level--, size /= PE_I_SQUAD) {
        const double *ideal = rivals->ideals[level - 1] + first / size * rivals->width;
        pe_i_subtract(ideal, regret->row, rivals->width, regret->lead);
        PE_TRY(pe_i_mixture_may_reach(&regret->mixture, regret->lead, bar, &may_reach));
    }
    *out = may_reach ? 0 : size * PE_I_SQUAD;
    return PE_OK;
}

pe_status pe_i_regret_duel(pe_i_regret *regret, pe_i_duel *duel) {
    PE_TRY(pe_i_regret_compare(regret, duel->rival, -INFINITY, &duel->regret));
    memcpy(regret->witness, regret->trial, regret->mixture.width * sizeof(double));
    duel->regret = counts(regret, duel, duel->rival) ? duel->regret : -1;
    PE_TRY(climb(regret, duel));
    for (size_t rival = 0; rival < regret->rivals->count && duel->regret <= duel->enough;) {
        const double bar = fmax(duel->regret - PE_I_REGRET_TIE, PE_I_REGRET_TIE);
        const double before = duel->regret;
        size_t passed = 0;
        PE_TRY(harmless_run(regret, rival, bar, &passed));
        if (passed == 0) {
            PE_TRY(try_rival(regret, rival, duel));
        }
        if (duel->regret > before) {
            PE_TRY(climb(regret, duel));
        }
        rival += pe_i_max(passed, 1);
    }
    return PE_OK;
}
