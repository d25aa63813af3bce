#include "base/error.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

/* Fixed, so that it can report a lack of memory. */
static _Thread_local char message[512];

const char *pe_version(void) {
    return PE_I_VERSION;
}

const char *pe_status_string(pe_status status) {
    static const char *const words[] = {
        [PE_OK] = "success",
        [PE_ERR_ARGUMENT] = "invalid argument",
        [PE_ERR_MEMORY] = "out of memory",
        [PE_ERR_CAPACITY] = "output array too short",
        [PE_ERR_LIMIT] = "input past a limit",
        [PE_ERR_EMPTY_REGION] = "empty region of weights",
        [PE_ERR_NO_QUERY] = "no question left",
        [PE_ERR_CONTRADICTION] = "contradicts earlier statements",
        [PE_ERR_SOLVER] = "numerical solver failed",
        [PE_ERR_UNSUPPORTED] = "not supported",
        [PE_ERR_CANCELLED] = "cancelled",
        [PE_ERR_FORMAT] = "unreadable saved session",
        [PE_ERR_MISMATCH] = "saved for another problem",
        [PE_ERR_NO_ANSWER] = "no answer to undo",
    };
    return (size_t)status < sizeof words / sizeof *words ? words[status] : "unknown failure";
}

const char *pe_last_error(void) {
    return message;
}

void pe_i_set_message(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
}

pe_status pe_i_check_index(const char *noun, size_t index, size_t count) {
    if (index >= count) {
        return PE_FAIL(PE_ERR_ARGUMENT, "%s %zu does not exist; there are %zu, counted from 0",
                       noun, index, count);
    }
    return PE_OK;
}

pe_status pe_i_check_capacity(size_t capacity, size_t needed) {
    if (capacity < needed) {
        return PE_FAIL(PE_ERR_CAPACITY, "the output's capacity is %zu; it needs %zu", capacity,
                       needed);
    }
    return PE_OK;
}

pe_status pe_i_check_finite(const char *noun, const double *values, size_t rows, size_t columns) {
    for (size_t i = 0; i < rows * columns; i++) {
        if (!(fabs(values[i]) <= DBL_MAX)) {
            return PE_FAIL(PE_ERR_ARGUMENT, "%s %zu, column %zu is %s; values must be finite", noun,
                           i / columns, i % columns, isnan(values[i]) ? "NaN" : "infinite");
        }
    }
    return PE_OK;
}
