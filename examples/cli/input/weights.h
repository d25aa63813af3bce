/* What is known of the weights, as in price>=2*size, a>=b>=c, 10%<=a+b<=0.5 or a/b<=3. */
#ifndef INPUT_WEIGHTS_H
#define INPUT_WEIGHTS_H

#include "input/fault.h"

#include <polyelicit/status.h>

/* lower <= coefficients . weights <= upper */
typedef struct weight_rule {
    double coefficients[PE_MAX_CRITERIA];
    double lower, upper;
} weight_rule;

/* Reads one chain of comparisons among the weights called `names`, and gives `take` a rule for each
 * link. < and > mean the same as <= and >=. */
bool weights_parse(const char *text, const char *const *names, size_t count,
                   void (*take)(void *user, const weight_rule *rule), void *user,
                   input_fault *fault);

#endif
