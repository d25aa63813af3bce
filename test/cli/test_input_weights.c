#include "input/weights.h"
#include "support/check.h"

#include <math.h>
#include <string.h>

static const char *const names[] = {"price", "size", "price/kg", "80% charge"};

typedef struct rules {
    weight_rule all[2];
    size_t count;
} rules;

static void take(void *user, const weight_rule *rule) {
    rules *taken = user;
    assert_true(taken->count < COUNT(taken->all));
    taken->all[taken->count++] = *rule;
}

/* The chain has `count` links, and this is its last. */
static void assert_rule(const char *text, size_t count, double lower, const double *coefficients,
                        double upper) {
    rules taken = {0};
    input_fault fault;
    if (!weights_parse(text, names, COUNT(names), take, &taken, &fault)) {
        fail_msg("%s", fault.message);
    }
    assert_int_equal(taken.count, count);
    const weight_rule *last = &taken.all[count - 1];
    assert_true(last->lower == lower && last->upper == upper);
    for (size_t j = 0; j < COUNT(names); j++) {
        assert_near(last->coefficients[j], coefficients[j], 1e-15);
    }
}

TEST(orders_bounds_and_ratios_become_linear_rules) {
    assert_rule("price>=2*size", 1, 0, (double[]){1, -2, 0, 0}, INFINITY);
    assert_rule(" PRICE > 2 size ", 1, 0, (double[]){1, -2, 0, 0}, INFINITY);
    assert_rule("price = size/4", 1, 0, (double[]){1, -0.25, 0, 0}, 0);
    assert_rule("10%<=price+size<=0.5", 2, -INFINITY, (double[]){1, 1, 0, 0}, 0.5);
    assert_rule("-size-0.25<=-price", 1, -INFINITY, (double[]){1, -1, 0, 0}, 0.25);
    assert_rule("2<=price/size<=3", 2, -INFINITY, (double[]){1, -3, 0, 0}, 0);
    assert_rule("2<=price/size", 1, -INFINITY, (double[]){-1, 2, 0, 0}, 0);
}

TEST(names_may_hold_signs_and_digits) {
    assert_rule("price>=price/kg>=80% charge", 2, 0, (double[]){0, 0, 1, -1}, INFINITY);
}

TEST(a_bad_rule_is_quoted_with_its_fault) {
    static const char *const cases[][2] = {
        {"prize>=size", "at \"prize>=size\"; the weights are price, size, price/kg, 80% charge"},
        {"price", "expected <=, = or >= at the end"},
        {"price>=", "expected a weight or a number at the end"},
        {"price>=nan", "at \"nan\""},
        {"price*size>=0.1", "multiplied together"},
        {"price/size>=size", "a ratio stands alone"},
        {"price/size+1>=2", "a ratio stands alone"},
        {"price/0>=1", "divided by 0"},
        {"price!=size", "!="},
        {"price>=price", "says nothing"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        input_fault fault;
        assert_false(weights_parse(cases[i][0], names, COUNT(names), take, &(rules){0}, &fault));
        if (!strstr(fault.message, cases[i][1])) {
            fail_msg("%s", fault.message);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(orders_bounds_and_ratios_become_linear_rules),
        cmocka_unit_test(names_may_hold_signs_and_digits),
        cmocka_unit_test(a_bad_rule_is_quoted_with_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
