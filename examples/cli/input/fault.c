#include "input/fault.h"

#include <string.h>

void input_fault_list(input_fault *fault, const char *const *names, size_t count) {
    const char *joint = " ";
    size_t used = strlen(fault->message);
    for (size_t i = 0; i < count && used < sizeof fault->message; i++) {
        if (*names[i]) {
            used += (size_t)snprintf(fault->message + used, sizeof fault->message - used, "%s%.80s",
                                     joint, names[i]);
            joint = ", ";
        }
    }
}
