#include "input/list.h"

#include "input/records.h"

#include <stdlib.h>

static void take_cells(input_list *list, const records *cut) {
    for (size_t i = 0; i < cut->count; i++) {
        const char *cell = cut->text + cut->all[i].offset;
        for (size_t j = 0; j < cut->all[i].filled; j++, cell = records_next_cell(cell)) {
            if (*cell) {
                list->items[list->count++] = cell;
            }
        }
    }
}

bool input_list_split(input_list *list, const char *text, char separator, input_fault *fault) {
    text = text ? text : "";
    list->count = 0;
    list->items = calloc(strlen(text) / 2 + 2, sizeof *list->items);
    list->storage = strdup(text);
    if (!list->items || !list->storage) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    records cut = {.text = list->storage};
    bool ok = records_cut(&cut, separator, SIZE_MAX, fault);
    take_cells(list, &cut);
    free(cut.all);
    return ok || INPUT_FAIL(fault, "in the list %.200s, quotes must enclose a whole item", text);
}

void input_list_free(input_list *list) {
    free(list->items);
    free(list->storage);
}
