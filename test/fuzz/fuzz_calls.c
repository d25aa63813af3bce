/* Any sequence of calls, on any small table with any constraints. No call may break down or give a
 * number that is not finite, a refusal changes nothing, and only the answers decide what is asked.
 */
#include "fuzz/fuzz.h"
#include "support/tour.h"

#include <math.h>

enum { MOST_ROWS = 12, MOST_STEPS = 24 };

typedef struct input {
    const uint8_t *data;
    size_t left;
} input;

static size_t pick(input *in, size_t choices) {
    if (in->left == 0) {
        return 0;
    }
    in->left--;
    return *in->data++ % choices;
}

/* Mostly small whole numbers, which tie; otherwise one of them nudged, or far larger or smaller. */
static double pick_number(input *in) {
    const size_t code = pick(in, 256);
    const double whole = (double)(code % 8) - 2;
    if (code < 208) {
        return whole;
    }
    return code < 248 ? whole + pow(0.1, (double)pick(in, 17))
                      : whole * pow(10, 2.4 * ((double)pick(in, 256) - 128));
}

static void pick_options(input *in, pe_options *options) {
    static const char *const methods[] = {"adaptive", "polyhedral", "minimax"};
    REQUIRE(pe_options_set_string(options, "method", methods[pick(in, 3)]) == PE_OK);
    REQUIRE(pe_options_set_int(options, "allow_repeats", (int64_t)pick(in, 2)) == PE_OK);
    REQUIRE(pe_options_set_int(options, "max_vertices", pick(in, 2) ? 0 : 1000) == PE_OK);
    REQUIRE(pe_options_set_double(options, "delta", 1 - (double)pick(in, 5) / 10) == PE_OK);
    REQUIRE(pe_options_set_double(options, "tolerance", (double)pick(in, 3) / 20) == PE_OK);
}

/* It may be refused. */
static void pick_setting(input *in, const tour *t) {
    const size_t kind = pick(in, 6);
    const size_t criterion = pick(in, t->criteria + 1);
    const double a = pick_number(in);
    const double b = pick_number(in);
    double coefficients[TOUR_CRITERIA];
    switch (kind) {
    case 0:
        pe_problem_set_direction(t->problem, criterion, PE_MINIMIZE);
        break;
    case 1:
        pe_problem_set_range(t->problem, criterion, a, b);
        break;
    case 2:
        pe_problem_set_importance(t->problem, criterion, a);
        break;
    case 3:
        pe_problem_bound_weight(t->problem, criterion, a / 4, b / 4);
        break;
    case 4:
        pe_problem_bound_ratio(t->problem, criterion, pick(in, t->criteria), a, b);
        break;
    default:
        for (size_t j = 0; j < t->criteria; j++) {
            coefficients[j] = pick_number(in);
        }
        pe_problem_add_constraint(t->problem, coefficients, t->criteria, a, b);
    }
}

static tour_step *pick_from(input *in, tour_step *const *steps) {
    size_t count = 1;
    while (steps[count] != NULL) {
        count++;
    }
    return steps[pick(in, count)];
}

static void take_any_step(input *in, tour *t) {
    tour_step *const *const kinds[] = {
        STEPS(step_ask, step_ask_slate, step_undo, step_hide, step_show, step_reload),
        STEPS(step_first, step_second, step_equal, step_skip), session_readings, partition_readings,
        analysis_steps};
    tour_step *step = pick_from(in, kinds[pick(in, sizeof kinds / sizeof *kinds)]);
    const size_t chosen = pick(in, PE_MAX_SLATE + 1);
    for (size_t i = 0; i < chosen; i++) {
        t->slate[i] = pick(in, t->rows + 1);
        t->slate_count = chosen;
    }
    const uint64_t saved = saved_digest(t);
    const pe_status status = take_step(t, step);
    REQUIRE(!is_breakdown(status) && are_findings_finite(t));
    REQUIRE(status == PE_OK ||
            (step != step_reload && !has_findings(t) && saved_digest(t) == saved));
}

static uint64_t digest_of_advice(tour *t) {
    t->digest = 0;
    REQUIRE(take_steps(t, STEPS(step_show, step_ask, step_stop, step_recommend)) == PE_OK);
    return t->digest;
}

static void hold_interview(input *in, tour *t) {
    REQUIRE(take_step(t, step_open) == PE_OK);
    for (size_t i = 0; i < MOST_STEPS && in->left > 0; i++) {
        take_any_step(in, t);
    }
    const uint64_t advice = digest_of_advice(t);
    REQUIRE(take_step(t, step_reload) == PE_OK && digest_of_advice(t) == advice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    double values[MOST_ROWS * TOUR_CRITERIA];
    pe_options *options = NULL;
    REQUIRE(pe_options_create(&options) == PE_OK);
    pick_options(&in, options);
    tour t = {.values = values, .options = options};
    t.model = (int32_t)pick(&in, PE_MODEL_CHOQUET + 1);
    t.scale = (int32_t)pick(&in, 2);
    t.rows = 1 + pick(&in, MOST_ROWS);
    t.criteria = 1 + pick(&in, 4);
    for (size_t i = 0; i < t.rows * t.criteria; i++) {
        values[i] = pick_number(&in);
    }
    REQUIRE(take_step(&t, step_problem) == PE_OK);
    for (size_t settings = pick(&in, 5); settings > 0; settings--) {
        pick_setting(&in, &t);
    }
    const pe_status status = take_step(&t, step_build);
    REQUIRE(status == PE_OK || status == PE_ERR_EMPTY_REGION);
    if (status == PE_OK) {
        hold_interview(&in, &t);
    }
    end_tour(&t);
    pe_options_free(options);
    return 0;
}
