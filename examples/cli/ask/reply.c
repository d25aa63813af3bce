#include "ask/reply.h"

#include "console/console.h"
#include "input/words.h"

#include <polyelicit/session.h>

enum { NOT_UNDERSTOOD = 0 };

static const struct {
    int32_t reply;
    const char *words[5];
} meanings[] = {
    {PE_ANSWER_FIRST, {"1"}},
    {PE_ANSWER_SECOND, {"2"}},
    {PE_ANSWER_THIRD, {"3"}},
    {PE_ANSWER_FOURTH, {"4"}},
    {PE_ANSWER_EQUAL, {"e", "equal", "="}},
    {PE_ANSWER_SKIP, {"s", "skip"}},
    {REPLY_UNDO, {"u", "undo"}},
    {REPLY_QUIT, {"q", "quit", "exit"}},
    {REPLY_MORE, {"m", "more", "y", "yes"}},
};

static int32_t read_reply(const char *prompt) {
    const char *line = cli_read_line(prompt);
    for (size_t i = 0; line && i < CLI_COUNT(meanings); i++) {
        if (words_among(line, meanings[i].words)) {
            return meanings[i].reply;
        }
    }
    return line ? NOT_UNDERSTOOD : REPLY_QUIT;
}

int32_t reply_to_question(size_t count) {
    const char *choices = count == 2 ? "1, 2" : cli_format("1 to %zu", count);
    const char *prompt = cli_format("Which do you prefer? (%s, equal, skip, undo, quit) ", choices);
    for (int mistakes = 1;; mistakes++) {
        int32_t reply = read_reply(prompt);
        bool beyond = reply > (int32_t)count && reply <= PE_ANSWER_FOURTH;
        if (reply != NOT_UNDERSTOOD && reply != REPLY_MORE && !beyond) {
            return reply;
        }
        cli_ask_again(mistakes,
                      cli_format("please type %s, or the first letter of equal, skip, undo or quit",
                                 choices));
    }
}

int32_t reply_to_offer(void) {
    int32_t reply = read_reply("Press Enter for the result, or type more or undo. ");
    return reply == REPLY_MORE || reply == REPLY_UNDO ? reply : REPLY_QUIT;
}
