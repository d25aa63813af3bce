#include "base/options.h"

#include "base/error.h"
#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *const methods[] = {"adaptive", "polyhedral", "minimax", NULL};
static const char *const instruction_sets[] = {"auto", "baseline", "avx2", "avx512", NULL};
static const char *const rules[] = {"vote", "semi", "width", "random", NULL};
#ifdef PE_I_WITH_GLPK
static const char *const backends[] = {"lp_solve", "glpk", NULL};
#define BACKENDS "lp_solve or glpk"
#else
static const char *const backends[] = {"lp_solve", NULL};
#define BACKENDS "lp_solve (this build has no glpk)"
#endif

#define NUMBER(field, type, initial, low, high, range)                                             \
    { #field, type, offsetof(pe_options, field), initial, low, high, range, NULL }
#define CHOICE(field, choices, range)                                                              \
    { #field, PE_I_STRING, offsetof(pe_options, field), 0, 0, 0, range, choices }

const pe_i_option pe_i_option_table[] = {
    CHOICE(method, methods, "adaptive, polyhedral or minimax"),
    NUMBER(seed, PE_I_INT, 1, -INFINITY, INFINITY, "any integer"),
    NUMBER(tolerance, PE_I_DOUBLE, 0.01, 0, 1, "from 0 to 1"),
    NUMBER(confidence, PE_I_DOUBLE, 0.95, 0x1p-1022, 1, "above 0 and at most 1"),
    NUMBER(min_questions, PE_I_INT, -1, -1, INFINITY, "0 or more, or -1 for the method's own"),
    NUMBER(max_questions, PE_I_INT, -1, -1, INFINITY, "0 or more, or -1 for the method's own"),
    NUMBER(delta, PE_I_DOUBLE, 0.8, 0.5 + 0x1p-53, 1, "above 0.5 and at most 1"),
    NUMBER(allow_repeats, PE_I_INT, 0, 0, 1, "0 or 1"),
    CHOICE(lp_backend, backends, BACKENDS),
    NUMBER(exact_budget, PE_I_INT, 100000, 0, 1e7, "from 0 to 10000000"),
    NUMBER(max_vertices, PE_I_INT, 1000000, 0, INFINITY, "0 or more"),
    CHOICE(instruction_set, instruction_sets, "auto, baseline, avx2 or avx512"),
    CHOICE(rule, rules, "vote, semi, width or random"),
    NUMBER(max_set_size, PE_I_INT, -1, -1, INFINITY, "0 or more, or -1 for no cap"),
    NUMBER(max_sets, PE_I_INT, 100000, 1, INFINITY, "1 or more"),
    NUMBER(search_budget, PE_I_INT, 10000, 1, 1e9, "from 1 to 1000000000"),
    {0},
};

static void store(pe_options *options, const pe_i_option *option, int64_t whole, double real) {
    char *field = (char *)options + option->offset;
    if (option->type == PE_I_DOUBLE) {
        memcpy(field, &real, sizeof real);
    } else {
        memcpy(field, &whole, sizeof whole);
    }
}

pe_options pe_i_options_copy(const pe_options *options) {
    pe_options copy = {0};
    if (options != NULL) {
        copy = *options;
        copy.progress = (pe_i_progress){0};
        return copy;
    }
    for (const pe_i_option *option = pe_i_option_table; option->name != NULL; option++) {
        store(&copy, option, (int64_t)option->initial, option->initial);
    }
    return copy;
}

pe_status pe_options_create(pe_options **out) {
    PE_REQUIRE(out);
    pe_options *options = PE_NEW(pe_options, 1);
    if (options == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *options = pe_i_options_copy(NULL);
    *out = options;
    return PE_OK;
}

void pe_options_free(pe_options *options) {
    pe_i_free(options);
}

static pe_status find(const pe_options *options, const char *name, const pe_i_option **out) {
    PE_REQUIRE(options);
    PE_REQUIRE(name);
    for (*out = pe_i_option_table; (*out)->name != NULL; ++*out) {
        if (strcmp((*out)->name, name) == 0) {
            return PE_OK;
        }
    }
    char known[320] = "";
    for (const pe_i_option *option = pe_i_option_table; option->name != NULL; option++) {
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used > 0 ? ", " : "", option->name);
    }
    return PE_FAIL(PE_ERR_ARGUMENT, "there is no option '%.60s'; the options are %s", name, known);
}

static pe_status check_type(const pe_i_option *option, pe_i_option_type type) {
    static const char *const words[] = {"an int", "a double", "a string"};
    if (option->type != type) {
        return PE_FAIL(PE_ERR_ARGUMENT, "option '%s' is %s, not %s", option->name,
                       words[option->type], words[type]);
    }
    return PE_OK;
}

static pe_status set_number(pe_options *options, const pe_i_option *option, int64_t whole,
                            double real) {
    if (!(real >= option->low && real <= option->high)) {
        return PE_FAIL(PE_ERR_ARGUMENT, "option '%s' must be %s", option->name, option->range);
    }
    store(options, option, whole, real);
    return PE_OK;
}

pe_status pe_options_set_int(pe_options *options, const char *name, int64_t value) {
    const pe_i_option *option = NULL;
    PE_TRY(find(options, name, &option));
    if (option->type != PE_I_DOUBLE) {
        PE_TRY(check_type(option, PE_I_INT));
    }
    return set_number(options, option, value, (double)value);
}

pe_status pe_options_set_double(pe_options *options, const char *name, double value) {
    const pe_i_option *option = NULL;
    PE_TRY(find(options, name, &option));
    PE_TRY(check_type(option, PE_I_DOUBLE));
    return set_number(options, option, 0, value);
}

pe_status pe_options_set_string(pe_options *options, const char *name, const char *value) {
    const pe_i_option *option = NULL;
    PE_TRY(find(options, name, &option));
    PE_TRY(check_type(option, PE_I_STRING));
    PE_REQUIRE(value);
    for (int64_t i = 0; option->choices[i] != NULL; i++) {
        if (strcmp(option->choices[i], value) == 0) {
            store(options, option, i, 0);
            return PE_OK;
        }
    }
    return PE_FAIL(PE_ERR_ARGUMENT, "option '%s' must be %s, not '%.60s'", name, option->range,
                   value);
}

/* Both kinds of field are eight bytes wide. */
static pe_status get(const pe_options *options, const char *name, pe_i_option_type type, void *out,
                     const pe_i_option **option) {
    PE_TRY(find(options, name, option));
    PE_TRY(check_type(*option, type));
    PE_REQUIRE(out);
    memcpy(out, (const char *)options + (*option)->offset, sizeof(int64_t));
    return PE_OK;
}

pe_status pe_options_get_int(const pe_options *options, const char *name, int64_t *out) {
    const pe_i_option *option = NULL;
    return get(options, name, PE_I_INT, out, &option);
}

pe_status pe_options_get_double(const pe_options *options, const char *name, double *out) {
    const pe_i_option *option = NULL;
    return get(options, name, PE_I_DOUBLE, out, &option);
}

pe_status pe_options_get_string(const pe_options *options, const char *name, const char **out) {
    PE_REQUIRE(out);
    const pe_i_option *option = NULL;
    int64_t choice = 0;
    PE_TRY(get(options, name, PE_I_STRING, &choice, &option));
    *out = option->choices[choice];
    return PE_OK;
}

pe_status pe_options_set_progress(pe_options *options, pe_progress_callback callback, void *user) {
    PE_REQUIRE(options);
    options->progress = (pe_i_progress){callback, user, 0, 1};
    return PE_OK;
}

pe_i_progress pe_i_progress_of(const pe_options *options) {
    return options == NULL ? (pe_i_progress){0} : options->progress;
}

pe_i_progress pe_i_progress_part(pe_i_progress whole, double from, double to) {
    whole.start += whole.span * from;
    whole.span *= to - from;
    return whole;
}

pe_status pe_i_progress_report(pe_i_progress progress, double done) {
    /* Rounded, so that the end of one stage is never above the start of the next. */
    const double share = round((progress.start + progress.span * done) * 0x1p20) * 0x1p-20;
    if (progress.callback != NULL && progress.callback(progress.user, share) != 0) {
        return PE_FAIL(PE_ERR_CANCELLED, "the progress callback cancelled the work");
    }
    return PE_OK;
}
