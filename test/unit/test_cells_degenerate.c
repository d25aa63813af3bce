/* Seeded degenerate tables. `test_cells_degenerate FIRST COUNT` tries other seeds. */
#include "support/interview.h"

#include "base/vector.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ROWS = 40, MAX_CRITERIA = 7, DRAWS = 4000 };
enum { TIES, NEAR_COPIES, COPLANAR, COLLINEAR, TWINS, MIRRORED, FEW_ROWS, EXTREME, KINDS };

static uint64_t first_seed = 0;
static uint64_t seed_count = 12 * KINDS;

typedef struct table {
    uint64_t seed;
    size_t rows, criteria;
    double values[MAX_ROWS * MAX_CRITERIA];
    double unit; /* the library is given the values times this */
} table;

static void make_row(const table *t, sim_random *random, size_t row, double *out) {
    const size_t last = t->criteria - 1;
    const uint64_t turn = t->seed / KINDS;
    const double along = sim_uniform(random);
    sim_simplex(random, out, t->criteria);
    for (size_t j = 0; j <= last; j++) {
        const double coarse = floor(sim_uniform(random) * (2 + turn % 4));
        switch (t->seed % KINDS) {
        case NEAR_COPIES:
            out[j] = row < t->rows / 2 ? sqrt(out[j])
                                       : t->values[row % 3 * t->criteria + j] +
                                             (out[j] - 0.3) * pow(10, -4.0 - turn % 12);
            break;
        case COPLANAR:
            break;
        case COLLINEAR:
            out[j] = row < 2 + turn % 2
                         ? out[j]
                         : along * t->values[j] + (1 - along) * t->values[t->criteria + j];
            break;
        default:
            out[j] = t->seed % KINDS == TIES || turn % 3 == 0 ? coarse : sqrt(out[j]);
        }
    }
    if (t->seed % KINDS == TWINS || t->seed % KINDS == MIRRORED) {
        out[last] = t->seed % KINDS == TWINS ? out[0] : 1 - out[0];
    }
}

static table make_table(uint64_t seed) {
    sim_random random = sim_random_stream(seed, 0);
    table t = {.seed = seed, .unit = 1};
    t.criteria = 2 + sim_below(&random, MAX_CRITERIA - 1);
    t.rows = seed % KINDS == FEW_ROWS ? 1 + sim_below(&random, t.criteria)
                                      : 6 + sim_below(&random, MAX_ROWS - 5);
    if (seed % KINDS == EXTREME) {
        t.unit = pow(10, 600 * sim_uniform(&random) - 300);
    }
    for (size_t row = 0; row < t.rows; row++) {
        make_row(&t, &random, row, t.values + row * t.criteria);
    }
    return t;
}

/* If `turned`, the rows and columns are in reverse order and in other units. */
static interview begin(const table *t, bool turned, const char *method) {
    const size_t size = t->rows * t->criteria;
    double values[MAX_ROWS * MAX_CRITERIA];
    for (size_t i = 0; i < size; i++) {
        values[i] = t->unit * (turned ? 3.7 * t->values[size - 1 - i] - 11 : t->values[i]);
    }
    interview talk = plan_interview(values, t->rows, t->criteria, PE_MODEL_WEIGHTED_SUM);
    assert_ok(
        pe_options_set_int(talk.options, "max_vertices", turned && t->seed % 5 == 0 ? 0 : 1000000));
    begin_interview(&talk, method);
    return talk;
}

static void require_near(const table *t, const char *what, double a, double b, double tolerance) {
    if (!(fabs(a - b) <= tolerance)) {
        fail_msg("seed %lu: %s: %.12g and %.12g", (unsigned long)t->seed, what, a, b);
    }
}

/* Which of some near copies wins is allowed to depend on their order, so they are pooled. */
static void pool(const table *t, double *shares) {
    for (size_t row = t->rows / 2; row < t->rows && t->seed % KINDS == NEAR_COPIES; row++) {
        shares[row % 3] += shares[row];
        shares[row] = 0;
    }
}

static void count_winners(const table *t, const interview *talk, double *shares) {
    sim_random random = sim_random_stream(t->seed, 1);
    for (int draw = 0; draw < DRAWS; draw++) {
        double weights[MAX_CRITERIA];
        double best = -INFINITY;
        size_t winner = 0;
        sim_simplex(&random, weights, t->criteria);
        for (size_t row = 0; row < t->rows; row++) {
            const double value = pe_i_dot(weights, t->values + row * t->criteria, t->criteria);
            winner = value > best ? row : winner;
            best = fmax(best, value);
        }
        assert_ok(pe_partition_representative(talk->partition, winner, &winner));
        shares[winner] += 1.0 / DRAWS;
    }
}

static void check_against_sampling(const table *t, const interview *talk, const double *prior) {
    double shares[MAX_ROWS] = {0};
    double grouped[MAX_ROWS] = {0};
    double total = 0;
    for (size_t row = 0; row < t->rows; row++) {
        size_t first = 0;
        assert_ok(pe_partition_representative(talk->partition, row, &first));
        grouped[first] += prior[row];
        total += prior[row];
    }
    require_near(t, "the priors' sum", total, 1, 1e-12);
    count_winners(t, talk, shares);
    if (t->seed / KINDS % 12 > 1) { /* closer copies may be merged */
        pool(t, shares);
        pool(t, grouped);
    }
    for (size_t row = 0; row < t->rows; row++) {
        const double error = sqrt(fmax(grouped[row], 3.0 / DRAWS) / DRAWS);
        require_near(t, "a prior and its sample", grouped[row], shares[row], 6 * error);
    }
}

static void check_priors(const table *t, const interview *talks) {
    double prior[MAX_ROWS];
    double reversed[MAX_ROWS];
    double turned[MAX_ROWS];
    assert_ok(pe_partition_prior(talks[0].partition, prior, t->rows));
    assert_ok(pe_partition_prior(talks[1].partition, reversed, t->rows));
    check_against_sampling(t, &talks[0], prior);
    for (size_t row = 0; row < t->rows; row++) {
        turned[row] = reversed[t->rows - 1 - row];
    }
    pool(t, prior);
    pool(t, turned);
    const double tolerance = (t->seed % KINDS == NEAR_COPIES ? 1e-3 : 1e-8) +
                             6 * (prior_error(&talks[0]) + prior_error(&talks[1]));
    for (size_t row = 0; row < t->rows; row++) {
        require_near(t, "a prior in two orders", prior[row], turned[row], tolerance);
    }
}

/* With true answers a session stops, and minimax then knows a best row. */
static void check_ending(const table *t, const interview *talk, bool minimax) {
    double *utilities = random_utilities(talk, t->seed);
    for (size_t asked = 0; pe_session_stop_reason(talk->session) == PE_STOP_NONE; asked++) {
        assert_true(asked < t->rows * t->rows / 2 && answer_truly(talk, utilities));
    }
    const sim_person person = {.utilities = utilities, .rows = t->rows};
    if (minimax) {
        require_near(t, "the regret left", sim_true_regret(&person, recommendation(talk)) / t->unit,
                     0, 1e-4);
    }
    free(utilities);
}

TEST(priors_are_right_and_both_methods_end) {
    unsigned long sampled = 0;
    for (uint64_t seed = first_seed; seed < first_seed + seed_count; seed++) {
        const table t = make_table(seed);
        const bool minimax = seed / KINDS % 2 == 0;
        interview talks[] = {begin(&t, false, minimax ? "minimax" : "polyhedral"),
                             begin(&t, true, minimax ? "polyhedral" : "minimax")};
        check_priors(&t, talks);
        for (int i = 0; i < 2; i++) {
            sampled += prior_error(&talks[i]) > 0;
            check_ending(&t, &talks[i], minimax == (i == 0));
            end_interview(&talks[i]);
        }
    }
    print_message("%lu of %lu partitions fell back on sampling\n", sampled,
                  (unsigned long)(2 * seed_count));
    assert_true(sampled <= seed_count / 20);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        first_seed = strtoull(argv[1], NULL, 10);
        seed_count = strtoull(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(priors_are_right_and_both_methods_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
