#include "ask/reply.h"

#include "console/console.h"

#include <polyelicit/session.h>

static const cli_meaning meanings[] = {
    {PE_ANSWER_FIRST, {"1"}},
    {PE_ANSWER_SECOND, {"2"}},
    {PE_ANSWER_THIRD, {"3"}},
    {PE_ANSWER_FOURTH, {"4"}},
    {PE_ANSWER_EQUAL, {"e", "equal", "="}},
    {PE_ANSWER_SKIP, {"s", "skip"}},
    {REPLY_MORE, {"m", "more", "y", "yes"}},
    {0},
};

int32_t reply_to_question(size_t count) {
    const char *choices = count == 2 ? "1, 2" : cli_format("1 to %zu", count);
    const char *prompt = cli_format("Which do you prefer? (%s, equal, skip, undo, quit) ", choices);
    for (int mistakes = 1;; mistakes++) {
        int32_t reply = cli_read_reply(prompt, meanings);
        bool beyond = reply > (int32_t)count && reply <= PE_ANSWER_FOURTH;
        if (reply != CLI_NOT_UNDERSTOOD && reply != REPLY_MORE && !beyond) {
            return reply;
        }
        cli_ask_again(mistakes,
                      cli_format("please type %s, or the first letter of equal, skip, undo or quit",
                                 choices));
    }
}

int32_t reply_to_offer(void) {
    int32_t reply = cli_read_reply("Press Enter for the result, or type more or undo. ", meanings);
    return reply == REPLY_MORE || reply == CLI_UNDO ? reply : CLI_QUIT;
}
