#include "support/interview.h"

#include "partition/cells.h"
#include "partition/partition.h"

#include <stdlib.h>

interview plan_interview(const double *values, size_t rows, size_t criteria, int32_t model) {
    interview talk = {.rows = rows, .criteria = criteria};
    assert_ok(pe_problem_create(values, rows, criteria, model, PE_SCALE_NONE, &talk.problem));
    assert_ok(pe_options_create(&talk.options));
    assert_ok(pe_options_set_double(talk.options, "tolerance", 0));
    return talk;
}

interview plan_random_interview(uint64_t seed, sim_shape shape, size_t rows, size_t criteria,
                                int32_t model) {
    sim_random random = sim_random_stream(seed, 0);
    double *values = sim_table(&random, shape, rows, criteria);
    const interview talk = plan_interview(values, rows, criteria, model);
    free(values);
    return talk;
}

void begin_interview(interview *talk, const char *method) {
    assert_ok(pe_options_set_string(talk->options, "method", method));
    assert_ok(pe_partition_build(talk->problem, talk->options, &talk->partition));
    assert_ok(pe_session_create(talk->partition, talk->options, &talk->session));
}

void end_interview(interview *talk) {
    pe_session_free(talk->session);
    pe_partition_free(talk->partition);
    pe_options_free(talk->options);
    pe_problem_free(talk->problem);
}

void disable_balls(interview *talk) {
    const pe_i_cells *cells = talk->partition->shelf->cells;
    for (size_t i = 0; i < cells->count; i++) {
        cells->cells[i].region.radius = 1e4;
    }
    pe_session_free(talk->session);
    assert_ok(pe_session_create(talk->partition, talk->options, &talk->session));
}

bool answer_truly(const interview *talk, const double *utilities) {
    size_t first = 0;
    size_t second = 0;
    const pe_status status = pe_session_next_query(talk->session, &first, &second);
    if (status == PE_ERR_NO_QUERY) {
        return false;
    }
    assert_ok(status);
    assert_ok(pe_session_answer(talk->session, first, second,
                                utilities[first] >= utilities[second] ? PE_ANSWER_FIRST
                                                                      : PE_ANSWER_SECOND));
    return true;
}

double *random_utilities(const interview *talk, uint64_t seed) {
    const pe_i_space *space = &talk->partition->space;
    pe_i_random random = {seed};
    pe_i_people people = {0};
    double weights[PE_I_MAX_FEATURES];
    double *utilities = malloc(talk->rows * sizeof *utilities);
    assert_non_null(utilities);
    assert_ok(pe_i_people_create_few(space, PE_I_BLOCK, &people));
    assert_ok(pe_i_people_draw(space, &random, &people));
    pe_i_people_get(&people, 0, weights);
    for (size_t row = 0; row < talk->rows; row++) {
        utilities[row] = pe_i_space_score(space, weights, pe_i_space_row(space, row));
    }
    pe_i_people_release(&people);
    return utilities;
}

size_t recommendation(const interview *talk) {
    size_t row = 0;
    assert_ok(pe_session_recommend(talk->session, &row));
    return row;
}

double least_regret(const interview *talk) {
    double regret = 0;
    assert_ok(pe_session_minimax_regret(talk->session, &regret));
    return regret;
}

double prior_error(const interview *talk) {
    double error = 0;
    assert_ok(pe_partition_prior_error(talk->partition, &error));
    return error;
}

void assert_chances(const interview *talk, const double *expected, double tolerance) {
    double *chances = malloc(talk->rows * sizeof *chances);
    assert_ok(pe_session_probabilities(talk->session, chances, talk->rows));
    for (size_t row = 0; row < talk->rows; row++) {
        assert_near(chances[row], expected[row], tolerance);
    }
    free(chances);
}
