/* Answers and constraints that trouble tools of this kind, under every method and model. */
#include "support/every.h"
#include "support/tour.h"

#include <math.h>
#include <stdlib.h>

static const double units[] = {1, 0, 0, 0, 1, 0, 0, 0, 1};

typedef struct belief {
    double mean[3], low[3], high[3];
} belief;

static belief belief_of(const interview *talk) {
    belief b = {0};
    assert_ok(pe_session_weights(talk->session, b.mean, b.low, b.high, 3));
    return b;
}

static interview begin_on_six_rows(const char *method, int32_t model) {
    interview talk = plan_random_interview(3, SIM_LORENZ, 6, 3, model);
    begin_interview(&talk, method);
    return talk;
}

/* The two rows are equal in the middle of the first weight's range. */
TEST_EVERY(equal_narrows_the_weights_and_skip_does_not) {
    const bool concave = model == PE_MODEL_OWA || model == PE_MODEL_WOWA;
    const double middle = concave ? 0.75 : 0.5;
    const double *values =
        is_ordered(model) ? (double[]){1, 0, 1 - middle, 1 - middle} : (double[]){1, 0, 0, 1};
    interview talk = plan_interview(values, 2, 2, model);
    begin_interview(&talk, method);
    const belief before = belief_of(&talk);
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_SKIP));
    const belief skipped = belief_of(&talk);
    assert_memory_equal(&skipped, &before, sizeof before);
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_EQUAL));
    const belief after = belief_of(&talk);
    assert_near(after.mean[0], middle, 0.05);
    assert_true(after.high[0] - after.low[0] < 0.9 * (before.high[0] - before.low[0]));
    end_interview(&talk);
}

TEST_EVERY(an_undo_leaves_no_trace_and_skips_end_cleanly) {
    interview undone = begin_on_six_rows(method, model);
    interview shorter = begin_on_six_rows(method, model);
    assert_fails(pe_session_undo(undone.session), PE_ERR_NO_ANSWER, "no answer to undo");
    answer_as_someone(&undone, 1, 3);
    answer_as_someone(&shorter, 1, 2);
    assert_ok(pe_session_undo(undone.session));
    const belief beliefs[] = {belief_of(&undone), belief_of(&shorter)};
    assert_memory_equal(&beliefs[0], &beliefs[1], sizeof *beliefs);
    answer_as_someone(&undone, 1, 1);
    answer_as_someone(&shorter, 1, 1);
    assert_same_last_answer(&undone, &shorter);

    size_t a = 0;
    size_t b = 0;
    for (size_t skips = 0; pe_session_next_query(undone.session, &a, &b) == PE_OK; skips++) {
        assert_true(skips < 12);
        assert_ok(pe_session_answer(undone.session, a, b, PE_ANSWER_SKIP));
    }
    assert_fails(pe_session_next_query(undone.session, &a, &b), PE_ERR_NO_QUERY, "every pair");
    assert_int_not_equal(pe_session_stop_reason(undone.session), PE_STOP_NONE);
    assert_int_equal(recommendation(&undone), recommendation(&shorter));
    end_interview(&undone);
    end_interview(&shorter);
}

TEST_EVERY(a_cycle_still_gives_a_recommendation) {
    interview talk = plan_interview(units, 3, 3, model);
    begin_interview(&talk, method);
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
    assert_ok(pe_session_answer(talk.session, 1, 2, PE_ANSWER_FIRST));
    const pe_status status = pe_session_answer(talk.session, 2, 0, PE_ANSWER_FIRST);
    if (method == methods[2] && !is_ordered(model)) {
        assert_fails(status, PE_ERR_CONTRADICTION, "no weights agree");
        assert_int_equal(recommendation(&talk), 0);
    } else {
        assert_ok(status);
        assert_true(recommendation(&talk) < 3);
        assert_chances(&talk, (double[]){1.0 / 3, 1.0 / 3, 1.0 / 3}, 0.15);
    }
    end_interview(&talk);
}

TEST_EVERY(a_long_session_stays_finite) {
    enum { ROWS = 6 };
    const size_t answers = model == PE_MODEL_WEIGHTED_SUM || is_thorough() ? 2000 : 60;
    interview talk = plan_random_interview(3, SIM_LORENZ, ROWS, 3, model);
    assert_ok(pe_options_set_int(talk.options, "allow_repeats", 1));
    begin_interview(&talk, method);
    sim_person person = {.utilities = random_utilities(&talk, 2), .rows = ROWS};
    sim_random random = sim_random_stream(1, 0);
    for (size_t i = 0; i < answers; i++) {
        const size_t a = sim_below(&random, ROWS);
        const size_t b = (a + 1 + sim_below(&random, ROWS - 1)) % ROWS;
        assert_ok(pe_session_answer(talk.session, a, b, 2 - sim_prefers_first(&person, a, b)));
        assert_true(recommendation(&talk) < ROWS);
    }
    const belief last = belief_of(&talk);
    assert_near(last.mean[0] + last.mean[1] + last.mean[2], 1, 1e-6);
    assert_true(sim_true_rank(&person, recommendation(&talk)) <= 2);
    free((double *)person.utilities);
    end_interview(&talk);
}

static void assert_on_a_flat(interview *talk, const char *method, bool is_a_point) {
    begin_interview(talk, method);
    answer_as_someone(talk, 1, 2);
    const belief b = belief_of(talk);
    assert_near(b.mean[0], b.mean[1], 1e-6);
    assert_near(b.high[0], b.high[1], 1e-6);
    assert_true(is_a_point ? fabs(b.low[0] - 0.5) < 1e-6 && b.high[2] < 1e-6
                           : b.high[2] > b.low[2]);
    assert_true(recommendation(talk) < talk->rows);
    end_interview(talk);
}

TEST_EVERY(a_flat_region_works_in_its_own_dimension) {
    interview line = plan_random_interview(3, SIM_LORENZ, 6, 3, model);
    assert_ok(pe_problem_add_constraint(line.problem, (double[]){1, -1, 0}, 3, 0, 0));
    assert_on_a_flat(&line, method, false);
    interview point = plan_random_interview(3, SIM_LORENZ, 6, 3, model);
    assert_ok(pe_problem_bound_weight(point.problem, 0, 0.5, INFINITY));
    assert_ok(pe_problem_bound_weight(point.problem, 1, 0.5, INFINITY));
    assert_on_a_flat(&point, method, true);
}

TEST_EVERY(an_empty_region_is_named) {
    interview talk = plan_interview(units, 3, 3, model);
    assert_ok(pe_options_set_string(talk.options, "method", method));
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.6, INFINITY));
    assert_ok(pe_problem_bound_weight(talk.problem, 1, 0.6, INFINITY));
    assert_fails(pe_partition_build(talk.problem, talk.options, &talk.partition),
                 PE_ERR_EMPTY_REGION, "constraint 1");
    end_interview(&talk);
}

/* One session is read at every step, in turn with another that is never read. */
TEST_EVERY(reading_and_interleaving_change_nothing) {
    const double values[] = {1, 0.1, 0.3, 0.45, 0.4, 0.5, 0, 0.7, 0.8, 0.2, 0.9, 0.25};
    interview talk = plan_interview(values, 4, 3, model);
    begin_interview(&talk, method);
    tour plain = {.values = values,
                  .rows = 4,
                  .criteria = 3,
                  .options = talk.options,
                  .partition = talk.partition,
                  .borrows_partition = true,
                  .slate = {0, 1},
                  .slate_count = 2};
    tour read = plain;
    for (tour_step *const *step = interview_steps; *step != NULL; step++) {
        assert_int_equal(take_step(&plain, *step), take_step(&read, *step));
        const uint64_t digest = read.digest;
        assert_ok(take_steps(&read, session_readings));
        assert_ok(*step == step_undo ? take_steps(&read, analysis_steps) : PE_OK);
        read.digest = digest;
    }
    assert_ok(take_steps(&plain, session_readings));
    assert_ok(take_steps(&read, session_readings));
    assert_int_equal(end_tour(&plain), end_tour(&read));
    end_interview(&talk);
}

TEST(what_is_not_a_number_is_refused_by_name) {
    const double bad[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < (size_t)MODELS * COUNT(bad); i++) {
        const double value = bad[i % COUNT(bad)];
        const int32_t model = (int32_t)(i / COUNT(bad));
        interview talk = plan_interview(units, 3, 3, model);
        assert_fails(pe_problem_create((double[]){0, 0, 0, 0, 0, value}, 3, 2, model,
                                       PE_SCALE_RANGE, &talk.problem),
                     PE_ERR_ARGUMENT, "row 2, column 1");
        assert_fails(pe_problem_set_range(talk.problem, 1, 0, value), PE_ERR_ARGUMENT,
                     "criterion 1");
        assert_fails(pe_problem_add_constraint(talk.problem, (double[]){0, 0, value}, 3, 0, 1),
                     PE_ERR_ARGUMENT, "coefficient 2");
        assert_fails(pe_options_set_double(talk.options, "tolerance", value), PE_ERR_ARGUMENT,
                     "tolerance");
        end_interview(&talk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_narrows_the_weights_and_skip_does_not),
        cmocka_unit_test(an_undo_leaves_no_trace_and_skips_end_cleanly),
        cmocka_unit_test(a_cycle_still_gives_a_recommendation),
        cmocka_unit_test(a_long_session_stays_finite),
        cmocka_unit_test(a_flat_region_works_in_its_own_dimension),
        cmocka_unit_test(an_empty_region_is_named),
        cmocka_unit_test(reading_and_interleaving_change_nothing),
        cmocka_unit_test(what_is_not_a_number_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
