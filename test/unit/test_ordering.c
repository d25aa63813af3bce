#include "base/podium.h"
#include "base/random.h"
#include "base/sort.h"
#include "support/check.h"

enum { MOST = 700 };

static const size_t sizes[] = {1, 2, 47, 48, 49, MOST};

/* Few different keys, of both signs, so that ties abound. */
static float key_of(size_t item) {
    pe_i_random random = {item};
    return ((float)pe_i_random_below(&random, 41) - 20) * 0.37F;
}

static size_t count_before(size_t item, size_t count, float sign) {
    size_t before = 0;
    for (size_t other = 0; other < count; other++) {
        before += sign * key_of(other) < sign * key_of(item) ||
                  (key_of(other) == key_of(item) && other < item);
    }
    return before;
}

TEST(sorts_put_each_item_at_its_counted_place) {
    for (const size_t *count = sizes; count < sizes + COUNT(sizes); count++) {
        pe_i_keyed items[MOST];
        pe_i_keyed room[MOST];
        double values[MOST];
        for (size_t i = 0; i < *count; i++) {
            items[i] = pe_i_key(key_of(i), i);
            values[i] = key_of(i);
        }
        pe_i_sort_keyed(items, *count, room);
        pe_i_sort_doubles(values, *count);
        for (size_t i = 0; i < *count; i++) {
            assert_int_equal(pe_i_keyed_index(items[count_before(i, *count, 1)]), i);
            assert_near(values[count_before(i, *count, 1)], key_of(i), 0);
        }
    }
}

TEST(selection_splits_at_the_asked_count) {
    for (const size_t *count = sizes; count < sizes + COUNT(sizes); count++) {
        pe_i_keyed items[MOST];
        for (size_t i = 0; i < *count; i++) {
            items[i] = pe_i_key(key_of(i), i);
        }
        pe_i_select_keyed(items, *count, *count / 3);
        for (size_t i = 0; i < *count; i++) {
            assert_int_equal(count_before(pe_i_keyed_index(items[i]), *count, 1) < *count / 3,
                             i < *count / 3);
        }
    }
}

TEST(the_podium_keeps_the_best_in_order) {
    for (const size_t *capacity = sizes; capacity < sizes + COUNT(sizes); capacity++) {
        pe_i_placing places[MOST];
        pe_i_podium podium = {places, *capacity, 0};
        for (size_t i = MOST; i-- > 0;) {
            pe_i_podium_offer(&podium, key_of(i), i);
        }
        pe_i_podium_settle(&podium);
        assert_int_equal(podium.count, *capacity);
        for (size_t i = 0; i < podium.count; i++) {
            assert_int_equal(count_before(places[i].item, MOST, -1), i);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sorts_put_each_item_at_its_counted_place),
        cmocka_unit_test(selection_splits_at_the_asked_count),
        cmocka_unit_test(the_podium_keeps_the_best_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
