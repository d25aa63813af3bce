#include "console/session_file.h"

#include "console/files.h"
#include "console/messages.h"
#include "input/file.h"
#include "input/words.h"

#include <polyelicit/polyelicit.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char OPENING[] = "polyelicit session for ";

static const char *first_line(const char *subject) {
    return cli_format("%s%s\n", OPENING, subject);
}

const void *cli_read_session(const char *path, const char *subject, size_t *size) {
    struct stat facts;
    if (!path || (stat(path, &facts) != 0 ? errno == ENOENT : facts.st_size == 0)) {
        return NULL;
    }
    size_t whole = 0;
    input_fault fault;
    char *bytes = input_read_bytes(path, PE_MAX_SAVED_BYTES, &whole, &fault);
    if (!bytes) {
        cli_refuse("%s: %s", path, fault.message);
    }
    const char *saved_for = words_after(bytes, OPENING);
    size_t start = strlen(bytes) + 1;
    if (!saved_for || start > whole) {
        cli_refuse("%s is not a saved session, and is left as it is", path);
    }
    if (!words_equal(bytes, first_line(subject))) {
        cli_refuse("%s was saved for %.*s; give the same in that order, or another file", path,
                   (int)words_trimmed_length(saved_for, strlen(saved_for)), saved_for);
    }
    *size = whole - start;
    const void *record = memcpy(cli_allocate(*size, 1), bytes + start, *size);
    free(bytes);
    return record;
}

void cli_write_session(const char *path, const char *subject, const void *record, size_t size) {
    const char *line = first_line(subject);
    size_t start = strlen(line) + 1;
    char *bytes = memcpy(cli_allocated(malloc(start + size)), line, start);
    memcpy(bytes + start, record, size);
    cli_replace_file(path, bytes, start + size);
    free(bytes);
}
