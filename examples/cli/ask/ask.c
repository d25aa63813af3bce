/* polyelicit ask: the interview. */
#include "ask/gauge.h"
#include "ask/question.h"
#include "ask/reply.h"
#include "commands.h"
#include "decision/saved.h"
#include "decision/telling.h"
#include "report/decision_report.h"

typedef struct interview {
    decision decision;
    gauge gauge;
    size_t slate;
    bool going_on; /* The person has asked for more, and is not stopped again. */
} interview;

static const char *stop_text(int32_t reason) {
    switch (reason) {
    case PE_STOP_DECIDED:
        return "One row is best whatever the weights.";
    case PE_STOP_TOLERANCE:
        return "More answers would gain you little.";
    case PE_STOP_CONFIDENCE:
        return "There is a clear favourite.";
    case PE_STOP_MAX_QUESTIONS:
        return "That is as many questions as were planned.";
    default:
        return "No question that could help is left.";
    }
}

static int32_t offer_to_stop(interview *self, int32_t reason) {
    size_t row = 0;
    cli_check(pe_session_recommend(self->decision.session, &row));
    cli_heading(&cli_terminal, "%s The best so far is %s.", stop_text(reason),
                decision_row_name(&self->decision, row));
    int32_t reply = reply_to_offer();
    self->going_on = reply == REPLY_MORE;
    return reply;
}

static void undo(const interview *self) {
    pe_status status = pe_session_undo(self->decision.session);
    if (status == PE_ERR_NO_ANSWER) {
        cli_note("there is no answer to undo");
    } else {
        cli_check(status);
    }
}

static void record(const interview *self, const question *asked, int32_t answer) {
    pe_status status =
        pe_session_answer_slate(self->decision.session, asked->rows, asked->count, answer);
    if (status == PE_ERR_CONTRADICTION) {
        cli_note("that contradicts your earlier answers, which the minimax method cannot allow; "
                 "choose again, skip or undo");
    } else {
        cli_check(status);
    }
}

/* Asks one thing and acts on the reply. False when the interview is over. */
static bool take_turn(interview *self) {
    pe_session *session = self->decision.session;
    int32_t reason = pe_session_stop_reason(session);
    question asked;
    pe_status status = pe_session_next_slate(session, self->slate, asked.rows, &asked.count);
    if (status == PE_ERR_NO_QUERY) {
        cli_heading(&cli_terminal, "%s",
                    stop_text(reason == PE_STOP_DECIDED ? reason : PE_STOP_EXHAUSTED));
        return false;
    }
    cli_check(status);
    int32_t reply =
        reason != PE_STOP_NONE && !self->going_on ? offer_to_stop(self, reason) : REPLY_MORE;
    if (reply == REPLY_MORE) {
        gauge_show(&self->gauge, &self->decision);
        question_show(&self->decision, &asked);
        reply = reply_to_question(asked.count);
    }
    if (reply == CLI_QUIT) {
        return false;
    }
    if (reply == CLI_UNDO) {
        undo(self);
    } else {
        record(self, &asked, reply);
    }
    saved_write(&self->decision);
    return true;
}

static void introduce(const decision *from) {
    size_t answers = pe_session_answer_count(from->session);
    cli_line(CLI_PLAIN, "Choosing among %s by %s.", cli_counted(from->table->rows, "row"),
             decision_criteria_text(from));
    if (answers > 0) {
        cli_line(CLI_PLAIN, "Going on from %s.", cli_counted(answers, "saved answer"));
    }
}

static void conclude(const findings *found) {
    const decision *from = found->decision;
    tell_recommendation(&cli_terminal, found);
    cli_line(CLI_FAINT, "It is on line %zu of %s.", table_line(from->table, found->rows[0]),
             cli_operand(from->arguments));
    tell_explanation(&cli_terminal, found);
    if (found->answers > 0) {
        tell_weights(&cli_terminal, found);
        tell_interactions(&cli_terminal, found);
        tell_misfits(&cli_terminal, found);
    }
}

static void run(const cli_arguments *arguments) {
    cli_output_path(arguments, "session");
    interview self = {.slate = cli_whole(arguments, "slate", 2, 2, PE_MAX_SLATE)};
    self.decision = decision_open(arguments);
    if (self.slate > 2 && self.decision.method != METHOD_ADAPTIVE) {
        cli_refuse("--slate above 2 needs the adaptive method");
    }
    saved_write(&self.decision); /* Now the file exists, and a report can be told from it. */
    const char *report = decision_report_path(arguments);
    self.gauge = gauge_start(&self.decision);
    introduce(&self.decision);
    while (take_turn(&self)) {
    }
    acceptability places = report ? acceptability_of(&self.decision) : (acceptability){0};
    findings found = findings_of(&self.decision, report ? places.shares[0] : NULL);
    conclude(&found);
    if (report) {
        decision_report_write(report, &found, &places);
    }
    acceptability_free(&places);
    decision_close(&self.decision);
}

static const cli_option options[] = {
    {"session", "FILE", "save after each answer, and resume from there"},
    {"slate", "N", "show 2 (default), 3 or 4 rows at a time"},
    {"report", "FILE", "write the result as a web page"},
    {"confidence", "P", "adaptive: stop at this chance of being best\n(default: 0.95)"},
    {"tolerance", "X", "stop at this regret, as a share of the spread of values"},
    {"min-questions", "N", "do not stop before this many answers"},
    {"max-questions", "N", "stop at this many answers"},
    {"delta", "X", "polyhedral: the trust in one answer (default: 0.8)"},
    {0},
};

const cli_command cli_ask = {
    .name = "ask",
    .operand = "TABLE.csv",
    .summary = "Find your best row by answering a few questions.",
    .options = {decision_table_options, decision_model_options, options},
    .examples =
        "  polyelicit ask laptops.csv --max battery,memory --min price,weight\n"
        "  polyelicit ask gems.csv --max 'carat,cut=Fair<Good<Ideal' --min price \\\n"
        "      --where 'price<=5000' --session gems.session --report gems.html\n"
        "  printf '1\\n2\\nequal\\n' | polyelicit ask laptops.csv --max battery --min price\n",
    .run = run,
};
