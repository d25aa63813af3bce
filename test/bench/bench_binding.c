/* The C side of bench_binding.py. It takes a model's number, and reads doubles from standard input:
 * a table, then each person's worth of every row. It prints the seconds that a question took, and
 * the sum of the rows that were asked about. */
#include "support/stopwatch.h"

#include <polyelicit/polyelicit.h>

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 100, CRITERIA = 5, QUESTIONS = 15 };

static void check(pe_status status) {
    if (status != PE_OK) {
        fprintf(stderr, "%s\n", pe_last_error());
        exit(1);
    }
}

int main(int argc, char **argv) {
    static double table[ROWS * CRITERIA], worth[ROWS];
    if (argc != 2 || fread(table, sizeof table, 1, stdin) != 1) {
        fputs("run bench_binding.py instead\n", stderr);
        return 2;
    }
    pe_problem *problem = NULL;
    pe_partition *partition = NULL;
    check(pe_problem_create(table, ROWS, CRITERIA, (int32_t)strtol(argv[1], NULL, 10),
                            PE_SCALE_RANGE, &problem));
    check(pe_partition_build(problem, NULL, &partition));
    double seconds = 0;
    size_t asked = 0, sum = 0;
    while (fread(worth, sizeof worth, 1, stdin) == 1) {
        pe_session *session = NULL;
        check(pe_session_create(partition, NULL, &session));
        lap();
        for (int question = 0; question < QUESTIONS; question++, asked++) {
            size_t first = 0, second = 0;
            check(pe_session_next_query(session, &first, &second));
            check(pe_session_answer(session, first, second, worth[first] > worth[second] ? 1 : 2));
            pe_session_stop_reason(session);
            sum += first + second;
        }
        seconds += lap();
        pe_session_free(session);
    }
    printf("%g %zu\n", seconds / (double)asked, sum);
    pe_partition_free(partition);
    pe_problem_free(problem);
    return 0;
}
