#include "input/number.h"
#include "simulation/random.h"
#include "support/check.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static number read_number(const char *text) {
    number read;
    if (!number_read(text, &read)) {
        fail_msg("%s was not read", text);
    }
    return read;
}

TEST(numbers_that_mean_one_thing_are_read_under_either_mark) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {
        {"12", 12},
        {"-0.5", -0.5},
        {"+.73", 0.73},
        {"5.", 5},
        {"1,5", 1.5},
        {"0,125", 0.125},
        {"1234,567", 1234.567},
        {"1,234.5", 1234.5},
        {"1.234,5", 1234.5},
        {"1,234,567", 1234567},
        {"1.234.567", 1234567},
        {"12,34,567", 1234567},
        {"1 234,5", 1234.5},
        {"1\u202F234", 1234},
        {"1'234.50", 1234.5},
        {"1.234e3", 1234},
        {"1,5E-2", 0.015},
        {"$1,299.00", 1299},
        {"-$5", -5},
        {"$-5", -5},
        {"1.5-", -1.5},
        {"($40.5)", -40.5},
        {"\u22123", -3},
        {"12,50\u00A0€", 12.5},
        {"12.5%", 12.5},
        {"Rs.500", 500},
        {"16 GB", 16},
        {"80 m2", 80},
        {"5 EUR", 5},
        {"0e999999999999", 0},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        number read = read_number(cases[i].text);
        assert_near(number_value(&read, '.'), cases[i].value, 0);
        assert_near(number_value(&read, ','), cases[i].value, 0);
    }
}

TEST(one_mark_before_three_digits_follows_the_column) {
    number comma = read_number("-1,015 €");
    assert_near(number_value(&comma, '.'), -1015, 0);
    assert_near(number_value(&comma, ','), -1.015, 0);
    number point = read_number("123.456");
    assert_near(number_value(&point, '.'), 123.456, 0);
    assert_near(number_value(&point, ','), 123456, 0);
}

TEST(other_text_is_not_a_number) {
    static const char *const cases[] = {"",           "-",
                                        "abc",        "inf",
                                        "1e999",      "1.2.3",
                                        "1,23,4",     "1 2",
                                        "12 34,5",    "2024-01-05",
                                        "1/2",        "10:30",
                                        "--5",        "(5",
                                        "(-5)",       "1,234.567,8",
                                        "3-4",        "01.02.2024",
                                        "1234,567.8", "1,23.5",
                                        "1.234 567",  "a long remark about option 5"};
    for (size_t i = 0; i < COUNT(cases); i++) {
        if (number_read(cases[i], &(number){0})) {
            fail_msg("%s was read", cases[i]);
        }
    }
}

TEST(units_are_told_apart) {
    number large = read_number("1 TB");
    number small = read_number("512GB");
    number spaced = read_number("256 gb");
    assert_false(number_same_unit(&large, &small));
    assert_true(number_same_unit(&small, &spaced));
    assert_true(number_read_plain("£5", &large));
    assert_false(number_read_plain("A5", &large));
}

TEST(values_agree_with_strtod) {
    sim_random random = sim_random_stream(1, 0);
    for (int i = 0; i < 50000; i++) {
        char text[64];
        int digits = 1 + (int)sim_below(&random, 25);
        bool ordinary = i % 2 == 0;
        double power = sim_uniform(&random) * (ordinary ? 12 : 600) - (ordinary ? 3 : 300);
        snprintf(text, sizeof text, "%.*g", digits, pow(10, power));
        double exact = strtod(text, NULL);
        assert_near(read_number(text).value, exact,
                    ordinary && digits <= 15 ? 0 : exact * DBL_EPSILON);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_that_mean_one_thing_are_read_under_either_mark),
        cmocka_unit_test(one_mark_before_three_digits_follows_the_column),
        cmocka_unit_test(other_text_is_not_a_number),
        cmocka_unit_test(units_are_told_apart),
        cmocka_unit_test(values_agree_with_strtod),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
