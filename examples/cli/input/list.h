/* A list in an option's value. As in CSV, an item in double quotes may hold the separator. */
#ifndef INPUT_LIST_H
#define INPUT_LIST_H

#include "input/fault.h"

typedef struct input_list {
    size_t count;
    const char **items; /* Trimmed and not empty; then NULL. */
    char *storage;
} input_list;

/* NULL is an empty list. Free the list after a failure too. */
bool input_list_split(input_list *list, const char *text, char separator, input_fault *fault);

void input_list_free(input_list *list);

#endif
