/* Conditions on rows, such as price<=5000, cut>=Premium or city=Leeds|York. */
#ifndef INPUT_FILTER_H
#define INPUT_FILTER_H

#include "input/column.h"

/* What becomes of a row. Any other verdict is the column whose gap leaves the row out. */
enum { VERDICT_KEPT = -1, VERDICT_FILTERED = -2, VERDICT_TOTALS = -3 };

/* Applies one condition to the rows' verdicts. A column among `criteria` keeps its grades
 * and decimal mark. */
bool filter_apply(const sheet *from, const char *text, const column *criteria, size_t count,
                  int32_t *verdicts, input_fault *fault);

#endif
