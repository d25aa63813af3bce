#include "simulation/trial.h"

#include <math.h>
#include <string.h>

enum { MOST_DRAWS = 100000 };

/* splitmix64, so that a seed names the same problem in any program. */
static uint64_t draw(uint64_t *state) {
    static const uint64_t factors[] = {0xbf58476d1ce4e5b9U, 0x94d049bb133111ebU};
    uint64_t mixed = *state += 0x9e3779b97f4a7c15U;
    for (int round = 0; round < 2; round++) {
        mixed = (mixed ^ mixed >> (30 - 3 * round)) * factors[round];
    }
    return mixed ^ mixed >> 31;
}

static bool is_nowhere_less(const double *a, const double *b, size_t states) {
    bool holds = true;
    for (size_t j = 0; j < states; j++) {
        holds &= a[j] >= b[j];
    }
    return holds;
}

static bool draw_actions(uint64_t *state, trial *out) {
    const size_t states = out->shape.states, actions = out->shape.actions;
    for (size_t i = 0; i < actions * states; i++) {
        out->payoffs[i] = (double)(draw(state) % 21);
    }
    bool dominated = false;
    for (size_t a = 0; a < actions; a++) {
        for (size_t b = 0; b < actions; b++) {
            dominated |= a != b && is_nowhere_less(out->payoffs + a * states,
                                                   out->payoffs + b * states, states);
        }
    }
    return !dominated;
}

static double dot(const double *a, const double *b, size_t states) {
    double sum = 0;
    for (size_t j = 0; j < states; j++) {
        sum += a[j] * b[j];
    }
    return sum;
}

/* Compares two events, or one with a level in tenths. False if it is trivial or not new. */
static bool draw_question(uint64_t *state, size_t index, trial *out) {
    static const double zero[TRIAL_MOST_STATES];
    const size_t states = out->shape.states;
    double *gamble = out->questions + index * states;
    const double level = draw(state) % 2 == 0 ? 0 : (double)(1 + draw(state) % 9);
    for (size_t j = 0; j < states; j++) {
        gamble[j] =
            level == 0 ? (double)(draw(state) % 3) - 1 : 10 * (double)(draw(state) % 2) - level;
    }
    bool is_new = !is_nowhere_less(gamble, zero, states) && !is_nowhere_less(zero, gamble, states);
    for (const double *other = out->questions; is_new && other < gamble; other += states) {
        const double product = dot(gamble, other, states); /* exact, for small integers */
        is_new = product * product < dot(gamble, gamble, states) * dot(other, other, states);
    }
    return is_new;
}

bool trial_draw(trial_shape shape, uint64_t seed, trial *out) {
    uint64_t state = seed;
    size_t draws = 0, questions = 0;
    out->shape = shape;
    out->seed = seed;
    while (draws < MOST_DRAWS && !draw_actions(&state, out)) {
        draws++;
    }
    for (; draws < MOST_DRAWS && questions < shape.questions; draws++) {
        questions += draw_question(&state, questions, out);
    }
    double sum = 0;
    for (size_t j = 0; j < shape.states; j++) {
        out->belief[j] = -log(((double)(draw(&state) >> 11) + 0.5) * 0x1p-53);
        sum += out->belief[j];
    }
    for (size_t j = 0; j < shape.states; j++) {
        out->belief[j] /= sum;
    }
    return draws < MOST_DRAWS;
}

int32_t trial_answer(const trial *drawn, size_t question) {
    const size_t states = drawn->shape.states;
    const double *gamble = drawn->questions + question * states, share = drawn->shape.imprecision;
    const double precise = (1 - share) * dot(gamble, drawn->belief, states);
    bool always_positive = true, always_negative = true;
    for (size_t j = 0; j < states; j++) {
        always_positive &= precise + share * gamble[j] > 0;
        always_negative &= precise + share * gamble[j] < 0;
    }
    return always_positive   ? PE_CREDAL_DESIRABLE
           : always_negative ? PE_CREDAL_UNDESIRABLE
                             : PE_CREDAL_UNRESOLVED;
}

typedef pe_status (*gamble_adder)(pe_credal *, const double *, size_t, size_t);

static pe_status make_problem(const trial *drawn, gamble_adder add, const double *gambles,
                              size_t count, pe_credal **out) {
    const trial_shape *shape = &drawn->shape;
    pe_status status = pe_credal_create(drawn->payoffs, shape->actions, shape->states, NULL, out);
    if (status == PE_OK && (status = add(*out, gambles, count, shape->states)) != PE_OK) {
        pe_credal_free(*out);
        *out = NULL;
    }
    return status;
}

pe_status trial_problem(const trial *drawn, pe_credal **out) {
    return make_problem(drawn, pe_credal_add_questions, drawn->questions, drawn->shape.questions,
                        out);
}

/* The problem whose assessment, or whose questions, are the true answers. */
static pe_status make_answered_problem(const trial *drawn, gamble_adder add, pe_credal **out) {
    const size_t states = drawn->shape.states;
    double gambles[TRIAL_MOST_QUESTIONS * TRIAL_MOST_STATES];
    size_t count = 0;
    for (size_t question = 0; question < drawn->shape.questions; question++) {
        const int32_t answer = trial_answer(drawn, question);
        for (size_t j = 0; j < states; j++) {
            gambles[count * states + j] =
                drawn->questions[question * states + j] * (answer == PE_CREDAL_DESIRABLE ? 1 : -1);
        }
        count += answer != PE_CREDAL_UNRESOLVED;
    }
    return make_problem(drawn, add, gambles, count, out);
}

pe_status trial_is_decidable(const trial *drawn, bool *out) {
    pe_credal *credal = NULL;
    size_t maximal[TRIAL_MOST_ACTIONS], count = 0;
    pe_status status = make_answered_problem(drawn, pe_credal_assess, &credal);
    if (status == PE_OK) {
        status = pe_credal_choose(credal, PE_CREDAL_MAXIMAL, maximal, TRIAL_MOST_ACTIONS, &count);
    }
    pe_credal_free(credal);
    *out = count == 1;
    return status;
}

pe_status trial_fewest_questions(const trial *drawn, size_t *out) {
    pe_credal *credal = NULL;
    pe_options *options = NULL;
    pe_credal_sets *sets = NULL;
    size_t questions[TRIAL_MOST_QUESTIONS], action = 0;
    pe_status status = make_answered_problem(drawn, pe_credal_add_questions, &credal);
    status = status != PE_OK ? status : pe_options_create(&options);
    status = status != PE_OK ? status : pe_options_set_int(options, "max_sets", 1);
    status = status != PE_OK ? status : pe_credal_search(credal, options, &sets);
    *out = 0;
    if (pe_credal_sets_count(sets) > 0) {
        status = pe_credal_sets_get(sets, 0, questions, TRIAL_MOST_QUESTIONS, out, &action);
    }
    pe_credal_sets_free(sets);
    pe_options_free(options);
    pe_credal_free(credal);
    return status;
}

pe_status trial_start(const trial *drawn, const char *rule, pe_credal_session **out) {
    pe_credal *credal = NULL;
    pe_options *options = NULL;
    pe_status status = trial_problem(drawn, &credal);
    status = status != PE_OK ? status : pe_options_create(&options);
    status = status != PE_OK ? status : pe_options_set_string(options, "rule", rule);
    status = status != PE_OK ? status : pe_options_set_int(options, "seed", (int64_t)drawn->seed);
    status = status != PE_OK ? status : pe_credal_session_create(credal, options, out);
    pe_options_free(options);
    pe_credal_free(credal);
    return status;
}

pe_status trial_interview(const trial *drawn, const char *rule, size_t *out) {
    pe_credal_session *session = NULL;
    size_t question = 0;
    pe_status status = trial_start(drawn, rule, &session);
    while (status == PE_OK &&
           (status = pe_credal_session_next_question(session, &question)) == PE_OK) {
        status = pe_credal_session_answer(session, question, trial_answer(drawn, question));
    }
    *out = pe_credal_session_answer_count(session);
    pe_credal_session_free(session);
    return status == PE_ERR_NO_QUERY ? PE_OK : status;
}
