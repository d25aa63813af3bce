/* Failing with a message, and the argument checks that every public call shares. */
#ifndef PE_BASE_ERROR_H
#define PE_BASE_ERROR_H

#include <polyelicit/status.h>

/* Sets this thread's message. Print no floating-point numbers: their form follows the locale. */
__attribute__((format(printf, 1, 2), cold)) void pe_i_set_message(const char *format, ...);

/* A macro, so that compilers and analysers see which status comes back. */
#define PE_FAIL(status, ...) (pe_i_set_message(__VA_ARGS__), (pe_status)(status))

#define PE_OUT_OF_MEMORY() PE_FAIL(PE_ERR_MEMORY, "%s: out of memory", __func__)

/* Passes a failure on. Only for code that holds nothing to release. */
#define PE_TRY(call)                                                                               \
    do {                                                                                           \
        const pe_status tried = (call);                                                            \
        if (tried != PE_OK) {                                                                      \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#define PE_REQUIRE(pointer)                                                                        \
    do {                                                                                           \
        if ((pointer) == NULL) {                                                                   \
            return PE_FAIL(PE_ERR_ARGUMENT, "%s: `%s` is NULL", __func__, #pointer);               \
        }                                                                                          \
    } while (0)

/* `noun` is what the index counts, such as "row". */
pe_status pe_i_check_index(const char *noun, size_t index, size_t count);

pe_status pe_i_check_capacity(size_t capacity, size_t needed);

/* Names the first value that is NaN or infinite as "`noun` i, column j". */
pe_status pe_i_check_finite(const char *noun, const double *values, size_t rows, size_t columns);

#endif
