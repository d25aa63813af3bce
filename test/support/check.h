/* CMocka, and the assertions that the tests share. */
#ifndef TEST_SUPPORT_CHECK_H
#define TEST_SUPPORT_CHECK_H

#include <polyelicit/polyelicit.h>

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Defines a test that has no use for CMocka's state. */
#define TEST(name) static void name(__attribute__((unused)) void **state)

#define assert_ok(call) check_status((call), PE_OK, "", __FILE__, __LINE__)

/* The call must give `status`, with a message that contains `words`. */
#define assert_fails(call, status, words)                                                          \
    check_status((call), (status), (words), __FILE__, __LINE__)

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)

void check_status(pe_status actual, pe_status expected, const char *words, const char *file,
                  int line);
void check_near(double actual, double expected, double tolerance, const char *expression,
                const char *file, int line);

#endif
