/* Finds the best of six invented laptops. Type 1 or 2 at each question. */
#include <polyelicit/polyelicit.h>
#include <stdio.h>
#include <stdlib.h>

/* Price, battery hours, memory. */
static const double laptops[6][3] = {{500, 6, 8},    {700, 12, 8},  {800, 7, 16},
                                     {1100, 15, 16}, {1300, 8, 32}, {1900, 18, 32}};

static void show(const char *label, size_t row) {
    printf("%s: $%g, %g h, %g GB\n", label, laptops[row][0], laptops[row][1], laptops[row][2]);
}

static void check(pe_status status) {
    if (status != PE_OK) {
        fprintf(stderr, "%s\n", pe_last_error());
        exit(1);
    }
}

int main(void) {
    pe_problem *problem;
    pe_partition *partition;
    pe_session *session;
    check(pe_problem_create(&laptops[0][0], 6, 3, PE_MODEL_ADDITIVE, PE_SCALE_RANGE, &problem));
    check(pe_problem_set_direction(problem, 0, PE_MINIMIZE));
    check(pe_partition_build(problem, NULL, &partition));
    check(pe_session_create(partition, NULL, &session));

    size_t first, second, best;
    char key;
    while (pe_session_stop_reason(session) == PE_STOP_NONE) {
        check(pe_session_next_query(session, &first, &second));
        show("1", first);
        show("2", second);
        if (scanf(" %c", &key) != 1) {
            break;
        }
        check(pe_session_answer(session, first, second, key - '0'));
    }
    check(pe_session_recommend(session, &best));
    show("Best", best);

    pe_session_free(session);
    pe_partition_free(partition);
    pe_problem_free(problem);
    return 0;
}
