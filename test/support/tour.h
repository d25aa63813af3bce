/* A tour through the public calls, one step at a time, that keeps a digest of all that they give.
 * Two tours with the same digest have had the same results, bit for bit. It needs no CMocka, so
 * threads and fuzzers can take it too. */
#ifndef TEST_SUPPORT_TOUR_H
#define TEST_SUPPORT_TOUR_H

#include <polyelicit/polyelicit.h>

#include <stdbool.h>

enum { TOUR_ROWS = 256, TOUR_CRITERIA = 6 }; /* the most that a table may have */

/* What one step has written. */
typedef struct findings {
    double numbers[2 * TOUR_ROWS];
    size_t indices[8];
} findings;

typedef struct tour {
    const double *values;
    size_t rows, criteria;
    int32_t model, scale;
    const pe_options *options;

    pe_problem *problem;
    pe_partition *partition;
    bool borrows_partition;
    pe_session *session;
    pe_analysis *analysis;

    size_t slate[PE_MAX_SLATE], slate_count; /* the rows that steps speak of: the last question */
    findings found;
    uint64_t digest;
} tour;

/* A step that fails has changed nothing, unless the library has. */
typedef pe_status tour_step(tour *t);

tour_step step_problem, step_constrain, step_flatten, step_build, step_prior, step_centroid,
    step_vertices, step_cell_regret;
tour_step step_open, step_options, step_ask, step_ask_slate, step_first, step_second, step_equal,
    step_skip, step_undo, step_hide, step_show, step_reload;
tour_step step_stop, step_recommend, step_probabilities, step_leaders, step_ranking, step_score,
    step_chance_better, step_weights, step_curve, step_interactions, step_own_regret, step_fit,
    step_max_regret, step_pairwise_regret;
tour_step step_analyse, step_places, step_central_weights, step_pairwise, step_contributions,
    step_reversal;

#define STEPS(...) ((tour_step *const[]){__VA_ARGS__, NULL})

/* These lists end with NULL. The interview needs a partition, and leaves a session. */
extern tour_step *const partition_readings[], *const session_readings[], *const analysis_steps[];
extern tour_step *const interview_steps[];

/* Adds the status and the findings to the digest, unless the step ran out of memory or its solver
 * broke down: it may then be taken again. */
pe_status take_step(tour *t, tour_step *step);

/* Stops at the first step that may be taken again, and gives its status. */
pe_status take_steps(tour *t, tour_step *const *steps);

static inline bool is_breakdown(pe_status status) {
    return status == PE_ERR_MEMORY || status == PE_ERR_SOLVER;
}

/* Whether the last step wrote to any of its outputs. */
bool has_findings(const tour *t);

bool are_findings_finite(const tour *t);

/* A digest of the session's options and answers, or 0 without a session. */
uint64_t saved_digest(const tour *t);

/* Frees the handles, and gives the digest. */
uint64_t end_tour(tour *t);

#endif
