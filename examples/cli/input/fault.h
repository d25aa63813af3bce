/* Why some input was refused. */
#ifndef INPUT_FAULT_H
#define INPUT_FAULT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct input_fault {
    char message[2048]; /* It quotes the input, control characters and all. */
} input_fault;

/* Sets the message as printf() would, and is false. */
#define INPUT_FAIL(fault, ...)                                                                     \
    (snprintf((fault)->message, sizeof(fault)->message, __VA_ARGS__), false)

#define INPUT_OUT_OF_MEMORY(fault) INPUT_FAIL(fault, "out of memory")

/* Adds the names that are not empty to the message, as many as fit. */
void input_fault_list(input_fault *fault, const char *const *names, size_t count);

#endif
