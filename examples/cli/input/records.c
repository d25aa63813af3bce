#include "input/records.h"

#include "input/words.h"

#include <csv.h>
#include <stdlib.h>

enum { BLOCK = 4096, FIRST_CAPACITY = 64 };

typedef struct cutter {
    records *cut;
    record open;
    char *out; /* Never ahead of what libcsv has read. */
    uint32_t line;
    bool after_return, out_of_memory;
} cutter;

static void add_cell(void *cell, size_t length, void *user) {
    cutter *self = user;
    const char *start = cell;
    char *out = self->out;
    uint32_t breaks = 0;
    for (size_t i = 0; i < length; i++) {
        out[i] = start[i];
        breaks += start[i] == '\n' || (start[i] == '\r' && start[i + 1] != '\n');
    }
    if (length > 0 && ((signed char)start[0] <= ' ' || (signed char)start[length - 1] <= ' ')) {
        start = words_skip_blanks(start);
        length = words_trimmed_length(start, strlen(start));
        memcpy(out, start, length);
    }
    out[length] = '\0';
    self->out += length + 1;
    self->line += breaks;
    self->open.cells++;
    self->open.filled = length > 0 ? self->open.cells : self->open.filled;
}

static bool keep(records *cut, record complete) {
    if (cut->count == cut->capacity) {
        size_t capacity = cut->capacity > 0 ? 2 * cut->capacity : FIRST_CAPACITY;
        record *grown = realloc(cut->all, capacity * sizeof *grown);
        if (!grown) {
            return false;
        }
        cut->all = grown;
        cut->capacity = capacity;
    }
    cut->all[cut->count++] = complete;
    return true;
}

static void end_record(int terminator, void *user) {
    cutter *self = user;
    self->line += !(terminator == '\n' && self->after_return && self->open.cells == 0);
    self->after_return = terminator == '\r';
    self->out_of_memory |= self->open.filled > 0 && !keep(self->cut, self->open);
    self->open = (record){.offset = (uint32_t)(self->out - self->cut->text), .line = self->line};
}

/* Strict, so that a quote left open cannot swallow rows; but a quote inside a bare cell, as in
 * 27" screen, is just a character. */
static bool feed(struct csv_parser *parser, const char *text, size_t size, cutter *self) {
    int strict = csv_get_opts(parser);
    for (size_t done = 0; done < size;) {
        done += csv_parse(parser, text + done, size - done, add_cell, end_record, self);
        if (done < size) {
            self->out_of_memory |= csv_error(parser) != CSV_EPARSE;
            if (parser->quoted || self->out_of_memory) {
                return false;
            }
            csv_set_opts(parser, strict & ~CSV_STRICT);
            done += csv_parse(parser, text + done, 1, add_cell, end_record, self);
            csv_set_opts(parser, strict);
        }
    }
    return true;
}

bool records_cut(records *cut, char separator, size_t most, input_fault *fault) {
    cutter self = {.cut = cut, .open = {.line = 1}, .out = cut->text, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL | CSV_APPEND_NULL);
    csv_set_delim(&parser, (unsigned char)separator);
    size_t size = strlen(cut->text);
    csv_set_blk_size(&parser, BLOCK + size / 16); /* A huge cell then grows in few steps. */
    size_t done = 0;
    bool ok = true;
    for (; ok && done < size && cut->count < most; done += BLOCK) {
        ok = feed(&parser, cut->text + done, size - done < BLOCK ? size - done : BLOCK, &self);
    }
    ok = ok && (done < size || csv_fini(&parser, add_cell, end_record, &self) == 0);
    csv_free(&parser);
    if (self.out_of_memory) {
        return INPUT_OUT_OF_MEMORY(fault);
    }
    return ok || INPUT_FAIL(fault,
                            "line %u, column %u: a quote is not closed at the cell's end; write a "
                            "quote inside quotes twice",
                            self.line, self.open.cells + 1);
}

const char *records_cell(const records *cut, size_t index, size_t column) {
    if (column >= cut->all[index].filled) {
        return "";
    }
    const char *cell = cut->text + cut->all[index].offset;
    while (column-- > 0) {
        cell = records_next_cell(cell);
    }
    return cell;
}
