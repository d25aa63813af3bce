/* Each allocation and each linear program fails in turn. The call must say so, write nothing, leak
 * nothing, and leave its handles to give just what they would have given.
 *
 * A quick run fails the first allocation that each chain of callers makes. A thorough one fails
 * all. */
#include "support/every.h"
#include "support/faults.h"
#include "support/scripted_lp.h"
#include "support/tour.h"

#include "lp/lp.h"

#include <execinfo.h>
#include <stdlib.h>

enum { MOST = 1 << 14, DEPTH = 24, QUICK_STRIDE = 16 };

static size_t targets[MOST], target_count; /* the faults to try, by number */
static size_t allocations;
static const void *surveyor; /* where the callers that are of interest end */

static void aim_at(size_t nth, bool in_a_quick_run) {
    if (in_a_quick_run || is_thorough()) {
        assert_true(target_count < MOST);
        targets[target_count++] = nth;
    }
}

/* Whether this chain of callers has not allocated before. */
static bool is_new_path(void) {
    void *callers[DEPTH] = {0};
    uint64_t path = 0;
    backtrace(callers, DEPTH);
    for (size_t i = 0; i < DEPTH && callers[i] != surveyor; i++) {
        path = (path + (uintptr_t)callers[i]) * 0x9e3779b97f4a7c15U;
    }
    static uint64_t known[MOST];
    size_t slot = (path >> 32) % MOST;
    while (known[slot] != 0 && known[slot] != path) {
        slot = (slot + 1) % MOST;
    }
    const bool is_new = known[slot] == 0;
    known[slot] = path;
    return is_new;
}

static void note_allocation(void) {
    aim_at(++allocations, is_new_path());
}

static void survey_allocations(tour *t, tour_step *const *steps) {
    allocations = 0;
    surveyor = __builtin_return_address(0);
    watch_allocations(note_allocation);
    const pe_status status = take_steps(t, steps);
    watch_allocations(NULL);
    assert_ok(status);
}

static void survey_programs(tour *t, tour_step *const *steps) {
    const uint64_t before = pe_i_lp_count();
    assert_ok(take_steps(t, steps));
    for (size_t nth = 1; nth <= pe_i_lp_count() - before; nth++) {
        aim_at(nth, t->model == PE_MODEL_WEIGHTED_SUM || nth % QUICK_STRIDE == (size_t)t->model);
    }
}

static void fail_program(size_t nth, bool onward) {
    script_lp(nth, onward ? LP_FAILS_ONWARDS : LP_FAILS);
}

typedef struct fault {
    void (*survey)(tour *t, tour_step *const *steps);
    void (*start)(size_t nth, bool onward);
    bool (*end)(void);
    pe_status status;
    size_t injected;
} fault;

static fault no_memory = {survey_allocations, fail_allocation, end_allocation_faults, PE_ERR_MEMORY,
                          0};
static fault no_solver = {survey_programs, fail_program, end_lp_script, PE_ERR_SOLVER, 0};

/* The faults fall in `steps`. The steps `after` show what they have left. */
typedef struct script {
    tour_step *const *before, *const *steps, *const *after;
} script;

static tour_step *const nothing[] = {NULL};

static void take_spoiled_steps(tour *t, tour_step *const *steps, const fault *f) {
    for (; *steps != NULL; steps++) {
        const uint64_t saved = saved_digest(t);
        const pe_status status = take_step(t, *steps);
        if (is_breakdown(status)) {
            assert_true(f->end());
            assert_fails(status, f->status, f->status == PE_ERR_MEMORY ? "out of memory" : "");
            assert_false(has_findings(t));
            assert_int_equal(saved_digest(t), saved);
            assert_ok(take_steps(t, steps));
            return;
        }
    }
    assert_true(f->end());
}

/* An `nth` of 0 spoils nothing, and lists what is worth spoiling. */
static uint64_t run(tour t, script s, const fault *f, size_t nth, bool onward) {
    const long blocks = live_blocks();
    assert_ok(take_steps(&t, s.before));
    if (nth == 0) {
        f->survey(&t, s.steps);
    } else {
        f->start(nth, onward);
        take_spoiled_steps(&t, s.steps, f);
    }
    assert_ok(take_steps(&t, s.after));
    const uint64_t digest = end_tour(&t);
    assert_int_equal(live_blocks(), blocks);
    return digest;
}

static void spoil_each_in_turn(tour start, script s, fault *f) {
    target_count = 0;
    const uint64_t expected = run(start, s, f, 0, false);
    for (size_t turn = 0; turn < 2 * target_count; turn++, f->injected++) {
        assert_int_equal(run(start, s, f, targets[turn / 2], turn % 2), expected);
    }
}

/* Three rows that can win, a copy, and a dominated row. */
static const double values[] = {1, 0.1, 0.3, 0.45, 0.4, 0.5, 0, 0.7, 0.8, 1, 0.1, 0.3, 0.1, 0, 0.2};

static tour tour_of(const interview *talk, int32_t model) {
    return (tour){.values = values,
                  .rows = 5,
                  .criteria = 3,
                  .model = model,
                  .options = talk->options,
                  .partition = talk->partition,
                  .borrows_partition = talk->partition != NULL,
                  .slate = {0, 1},
                  .slate_count = 2};
}

static interview plan(int32_t model, const fault *f) {
    interview talk = plan_interview(values, 5, 3, model);
    assert_ok(pe_options_set_int(talk.options, "max_vertices", f == &no_solver ? 0 : 1000));
    return talk;
}

static void spoil_builds(fault *f) {
    for (int32_t model = 0; model < MODELS; model++) {
        interview talk = plan(model, f);
        tour_step *const constraint = model % 2 ? step_flatten : step_constrain;
        const script with_cells = {
            nothing, STEPS(step_problem, constraint, step_build, step_prior, step_cell_regret),
            partition_readings};
        const script without = {nothing, STEPS(step_problem, constraint, step_build),
                                STEPS(step_open, step_ask)};
        /* Sampled cells are slow under constraints, and masks build them too. */
        spoil_each_in_turn(tour_of(&talk, model),
                           is_layered(model) && !is_thorough() ? without : with_cells, f);
        end_interview(&talk);
    }
}

static void spoil_sessions(script s, fault *f) {
    for (size_t run = 0; run < (size_t)METHODS * MODELS; run++) {
        const int32_t model = (int32_t)(run / METHODS);
        interview talk = plan(model, f);
        begin_interview(&talk, methods[run % METHODS]);
        prior_error(&talk); /* builds the cells now, since they outlive each run */
        spoil_each_in_turn(tour_of(&talk, model), s, f);
        end_interview(&talk);
    }
}

static void spoil_sessions_both_ways(script s) {
    spoil_sessions(s, &no_memory);
    spoil_sessions(s, &no_solver);
}

TEST(problems_and_builds) {
    spoil_builds(&no_memory);
    spoil_builds(&no_solver);
}

TEST(questions_and_answers) {
    spoil_sessions_both_ways((script){
        nothing, STEPS(step_open, step_ask, step_first, step_second, step_ask_slate, step_equal),
        STEPS(step_ask, step_own_regret)});
}

TEST(undo_and_load) {
    spoil_sessions_both_ways((script){STEPS(step_open, step_first, step_ask, step_skip),
                                      STEPS(step_undo, step_ask, step_reload),
                                      STEPS(step_ask, step_own_regret)});
}

TEST(masks) {
    spoil_sessions_both_ways((script){STEPS(step_open, step_first),
                                      STEPS(step_hide, step_ask, step_show), STEPS(step_ask)});
}

TEST(results) {
    spoil_sessions_both_ways(
        (script){STEPS(step_open, step_first), session_readings, STEPS(step_ask)});
}

TEST(analyses) {
    spoil_sessions_both_ways((script){STEPS(step_open), analysis_steps, nothing});
}

TEST(analyses_after_answers) {
    spoil_sessions_both_ways((script){STEPS(step_open, step_first), analysis_steps, nothing});
}

/* An argument picks tests by name, with * for any letters. */
int main(int argc, char **argv) {
    cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(problems_and_builds),
        cmocka_unit_test(questions_and_answers),
        cmocka_unit_test(undo_and_load),
        cmocka_unit_test(masks),
        cmocka_unit_test(results),
        cmocka_unit_test(analyses),
        cmocka_unit_test(analyses_after_answers),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    print_message("Faults injected: %zu of memory, %zu of the solver\n", no_memory.injected,
                  no_solver.injected);
    return failed;
}
