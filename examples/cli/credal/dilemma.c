#include "credal/dilemma.h"

#include "input/file.h"

#include <string.h>

enum { LARGEST_FILE = 16 << 20, LONGEST_NAME = 200 };

static const char *kind_of(const json_t *value) {
    static const char *const kinds[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    return value ? kinds[json_typeof(value)] : "missing";
}

static json_t *parse(const char *path) {
    size_t size = 0;
    input_fault fault;
    char *text = input_read_text(path, LARGEST_FILE, &size, &fault);
    if (!text) {
        cli_refuse("%s: %s", path, fault.message);
    }
    json_error_t error;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &error);
    free(text);
    if (!root) {
        cli_refuse("%s: line %d, column %d: not valid JSON: %s", path, error.line, error.column,
                   error.text);
    }
    if (!json_is_object(root)) {
        cli_refuse("%s holds a list; it must hold one problem, an object with \"states\" and "
                   "\"actions\"",
                   path);
    }
    return root;
}

/* A stray key is most likely a misspelling if a part that it could stand for is missing. */
static void check_keys(const char *path, json_t *root) {
    static const char *const parts[] = {"states", "actions", "assessment", "questions"};
    const char *missing = NULL, *key = NULL;
    json_t *value = NULL;
    for (size_t i = CLI_COUNT(parts); i-- > 0;) {
        missing = json_object_get(root, parts[i]) ? missing : parts[i];
    }
    json_object_foreach(root, key, value) {
        bool known = strcmp(key, "name") == 0 || strcmp(key, "expected") == 0;
        for (size_t i = 0; i < CLI_COUNT(parts); i++) {
            known |= strcmp(key, parts[i]) == 0;
        }
        if (!known && missing) {
            cli_refuse("%s has the unknown key \"%s\", and no \"%s\"", path, key, missing);
        } else if (!known) {
            cli_note("%s: the unknown key \"%s\" is ignored", path, key);
        }
    }
}

static size_t checked_count(const char *path, const char *key, size_t count, size_t limit) {
    if (count > limit) {
        cli_refuse("%s: \"%s\" has %zu entries; the limit is %zu", path, key, count, limit);
    }
    return count;
}

static void read_states(const char *path, const json_t *list, dilemma *out) {
    out->states = checked_count(path, "states", json_array_size(list), PE_CREDAL_MAX_STATES);
    if (out->states == 0) {
        cli_refuse("%s: \"states\" is %s; it must be a list of names", path,
                   json_is_array(list) ? "empty" : kind_of(list));
    }
    out->state_names = cli_allocate(out->states, sizeof *out->state_names);
    for (size_t j = 0; j < out->states; j++) {
        const char *name = json_string_value(json_array_get(list, j));
        if (!name || !*name) {
            cli_refuse("%s: states[%zu] is %s; it must be a name in quotes", path, j,
                       name ? "empty" : kind_of(json_array_get(list, j)));
        }
        if (strlen(name) > LONGEST_NAME) {
            cli_refuse("%s: states[%zu] is longer than %d bytes", path, j, LONGEST_NAME);
        }
        for (size_t k = 0; k < j; k++) {
            if (strcmp(name, out->state_names[k]) == 0) {
                cli_refuse("%s: states[%zu] and states[%zu] are both \"%s\"", path, k, j, name);
            }
        }
        out->state_names[j] = cli_format("%s", name);
    }
}

/* `place` begins with the file's name. */
static void read_gamble(const char *place, const json_t *list, size_t states, double *out) {
    if (!json_is_array(list)) {
        cli_refuse("%s is %s; it must be a list of one number per state", place, kind_of(list));
    }
    if (json_array_size(list) != states) {
        cli_refuse("%s has %s, but there %s %s", place, cli_counted(json_array_size(list), "value"),
                   states == 1 ? "is" : "are", cli_counted(states, "state"));
    }
    for (size_t j = 0; j < states; j++) {
        const json_t *value = json_array_get(list, j);
        if (!json_is_number(value)) {
            cli_refuse("%s[%zu] is %s; it must be a number%s", place, j, kind_of(value),
                       json_is_string(value) ? ", without quotes" : "");
        }
        out[j] = json_number_value(value);
    }
}

static void note_twin(const dilemma *self, const char *name, const double *payoffs) {
    for (size_t other = 0; other < self->actions; other++) {
        bool same = true;
        for (size_t j = 0; j < self->states; j++) {
            same &= payoffs[j] == self->payoffs[other * self->states + j];
        }
        if (same) {
            cli_note("%s and %s have the same payoffs, so neither can beat all other actions",
                     self->action_names[other], name);
            return;
        }
    }
}

static void read_actions(const char *path, json_t *object, dilemma *out) {
    const size_t count =
        checked_count(path, "actions", json_object_size(object), PE_CREDAL_MAX_ACTIONS);
    if (count == 0) {
        cli_refuse("%s: \"actions\" is %s; it must be an object that gives each action's payoffs",
                   path, json_is_object(object) ? "empty" : kind_of(object));
    }
    out->action_names = cli_allocate(count, sizeof *out->action_names);
    out->payoffs = cli_allocate(count, out->states * sizeof(double));
    const char *name = NULL;
    json_t *list = NULL;
    json_object_foreach(object, name, list) {
        double *payoffs = out->payoffs + out->actions * out->states;
        read_gamble(cli_format("%s: actions[\"%s\"]", path, name), list, out->states, payoffs);
        note_twin(out, name, payoffs);
        out->action_names[out->actions++] = cli_format("%s", name);
    }
}

/* A list of gambles, which may be left out. */
static double *read_gambles(const char *path, const json_t *root, const char *key, size_t limit,
                            size_t states, size_t *count) {
    const json_t *list = json_object_get(root, key);
    if (list && !json_is_array(list)) {
        cli_refuse("%s: \"%s\" is %s; it must be a list of gambles", path, key, kind_of(list));
    }
    *count = checked_count(path, key, json_array_size(list), limit);
    double *gambles = cli_allocate(*count, states * sizeof(double));
    for (size_t i = 0; i < *count; i++) {
        read_gamble(cli_format("%s: %s[%zu]", path, key, i), json_array_get(list, i), states,
                    gambles + i * states);
    }
    return gambles;
}

dilemma dilemma_read(const char *path) {
    json_t *root = parse(path);
    dilemma self = {0};
    size_t count = 0;
    check_keys(path, root);
    read_states(path, json_object_get(root, "states"), &self);
    read_actions(path, json_object_get(root, "actions"), &self);
    self.assessment = read_gambles(path, root, "assessment", PE_CREDAL_MAX_STATEMENTS, self.states,
                                   &self.statements);
    const double *questions =
        read_gambles(path, root, "questions", PE_CREDAL_MAX_QUESTIONS, self.states, &count);
    json_decref(root);
    cli_check_for(path,
                  pe_credal_create(self.payoffs, self.actions, self.states, NULL, &self.credal));
    cli_check_for(path,
                  pe_credal_assess(self.credal, self.assessment, self.statements, self.states));
    cli_check_for(path, pe_credal_add_questions(self.credal, questions, count, self.states));
    return self;
}

const char *dilemma_wording(const dilemma *self, const double *gamble) {
    size_t size = 0;
    cli_check(pe_credal_wording(gamble, self->state_names, self->states, NULL, 0, &size));
    char *text = cli_allocate(size, 1);
    cli_check(pe_credal_wording(gamble, self->state_names, self->states, text, size, &size));
    return text;
}

const char *dilemma_question(const dilemma *self, size_t question) {
    double gamble[PE_CREDAL_MAX_STATES];
    cli_check(pe_credal_question(self->credal, question, gamble, PE_CREDAL_MAX_STATES));
    return dilemma_wording(self, gamble);
}
