/* Seeded degenerate tables under every method and model. test_cells_degenerate.c looks closer at
 * the weighted sum's cells. */
#include "support/every.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS = 10, MOST_CRITERIA = 5, GAPS = 12 };

typedef struct table {
    size_t rows, criteria;
    double values[ROWS * MOST_CRITERIA];
} table;

/* Few levels give ties and coplanar rows. The last column may be a twin or a mirror of the first,
 * and the last row is off the first by a gap from 1e-4 to 1e-15. */
static table make_table(uint64_t seed) {
    sim_random random = sim_random_stream(seed, 0);
    table t = {.rows = 3 + sim_below(&random, ROWS - 2)};
    t.criteria = 2 + sim_below(&random, MOST_CRITERIA - 1);
    const size_t kinship = sim_below(&random, 3);
    for (double *row = t.values; row < t.values + t.rows * t.criteria; row += t.criteria) {
        for (size_t j = 0; j < t.criteria; j++) {
            row[j] = (double)sim_below(&random, 4);
        }
        if (kinship > 0) {
            row[t.criteria - 1] = kinship == 1 ? row[0] : 3 - row[0];
        }
    }
    for (size_t j = 0; j < t.criteria; j++) {
        t.values[(t.rows - 1) * t.criteria + j] =
            t.values[j] + sim_normal(&random) * pow(10, -4 - (double)(seed % GAPS));
    }
    return t;
}

static void sample_first_places(const table *t, int32_t model, double *shares) {
    interview talk = plan_interview(t->values, t->rows, t->criteria, model);
    assert_ok(pe_options_set_int(talk.options, "exact_budget", 0));
    begin_interview(&talk, "adaptive");
    pe_analysis *analysis = NULL;
    assert_ok(pe_analysis_create(talk.session, 0, 1, NULL, &analysis));
    assert_ok(pe_analysis_acceptability(analysis, 0, shares, NULL, ROWS));
    pe_analysis_free(analysis);
    end_interview(&talk);
}

/* Gives each row its group's share. Rounding may decide between the first row and its near copy, so
 * those two are pooled as well. */
static void gather_copies(const interview *talk, const table *t, double *shares) {
    double sums[ROWS] = {0};
    size_t first[ROWS];
    for (size_t row = 0; row < t->rows; row++) {
        assert_ok(
            pe_partition_representative(talk->partition, row + 1 < t->rows ? row : 0, &first[row]));
        sums[first[row]] += shares[row];
    }
    for (size_t row = 0; row < t->rows; row++) {
        shares[row] = sums[first[row]];
    }
}

static void check_table(uint64_t seed, const char *method, int32_t model) {
    const table t = make_table(seed);
    interview talk = plan_interview(t.values, t.rows, t.criteria, model);
    begin_interview(&talk, method);
    double prior[ROWS];
    double shares[ROWS];
    assert_ok(pe_partition_prior(talk.partition, prior, ROWS));
    sample_first_places(&t, model, shares);
    gather_copies(&talk, &t, prior);
    gather_copies(&talk, &t, shares);
    for (size_t row = 0; row < t.rows; row++) {
        if (fabs(prior[row] - shares[row]) > 0.03) {
            fail_msg("seed %lu, row %zu: %g and %g", (unsigned long)seed, row, prior[row],
                     shares[row]);
        }
    }
    double *utilities = random_utilities(&talk, seed);
    for (size_t asked = 0; pe_session_stop_reason(talk.session) == PE_STOP_NONE; asked++) {
        assert_true(asked < t.rows * (t.rows - 1) / 2 && answer_truly(&talk, utilities));
    }
    free(utilities);
    end_interview(&talk);
}

TEST_EVERY(priors_agree_with_sampling_and_every_method_ends) {
    static uint64_t seed;
    const size_t usual = is_layered(model) ? 2 : GAPS;
    for (size_t i = 0; i < (is_thorough() ? 50 * usual : usual); i++) {
        check_table(seed++, method, model);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(priors_agree_with_sampling_and_every_method_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
