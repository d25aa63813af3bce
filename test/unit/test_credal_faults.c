/* Each allocation and each LP of a credal job fails in turn. The call that meets the fault must say
 * so, and making it again must end the job as if nothing had happened. */
#include "support/check.h"
#include "support/dilemmas.h"
#include "support/faults.h"
#include "support/scripted_lp.h"

#include <string.h>

static pe_status injected;
static size_t refusals;

static bool should_retry(pe_status status) {
    if (status == PE_OK) {
        return false;
    }
    assert_int_equal(status, injected);
    assert_true(end_allocation_faults() || end_lp_script());
    refusals++;
    return true;
}

#define SURVIVE(call)                                                                              \
    if (should_retry(call)) {                                                                      \
        assert_ok(call);                                                                           \
    }

typedef struct outcome {
    size_t numbers[40];
    double values[3];
    uint8_t saved[1024];
} outcome;

static pe_credal *build(void) {
    pe_credal *credal = NULL;
    SURVIVE(pe_credal_create((double[]){12, 4, 0, 8, 10, 2, 4, 6, 8}, 3, 3, NULL, &credal))
    SURVIVE(pe_credal_assess(credal, (double[]){1, 1, -1}, 1, 3))
    SURVIVE(pe_credal_add_questions(credal, (double[]){1, -2, -2}, 1, 3))
    SURVIVE(pe_credal_add_comparisons(credal, 1, 0))
    SURVIVE(pe_credal_add_thresholds(credal, 1, (double[]){0.3}, 1, 0))
    SURVIVE(pe_credal_add_random_questions(credal, 1, 1, 0))
    return credal;
}

static void analyse(const pe_credal *credal, outcome *out) {
    const double gamble[] = {1, 2, -1};
    size_t *number = out->numbers;
    int32_t implied = 0;
    pe_credal_sets *sets = NULL;
    SURVIVE(pe_credal_conflict(credal, NULL, 0, number))
    SURVIVE(pe_credal_previsions(credal, gamble, 3, &out->values[0], &out->values[1]))
    SURVIVE(pe_credal_max_regret(credal, 0, &out->values[2]))
    SURVIVE(pe_credal_implies(credal, gamble, 3, &implied))
    for (int32_t criterion = 1; criterion <= PE_CREDAL_MINIMAX_REGRET; criterion++) {
        number += 4;
        SURVIVE(pe_credal_choose(credal, criterion, number + 1, 3, number))
    }
    SURVIVE(pe_credal_search(credal, NULL, &sets))
    out->numbers[1] = pe_credal_sets_count(sets);
    out->numbers[2] = (size_t)implied;
    pe_credal_sets_free(sets);
}

static void interview(const pe_credal *credal, const char *rule, outcome *out) {
    pe_options *options = NULL;
    pe_credal_session *session = NULL, *loaded = NULL;
    size_t *question = out->numbers, size = 0;
    SURVIVE(pe_options_create(&options))
    assert_ok(pe_options_set_string(options, "rule", rule));
    SURVIVE(pe_credal_session_create(credal, options, &session))
    SURVIVE(pe_credal_session_next_question(session, question))
    SURVIVE(pe_credal_session_answer(session, *question, PE_CREDAL_UNDESIRABLE))
    SURVIVE(pe_credal_session_answer(session, *question, PE_CREDAL_DESIRABLE))
    SURVIVE(pe_credal_session_undo(session))
    SURVIVE(pe_credal_session_assess(session, (double[]){9, 9, -1}, 3))
    assert_ok(pe_credal_session_save(session, out->saved, sizeof out->saved, &size));
    SURVIVE(pe_credal_session_load(credal, out->saved, size, &loaded))
    assert_ok(pe_credal_session_save(loaded, out->saved, sizeof out->saved, &size));
    pe_credal_session_free(loaded);
    pe_credal_session_free(session);
    pe_options_free(options);
}

/* A rule's interview, or for NULL the analysis. */
static void run_job(const char *rule, outcome *out) {
    memset(out, 0, sizeof *out);
    pe_credal *credal = build();
    if (rule != NULL) {
        interview(credal, rule, out);
    } else {
        analyse(credal, out);
    }
    pe_credal_free(credal);
}

static void sweep(pe_status status, void (*inject)(size_t nth)) {
    static const char *const jobs[] = {NULL, "semi", "vote"};
    injected = status;
    refusals = 0;
    for (size_t job = 0; job < COUNT(jobs); job++) {
        outcome clean, faulted;
        run_job(jobs[job], &clean);
        for (size_t nth = 1, before = SIZE_MAX; refusals != before; nth++) {
            before = refusals;
            inject(nth);
            run_job(jobs[job], &faulted);
            assert_memory_equal(&faulted, &clean, sizeof clean);
            assert_int_equal(live_blocks(), 0);
        }
        assert_false(end_allocation_faults() || end_lp_script()); /* no fault was swallowed */
    }
    print_message("%zu faults\n", refusals);
    assert_true(refusals > 100);
}

static void fail_one_allocation(size_t nth) {
    fail_allocation(nth, false);
}

static void fail_all_allocations(size_t nth) {
    fail_allocation(nth, true);
}

static void fail_programs(size_t nth) {
    script_lp(nth, nth % 2 == 0 ? LP_FAILS_ONWARDS : LP_LIES);
}

TEST(each_allocation_fails_once) {
    sweep(PE_ERR_MEMORY, fail_one_allocation);
}

TEST(each_allocation_fails_from_then_on) {
    sweep(PE_ERR_MEMORY, fail_all_allocations);
}

TEST(each_program_fails) {
    sweep(PE_ERR_SOLVER, fail_programs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails_once),
        cmocka_unit_test(each_allocation_fails_from_then_on),
        cmocka_unit_test(each_program_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
