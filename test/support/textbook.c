#include "support/textbook.h"

#include "support/interview.h"

#include <math.h>
#include <stdlib.h>

static void draw_capacity(sim_random *random, taste *person) {
    const size_t criteria = person->criteria;
    double parts[2 * TASTE_CRITERIA];
    sim_simplex(random, parts, 2 * criteria);
    for (size_t i = 0; i < criteria; i++) {
        const size_t j = (i + 1 + sim_below(random, criteria - 1)) % criteria;
        const double pair = parts[criteria + i];
        person->weights[i] += parts[i] + pair / 2;
        person->weights[j] += pair / 2;
        person->interactions[i * criteria + j] += sim_below(random, 2) ? pair : -pair;
        person->interactions[j * criteria + i] = person->interactions[i * criteria + j];
    }
}

taste random_taste(sim_random *random, int32_t model, size_t criteria) {
    taste person = {.model = model, .criteria = criteria};
    sim_simplex(random, person.importances, criteria);
    if (model == PE_MODEL_CHOQUET) {
        draw_capacity(random, &person);
    } else {
        const bool concave = model == PE_MODEL_OWA || model == PE_MODEL_WOWA;
        sim_weights(random, concave ? SIM_CONCAVE_OWA : SIM_WEIGHTED_SUM, person.weights, criteria);
    }
    return person;
}

/* Torra's quantifier: the weights' running sum, interpolated, at a share of the importance. */
static double quantifier(const taste *person, double share) {
    double sum = 0;
    for (size_t k = 0; k < person->criteria; k++) {
        sum += person->weights[k] * fmin(1, fmax(0, share * (double)person->criteria - (double)k));
    }
    return sum;
}

/* The worth of the coalition of criteria that reach `level`. */
static double capacity(const taste *person, const double *row, double level) {
    const size_t criteria = person->criteria;
    double share_below = 0;
    double worth = 0;
    for (size_t i = 0; i < criteria; i++) {
        if (row[i] < level) {
            share_below += person->model == PE_MODEL_WOWA ? person->importances[i] : 1.0 / criteria;
            continue;
        }
        worth += person->weights[i];
        for (size_t j = 0; j < criteria; j++) {
            worth -= row[j] < level ? person->interactions[i * criteria + j] / 2 : 0;
        }
    }
    const bool ordered =
        person->model != PE_MODEL_WEIGHTED_SUM && person->model != PE_MODEL_CHOQUET;
    return ordered ? 1 - quantifier(person, share_below) : worth;
}

/* Each of these models is the Choquet integral of some capacity. */
double textbook_value(const taste *person, const double *row) {
    double levels[TASTE_CRITERIA];
    for (size_t j = 0; j < person->criteria; j++) {
        levels[j] = row[j];
    }
    sim_sort(levels, person->criteria);
    double value = 0;
    for (size_t k = 0; k < person->criteria; k++) {
        value += (levels[k] - (k == 0 ? 0 : levels[k - 1])) * capacity(person, row, levels[k]);
    }
    return value;
}

size_t rank_when_served(uint64_t seed, int32_t truth, int32_t model, const char *method,
                        size_t questions) {
    enum { ROWS = 100, CRITERIA = 4 };
    sim_random random = sim_random_stream(seed, 0);
    double *values = sim_table(&random, SIM_ANTICORRELATED, ROWS, CRITERIA);
    const taste person = random_taste(&random, truth, CRITERIA);
    double utilities[ROWS];
    for (size_t row = 0; row < ROWS; row++) {
        utilities[row] = textbook_value(&person, values + row * CRITERIA);
    }
    interview talk = plan_interview(values, ROWS, CRITERIA, model);
    for (size_t j = 0; j < CRITERIA && model == PE_MODEL_WOWA; j++) {
        assert_ok(pe_problem_set_importance(talk.problem, j, person.importances[j]));
    }
    begin_interview(&talk, method);
    while (pe_session_answer_count(talk.session) < questions && answer_truly(&talk, utilities)) {
    }
    const size_t rank =
        sim_true_rank(&(sim_person){.utilities = utilities, .rows = ROWS}, recommendation(&talk));
    end_interview(&talk);
    free(values);
    return rank;
}
