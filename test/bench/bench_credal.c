/* Usage: bench_credal search [ROW] | limits [ROW] | latency. */
#include "support/check.h"
#include "support/corners.h"
#include "support/dilemmas.h"
#include "support/poster_search.h"
#include "support/stopwatch.h"

#include "lp/lp.h"
#include "simulation/statistics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    trial_shape shape;
    uint64_t seeds;
} searches[] = {{{4, 15, 2, 0}, 10},
                {{4, 15, 4, 0}, 10},
                {{5, 25, 2, 0}, 10},
                {{5, 20, 3, 0}, 10},
                {{6, 40, 2, 0}, 3}};

static void compare_searches(trial_shape shape, uint64_t seeds) {
    static set_list expected;
    uint64_t programs[2] = {0};
    double seconds[2] = {0};
    size_t set_count = 0;
    for (uint64_t seed = 1; seed <= seeds; seed++) {
        pe_credal *credal = drawn_problem(shape, seed, NULL);
        pe_credal_sets *sets = NULL;
        for (size_t ours = 0; ours < 2; ours++) {
            const uint64_t before = pe_i_lp_count();
            lap();
            if (ours) {
                assert_ok(pe_credal_search(credal, NULL, &sets));
            } else {
                poster_search(credal, SIZE_MAX, &expected);
            }
            seconds[ours] += lap();
            programs[ours] += pe_i_lp_count() - before;
        }
        assert_true(set_list_matches(&expected, sets));
        set_count += expected.count;
        pe_credal_sets_free(sets);
        pe_credal_free(credal);
    }
    printf("| %zu, %zu, %zu | %zu | %zu | %zu | %zu | %.0f | %.2f s | %.1f ms |\n", shape.states,
           shape.questions, shape.actions, (size_t)seeds, set_count, (size_t)programs[0],
           (size_t)programs[1], (double)programs[0] / (double)programs[1], seconds[0],
           1e3 * seconds[1]);
}

/* Decidable or not, from the answer to the next question. */
static void time_votes(void) {
    static double times[3000];
    static trial drawn;
    size_t count = 0, question = 0;
    for (uint64_t seed = 1; count < COUNT(times) - 60; seed++) {
        pe_credal_session *session = NULL;
        assert_true(trial_draw((trial_shape){6, 60, 3, 0}, seed, &drawn));
        lap();
        assert_ok(trial_start(&drawn, "vote", &session));
        while (pe_credal_session_next_question(session, &question) == PE_OK) {
            times[count++] = 1e3 * lap();
            assert_ok(pe_credal_session_answer(session, question, trial_answer(&drawn, question)));
        }
        pe_credal_session_free(session);
    }
    sim_sort(times, count);
    printf("%zu questions: median %.1f ms, 99th percentile %.1f ms, longest %.1f ms\n", count,
           sim_quantile(times, count, 0.5), sim_quantile(times, count, 0.99), times[count - 1]);
}

static void time_limits(size_t states, size_t actions, size_t statements, size_t questions) {
    static const char *const rules[] = {"vote", "semi", "width"};
    static double gambles[PE_CREDAL_MAX_QUESTIONS * PE_CREDAL_MAX_STATES];
    pe_i_random random = {1};
    pe_credal *credal = NULL;
    pe_credal_sets *sets = NULL;
    pe_options *options = NULL;
    draw_walls(&random, WALLS_GENERIC, PE_CREDAL_MAX_QUESTIONS, states, gambles);
    assert_ok(pe_credal_create(gambles, actions, states, NULL, &credal));
    assert_ok(pe_credal_add_questions(credal, gambles, questions, states));
    draw_walls(&random, WALLS_GENERIC, statements, states, gambles);
    for (size_t i = 0; i < statements * states; i++) {
        gambles[i] += 0.1; /* which leaves the region some room */
    }
    assert_ok(pe_credal_assess(credal, gambles, statements, states));
    lap();
    for (int32_t criterion = 1; criterion <= PE_CREDAL_MINIMAX_REGRET; criterion++) {
        assert_true(kept_by(credal, criterion) != 0);
    }
    printf("| %zu, %zu, %zu, %zu | %.2f |", states, actions, statements, questions, lap());
    assert_ok(pe_credal_search(credal, NULL, &sets));
    printf(" %.2f |", lap());
    assert_ok(pe_options_create(&options));
    for (size_t i = 0; i < COUNT(rules); i++) {
        pe_credal_session *session = NULL;
        assert_ok(pe_options_set_string(options, "rule", rules[i]));
        assert_ok(pe_credal_session_create(credal, options, &session));
        assert_ok(pe_credal_session_next_question(session, &(size_t){0}));
        printf(" %.2f |%s", lap(), i + 1 < COUNT(rules) ? "" : "\n");
        fflush(stdout);
        pe_credal_session_free(session);
    }
    pe_options_free(options);
    pe_credal_sets_free(sets);
    pe_credal_free(credal);
}

static const size_t limits[][4] = {
    {12, 6, 10, 300}, {64, 64, 0, 4096}, {8, 64, 1000, 4096}, {64, 64, 1000, 4096}};

int main(int count, char **words) {
    const char *job = count > 1 ? words[1] : "";
    const size_t only = count > 2 ? strtoul(words[2], NULL, 10) : SIZE_MAX;
    for (size_t i = 0; strcmp(job, "search") == 0 && i < COUNT(searches); i++) {
        if (only == SIZE_MAX || only == i) {
            compare_searches(searches[i].shape, searches[i].seeds);
        }
    }
    for (size_t i = 0; strcmp(job, "limits") == 0 && i < COUNT(limits); i++) {
        if (only == SIZE_MAX || only == i) {
            time_limits(limits[i][0], limits[i][1], limits[i][2], limits[i][3]);
        }
    }
    if (strcmp(job, "latency") == 0) {
        time_votes();
    }
    return 0;
}
