#include "support/tour.h"

#include <math.h>
#include <string.h>

enum { SAVED_BYTES = 1 << 15 };

#define NUMBERS(t) (t)->found.numbers, TOUR_ROWS
#define MORE_NUMBERS(t) ((t)->found.numbers + TOUR_ROWS)
#define PAIR(t) (t)->slate[0], (t)->slate[1]

static const double *shown(const tour *t, size_t position) {
    return t->values + t->slate[position] % t->rows * t->criteria;
}

pe_status step_problem(tour *t) {
    t->slate[1] = 1;
    t->slate_count = 2;
    return pe_problem_create(t->values, t->rows, t->criteria, t->model, t->scale, &t->problem);
}

pe_status step_constrain(tour *t) {
    return pe_problem_bound_weight(t->problem, 0, 0.1, 0.9);
}

pe_status step_flatten(tour *t) {
    return pe_problem_bound_ratio(t->problem, 0, 1, 1.5, 1.5);
}

pe_status step_build(tour *t) {
    return pe_partition_build(t->problem, t->options, &t->partition);
}

pe_status step_prior(tour *t) {
    return pe_partition_prior(t->partition, NUMBERS(t));
}

pe_status step_centroid(tour *t) {
    return pe_partition_centroid(t->partition, t->slate[0], NUMBERS(t));
}

pe_status step_vertices(tour *t) {
    return pe_partition_vertices(t->partition, t->slate[0], NUMBERS(t), t->found.indices);
}

pe_status step_cell_regret(tour *t) {
    return pe_partition_max_regret(t->partition, PAIR(t), t->slate[1], t->found.numbers);
}

pe_status step_open(tour *t) {
    return pe_session_create(t->partition, t->options, &t->session);
}

pe_status step_options(tour *t) {
    pe_options *options = NULL;
    pe_status status = pe_session_options(t->session, &options);
    if (status == PE_OK) {
        status = pe_options_get_double(options, "delta", t->found.numbers);
    }
    pe_options_free(options);
    return status;
}

static pe_status ask(tour *t, size_t size) {
    const pe_status status =
        pe_session_next_slate(t->session, size, t->found.indices, &t->slate_count);
    if (status == PE_OK) {
        memcpy(t->slate, t->found.indices, sizeof t->slate);
    }
    return status;
}

pe_status step_ask(tour *t) {
    return ask(t, 2);
}

pe_status step_ask_slate(tour *t) {
    return ask(t, PE_MAX_SLATE);
}

pe_status step_first(tour *t) {
    return pe_session_answer_slate(t->session, t->slate, t->slate_count, PE_ANSWER_FIRST);
}

pe_status step_second(tour *t) {
    return pe_session_answer_slate(t->session, t->slate, t->slate_count, PE_ANSWER_SECOND);
}

pe_status step_equal(tour *t) {
    return pe_session_answer_slate(t->session, t->slate, t->slate_count, PE_ANSWER_EQUAL);
}

pe_status step_skip(tour *t) {
    return pe_session_answer_slate(t->session, t->slate, t->slate_count, PE_ANSWER_SKIP);
}

pe_status step_undo(tour *t) {
    return pe_session_undo(t->session);
}

pe_status step_hide(tour *t) {
    uint8_t available[TOUR_ROWS];
    for (size_t row = 0; row < t->rows; row++) {
        available[row] = row != t->slate[0] && row != t->slate[2];
    }
    return pe_session_set_available(t->session, available, t->rows);
}

pe_status step_show(tour *t) {
    return pe_session_set_available(t->session, NULL, 0);
}

pe_status step_reload(tour *t) {
    uint8_t bytes[SAVED_BYTES];
    size_t size = 0;
    pe_session *before = t->session;
    pe_status status = pe_session_save(before, bytes, sizeof bytes, &size);
    if (status == PE_OK) {
        status = pe_session_load(t->partition, bytes, size, &t->session);
    }
    if (status == PE_OK) {
        pe_session_free(before);
    }
    return status;
}

/* A failure gives PE_STOP_NONE: it passes if it is tried again, or the next question reports it. */
pe_status step_stop(tour *t) {
    size_t pair[2];
    if (pe_session_stop_reason(t->session) == PE_STOP_NONE) {
        const pe_status status = pe_session_next_query(t->session, &pair[0], &pair[1]);
        if (is_breakdown(status)) {
            return status;
        }
    }
    t->found.indices[0] = (size_t)pe_session_stop_reason(t->session);
    return PE_OK;
}

pe_status step_recommend(tour *t) {
    return pe_session_recommend(t->session, t->found.indices);
}

pe_status step_probabilities(tour *t) {
    return pe_session_probabilities(t->session, NUMBERS(t));
}

pe_status step_leaders(tour *t) {
    return pe_session_leaders(t->session, t->found.indices + 1, t->found.numbers, 5,
                              t->found.indices);
}

pe_status step_ranking(tour *t) {
    return pe_session_ranking(t->session, t->found.indices + 1, t->found.numbers, 5,
                              t->found.indices);
}

pe_status step_score(tour *t) {
    return pe_session_score(t->session, t->values, t->rows, t->criteria, t->found.numbers);
}

pe_status step_chance_better(tour *t) {
    return pe_session_chance_better(t->session, shown(t, 0), shown(t, 1), t->criteria,
                                    t->found.numbers);
}

pe_status step_weights(tour *t) {
    return pe_session_weights(t->session, MORE_NUMBERS(t), MORE_NUMBERS(t) + TOUR_CRITERIA,
                              NUMBERS(t));
}

pe_status step_curve(tour *t) {
    double *out = t->found.numbers;
    return pe_session_value_curve(t->session, 0, shown(t, 0), 1, out, out + 1, out + 2);
}

pe_status step_interactions(tour *t) {
    return pe_session_interactions(t->session, NUMBERS(t));
}

pe_status step_own_regret(tour *t) {
    const pe_status status = pe_session_expected_regret(t->session, t->found.numbers);
    return status == PE_ERR_UNSUPPORTED ? pe_session_minimax_regret(t->session, t->found.numbers)
                                        : status;
}

pe_status step_fit(tour *t) {
    return pe_session_answer_fit(t->session, NUMBERS(t));
}

pe_status step_max_regret(tour *t) {
    return pe_session_max_regret(t->session, t->slate[0], t->found.numbers);
}

pe_status step_pairwise_regret(tour *t) {
    return pe_session_pairwise_regret(t->session, PAIR(t), t->found.numbers);
}

pe_status step_analyse(tour *t) {
    pe_analysis *before = t->analysis;
    const pe_status status = pe_analysis_create(t->session, 1, 2, NULL, &t->analysis);
    if (status == PE_OK) {
        pe_analysis_free(before);
    }
    return status;
}

pe_status step_places(tour *t) {
    return pe_analysis_acceptability(t->analysis, pe_analysis_ranks(t->analysis) - 1,
                                     MORE_NUMBERS(t), NUMBERS(t));
}

pe_status step_central_weights(tour *t) {
    return pe_analysis_central_weights(t->analysis, t->slate[0], NUMBERS(t));
}

pe_status step_pairwise(tour *t) {
    return pe_analysis_pairwise(t->analysis, t->slate, t->slate_count, MORE_NUMBERS(t), NUMBERS(t));
}

pe_status step_contributions(tour *t) {
    return pe_session_contributions(t->session, PAIR(t), NUMBERS(t));
}

pe_status step_reversal(tour *t) {
    return pe_session_reversal(t->session, PAIR(t), NUMBERS(t), MORE_NUMBERS(t));
}

tour_step *const partition_readings[] = {step_prior, step_centroid, step_vertices, step_cell_regret,
                                         NULL};

tour_step *const session_readings[] = {
    step_options, step_stop,       step_recommend,       step_probabilities,
    step_leaders, step_ranking,    step_score,           step_chance_better,
    step_weights, step_curve,      step_interactions,    step_own_regret,
    step_fit,     step_max_regret, step_pairwise_regret, NULL};

tour_step *const analysis_steps[] = {step_analyse,  step_places,        step_central_weights,
                                     step_pairwise, step_contributions, step_reversal,
                                     NULL};

tour_step *const interview_steps[] = {step_open, step_ask,    step_first,     step_second,
                                      step_ask,  step_skip,   step_ask_slate, step_equal,
                                      step_undo, step_hide,   step_ask,       step_first,
                                      step_show, step_reload, step_ask,       NULL};

static uint64_t mix(uint64_t digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i += sizeof digest) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + i, sizeof word);
        digest = (digest ^ digest >> 29 ^ word) * 0x9e3779b97f4a7c15U;
    }
    return digest;
}

pe_status take_step(tour *t, tour_step *step) {
    t->found = (findings){0};
    const pe_status status = step(t);
    if (!is_breakdown(status)) {
        t->digest = mix(t->digest + 1 + (uint64_t)status, &t->found, sizeof t->found);
    }
    return status;
}

pe_status take_steps(tour *t, tour_step *const *steps) {
    for (; *steps != NULL; steps++) {
        const pe_status status = take_step(t, *steps);
        if (is_breakdown(status)) {
            return status;
        }
    }
    return PE_OK;
}

bool has_findings(const tour *t) {
    return mix(0, &t->found, sizeof t->found) != 0;
}

bool are_findings_finite(const tour *t) {
    for (size_t i = 0; i < sizeof t->found.numbers / sizeof(double); i++) {
        if (!isfinite(t->found.numbers[i])) {
            return false;
        }
    }
    return true;
}

uint64_t saved_digest(const tour *t) {
    uint8_t bytes[SAVED_BYTES + sizeof(uint64_t)] = {0};
    size_t size = 0;
    const bool saved =
        t->session != NULL && pe_session_save(t->session, bytes, SAVED_BYTES, &size) == PE_OK;
    return saved ? mix(0, bytes, size) : 0;
}

uint64_t end_tour(tour *t) {
    pe_problem_free(t->problem);
    pe_partition_free(t->borrows_partition ? NULL : t->partition);
    pe_session_free(t->session);
    pe_analysis_free(t->analysis);
    return t->digest;
}
