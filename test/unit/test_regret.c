/* The pruned search of both methods, against every pair worked out in full. */
#include "support/interview.h"

#include "base/isa.h"
#include "base/vector.h"

#include "support/corners.h"
#include "support/scripted_lp.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 24, MAX_CRITERIA = 4, STEPS = 8, MAX_CORNERS = 4000 };

static const char *const methods[] = {"polyhedral", "minimax"};

typedef struct tensor {
    double regrets[ROWS][ROWS];
    bool rivals[ROWS];
    bool asked[ROWS][ROWS];
    double walls[STEPS * MAX_CRITERIA];
    size_t wall_count;
} tensor;

static void add_region(const interview *talk, const double *values, const double *vertices,
                       size_t count, double mass, tensor *full) {
    const size_t width = talk->criteria;
    for (size_t x = 0; x < ROWS; x++) {
        for (size_t y = 0; y < ROWS; y++) {
            double lead[MAX_CRITERIA];
            double most = 0;
            pe_i_subtract(values + y * width, values + x * width, width, lead);
            for (size_t v = 0; v < count; v++) {
                most = fmax(most, pe_i_dot(lead, vertices + v * width, width));
            }
            full->regrets[x][y] += mass * most;
        }
    }
}

static void fill_tensor(const interview *talk, const double *values, bool minimax, tensor *full) {
    static double vertices[MAX_CORNERS * MAX_CRITERIA];
    double chances[ROWS];
    memset(full->regrets, 0, sizeof full->regrets);
    assert_ok(pe_session_probabilities(talk->session, chances, ROWS));
    for (size_t z = 0; z < ROWS && !minimax; z++) {
        size_t count = 0;
        assert_ok(pe_partition_vertices(talk->partition, z, vertices, COUNT(vertices), &count));
        add_region(talk, values, vertices, count, chances[z], full);
    }
    if (minimax) {
        const pe_i_region left = {
            .dimension = talk->criteria, .wall_count = full->wall_count, .walls = full->walls};
        add_region(talk, values, vertices, list_corners(&left, vertices, MAX_CORNERS), 1, full);
    }
    for (size_t y = 0; y < ROWS; y++) {
        full->rivals[y] = chances[y] > 0;
    }
}

/* Checks every regret that the session tells, and returns the least of the worst. */
static double check_regrets(const interview *talk, const tensor *full) {
    double least = INFINITY;
    for (size_t x = 0; x < ROWS; x++) {
        double worst = 0;
        double told = 0;
        for (size_t y = 0; y < ROWS; y++) {
            worst = fmax(worst, full->regrets[x][y]);
        }
        assert_ok(pe_session_pairwise_regret(talk->session, x, (x + 5) % ROWS, &told));
        assert_near(told, full->regrets[x][(x + 5) % ROWS], 1e-8);
        assert_ok(pe_session_max_regret(talk->session, x, &told));
        assert_near(told, worst, 1e-8);
        least = fmin(least, worst);
    }
    assert_near(least_regret(talk), least, 1e-8);
    return least;
}

static void check_step(const interview *talk, const double *values, const double *utilities,
                       tensor *full) {
    size_t x = 0;
    size_t y = 0;
    const double least = check_regrets(talk, full);
    assert_ok(pe_session_next_query(talk->session, &x, &y));
    assert_int_equal(x, recommendation(talk));
    assert_false(full->asked[x][y]);
    for (size_t other = 0; other < ROWS; other++) {
        const bool open = full->rivals[other] && !full->asked[x][other];
        assert_true(full->regrets[x][other] <= (open ? full->regrets[x][y] : least) + 1e-8);
    }
    full->asked[x][y] = full->asked[y][x] = true;
    const size_t winner = utilities[x] >= utilities[y] ? x : y;
    pe_i_subtract(values + winner * talk->criteria, values + (x + y - winner) * talk->criteria,
                  talk->criteria, full->walls + full->wall_count++ * talk->criteria);
    answer_truly(talk, utilities);
}

TEST(the_search_agrees_with_the_whole_tensor) {
    const sim_shape shapes[] = {SIM_SPHERE, SIM_ANTICORRELATED, SIM_INDEPENDENT};
    size_t steps = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        sim_random random = sim_random_stream(seed, 0);
        const size_t criteria = 2 + seed / 6 % 3;
        double *values = sim_table(&random, shapes[seed % 3], ROWS, criteria);
        interview talk = plan_interview(values, ROWS, criteria, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&talk, methods[seed % 2]);
        double *utilities = random_utilities(&talk, seed);
        tensor full = {0};
        for (int i = 0; i < STEPS && pe_session_stop_reason(talk.session) == PE_STOP_NONE;
             i++, steps++) {
            fill_tensor(&talk, values, seed % 2 == 1, &full);
            check_step(&talk, values, utilities, &full);
        }
        free(values);
        free(utilities);
        end_interview(&talk);
    }
    assert_true(steps > 250);
}

/* Ends both interviews, having checked that they go the same way. */
static void check_alike(interview *talks, double tolerance) {
    double *utilities = random_utilities(&talks[0], 1);
    for (int step = 0; step < STEPS; step++) {
        size_t pairs[2][2] = {0};
        double chances[ROWS];
        assert_near(least_regret(&talks[1]), least_regret(&talks[0]), tolerance);
        assert_ok(pe_session_probabilities(talks[0].session, chances, ROWS));
        assert_chances(&talks[1], chances, tolerance);
        for (int i = 0; i < 2; i++) {
            (void)pe_session_next_query(talks[i].session, &pairs[i][0], &pairs[i][1]);
            answer_truly(&talks[i], utilities);
        }
        assert_memory_equal(pairs[0], pairs[1], sizeof pairs[0]);
    }
    free(utilities);
    end_interview(&talks[0]);
    end_interview(&talks[1]);
}

static void plan_twins(uint64_t seed, interview *talks) {
    for (int i = 0; i < 2; i++) {
        talks[i] = plan_random_interview(seed, seed % 3 == 0 ? SIM_RATINGS : SIM_SPHERE, ROWS,
                                         3 + seed % 3, PE_MODEL_WEIGHTED_SUM);
        if (seed % 5 == 0) {
            assert_ok(pe_problem_bound_ratio(talks[i].problem, 0, 1, 1, seed % 2 == 0 ? 1 : 3));
        }
    }
}

TEST(lps_give_what_vertices_do) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        interview talks[2];
        plan_twins(seed, talks);
        assert_ok(pe_options_set_int(talks[1].options, "max_vertices", seed % 8 == 2 ? 200 : 0));
        begin_interview(&talks[0], methods[seed % 2]);
        begin_interview(&talks[1], methods[seed % 2]);
        check_alike(talks, 1e-8);
    }
}

TEST(balls_change_no_result) {
    for (uint64_t seed = 0; seed < 16; seed++) {
        interview talks[2];
        plan_twins(seed, talks);
        begin_interview(&talks[0], "polyhedral");
        begin_interview(&talks[1], "polyhedral");
        disable_balls(&talks[1]);
        check_alike(talks, 1e-12);
    }
}

TEST(each_instruction_set_gives_the_same) {
    const char *const sets[] = {"baseline", "avx2", "avx512"};
    for (uint64_t seed = 0; seed < 6; seed++) {
        interview talks[2];
        pe_i_isa isa = 0;
        if (pe_i_isa_choose(PE_I_ISA_BASELINE + seed % 3, &isa) == PE_OK) {
            plan_twins(seed + 1, talks);
            assert_ok(pe_options_set_string(talks[1].options, "instruction_set", sets[seed % 3]));
            begin_interview(&talks[0], methods[seed % 2]);
            begin_interview(&talks[1], methods[seed % 2]);
            check_alike(talks, 1e-12);
        }
    }
}

/* Reading, undoing and failing LPs must leave no trace, even in the last digits. */
TEST(only_the_answers_matter) {
    for (uint64_t seed = 2; seed < 4; seed++) {
        interview talks[2];
        plan_twins(seed, talks);
        for (int i = 0; i < 2; i++) {
            assert_ok(pe_options_set_int(talks[i].options, "max_vertices", 0));
            begin_interview(&talks[i], methods[seed % 2]);
        }
        double regret = 0;
        assert_ok(pe_session_answer(talks[1].session, 0, 1, PE_ANSWER_EQUAL));
        assert_ok(pe_session_undo(talks[1].session));
        for (uint64_t nth = 1; nth < 40; nth += 3) {
            script_lp(nth, LP_FAILS);
            const pe_status status = pe_session_max_regret(talks[1].session, 2, &regret);
            assert_int_equal(status, end_lp_script() ? PE_ERR_SOLVER : PE_OK);
        }
        check_alike(talks, 0);
    }
}

TEST(a_mask_is_like_a_table_without_those_rows) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        sim_random random = sim_random_stream(seed, 0);
        double *values = sim_table(&random, SIM_ANTICORRELATED, ROWS, 3);
        uint8_t available[ROWS] = {0};
        memset(available, 1, ROWS / 2);
        interview masked = plan_interview(values, ROWS, 3, PE_MODEL_WEIGHTED_SUM);
        interview shorter = plan_interview(values, ROWS / 2, 3, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&masked, methods[seed % 2]);
        begin_interview(&shorter, methods[seed % 2]);
        const int32_t answer =
            values[0] + values[1] > values[3] + values[4] ? PE_ANSWER_FIRST : PE_ANSWER_SECOND;
        assert_ok(pe_session_answer(masked.session, 0, 1, answer));
        assert_ok(pe_session_answer(shorter.session, 0, 1, answer));
        assert_ok(pe_session_set_available(masked.session, available, ROWS));
        double chances[ROWS] = {0};
        assert_ok(pe_session_probabilities(shorter.session, chances, ROWS));
        assert_chances(&masked, chances, 1e-9);
        assert_int_equal(recommendation(&masked), recommendation(&shorter));
        assert_near(least_regret(&masked), least_regret(&shorter), 1e-9);
        free(values);
        end_interview(&masked);
        end_interview(&shorter);
    }
}

/* Cells that are their draws, in a layered model and in many criteria. */
TEST(on_large_tables_no_row_has_less_regret) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        interview talk =
            plan_random_interview(seed, SIM_SPHERE, 90, seed < 2 ? 4 : 12,
                                  seed < 2 ? PE_MODEL_ADDITIVE : PE_MODEL_WEIGHTED_SUM);
        begin_interview(&talk, methods[seed % 2]);
        double *utilities = random_utilities(&talk, seed);
        for (int step = 0; step < 5; step++) {
            assert_true(answer_truly(&talk, utilities));
        }
        const size_t best = recommendation(&talk);
        double worst = 0;
        for (size_t row = 0; row < talk.rows; row++) {
            double regret = 0;
            assert_ok(pe_session_pairwise_regret(talk.session, best, row, &regret));
            worst = fmax(worst, regret);
        }
        for (size_t row = 0; row < talk.rows; row += 5) {
            double regret = 0;
            assert_ok(pe_session_max_regret(talk.session, row, &regret));
            assert_true(regret >= least_regret(&talk) - 1e-8);
        }
        assert_near(least_regret(&talk), worst, 1e-8);
        free(utilities);
        end_interview(&talk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_agrees_with_the_whole_tensor),
        cmocka_unit_test(lps_give_what_vertices_do),
        cmocka_unit_test(balls_change_no_result),
        cmocka_unit_test(each_instruction_set_gives_the_same),
        cmocka_unit_test(only_the_answers_matter),
        cmocka_unit_test(a_mask_is_like_a_table_without_those_rows),
        cmocka_unit_test(on_large_tables_no_row_has_less_regret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
