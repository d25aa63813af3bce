/* What rows are called. */
#ifndef INPUT_NAMING_H
#define INPUT_NAMING_H

#include "input/column.h"

enum { NAMING_MAX_COLUMNS = 8 };

typedef struct naming {
    size_t columns[NAMING_MAX_COLUMNS], count; /* Their cells are joined with spaces. */
    bool numbered;                             /* They repeat, so a number follows. */
    size_t id;                                 /* That number's column; SIZE_MAX counts rows. */
} naming;

/* Uses the columns in the comma list `chosen`, or if there are none, looks among those that are
 * not criteria for a name, for a maker and a model, or else for any text. */
bool naming_choose(naming *self, const sheet *from, const char *chosen, const column *criteria,
                   size_t count, input_fault *fault);

/* To be freed with free(); NULL if memory runs out. */
char *naming_name(const naming *self, const sheet *from, size_t row);

#endif
