#include "decision/saved.h"

#include <stdlib.h>

static const char *subject(const decision *self) {
    const char *line = cli_format("--model %s", model_names[self->model]);
    for (size_t j = 0; j < self->table->criteria; j++) {
        const table_criterion *criterion = &self->table->criterion[j];
        bool opens = j == 0 || criterion[-1].minimize != criterion->minimize;
        const char *flag = criterion->minimize ? " --min " : " --max ";
        line = cli_format("%s%s%s", line, opens ? flag : ",", criterion->name);
        for (size_t i = 0; i < criterion->grades.count; i++) {
            line = cli_format("%s%c%s", line, i == 0 ? '=' : '<', criterion->grades.items[i]);
        }
    }
    return line;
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
    size_t size = 0;
    const void *record = cli_read_session(path, subject(self), &size);
    if (!record) {
        return false;
    }
    cli_check_for(path, pe_session_load(self->partition, record, size, &self->session));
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
        size_t size = 0;
        cli_check(pe_session_save(self->session, NULL, 0, &size));
        void *record = cli_allocated(malloc(size));
        cli_check(pe_session_save(self->session, record, size, &size));
        cli_write_session(path, subject(self), record, size);
        free(record);
    }
}
