#include "input/naming.h"

#include "input/words.h"

#include <stdlib.h>

enum { SAMPLE_ROWS = 200, SAMPLE_COLUMNS = 40, SHORTEST_WORD = 4 };

typedef struct search {
    const sheet *from;
    const column *criteria;
    size_t count, rows;
} search;

static bool holds_text(const search *self, size_t index) {
    size_t texts = 0;
    for (size_t row = 0; row < self->rows; row++) {
        const char *cell = sheet_cell(self->from, row, index);
        texts += !sheet_is_gap(self->from, cell) && !number_read_plain(cell, &(number){0});
    }
    return 2 * texts > self->rows;
}

static bool is_criterion(const search *self, size_t index) {
    for (size_t k = 0; k < self->count; k++) {
        if (self->criteria[k].index == index) {
            return true;
        }
    }
    return false;
}

/* The first column with one of these headers, or SIZE_MAX. */
static size_t find_headed(const search *self, const char *const *headers) {
    for (; *headers; headers++) {
        size_t index = words_find(*headers, self->from->names, self->from->columns);
        if (index < self->from->columns && !is_criterion(self, index)) {
            return index;
        }
    }
    return SIZE_MAX;
}

/* From `start` on, the first column of text whose header ends with `ending`, or SIZE_MAX. */
static size_t find_text(const search *self, size_t start, const char *ending) {
    for (size_t index = start; index < self->from->columns && index < SAMPLE_COLUMNS; index++) {
        const char *header = self->from->names[index];
        size_t length = strlen(header);
        if (length >= strlen(ending) && words_equal(header + length - strlen(ending), ending) &&
            !is_criterion(self, index) && holds_text(self, index)) {
            return index;
        }
    }
    return SIZE_MAX;
}

static bool add(naming *self, size_t index) {
    if (index != SIZE_MAX) {
        self->columns[self->count++] = index;
    }
    return index != SIZE_MAX;
}

/* A guessed name has one column or two. */
static bool names_repeat(const naming *self, const search *among) {
    const char *firsts[SAMPLE_ROWS];
    const char *lasts[SAMPLE_ROWS];
    for (size_t row = 0; row < among->rows; row++) {
        firsts[row] = sheet_cell(among->from, row, self->columns[0]);
        lasts[row] = sheet_cell(among->from, row, self->columns[self->count - 1]);
        for (size_t other = 0; other < row; other++) {
            if (strcmp(firsts[row], firsts[other]) == 0 && strcmp(lasts[row], lasts[other]) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Whether a column's cells vary, and are words rather than codes. */
static bool describes(const search *among, size_t index) {
    const char *first = sheet_cell(among->from, 0, index);
    size_t letters = 0;
    bool varies = false;
    for (size_t row = 0; row < among->rows; row++) {
        const char *cell = sheet_cell(among->from, row, index);
        letters += strlen(cell);
        varies |= strcmp(cell, first) != 0;
    }
    return varies && letters >= SHORTEST_WORD * among->rows;
}

/* The first column of text that tells the rows apart, or else the first that describes them. */
static size_t find_label(const search *among) {
    size_t words = SIZE_MAX;
    for (size_t index = 0; (index = find_text(among, index, "")) != SIZE_MAX; index++) {
        if (!names_repeat(&(naming){.columns = {index}, .count = 1}, among)) {
            return index;
        }
        if (words == SIZE_MAX && describes(among, index)) {
            words = index;
        }
    }
    return words;
}

static void guess(naming *self, const search *among) {
    static const char *const names[] = {"name", "title", NULL};
    static const char *const makers[] = {"make", "maker", "manufacturer", "mfr", "brand", NULL};
    static const char *const models[] = {"model", "product", "item", NULL};
    static const char *const ids[] = {"rownames", "id", "sku", "#", NULL};
    if (add(self, find_headed(among, names)) || add(self, find_text(among, 0, "name"))) {
        return;
    }
    size_t model = find_headed(among, models);
    add(self, model != SIZE_MAX ? find_headed(among, makers) : find_label(among));
    add(self, model);
    self->numbered = self->count == 0 || names_repeat(self, among);
    self->id = find_headed(among, ids);
}

bool naming_choose(naming *self, const sheet *from, const char *chosen, const column *criteria,
                   size_t count, input_fault *fault) {
    *self = (naming){.id = SIZE_MAX};
    input_list list;
    bool ok = input_list_split(&list, chosen, ',', fault) &&
              (list.count <= NAMING_MAX_COLUMNS ||
               INPUT_FAIL(fault, "--name takes at most %d columns", NAMING_MAX_COLUMNS));
    for (; ok && self->count < list.count; self->count++) {
        ok = sheet_find_column(from, list.items[self->count], &self->columns[self->count], fault);
    }
    input_list_free(&list);
    if (ok && self->count == 0) {
        size_t rows = from->rows < SAMPLE_ROWS ? from->rows : SAMPLE_ROWS;
        guess(self, &(search){from, criteria, count, rows});
    }
    return ok;
}

/* Takes over `name`, which may be NULL. A joint loses its leading space at the start. */
static char *append(char *name, const char *joint, const char *word) {
    size_t length = name ? strlen(name) : 0;
    size_t added = strlen(joint) + strlen(word) + 1;
    char *longer = name ? realloc(name, length + added) : NULL;
    if (!longer) {
        free(name);
        return NULL;
    }
    stpcpy(stpcpy(longer + length, joint + (length == 0 && *joint == ' ')), word);
    return longer;
}

char *naming_name(const naming *self, const sheet *from, size_t row) {
    char *name = strdup("");
    for (size_t k = 0; k < self->count; k++) {
        const char *cell = sheet_cell(from, row, self->columns[k]);
        name = *cell ? append(name, " ", cell) : name;
    }
    if (name && (self->numbered || !*name)) {
        char position[24];
        snprintf(position, sizeof position, "%zu", row + 1);
        const char *id = self->id != SIZE_MAX ? sheet_cell(from, row, self->id) : "";
        name = append(name, *name || *id ? " #" : "row ", *id ? id : position);
    }
    return name;
}
