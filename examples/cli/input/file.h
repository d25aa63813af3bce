/* Whole files. Pipes work too. Messages leave it to the caller to name the file. */
#ifndef INPUT_FILE_H
#define INPUT_FILE_H

#include "input/fault.h"

/* The bytes and then a NUL, to be freed with free(). NULL if there are more than `limit`. */
char *input_read_bytes(const char *path, size_t limit, size_t *size, input_fault *fault);

/* The same for UTF-8 text, without its byte-order mark. */
char *input_read_text(const char *path, size_t limit, size_t *size, input_fault *fault);

#endif
