#include "support/dilemmas.h"

#include "support/check.h"

pe_credal *coin_problem(void) {
    const double payoffs[] = {80, 0, 0, 80, 60, 40, 10, 60, 47, 47, 82, -6};
    const double questions[] = {1, -1, -1, 1, 1, -2, -2, 3, 3, -2, -2, 1, -1, 2};
    pe_credal *credal = NULL;
    assert_ok(pe_credal_create(payoffs, 6, 2, NULL, &credal));
    assert_ok(pe_credal_assess(credal, (double[]){18, -7, -3, 7}, 2, 2));
    assert_ok(pe_credal_add_questions(credal, questions, 7, 2));
    return credal;
}

pe_credal *drawn_problem(trial_shape shape, uint64_t seed, trial *drawn) {
    static trial spare;
    pe_credal *credal = NULL;
    drawn = drawn != NULL ? drawn : &spare;
    assert_true(trial_draw(shape, seed, drawn));
    assert_ok(trial_problem(drawn, &credal));
    return credal;
}

uint64_t kept_by(const pe_credal *credal, int32_t criterion) {
    size_t actions[PE_CREDAL_MAX_ACTIONS], count = 0;
    uint64_t kept = 0;
    assert_ok(pe_credal_choose(credal, criterion, actions, PE_CREDAL_MAX_ACTIONS, &count));
    while (count > 0) {
        kept |= (uint64_t)1 << actions[--count];
    }
    return kept;
}
