#include "credal/problem.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/options.h"
#include "base/vector.h"
#include "credal/cone.h"

#include <string.h>

#define LARGEST_PAYOFF 1e150

pe_status pe_i_gambles_append(pe_i_gambles *list, const double *values, size_t count,
                              size_t states) {
    if (count > 0) {
        PE_TRY(PE_RESERVE(list->values, list->capacity, (list->count + count) * states));
        memcpy(list->values + list->count * states, values, count * states * sizeof(double));
        list->count += count;
    }
    return PE_OK;
}

pe_status pe_i_check_room(const char *noun, size_t held, size_t more, size_t limit) {
    if (more > limit - held) {
        return PE_FAIL(PE_ERR_LIMIT, "a credal problem may have at most %zu %ss", limit, noun);
    }
    return PE_OK;
}

pe_status pe_i_check_states(size_t states) {
    if (states == 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "a credal problem needs at least one state");
    }
    return pe_i_check_room("state", 0, states, PE_CREDAL_MAX_STATES);
}

pe_status pe_i_check_gambles(const pe_credal *credal, const char *noun, const double *gambles,
                             size_t count, size_t states) {
    if (states != credal->states) {
        return PE_FAIL(PE_ERR_ARGUMENT, "each %s needs %zu payoffs, one per state, not %zu", noun,
                       credal->states, states);
    }
    if (count == 0) {
        return PE_OK;
    }
    PE_REQUIRE(gambles);
    PE_TRY(pe_i_check_finite(noun, gambles, count, states));
    for (size_t i = 0; i < count; i++) {
        if (pe_i_largest_magnitude(gambles + i * states, states) > LARGEST_PAYOFF) {
            return PE_FAIL(PE_ERR_LIMIT, "%s %zu has a payoff past 1e150; use a larger unit", noun,
                           i);
        }
    }
    return PE_OK;
}

static pe_status add(pe_credal *credal, pe_i_gambles *list, const char *noun, size_t limit,
                     const double *gambles, size_t count, size_t states) {
    PE_TRY(pe_i_check_room(noun, list->count, count, limit));
    PE_TRY(pe_i_check_gambles(credal, noun, gambles, count, states));
    return pe_i_gambles_append(list, gambles, count, states);
}

pe_status pe_i_credal_copy(const pe_credal *credal, pe_credal **out) {
    pe_credal *copy = PE_NEW(pe_credal, 1);
    if (copy == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    *copy = (pe_credal){.states = credal->states, .lp_backend = credal->lp_backend};
    const pe_i_gambles *from[] = {&credal->actions, &credal->assessment, &credal->questions};
    pe_i_gambles *to[] = {&copy->actions, &copy->assessment, &copy->questions};
    for (size_t i = 0; i < 3; i++) {
        if (pe_i_gambles_append(to[i], from[i]->values, from[i]->count, copy->states) != PE_OK) {
            pe_credal_free(copy);
            return PE_ERR_MEMORY;
        }
    }
    *out = copy;
    return PE_OK;
}

pe_status pe_credal_create(const double *payoffs, size_t actions, size_t states,
                           const pe_options *options, pe_credal **out) {
    PE_REQUIRE(out);
    PE_TRY(pe_i_check_states(states));
    if (actions == 0) {
        return PE_FAIL(PE_ERR_ARGUMENT, "a credal problem needs at least one action");
    }
    PE_REQUIRE(payoffs);
    const pe_credal empty = {.states = states, .lp_backend = pe_i_options_copy(options).lp_backend};
    pe_credal *credal = NULL;
    PE_TRY(pe_i_credal_copy(&empty, &credal));
    const pe_status status =
        add(credal, &credal->actions, "action", PE_CREDAL_MAX_ACTIONS, payoffs, actions, states);
    if (status != PE_OK) {
        pe_credal_free(credal);
        return status;
    }
    *out = credal;
    return PE_OK;
}

void pe_credal_free(pe_credal *credal) {
    if (credal != NULL) {
        pe_i_free(credal->actions.values);
        pe_i_free(credal->assessment.values);
        pe_i_free(credal->questions.values);
        pe_i_free(credal);
    }
}

pe_status pe_credal_size(const pe_credal *credal, size_t *actions, size_t *states,
                         size_t *statements, size_t *questions) {
    PE_REQUIRE(credal);
    size_t *const outputs[] = {actions, states, statements, questions};
    const size_t sizes[] = {credal->actions.count, credal->states, credal->assessment.count,
                            credal->questions.count};
    for (size_t i = 0; i < 4; i++) {
        if (outputs[i] != NULL) {
            *outputs[i] = sizes[i];
        }
    }
    return PE_OK;
}

pe_status pe_credal_assess(pe_credal *credal, const double *gambles, size_t count, size_t states) {
    PE_REQUIRE(credal);
    return add(credal, &credal->assessment, "statement", PE_CREDAL_MAX_STATEMENTS, gambles, count,
               states);
}

pe_status pe_credal_add_questions(pe_credal *credal, const double *gambles, size_t count,
                                  size_t states) {
    PE_REQUIRE(credal);
    return add(credal, &credal->questions, "question", PE_CREDAL_MAX_QUESTIONS, gambles, count,
               states);
}

pe_status pe_credal_question(const pe_credal *credal, size_t question, double *gamble,
                             size_t capacity) {
    PE_REQUIRE(credal);
    PE_REQUIRE(gamble);
    PE_TRY(pe_i_check_index("question", question, credal->questions.count));
    PE_TRY(pe_i_check_capacity(capacity, credal->states));
    memcpy(gamble, pe_i_question(credal, question), credal->states * sizeof(double));
    return PE_OK;
}

double pe_i_payoff_tolerance(const pe_credal *credal) {
    double low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < credal->actions.count * credal->states; i++) {
        low = fmin(low, credal->actions.values[i]);
        high = fmax(high, credal->actions.values[i]);
    }
    return PE_I_SIGN_TOLERANCE * (high - low);
}
