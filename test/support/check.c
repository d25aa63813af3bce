#include "support/check.h"

#include <math.h>
#include <string.h>

void check_status(pe_status actual, pe_status expected, const char *words, const char *file,
                  int line) {
    if (actual != expected || strstr(pe_last_error(), words) == NULL) {
        print_error("expected \"%s\" (%s), got \"%s\" (%s)\n", pe_status_string(expected), words,
                    pe_status_string(actual), actual == PE_OK ? "" : pe_last_error());
        _fail(file, line);
    }
}

void check_near(double actual, double expected, double tolerance, const char *expression,
                const char *file, int line) {
    if (!(fabs(actual - expected) <= tolerance)) {
        print_error("%s is %.12g, not %.12g within %g\n", expression, actual, expected, tolerance);
        _fail(file, line);
    }
}
