/* What the fuzzers share. */
#ifndef TEST_FUZZ_FUZZ_H
#define TEST_FUZZ_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert(), this holds in every kind of build. */
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

/* The path of a file that holds these bytes until the next call. */
static inline const char *fuzz_file(const void *bytes, size_t size) {
    static char path[32];
    static FILE *file;
    if (file) {
        fclose(file);
    }
    file = tmpfile();
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0);
    rewind(file);
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    return path;
}

#endif
