#include "ask/reply.h"

#include "console/console.h"
#include "input/words.h"

#include <polyelicit/session.h>

#include <unistd.h>

enum { NOT_UNDERSTOOD = 0, LONGEST_LINE = 200, MOST_PIPED_MISTAKES = 20 };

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

/* The trimmed line, cut if it is long; NULL at the end of the input. */
static const char *read_line(char *line) {
    size_t length = 0;
    int next = 0;
    while ((next = getchar()) != EOF && next != '\n') {
        line[length] = (char)next;
        length += length < LONGEST_LINE;
    }
    line[words_trimmed_length(line, length)] = '\0';
    return next == EOF && length == 0 ? NULL : words_skip_blanks(line);
}

static int32_t read_reply(const char *prompt) {
    char buffer[LONGEST_LINE + 1] = "";
    fputs(prompt, stdout);
    fflush(stdout);
    const char *line = read_line(buffer);
    if (!line || !isatty(STDIN_FILENO)) {
        cli_line(CLI_PLAIN, "%s", line ? line : ""); /* What a terminal would have echoed. */
    }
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
        if (mistakes == MOST_PIPED_MISTAKES && !isatty(STDIN_FILENO)) {
            cli_refuse("%d lines of input in a row were not answers", mistakes);
        }
        cli_note("please type %s, or the first letter of equal, skip, undo or quit", choices);
    }
}

int32_t reply_to_offer(void) {
    int32_t reply = read_reply("Press Enter for the result, or type more or undo. ");
    return reply == REPLY_MORE || reply == REPLY_UNDO ? reply : REPLY_QUIT;
}
