#include "decision/settings.h"

#include "console/console.h"

#include <polyelicit/problem.h>

const char *const model_names[] = {[PE_MODEL_WEIGHTED_SUM] = "weighted_sum",
                                   [PE_MODEL_OWA] = "owa",
                                   [PE_MODEL_ADDITIVE] = "additive",
                                   [PE_MODEL_FREE_OWA] = "free_owa",
                                   [PE_MODEL_WOWA] = "wowa",
                                   [PE_MODEL_CHOQUET] = "choquet",
                                   NULL};

const char *const method_names[] = {"adaptive", "polyhedral", "minimax", NULL};

/* The library checks the ranges that are narrower than these. */
static const struct setting {
    const char *flag, *option;
    bool whole;
    method reader; /* The only method that reads it, or METHODS for all. */
} settings[] = {
    {"seed", "seed", true, METHODS},
    {"min-questions", "min_questions", true, METHODS},
    {"max-questions", "max_questions", true, METHODS},
    {"confidence", "confidence", false, METHOD_ADAPTIVE},
    {"tolerance", "tolerance", false, METHODS},
    {"delta", "delta", false, METHOD_POLYHEDRAL},
};

bool model_weighs_places(int32_t model) {
    return model == PE_MODEL_OWA || model == PE_MODEL_FREE_OWA || model == PE_MODEL_WOWA;
}

static pe_status apply(pe_options *options, const struct setting *setting,
                       const cli_arguments *arguments) {
    if (setting->whole) {
        size_t value = cli_whole(arguments, setting->flag, 0, 0, SIZE_MAX);
        return pe_options_set_int(options, setting->option, (int64_t)value);
    }
    double value = cli_number(arguments, setting->flag, 0, 0, 1);
    return pe_options_set_double(options, setting->option, value);
}

pe_options *settings_read(const cli_arguments *arguments, method chosen) {
    pe_options *options = NULL;
    cli_check(pe_options_create(&options));
    cli_check(pe_options_set_string(options, "method", method_names[chosen]));
    cli_check(pe_options_set_int(options, "allow_repeats", cli_given(arguments, "allow-repeats")));
    for (const struct setting *next = settings; next < settings + CLI_COUNT(settings); next++) {
        if (cli_given(arguments, next->flag)) {
            cli_check_for(cli_format("--%s", next->flag), apply(options, next, arguments));
        }
    }
    return options;
}

void settings_note_unread(const cli_arguments *arguments, method chosen) {
    for (const struct setting *next = settings; next < settings + CLI_COUNT(settings); next++) {
        if (cli_given(arguments, next->flag) && next->reader != METHODS && next->reader != chosen) {
            cli_note("--%s has no effect without --method %s", next->flag,
                     method_names[next->reader]);
        }
    }
}

const char *settings_any_given(const cli_arguments *arguments) {
    for (size_t i = 0; i < CLI_COUNT(settings); i++) {
        if (cli_given(arguments, settings[i].flag)) {
            return settings[i].flag;
        }
    }
    return cli_given(arguments, "method") ? "method" : NULL;
}
