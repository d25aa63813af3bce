#include "console/prompt.h"

#include "console/messages.h"
#include "console/text.h"
#include "input/words.h"

#include <unistd.h>

enum { LONGEST_LINE = 200, MOST_PIPED_MISTAKES = 20 };

/* The next line, trimmed, or NULL at the end of the input. A long line is cut. */
static const char *read_line(const char *prompt) {
    cli_write(stdout, CLI_PLAIN, prompt);
    fflush(stdout);
    char *line = cli_allocate(LONGEST_LINE + 1, 1);
    size_t length = 0;
    int next = 0;
    while ((next = getchar()) != EOF && next != '\n') {
        line[length] = (char)next;
        length += length < LONGEST_LINE;
    }
    line[words_trimmed_length(line, length)] = '\0';
    if (next == EOF || !isatty(STDIN_FILENO)) {
        cli_line(CLI_PLAIN, "%s", line); /* What a terminal would have echoed. */
    }
    return next == EOF && length == 0 ? NULL : words_skip_blanks(line);
}

static int32_t meaning_of(const char *line, const cli_meaning *meanings) {
    while (meanings->reply != CLI_NOT_UNDERSTOOD && !words_among(line, meanings->words)) {
        meanings++;
    }
    return meanings->reply;
}

int32_t cli_read_reply(const char *prompt, const cli_meaning *meanings) {
    static const cli_meaning common[] = {
        {CLI_UNDO, {"u", "undo"}}, {CLI_QUIT, {"q", "quit", "exit"}}, {0}};
    const char *line = read_line(prompt);
    int32_t reply = line ? meaning_of(line, common) : CLI_QUIT;
    return reply != CLI_NOT_UNDERSTOOD ? reply : meaning_of(line, meanings);
}

void cli_ask_again(int mistakes, const char *advice) {
    if (mistakes >= MOST_PIPED_MISTAKES && !isatty(STDIN_FILENO)) {
        cli_refuse("%d lines of input in a row were not answers", mistakes);
    }
    cli_note("%s", advice);
}
