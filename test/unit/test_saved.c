#include "partition/partition.h"
#include "support/every.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 200, CRITERIA = 4, ROOM = 4096 };

typedef struct record {
    uint8_t bytes[ROOM];
    size_t size;
} record;

static record save(const interview *talk) {
    record saved = {{0}, 0};
    assert_ok(pe_session_save(talk->session, saved.bytes, ROOM, &saved.size));
    return saved;
}

static void resume(interview *talk, const record *saved) {
    pe_session_free(talk->session);
    talk->session = NULL;
    assert_ok(pe_session_load(talk->partition, saved->bytes, saved->size, &talk->session));
}

static interview open_interview(const char *method) {
    interview talk = plan_random_interview(1, SIM_SPHERE, ROWS, CRITERIA, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_options_set_int(talk.options, "seed", -12345678901));
    assert_ok(pe_options_set_double(talk.options, "delta", 0.9));
    begin_interview(&talk, method);
    return talk;
}

TEST(saving_after_every_answer_changes_nothing) {
    for (size_t m = 0; m < METHODS; m++) {
        interview broken = open_interview(methods[m]);
        interview whole = open_interview(methods[m]);
        double *utilities = random_utilities(&whole, 2);
        for (int question = 0; question < 20; question++) {
            assert_true(answer_truly(&broken, utilities) && answer_truly(&whole, utilities));
            const record saved = save(&broken); /* within 4 KB */
            resume(&broken, &saved);
        }
        double chances[ROWS];
        const record a = save(&broken);
        const record b = save(&whole);
        assert_memory_equal(&a, &b, sizeof a);
        assert_ok(pe_session_probabilities(whole.session, chances, ROWS));
        assert_chances(&broken, chances, 0);
        free(utilities);
        end_interview(&broken);
        end_interview(&whole);
    }
}

/* The new table is the old one backwards, less a row that was asked about. */
TEST(a_session_follows_its_rows_into_a_new_table) {
    for (size_t m = 0; m < METHODS; m++) {
        interview old = open_interview(methods[m]);
        double *utilities = random_utilities(&old, 3);
        assert_ok(pe_session_answer(old.session, 0, 1, utilities[0] > utilities[1] ? 1 : 2));
        for (int question = 0; question < 10; question++) {
            assert_true(answer_truly(&old, utilities));
        }
        double values[ROWS * CRITERIA];
        for (size_t row = 0; row < ROWS; row++) {
            memcpy(values + row * CRITERIA, pe_i_space_row(&old.partition->space, ROWS - 1 - row),
                   CRITERIA * sizeof *values);
        }
        interview fresh = plan_interview(values, ROWS - 1, CRITERIA, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&fresh, "adaptive");
        const record saved = save(&old);
        resume(&fresh, &saved);

        size_t rows[2];
        size_t count = 0;
        int32_t answer = 0;
        double before[CRITERIA];
        double after[CRITERIA];
        assert_ok(pe_session_history(fresh.session, 0, rows, 2, &count, &answer));
        assert_true(rows[0] == SIZE_MAX && rows[1] == ROWS - 2);
        assert_ok(pe_session_weights(old.session, before, NULL, NULL, CRITERIA));
        assert_ok(pe_session_weights(fresh.session, after, NULL, NULL, CRITERIA));
        for (size_t j = 0; j < CRITERIA; j++) {
            assert_near(after[j], before[j], 0.03);
        }
        free(utilities);
        end_interview(&old);
        end_interview(&fresh);
    }
}

TEST(every_changed_byte_and_every_cut_is_refused) {
    interview talk = open_interview("adaptive");
    assert_ok(pe_session_answer(talk.session, 0, 1, PE_ANSWER_FIRST));
    record saved = save(&talk);
    pe_session *loaded = NULL;
    for (size_t at = 0; at < saved.size; at++) {
        assert_fails(pe_session_load(talk.partition, saved.bytes, at, &loaded), PE_ERR_FORMAT,
                     "cut short");
        saved.bytes[at] ^= 0x10;
        assert_fails(pe_session_load(talk.partition, saved.bytes, saved.size, &loaded),
                     PE_ERR_FORMAT, at >= 4 && at < 8 ? "newer" : "saved session");
        saved.bytes[at] ^= 0x10;
    }
    assert_null(loaded);
    size_t needed = 0;
    assert_fails(pe_session_save(talk.session, saved.bytes, 10, &needed), PE_ERR_CAPACITY, "10");
    assert_int_equal(needed, saved.size);
    end_interview(&talk);
}

static void assert_mismatch(interview other, const record *saved, const char *words) {
    pe_session *loaded = NULL;
    begin_interview(&other, "adaptive");
    assert_fails(pe_session_load(other.partition, saved->bytes, saved->size, &loaded),
                 PE_ERR_MISMATCH, words);
    end_interview(&other);
}

TEST(another_problem_is_refused) {
    interview talk = open_interview("adaptive");
    const record saved = save(&talk);
    assert_mismatch(plan_random_interview(1, SIM_SPHERE, 9, 3, PE_MODEL_WEIGHTED_SUM), &saved,
                    "4 criteria, not 3");
    assert_mismatch(plan_random_interview(1, SIM_SPHERE, 9, 4, PE_MODEL_OWA), &saved, "model");
    interview turned = plan_random_interview(1, SIM_SPHERE, 9, 4, PE_MODEL_WEIGHTED_SUM);
    assert_ok(pe_problem_set_direction(turned.problem, 2, PE_MINIMIZE));
    assert_mismatch(turned, &saved, "criterion 2");
    end_interview(&talk);
}

/* Each fixture has seed 42 and holds: 0 over 1; 2 over 1, changed to 1 over 2; 3 and 4 skipped;
 * 3 about equal to 1. The adaptive one ends with 0 chosen from 2, 3 and 0. */
TEST(format_1_loads_for_ever) {
    const double rows[] = {9, 2, 3, 5, 8, 2, 1, 4, 9, 5, 5, 5, 2, 9, 4};
    const int32_t answers[] = {PE_ANSWER_FIRST, PE_ANSWER_FIRST, PE_ANSWER_SKIP, PE_ANSWER_EQUAL,
                               PE_ANSWER_THIRD};
    const size_t firsts[] = {0, 1, 3, 3, 2};
    for (size_t m = 0; m < METHODS; m++) {
        char path[4096];
        record saved = {{0}, 0};
        snprintf(path, sizeof path, "%s/fixtures/%s-1.session", TEST_DIRECTORY, methods[m]);
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        saved.size = fread(saved.bytes, 1, ROOM, file);
        fclose(file);
        interview talk = plan_interview(rows, 5, 3, PE_MODEL_WEIGHTED_SUM);
        begin_interview(&talk, "adaptive");
        resume(&talk, &saved);

        pe_options *options = NULL;
        const char *method = NULL;
        int64_t seed = 0;
        assert_ok(pe_session_options(talk.session, &options));
        assert_ok(pe_options_get_string(options, "method", &method));
        assert_ok(pe_options_get_int(options, "seed", &seed));
        assert_string_equal(method, methods[m]);
        assert_int_equal(seed, 42);
        assert_int_equal(pe_session_answer_count(talk.session), m == 0 ? 5 : 4);
        for (size_t i = 0; i < pe_session_answer_count(talk.session); i++) {
            size_t shown[PE_MAX_SLATE];
            size_t count = 0;
            int32_t answer = 0;
            assert_ok(pe_session_history(talk.session, i, shown, PE_MAX_SLATE, &count, &answer));
            assert_true(shown[0] == firsts[i] && answer == answers[i]);
        }
        assert_int_equal(recommendation(&talk), 0);
        pe_options_free(options);
        end_interview(&talk);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_after_every_answer_changes_nothing),
        cmocka_unit_test(a_session_follows_its_rows_into_a_new_table),
        cmocka_unit_test(every_changed_byte_and_every_cut_is_refused),
        cmocka_unit_test(another_problem_is_refused),
        cmocka_unit_test(format_1_loads_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
