/** Status codes, messages, limits and the version. */
#ifndef POLYELICIT_STATUS_H
#define POLYELICIT_STATUS_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define PE_API __attribute__((visibility("default")))
#else
#define PE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** What a call returns. Later releases may add codes: treat an unknown one as a failure. */
typedef int32_t pe_status;

enum {
    PE_OK = 0,
    PE_ERR_ARGUMENT = 1,      /**< An argument is missing, out of range or not finite. */
    PE_ERR_MEMORY = 2,        /**< Out of memory. */
    PE_ERR_CAPACITY = 3,      /**< The caller's array is too short. */
    PE_ERR_LIMIT = 4,         /**< The input is past a stated limit. */
    PE_ERR_EMPTY_REGION = 5,  /**< No weights satisfy the constraints. */
    PE_ERR_NO_QUERY = 6,      /**< No question is left to ask. */
    PE_ERR_CONTRADICTION = 7, /**< The statement cannot hold together with earlier ones. */
    PE_ERR_SOLVER = 8,        /**< A numerical solver broke down. */
    PE_ERR_UNSUPPORTED = 9,   /**< The method, model or machine does not offer this. */
    PE_ERR_CANCELLED = 10,    /**< The progress callback asked to stop. */
    PE_ERR_FORMAT = 11,       /**< A saved session is damaged, cut short or newer. */
    PE_ERR_MISMATCH = 12,     /**< A saved session was made for another problem. */
    PE_ERR_NO_ANSWER = 13     /**< There is no answer to undo. */
};

/** Input past one of these gives PE_ERR_LIMIT at once. */
enum {
    PE_MAX_ROWS = 20000000,
    PE_MAX_CRITERIA = 256,
    PE_MAX_VALUES = 500000000, /**< Rows times criteria. */
    PE_MAX_CONSTRAINTS = 1024, /**< Above 128 criteria, 2^24 / criteria^2. */
    PE_MAX_ANSWERS = 10000,
    PE_MAX_SLATE = 4, /**< Rows shown together. */
    PE_MAX_SAVED_BYTES = 134217728
};

/** The library's release, such as "1.0.0". The text is static. */
PE_API const char *pe_version(void);

/** A few static words for any status, known or not. */
PE_API const char *pe_status_string(pe_status status);

/** This thread's last failure: what, where, and the remedy. Empty before the first one. The text
 *  is valid until this thread's next call into the library. */
PE_API const char *pe_last_error(void);

#ifdef __cplusplus
}
#endif
#endif
