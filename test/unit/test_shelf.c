/* Groups, contenders and the tree, against plain loops over the table. */
#include "base/vector.h"
#include "partition/partition.h"
#include "support/instruction_sets.h"
#include "support/interview.h"
#include "support/watch.h"

#include <math.h>
#include <stdlib.h>

static const double *row_of(const interview *talk, size_t row) {
    return pe_i_space_row(&talk->partition->space, row);
}

TEST(copies_are_led_by_their_lowest_row) {
    interview talk = plan_random_interview(1, SIM_RATINGS, 400, 3, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "adaptive");
    for (size_t row = 0; row < talk.rows; row++) {
        size_t lowest = 0;
        size_t representative = 0;
        while (!pe_i_equal(row_of(&talk, lowest), row_of(&talk, row), talk.criteria)) {
            lowest++;
        }
        assert_ok(pe_partition_representative(talk.partition, row, &representative));
        assert_int_equal(representative, lowest);
        assert_int_equal(pe_i_groups_find_row(&talk.partition->groups, &talk.partition->space,
                                              row_of(&talk, row)),
                         lowest);
    }
    end_interview(&talk);
}

static bool is_dominated(const interview *talk, size_t row) {
    for (size_t other = 0; other < talk->rows; other++) {
        bool covers = other != row;
        for (size_t j = 0; j < talk->criteria; j++) {
            covers = covers && row_of(talk, other)[j] >= row_of(talk, row)[j];
        }
        if (covers) {
            return true;
        }
    }
    return false;
}

static void check_contenders(const char *isa) {
    for (size_t criteria = 1; criteria <= 9; criteria += 4) {
        interview talk =
            plan_random_interview(2, SIM_INDEPENDENT, 500, criteria, PE_MODEL_WEIGHTED_SUM);
        assert_ok(pe_options_set_string(talk.options, "instruction_set", isa));
        begin_interview(&talk, "adaptive");
        const pe_i_shelf *shelf = talk.partition->shelf;
        size_t undominated = 0;
        for (size_t row = 0; row < talk.rows; row++) {
            undominated += !is_dominated(&talk, row);
        }
        assert_int_equal(shelf->contender_count, undominated);
        for (size_t i = 0; i < shelf->contender_count; i++) {
            assert_false(is_dominated(&talk, pe_i_shelf_row(shelf, shelf->contenders[i])));
        }
        end_interview(&talk);
    }
}

TEST(contenders_are_the_undominated_rows) {
    under_each_instruction_set(check_contenders);
}

/* Most of these rows are dominated, but only by their neighbours. */
static void check_thick_front(const char *isa) {
    enum { FRONT = 1500, LAYERS = 8 };
    static double values[FRONT * LAYERS][2];
    for (size_t i = 0; i < COUNT(values); i++) {
        const double place = (double)(i % FRONT);
        const double depth = floor((double)i / FRONT) / LAYERS;
        values[i][0] = place - depth;
        values[i][1] = FRONT - place - depth;
    }
    interview talk = plan_interview(values[0], COUNT(values), 2, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_string(talk.options, "instruction_set", isa));
    begin_interview(&talk, "adaptive");
    const pe_i_shelf *shelf = talk.partition->shelf;
    assert_int_equal(shelf->contender_count, FRONT);
    for (size_t i = 0; i < FRONT; i++) {
        assert_true(pe_i_shelf_row(shelf, shelf->contenders[i]) < FRONT);
    }
    end_interview(&talk);
}

TEST(rows_that_only_neighbours_dominate_are_dropped) {
    under_each_instruction_set(check_thick_front);
}

static void check_winners_of(const char *isa, sim_shape shape, int32_t model) {
    enum { PEOPLE = 48 };
    interview talk = plan_random_interview(3, shape, 1000, 6, model);
    assert_ok(pe_options_set_string(talk.options, "instruction_set", isa));
    begin_interview(&talk, "adaptive");
    const pe_i_shelf *shelf = talk.partition->shelf;
    assert_non_null(shelf->tree);
    pe_i_people people = {0};
    uint32_t winners[PEOPLE];
    assert_ok(pe_i_people_create_few(shelf->space, PEOPLE, &people));
    assert_ok(pe_i_people_draw(shelf->space, &(pe_i_random){4}, &people));
    assert_ok(pe_i_shelf_winners(shelf, &people, winners, NULL, NULL));
    for (size_t i = 0; i < PEOPLE; i++) {
        double weights[PE_I_MAX_FEATURES];
        double best = -INFINITY;
        pe_i_people_get(&people, i, weights);
        for (size_t row = 0; row < talk.rows; row++) {
            best = fmax(best, pe_i_space_score(shelf->space, weights, row_of(&talk, row)));
        }
        const size_t found = pe_i_shelf_row(shelf, shelf->contenders[winners[i]]);
        assert_near(pe_i_space_score(shelf->space, weights, row_of(&talk, found)), best, 1e-6);
    }
    pe_i_people_release(&people);
    end_interview(&talk);
}

static void check_winners(const char *isa) {
    check_winners_of(isa, SIM_SPHERE, PE_MODEL_WEIGHTED_SUM);
    check_winners_of(isa, SIM_ANTICORRELATED, PE_MODEL_ADDITIVE);
    check_winners_of(isa, SIM_SPHERE, PE_MODEL_CHOQUET);
}

TEST(the_tree_finds_what_a_full_scan_finds) {
    under_each_instruction_set(check_winners);
}

TEST(rows_that_constraints_tie_leave_the_lowest) {
    const double rows[] = {0, 0, 1, 0, 1, 0, 1, 0, 0};
    double chances[3];
    interview talk = plan_interview(rows, 3, 3, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_bound_ratio(talk.problem, 0, 1, 1, 1));
    begin_interview(&talk, "adaptive");
    assert_ok(pe_session_probabilities(talk.session, chances, 3));
    assert_near(chances[1], 1.0 / 3, 0.06);
    assert_near(chances[2], 0, 0);
    end_interview(&talk);
}

TEST(a_build_reports_and_can_be_cancelled_at_any_report) {
    interview talk = plan_random_interview(5, SIM_SPHERE, 200, 3, PE_MODEL_WEIGHTED_SUM);
    watch whole = {.calls_allowed = -1};
    assert_ok(pe_options_set_progress(talk.options, watch_progress, &whole));
    begin_interview(&talk, "polyhedral");
    assert_near(whole.done, 1, 0);
    for (int allowed = 0; allowed < whole.calls; allowed++) {
        watch impatient = {.calls_allowed = allowed};
        pe_partition *partition = NULL;
        assert_ok(pe_options_set_progress(talk.options, watch_progress, &impatient));
        assert_fails(pe_partition_build(talk.problem, talk.options, &partition), PE_ERR_CANCELLED,
                     "cancelled");
        assert_null(partition);
    }
    end_interview(&talk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_are_led_by_their_lowest_row),
        cmocka_unit_test(contenders_are_the_undominated_rows),
        cmocka_unit_test(rows_that_only_neighbours_dominate_are_dropped),
        cmocka_unit_test(the_tree_finds_what_a_full_scan_finds),
        cmocka_unit_test(rows_that_constraints_tie_leave_the_lowest),
        cmocka_unit_test(a_build_reports_and_can_be_cancelled_at_any_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
