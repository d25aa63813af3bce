#include "console/files.h"

#include "console/messages.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool cli_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return strcmp(first, second) == 0 || (stat(first, &a) == 0 && stat(second, &b) == 0 &&
                                          a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}

const char *cli_output_path(const cli_arguments *arguments, const char *name) {
    const char *path = cli_text(arguments, name);
    if (!path) {
        return NULL;
    }
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    if (!*path || (exists && !S_ISREG(facts.st_mode))) {
        cli_refuse("--%s needs the name of an ordinary file, not \"%s\"", name, path);
    }
    if (cli_operand(arguments) && cli_same_file(path, cli_operand(arguments))) {
        cli_refuse("--%s %s would overwrite the input", name, path);
    }
    if (access(dirname(cli_format("%s", path)), W_OK) != 0 || (exists && access(path, W_OK) != 0)) {
        cli_refuse("--%s %s: %s", name, path, strerror(errno));
    }
    return path;
}

/* Those of the file that is replaced, or those that a new file would get. */
static mode_t permissions(const char *path) {
    struct stat facts;
    mode_t mask = umask(0);
    umask(mask);
    return stat(path, &facts) == 0 ? facts.st_mode & 0777 : 0666 & ~mask;
}

void cli_replace_file(const char *path, const void *bytes, size_t size) {
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    char *draft = cli_format("%s.XXXXXX", target);
    int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        cli_cannot_write(path);
    }
    FILE *file = cli_allocated(fdopen(descriptor, "wb"));
    bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                   fchmod(descriptor, permissions(target)) == 0 && fsync(descriptor) == 0;
    if (fclose(file) != 0 || !written || rename(draft, target) != 0) {
        int cause = errno;
        unlink(draft);
        errno = cause;
        cli_cannot_write(path);
    }
}
