/* Input past a limit is refused before it costs anything, and extreme numbers within the limits
 * give finite results. bench_limits.c times the largest inputs. */
#include "support/every.h"
#include "support/faults.h"
#include "support/tour.h"

#include <float.h>

/* Too short for any of the sizes below, so a call that went on to read it would be caught. */
static const double values[] = {1, 0, 0, 1};

/* With no memory to be had. */
#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        fail_allocation(1, true);                                                                  \
        const pe_status status = (call);                                                           \
        assert_false(end_allocation_faults());                                                     \
        assert_fails(status, PE_ERR_LIMIT, (words));                                               \
    } while (0)

TEST(tables_past_a_limit) {
    pe_problem *p = NULL;
    assert_refused(pe_problem_create(values, PE_MAX_ROWS + 1, 1, 0, 0, &p), "20000000");
    assert_refused(pe_problem_create(values, 1, PE_MAX_CRITERIA + 1, 0, 0, &p), "256");
    assert_refused(pe_problem_create(values, PE_MAX_VALUES / 100 + 1, 100, 0, 0, &p), "500000000");
    assert_refused(pe_problem_create(values, SIZE_MAX / 2 + 1, 2, 0, 0, &p), "limit");
    assert_refused(pe_problem_create(values, 1, 65, PE_MODEL_CHOQUET, 0, &p), "64");
}

TEST(many_criteria_take_fewer_constraints) {
    interview talk = plan_random_interview(1, SIM_SPHERE, 2, 256, PE_MODEL_WEIGHTED_SUM);
    for (size_t j = 0; j < 256; j++) {
        assert_ok(pe_problem_bound_weight(talk.problem, j, 0, 0.5));
    }
    assert_refused(pe_problem_bound_weight(talk.problem, 0, 0, 0.4), "256 constraints");
    end_interview(&talk);
}

TEST(minimax_refuses_more_walls_than_its_programs_can_take) {
    interview talk = plan_random_interview(1, SIM_SPHERE, 2, 32, PE_MODEL_CHOQUET);
    for (size_t i = 0; i < 65; i++) {
        assert_ok(pe_problem_bound_ratio(talk.problem, i % 32, (i + 1 + i / 32) % 32, 0.5, 2));
    }
    assert_ok(pe_options_set_string(talk.options, "method", "minimax"));
    assert_ok(pe_partition_build(talk.problem, talk.options, &talk.partition));
    assert_fails(pe_session_create(talk.partition, talk.options, &talk.session), PE_ERR_LIMIT,
                 "128 bounds");
    end_interview(&talk);
}

TEST(constraints_past_the_limit) {
    interview talk = plan_interview(values, 2, 2, PE_MODEL_WEIGHTED_SUM);
    for (size_t i = 1; i < PE_MAX_CONSTRAINTS; i++) {
        assert_ok(pe_problem_bound_weight(talk.problem, 0, 0.25 / (double)i, 1));
    }
    assert_refused(pe_problem_bound_ratio(talk.problem, 0, 1, 2, 3), "1024");
    assert_ok(pe_problem_bound_weight(talk.problem, 0, 0, 0.625));
    assert_refused(pe_problem_bound_weight(talk.problem, 0, 0, 0.3), "1024");
    begin_interview(&talk, "polyhedral");
    assert_chances(&talk, (double[]){1.0 / 3, 2.0 / 3}, 1e-9);
    end_interview(&talk);
}

TEST(answers_and_saved_sessions_past_a_limit) {
    interview talk = plan_interview(values, 2, 2, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_int(talk.options, "allow_repeats", 1));
    begin_interview(&talk, "polyhedral");
    for (size_t i = 0; i < PE_MAX_ANSWERS; i++) {
        assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_SECOND));
    }
    assert_refused(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST), "10000");
    assert_int_equal(recommendation(&talk), 1);
    assert_ok(pe_session_undo(talk.session));
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
    double score = 0;
    assert_refused(pe_session_score(talk.session, values, PE_MAX_ROWS + 1, 2, &score), "20000000");
    assert_refused(pe_session_load(talk.partition, values, PE_MAX_SAVED_BYTES + 1, &talk.session),
                   "134217728");
    end_interview(&talk);
}

TEST(analyses_past_a_limit) {
    interview talk = plan_random_interview(1, SIM_INDEPENDENT, 10001, 2, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "adaptive");
    pe_analysis *a = NULL;
    double chance = 0;
    assert_refused(pe_analysis_create(talk.session, PE_MAX_SAMPLES + 1, 1, NULL, &a), "10000000");
    assert_refused(pe_analysis_create(talk.session, 1, SIZE_MAX, NULL, &a), "fewer ranks");
    assert_ok(pe_analysis_create(talk.session, 1, 3, NULL, &a));
    assert_refused(
        pe_analysis_pairwise(a, (size_t[]){0}, PE_MAX_PAIRWISE + 1, &chance, NULL, SIZE_MAX),
        "2048");
    pe_analysis_free(a);
    end_interview(&talk);
}

static void take_finite_steps(tour *t, tour_step *const *steps) {
    for (; *steps != NULL; steps++) {
        assert_false(is_breakdown(take_step(t, *steps)));
        assert_true(are_findings_finite(t));
    }
}

static void check_magnitudes(const char *method, int32_t model, int32_t scale,
                             const double *sizes) {
    double table[] = {1, -1, 0.3, 0.45, 0.4, -1, -1, 0.7, 1, 0.2, 1, -0.5};
    for (size_t i = 0; i < COUNT(table); i++) {
        table[i] *= sizes[i % 3];
    }
    pe_options *options = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_set_string(options, "method", method));
    tour t = {.values = table,
              .rows = 4,
              .criteria = 3,
              .model = model,
              .scale = scale,
              .options = options};
    take_finite_steps(&t, STEPS(step_problem, step_build));
    take_finite_steps(&t, partition_readings);
    take_finite_steps(&t, STEPS(step_open, step_ask, step_first));
    take_finite_steps(&t, session_readings);
    take_finite_steps(&t, analysis_steps);
    end_tour(&t);
    pe_options_free(options);
}

TEST_EVERY(extreme_magnitudes_give_finite_results) {
    static const double sizes[][3] = {{DBL_MAX, DBL_MAX, DBL_MAX},
                                      {DBL_MIN, DBL_MIN, DBL_MIN},
                                      {DBL_TRUE_MIN, DBL_TRUE_MIN, 3 * DBL_TRUE_MIN},
                                      {1e300, 1e-300, 1}};
    for (size_t i = 0; i < 2 * COUNT(sizes); i++) {
        if (!is_layered(model) || method == methods[0] || is_thorough()) {
            check_magnitudes(method, model, (int32_t)(i % 2), sizes[i / 2]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_past_a_limit),
        cmocka_unit_test(constraints_past_the_limit),
        cmocka_unit_test(many_criteria_take_fewer_constraints),
        cmocka_unit_test(minimax_refuses_more_walls_than_its_programs_can_take),
        cmocka_unit_test(answers_and_saved_sessions_past_a_limit),
        cmocka_unit_test(analyses_past_a_limit),
        cmocka_unit_test(extreme_magnitudes_give_finite_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
