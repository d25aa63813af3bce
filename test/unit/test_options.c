#include "support/check.h"

#include <math.h>

TEST(values_come_back_as_set) {
    pe_options *options = NULL;
    int64_t seed = 0;
    double delta = 0;
    const char *method = NULL;
    assert_ok(pe_options_create(&options));
    assert_ok(pe_options_get_string(options, "method", &method));
    assert_string_equal(method, "adaptive");
    assert_ok(pe_options_set_int(options, "seed", INT64_MIN + 1));
    assert_ok(pe_options_set_int(options, "delta", 1));
    assert_ok(pe_options_set_string(options, "method", "minimax"));
    assert_ok(pe_options_get_int(options, "seed", &seed));
    assert_ok(pe_options_get_double(options, "delta", &delta));
    assert_ok(pe_options_get_string(options, "method", &method));
    assert_true(seed == INT64_MIN + 1 && delta == 1);
    assert_string_equal(method, "minimax");
    pe_options_free(options);
}

TEST(refusals_name_the_option_and_change_nothing) {
    pe_options *options = NULL;
    double delta = 0;
    assert_ok(pe_options_create(&options));
    assert_fails(pe_options_set_double(options, "delta", 0.5), PE_ERR_ARGUMENT, "'delta'");
    assert_fails(pe_options_set_double(options, "delta", NAN), PE_ERR_ARGUMENT, "'delta'");
    assert_fails(pe_options_set_double(options, "seed", 2), PE_ERR_ARGUMENT, "is an int");
    assert_fails(pe_options_set_int(options, "method", 1), PE_ERR_ARGUMENT, "is a string");
    assert_fails(pe_options_set_int(options, "sead", 2), PE_ERR_ARGUMENT, "method, seed");
    assert_fails(pe_options_set_string(options, "method", "x"), PE_ERR_ARGUMENT, "polyhedral");
    assert_fails(pe_options_set_int(NULL, "seed", 2), PE_ERR_ARGUMENT, "`options` is NULL");
    assert_ok(pe_options_get_double(options, "delta", &delta));
    assert_near(delta, 0.8, 0);
    pe_options_free(options);
}

TEST(every_status_has_words) {
    for (pe_status status = PE_OK; status <= PE_ERR_NO_ANSWER; status++) {
        assert_string_not_equal(pe_status_string(status), "unknown failure");
    }
    assert_string_equal(pe_status_string(-1), "unknown failure");
    assert_string_equal(pe_version(), PE_I_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_come_back_as_set),
        cmocka_unit_test(refusals_name_the_option_and_change_nothing),
        cmocka_unit_test(every_status_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
