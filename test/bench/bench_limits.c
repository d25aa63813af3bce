/* The corners of the stated limits, each in a process of its own with 2 GiB and 50 s of CPU. An
 * analysis is cancelled at its first report after 5 s.
 *
 * Usage: bench_limits [FIRST [LAST]], to run just those lines of the table, counted from 0. */
#include "support/every.h"
#include "support/stopwatch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SECONDS = 50, PATIENCE = 5, QUESTIONS = 3, PLACES = 10 };

typedef struct corner {
    const char *name;
    int32_t model;
    size_t rows, criteria, constraints, answers;
} corner;

static const corner corners[] = {
    {"256 criteria", PE_MODEL_WEIGHTED_SUM, 200, PE_MAX_CRITERIA, 0, 0},
    {"256 criteria, free OWA", PE_MODEL_FREE_OWA, 200, PE_MAX_CRITERIA, 0, 0},
    {"256 criteria, additive", PE_MODEL_ADDITIVE, 200, PE_MAX_CRITERIA, 0, 0},
    {"64 criteria, Choquet", PE_MODEL_CHOQUET, 200, 64, 0, 0},
    {"1,024 constraints on 6 criteria", PE_MODEL_WEIGHTED_SUM, 200, 6, PE_MAX_CONSTRAINTS, 0},
    {"60 constraints on 256", PE_MODEL_WEIGHTED_SUM, 200, PE_MAX_CRITERIA, 60, 0},
    {"250 constraints on 256", PE_MODEL_WEIGHTED_SUM, 200, PE_MAX_CRITERIA, 250, 0},
    {"1,024 constraints on 64, Choquet", PE_MODEL_CHOQUET, 200, 64, PE_MAX_CONSTRAINTS, 0},
    {"10,000 answers", PE_MODEL_WEIGHTED_SUM, 1000, 5, 0, PE_MAX_ANSWERS - QUESTIONS},
    {"10,000 answers, additive", PE_MODEL_ADDITIVE, 1000, 5, 0, PE_MAX_ANSWERS - QUESTIONS},
};

static double spent; /* since the last report */

/* Prints that time, and the status unless it is PE_OK. */
static void report(pe_status status) {
    printf(" %.2f%s%s |", spent + lap(), status == PE_OK ? "" : " ",
           status == PE_OK ? "" : pe_status_string(status));
    fflush(stdout);
    spent = 0;
}

/* Random walls, each a little way from equal weights. */
static void constrain(const corner *c, sim_random *random, pe_problem *problem) {
    for (size_t i = 0; i < c->constraints; i++) {
        double coefficients[PE_MAX_CRITERIA];
        double centre = 0;
        for (size_t j = 0; j < c->criteria; j++) {
            coefficients[j] = sim_normal(random);
            centre += coefficients[j] / (double)c->criteria;
        }
        assert_ok(pe_problem_add_constraint(problem, coefficients, c->criteria, centre - 0.2, 9));
    }
}

static pe_status converse(const corner *c, const interview *talk, sim_person *person) {
    pe_status status = PE_OK;
    for (size_t i = 0; i < c->answers + QUESTIONS && status == PE_OK; i++) {
        size_t a = sim_below(&person->random, c->rows);
        size_t b = (a + 1 + sim_below(&person->random, c->rows - 1)) % c->rows;
        if (i >= c->answers) {
            status = pe_session_next_query(talk->session, &a, &b);
        }
        if (status == PE_OK) {
            status = pe_session_answer(talk->session, a, b, 2 - sim_prefers_first(person, a, b));
        }
    }
    return status;
}

static int32_t is_overdue(void *seconds, __attribute__((unused)) double done) {
    return (*(double *)seconds += lap()) > PATIENCE;
}

static void run(const corner *c, const char *method) {
    sim_person person = {.rows = c->rows, .random = sim_random_stream(1, 1)};
    interview talk = plan_random_interview(1, SIM_SPHERE, c->rows, c->criteria, c->model);
    constrain(c, &person.random, talk.problem);
    assert_ok(pe_options_set_string(talk.options, "method", method));
    assert_ok(pe_partition_build(talk.problem, talk.options, &talk.partition));
    const pe_status opened = pe_session_create(talk.partition, talk.options, &talk.session);
    report(opened);
    if (opened != PE_OK) {
        end_interview(&talk);
        return;
    }
    person.utilities = random_utilities(&talk, 1);
    report(converse(c, &talk, &person));
    double numbers[3][PE_MAX_CRITERIA];
    report(pe_session_weights(talk.session, numbers[0], numbers[1], numbers[2], PE_MAX_CRITERIA));
    const pe_status status = pe_session_reversal(talk.session, recommendation(&talk), 0, numbers[0],
                                                 PE_MAX_CRITERIA, numbers[1]);
    report(status == PE_ERR_EMPTY_REGION ? PE_OK : status);
    pe_analysis *analysis = NULL;
    assert_ok(pe_options_set_progress(talk.options, is_overdue, &spent));
    report(pe_analysis_create(talk.session, 0, PLACES, talk.options, &analysis));
    pe_analysis_free(analysis);
    free((double *)person.utilities);
    end_interview(&talk);
}

static bool run_capped(const corner *c, const char *method) {
    printf("| %s | %s |", c->name, method);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){2UL << 30, 2UL << 30});
        setrlimit(RLIMIT_CPU, &(struct rlimit){SECONDS, SECONDS});
        lap();
        run(c, method);
        _exit(0);
    }
    int outcome = 1;
    const bool finished = child > 0 && waitpid(child, &outcome, 0) == child && outcome == 0;
    puts(finished ? "" : " did not finish |");
    return finished;
}

int main(int argc, char **argv) {
    const size_t first = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    const size_t last = argc > 1 ? strtoul(argv[argc - 1], NULL, 10) : SIZE_MAX;
    bool finished = true;
    puts("| Corner | method | build | answers | weights | reversal | analysis "
         "|\n|---|---|---|---|---|---|---|");
    for (size_t i = first; i <= last && i < METHODS * COUNT(corners); i++) {
        finished = run_capped(&corners[i / METHODS], methods[i % METHODS]) && finished;
    }
    return !finished;
}
