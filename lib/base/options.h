/* The options as the library reads them. */
#ifndef PE_BASE_OPTIONS_H
#define PE_BASE_OPTIONS_H

#include <polyelicit/options.h>

/* A string option is held as its position in the list of choices. */
enum { PE_I_METHOD_ADAPTIVE, PE_I_METHOD_POLYHEDRAL, PE_I_METHOD_MINIMAX };
enum { PE_I_LP_SOLVE, PE_I_LP_GLPK };
enum { PE_I_RULE_VOTE, PE_I_RULE_SEMI, PE_I_RULE_WIDTH, PE_I_RULE_RANDOM };
enum { PE_I_ISA_AUTO, PE_I_ISA_BASELINE, PE_I_ISA_AVX2, PE_I_ISA_AVX512 };

/* A share of a callback's scale, so that each stage of a job can report from 0 to 1. */
typedef struct pe_i_progress {
    pe_progress_callback callback;
    void *user;
    double start, span;
} pe_i_progress;

struct pe_options {
    int64_t method, seed, min_questions, max_questions, allow_repeats, lp_backend;
    int64_t exact_budget, max_vertices, instruction_set;
    int64_t rule, max_set_size, max_sets, search_budget;
    double tolerance, confidence, delta;
    pe_i_progress progress;
};

/* These numbers are part of the saved format. */
typedef enum pe_i_option_type { PE_I_INT = 0, PE_I_DOUBLE = 1, PE_I_STRING = 2 } pe_i_option_type;

typedef struct pe_i_option {
    const char *name;
    pe_i_option_type type;
    size_t offset;
    double initial, low, high;
    const char *range;          /* the allowed values, in words */
    const char *const *choices; /* of a string option, up to a NULL */
} pe_i_option;

/* Every option, up to one whose name is NULL. */
extern const pe_i_option pe_i_option_table[];

/* The defaults for NULL; otherwise a copy, without the callback, that a handle may keep. */
pe_options pe_i_options_copy(const pe_options *options);

/* The whole scale of the callback in `options`, which may be NULL. */
pe_i_progress pe_i_progress_of(const pe_options *options);

pe_i_progress pe_i_progress_part(pe_i_progress whole, double from, double to);

/* PE_ERR_CANCELLED if the callback says so. A zeroed progress reports to nobody. */
pe_status pe_i_progress_report(pe_i_progress progress, double done);

#endif
