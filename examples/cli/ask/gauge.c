#include "ask/gauge.h"

#include <math.h>

enum { BAR_WIDTH = 16 };

static double regret_of(pe_session *session, method used) {
    double regret = 0;
    cli_check(used == METHOD_ADAPTIVE ? pe_session_expected_regret(session, &regret)
                                      : pe_session_minimax_regret(session, &regret));
    return regret;
}

static double leading_chance(pe_session *session) {
    size_t leader = 0;
    size_t count = 0;
    double chance = 0;
    cli_check(pe_session_leaders(session, &leader, &chance, 1, &count));
    return chance;
}

gauge gauge_start(const decision *from) {
    gauge self;
    pe_options *options = NULL;
    pe_session *fresh = NULL;
    cli_check(pe_session_options(from->session, &options));
    cli_check(pe_options_get_double(options, "confidence", &self.confidence));
    cli_check(pe_options_get_double(options, "tolerance", &self.tolerance));
    cli_check(pe_options_get_int(options, "max_questions", &self.max_questions));
    if (pe_session_answer_count(from->session) > 0) {
        cli_check(pe_session_create(from->partition, options, &fresh));
    }
    self.first_chance = leading_chance(fresh ? fresh : from->session);
    self.first_regret = regret_of(fresh ? fresh : from->session, from->method);
    pe_session_free(fresh);
    pe_options_free(options);
    return self;
}

/* The share of the way to the nearest stop. Each answer tends to divide the regret by the same
 * factor, so that way is measured in logarithms. The bar is full only at a stop. */
static double progress(const gauge *self, const decision *from, double chance) {
    if (pe_session_stop_reason(from->session) != PE_STOP_NONE) {
        return 1;
    }
    double regret = regret_of(from->session, from->method);
    double way = log(regret / self->first_regret) / log(self->tolerance);
    if (self->confidence > self->first_chance) {
        way = fmax(way, (chance - self->first_chance) / (self->confidence - self->first_chance));
    }
    if (self->max_questions > 0) {
        way =
            fmax(way, (double)pe_session_answer_count(from->session) / (double)self->max_questions);
    }
    return fmin(fmax(way, 0), 1 - 1.0 / BAR_WIDTH);
}

void gauge_show(const gauge *self, const decision *from) {
    double chance = leading_chance(from->session);
    putchar('\n');
    cli_write(stdout, CLI_BOLD,
              cli_format("Question %zu  ", pe_session_answer_count(from->session) + 1));
    cli_line(CLI_FAINT, "%s  the leader's chance is %s",
             cli_bar(progress(self, from, chance), BAR_WIDTH), cli_percent(chance));
}
