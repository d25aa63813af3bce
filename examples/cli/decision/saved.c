#include "decision/saved.h"

#include "input/file.h"
#include "input/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char OPENING[] = "polyelicit session for ";

static const char *first_line(const decision *self) {
    const char *line = cli_format("%s--model %s", OPENING, model_names[self->model]);
    for (size_t j = 0; j < self->table->criteria; j++) {
        const table_criterion *criterion = &self->table->criterion[j];
        bool opens = j == 0 || criterion[-1].minimize != criterion->minimize;
        const char *flag = criterion->minimize ? " --min " : " --max ";
        line = cli_format("%s%s%s", line, opens ? flag : ",", criterion->name);
        for (size_t i = 0; i < criterion->grades.count; i++) {
            line = cli_format("%s%c%s", line, i == 0 ? '=' : '<', criterion->grades.items[i]);
        }
    }
    return cli_format("%s\n", line);
}

static void load(decision *self, const char *path, const char *bytes, size_t size) {
    size_t line = strlen(bytes);
    if (!words_after(bytes, OPENING) || line == size) {
        cli_refuse("%s is not a saved session, and is left as it is", path);
    }
    if (!words_equal(bytes, first_line(self))) {
        const char *options = words_after(bytes, OPENING);
        cli_refuse("%s was saved for %.*s; give those options, or another file", path,
                   (int)words_trimmed_length(options, strlen(options)), options);
    }
    cli_check_for(
        path, pe_session_load(self->partition, bytes + line + 1, size - line - 1, &self->session));
}

static void adopt_method(decision *self) {
    pe_options *options = NULL;
    const char *name = NULL;
    cli_check(pe_session_options(self->session, &options));
    cli_check(pe_options_get_string(options, "method", &name));
    self->method = (method)cli_parse_choice("method", name, method_names);
    pe_options_free(options);
}

bool saved_resume(decision *self) {
    const char *path = cli_text(self->arguments, "session");
    struct stat facts;
    if (!path || (stat(path, &facts) != 0 ? errno == ENOENT : facts.st_size == 0)) {
        return false;
    }
    size_t size = 0;
    input_fault fault;
    char *bytes = input_read_bytes(path, PE_MAX_SAVED_BYTES, &size, &fault);
    if (!bytes) {
        cli_refuse("%s: %s", path, fault.message);
    }
    load(self, path, bytes, size);
    free(bytes);
    adopt_method(self);
    const char *flag = settings_any_given(self->arguments);
    if (flag) {
        cli_note("%s keeps the settings that it began with, whatever --%s says now", path, flag);
    }
    return true;
}

void saved_write(const decision *self) {
    const char *path = cli_text(self->arguments, "session");
    if (path) {
        const char *line = first_line(self);
        size_t start = strlen(line) + 1;
        size_t size = 0;
        cli_check(pe_session_save(self->session, NULL, 0, &size));
        char *bytes = memcpy(cli_allocated(malloc(start + size)), line, start);
        cli_check(pe_session_save(self->session, bytes + start, size, &size));
        cli_replace_file(path, bytes, start + size);
        free(bytes);
    }
}
