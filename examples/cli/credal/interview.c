#include "credal/interview.h"

#include "credal/verdict.h"

static const cli_meaning meanings[] = {
    {PE_CREDAL_DESIRABLE, {"y", "yes", "desirable"}},
    {PE_CREDAL_UNDESIRABLE, {"n", "no", "undesirable"}},
    {PE_CREDAL_UNRESOLVED, {"s", "skip", "?", "unresolved"}},
    {0},
};

static int32_t read_reply(void) {
    for (int mistakes = 1;; mistakes++) {
        const int32_t reply = cli_read_reply("(yes, no, skip, undo, quit) ", meanings);
        if (reply != CLI_NOT_UNDERSTOOD) {
            return reply;
        }
        cli_ask_again(mistakes, "please type yes, no, skip, undo or quit, or the first letter");
    }
}

static const char *subject(const dilemma *problem) {
    const char *text = "the states";
    for (size_t j = 0; j < problem->states; j++) {
        text = cli_format("%s%s \"%s\"", text, j > 0 ? "," : "", problem->state_names[j]);
    }
    return text;
}

static pe_credal_session *start(const dilemma *problem, const pe_options *options,
                                const char *path) {
    pe_credal_session *session = NULL;
    size_t size = 0;
    const void *record = cli_read_session(path, subject(problem), &size);
    if (record) {
        cli_check_for(path, pe_credal_session_load(problem->credal, record, size, &session));
        cli_line(CLI_PLAIN, "Going on from %s, with the settings that they began with.",
                 cli_counted(pe_credal_session_answer_count(session), "saved answer"));
    } else {
        cli_check(pe_credal_session_create(problem->credal, options, &session));
    }
    return session;
}

static void save(const dilemma *problem, const pe_credal_session *session, const char *path) {
    size_t size = 0;
    cli_check(pe_credal_session_save(session, NULL, 0, &size));
    void *record = cli_allocated(malloc(size));
    cli_check(pe_credal_session_save(session, record, size, &size));
    cli_write_session(path, subject(problem), record, size);
    free(record);
}

static void show_question(const dilemma *problem, const pe_credal_session *session,
                          size_t question) {
    pe_credal *known = NULL;
    size_t count = 0;
    cli_check(pe_credal_session_result(session, &known));
    cli_line(CLI_PLAIN, "%s", "");
    cli_line(CLI_FAINT, "The best action may be %s.", verdict_contenders(problem, known, &count));
    pe_credal_free(known);
    cli_line(CLI_BOLD, "%zu. %s", pe_credal_session_answer_count(session) + 1,
             dilemma_question(problem, question));
}

/* Asks one thing and acts on the reply. False when the interview is over. */
static bool take_turn(const dilemma *problem, pe_credal_session *session) {
    size_t question = 0;
    pe_status status = pe_credal_session_next_question(session, &question);
    if (status == PE_ERR_NO_QUERY) {
        return false;
    }
    cli_check(status);
    show_question(problem, session, question);
    const int32_t reply = read_reply();
    if (reply == CLI_QUIT) {
        return false;
    }
    status = reply == CLI_UNDO ? pe_credal_session_undo(session)
                               : pe_credal_session_answer(session, question, reply);
    if (status == PE_ERR_NO_ANSWER || status == PE_ERR_CONTRADICTION) {
        cli_note("%s", pe_last_error());
    } else {
        cli_check(status);
    }
    return true;
}

void credal_interview(const dilemma *problem, const pe_options *options, const char *path) {
    pe_credal_session *session = start(problem, options, path);
    cli_line(CLI_PLAIN, "A no means that you hold the opposite. Skip what you cannot say.");
    while (take_turn(problem, session)) {
        if (path) {
            save(problem, session, path);
        }
    }
    pe_credal *known = NULL;
    cli_check(pe_credal_session_result(session, &known));
    verdict_print_actions(problem, known);
    if (pe_credal_session_stop_reason(session) == PE_STOP_EXHAUSTED) {
        cli_line(CLI_PLAIN, "No question that is left can settle it; --compare, --levels and "
                            "--random make more.");
    }
    pe_credal_free(known);
    pe_credal_session_free(session);
}
