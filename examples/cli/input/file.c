#include "input/file.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FIRST_CAPACITY = 1 << 16 };

typedef struct contents {
    char *bytes;
    size_t size;
} contents;

static bool too_large(size_t limit, input_fault *fault) {
    return INPUT_FAIL(fault, "the file is larger than the limit of %zu MiB", limit >> 20);
}

/* Text ends with the block that holds a NUL, since the rest cannot save it. */
static bool fill(FILE *file, size_t limit, bool text, contents *read, input_fault *fault) {
    struct stat facts;
    size_t expected = fstat(fileno(file), &facts) == 0 ? (size_t)facts.st_size : 0;
    if (expected > limit) {
        return too_large(limit, fault);
    }
    for (size_t capacity = FIRST_CAPACITY;;) {
        char *grown = realloc(read->bytes, capacity + 1);
        if (!grown) {
            return INPUT_OUT_OF_MEMORY(fault);
        }
        read->bytes = grown;
        char *block = grown + read->size;
        size_t added = fread(block, 1, capacity - read->size, file);
        read->size += added;
        grown[read->size] = '\0';
        if (read->size > limit) {
            return too_large(limit, fault);
        }
        if (read->size < capacity || (text && strlen(block) < added)) {
            return !ferror(file) || INPUT_FAIL(fault, "%s", strerror(errno));
        }
        capacity = expected >= capacity ? expected + 1 : 2 * capacity;
        capacity = capacity > limit ? limit + 1 : capacity;
    }
}

/* The length of the longest beginning that is UTF-8 with no NUL. */
static size_t valid_length(char *text) {
    char *next = text;
    while ((signed char)*next > 0) {
        next++;
    }
    iconv_t decoder = iconv_open("UTF-32LE", "UTF-8");
    if ((intptr_t)decoder != -1) {
        size_t left = strlen(next);
        for (bool more = true; more;) {
            char decoded[1 << 15];
            char *out = decoded;
            size_t room = sizeof decoded;
            more = iconv(decoder, &next, &left, &out, &room) == (size_t)-1 && errno == E2BIG;
        }
        iconv_close(decoder);
    }
    return (size_t)(next - text);
}

static bool check_text(contents *read, input_fault *fault) {
    static const char mark[] = "\uFEFF";
    const size_t mark_size = sizeof mark - 1;
    size_t valid = valid_length(read->bytes);
    if (valid < read->size) {
        size_t line = 1;
        for (const char *c = read->bytes; c < read->bytes + valid; c++) {
            line += *c == '\n' || (*c == '\r' && c[1] != '\n');
        }
        return INPUT_FAIL(fault, "line %zu is not UTF-8 text (byte 0x%02X); save the file as UTF-8",
                          line, (unsigned char)read->bytes[valid]);
    }
    if (strncmp(read->bytes, mark, mark_size) == 0) {
        read->size -= mark_size;
        memmove(read->bytes, read->bytes + mark_size, read->size + 1);
    }
    return true;
}

static char *read_file(const char *path, size_t limit, bool text, size_t *size,
                       input_fault *fault) {
    contents read = {0};
    FILE *file = fopen(path, "rb");
    bool ok =
        file ? fill(file, limit, text, &read, fault) : INPUT_FAIL(fault, "%s", strerror(errno));
    if (file) {
        fclose(file);
    }
    if (!ok || (text && !check_text(&read, fault))) {
        free(read.bytes);
        return NULL;
    }
    *size = read.size;
    return read.bytes;
}

char *input_read_bytes(const char *path, size_t limit, size_t *size, input_fault *fault) {
    return read_file(path, limit, false, size, fault);
}

char *input_read_text(const char *path, size_t limit, size_t *size, input_fault *fault) {
    return read_file(path, limit, true, size, fault);
}
