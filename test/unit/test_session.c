/* The rules that hold under every method. */
#include "partition/partition.h"
#include "support/every.h"

#include <stdlib.h>

enum { ROWS = 60, CRITERIA = 3 };

static interview open_interview(sim_shape shape, const char *method) {
    interview talk = plan_random_interview(1, shape, ROWS, CRITERIA, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, method);
    return talk;
}

static void assert_same_belief(const interview *a, const interview *b) {
    double chances[ROWS];
    assert_ok(pe_session_probabilities(a->session, chances, ROWS));
    assert_chances(b, chances, 0);
    assert_int_equal(pe_session_answer_count(a->session), pe_session_answer_count(b->session));
}

TEST(a_second_answer_replaces_the_first_until_undone) {
    for (size_t m = 0; m < METHODS; m++) {
        interview changed = open_interview(SIM_SPHERE, methods[m]);
        interview direct = open_interview(SIM_SPHERE, methods[m]);
        assert_ok(pe_session_answer(changed.session, 1, 2, PE_ANSWER_FIRST));
        assert_ok(pe_session_answer(changed.session, 3, 4, PE_ANSWER_SKIP));
        assert_ok(pe_session_answer(changed.session, 2, 1, PE_ANSWER_SECOND)); /* the same again */
        assert_ok(pe_session_answer(changed.session, 2, 1, PE_ANSWER_FIRST));
        assert_ok(pe_session_answer(direct.session, 1, 2, PE_ANSWER_SECOND));
        assert_ok(pe_session_answer(direct.session, 3, 4, PE_ANSWER_SKIP));
        assert_same_belief(&changed, &direct);

        size_t rows[PE_MAX_SLATE];
        size_t count = 0;
        int32_t answer = 0;
        assert_ok(pe_session_undo(changed.session));
        assert_ok(pe_session_history(changed.session, 0, rows, PE_MAX_SLATE, &count, &answer));
        assert_true(count == 2 && rows[0] == 1 && rows[1] == 2 && answer == PE_ANSWER_FIRST);
        assert_ok(pe_session_undo(changed.session));
        assert_ok(pe_session_undo(changed.session));
        assert_fails(pe_session_undo(changed.session), PE_ERR_NO_ANSWER, "no answer");
        end_interview(&changed);
        end_interview(&direct);
    }
}

TEST(the_question_counts_bound_the_stop) {
    for (size_t m = 0; m < METHODS; m++) {
        for (int lenient = 0; lenient < 2; lenient++) {
            interview talk = plan_random_interview(2, SIM_SPHERE, ROWS, 4, PE_MODEL_WEIGHTED_SUM);
            assert_ok(pe_options_set_double(talk.options, "tolerance", lenient));
            assert_ok(
                pe_options_set_int(talk.options, lenient ? "min_questions" : "max_questions", 3));
            begin_interview(&talk, methods[m]);
            double *utilities = random_utilities(&talk, 3);
            while (pe_session_stop_reason(talk.session) == PE_STOP_NONE) {
                assert_true(answer_truly(&talk, utilities));
            }
            assert_int_equal(pe_session_stop_reason(talk.session),
                             lenient ? PE_STOP_TOLERANCE : PE_STOP_MAX_QUESTIONS);
            /* The adaptive method may take a question or two more to show its recommendation. */
            assert_in_range(pe_session_answer_count(talk.session), 3, lenient && m == 0 ? 5 : 3);
            assert_true(answer_truly(&talk, utilities));
            free(utilities);
            end_interview(&talk);
        }
    }
}

/* Only the dominated rows are left in stock, so the answer must equal that on a table of them. */
TEST(availability_equals_a_smaller_table) {
    for (size_t m = 0; m < METHODS; m++) {
        interview whole = open_interview(SIM_INDEPENDENT, methods[m]);
        const pe_i_shelf *shelf = whole.partition->shelf;
        uint8_t available[ROWS];
        double kept[ROWS * CRITERIA];
        size_t origins[ROWS];
        size_t count = 0;
        for (size_t row = 0; row < ROWS; row++) {
            available[row] = 1;
            for (size_t i = 0; i < shelf->contender_count; i++) {
                available[row] &= pe_i_shelf_row(shelf, shelf->contenders[i]) != row;
            }
            for (size_t j = 0; j < CRITERIA; j++) {
                kept[count * CRITERIA + j] = pe_i_space_row(shelf->space, row)[j];
            }
            origins[count] = row;
            count += available[row];
        }
        interview part = plan_interview(kept, count, CRITERIA, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&part, methods[m]);
        assert_ok(pe_session_set_available(whole.session, available, ROWS));

        double of_part[ROWS];
        double expected[ROWS] = {0};
        assert_ok(pe_session_probabilities(part.session, of_part, ROWS));
        for (size_t i = 0; i < count; i++) {
            expected[origins[i]] = of_part[i];
        }
        assert_chances(&whole, expected, m == 0 ? 0.002 : 1e-9);
        assert_int_equal(recommendation(&whole), origins[recommendation(&part)]);
        for (int question = 0; question < 5; question++) {
            size_t first = 0;
            size_t second = 0;
            assert_ok(pe_session_next_query(whole.session, &first, &second));
            assert_true(available[first] && available[second]);
            assert_ok(pe_session_answer(whole.session, first, second, PE_ANSWER_SKIP));
        }
        end_interview(&whole);
        end_interview(&part);
    }
}

TEST(lifting_a_mask_restores_everything) {
    for (size_t m = 0; m < METHODS; m++) {
        interview masked = open_interview(SIM_SPHERE, methods[m]);
        interview plain = open_interview(SIM_SPHERE, methods[m]);
        uint8_t available[ROWS] = {0};
        assert_fails(pe_session_set_available(masked.session, available, ROWS), PE_ERR_ARGUMENT,
                     "no row");
        available[7] = 255;
        assert_ok(pe_session_set_available(masked.session, available, ROWS));
        assert_int_equal(pe_session_stop_reason(masked.session), PE_STOP_DECIDED);
        assert_ok(pe_session_answer(masked.session, 1, 2, PE_ANSWER_FIRST));
        assert_int_equal(recommendation(&masked), 7);
        assert_ok(pe_session_set_available(masked.session, NULL, 0));
        assert_ok(pe_session_answer(plain.session, 1, 2, PE_ANSWER_FIRST));
        assert_same_belief(&masked, &plain);
        end_interview(&masked);
        end_interview(&plain);
    }
}

TEST(an_available_copy_stands_for_its_group) {
    const double rows[] = {1, 0, 0, 1, 1, 0, 1, 0};
    size_t ranked[4];
    size_t count = 0;
    interview talk = plan_interview(rows, 4, 2, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "polyhedral");
    assert_ok(pe_session_set_available(talk.session, (const uint8_t[]){0, 1, 1, 1}, 4));
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
    assert_chances(&talk, (const double[]){0, 0.2, 0.4, 0.4}, 1e-9);
    assert_int_equal(recommendation(&talk), 2);
    assert_ok(pe_session_ranking(talk.session, ranked, NULL, 4, &count));
    assert_true(count == 3 && ranked[0] == 2 && ranked[1] == 3 && ranked[2] == 1);
    assert_ok(pe_session_leaders(talk.session, ranked, NULL, 4, &count));
    assert_true(count == 2 && ranked[0] == 2 && ranked[1] == 1);
    end_interview(&talk);
}

TEST(rankings_scores_and_weights_agree) {
    for (size_t m = 0; m < METHODS; m++) {
        interview talk = open_interview(SIM_INDEPENDENT, methods[m]);
        double *utilities = random_utilities(&talk, 4);
        assert_true(answer_truly(&talk, utilities) && answer_truly(&talk, utilities));
        size_t ranked[ROWS];
        size_t top[5];
        double scores[ROWS];
        double mean[CRITERIA];
        size_t count = 0;
        assert_ok(pe_session_ranking(talk.session, top, NULL, COUNT(top), &count));
        assert_ok(pe_session_ranking(talk.session, ranked, scores, ROWS, &count));
        assert_ok(pe_session_weights(talk.session, mean, NULL, NULL, CRITERIA));
        assert_int_equal(count, ROWS);
        assert_memory_equal(top, ranked, sizeof top);
        for (size_t i = 0; i < ROWS; i++) {
            const double *row = pe_i_space_row(&talk.partition->space, ranked[i]);
            assert_near(scores[i], mean[0] * row[0] + mean[1] * row[1] + mean[2] * row[2], 1e-9);
            assert_true(i == 0 || scores[i] < scores[i - 1]);
        }
        free(utilities);
        end_interview(&talk);
    }
}

TEST(outside_rows_are_compared_under_the_belief) {
    for (size_t m = 0; m < METHODS; m++) {
        interview talk = plan_interview((const double[]){1, 0, 0, 1}, 2, 2, PE_MODEL_WEIGHTED_SUM);
        const double first[] = {4, 0};
        const double second[] = {3, 3};
        double chance = 0;
        begin_interview(&talk, methods[m]);
        assert_ok(pe_session_chance_better(talk.session, first, second, 2, &chance));
        assert_near(chance, 0.25, 0.05);
        assert_ok(pe_session_chance_better(talk.session, first, first, 2, &chance));
        assert_near(chance, 0.5, 0);
        end_interview(&talk);
    }
}

TEST(what_a_method_lacks_is_refused_by_name) {
    interview cells = open_interview(SIM_SPHERE, "polyhedral");
    interview crowd = open_interview(SIM_SPHERE, "adaptive");
    size_t rows[3] = {0, 1, 2};
    double out[CRITERIA * CRITERIA] = {0};
    assert_fails(pe_session_answer_slate(cells.session, rows, 3, 1), PE_ERR_UNSUPPORTED,
                 "polyhedral");
    assert_fails(pe_session_expected_regret(cells.session, out), PE_ERR_UNSUPPORTED,
                 "minimax regret");
    assert_fails(pe_session_answer_fit(cells.session, out, 1), PE_ERR_UNSUPPORTED, "fit");
    assert_fails(pe_session_minimax_regret(crowd.session, out), PE_ERR_UNSUPPORTED, "expected");
    assert_fails(pe_session_max_regret(crowd.session, 0, out), PE_ERR_UNSUPPORTED, "adaptive");
    assert_fails(pe_session_value_curve(crowd.session, 0, out, 1, out, NULL, NULL),
                 PE_ERR_UNSUPPORTED, "additive");
    assert_fails(pe_session_interactions(crowd.session, out, COUNT(out)), PE_ERR_UNSUPPORTED,
                 "Choquet");
    end_interview(&cells);
    end_interview(&crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_answer_replaces_the_first_until_undone),
        cmocka_unit_test(the_question_counts_bound_the_stop),
        cmocka_unit_test(availability_equals_a_smaller_table),
        cmocka_unit_test(lifting_a_mask_restores_everything),
        cmocka_unit_test(an_available_copy_stands_for_its_group),
        cmocka_unit_test(rankings_scores_and_weights_agree),
        cmocka_unit_test(outside_rows_are_compared_under_the_belief),
        cmocka_unit_test(what_a_method_lacks_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
