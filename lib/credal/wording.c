/* A gamble as a question. Numbers are written through integers, which no locale changes. */
#include "base/error.h"
#include "credal/bits.h"
#include "credal/problem.h"

#include <stdio.h>
#include <string.h>

typedef struct sentence {
    char *text; /* NULL while only measuring */
    size_t length;
    const char *const *names;
} sentence;

static void say(sentence *out, const char *words) {
    const size_t length = strlen(words);
    if (out->text != NULL) {
        memcpy(out->text + out->length, words, length + 1);
    }
    out->length += length;
}

/* A number from 0 to 1e12, to `decimals` places at most, with "about" if that rounds it. */
static void say_number(sentence *out, double number, int decimals) {
    const double unit = pow(10, decimals), exact = number * unit;
    const long long whole = llround(exact) / (long long)unit;
    long long fraction = llround(exact) % (long long)unit;
    for (; decimals > 0 && fraction % 10 == 0; decimals--) {
        fraction /= 10;
    }
    char digits[64];
    snprintf(digits, sizeof digits, "%s%lld%s%.*lld",
             fabs(exact - round(exact)) > 1e-12 * exact ? "about " : "", whole,
             decimals > 0 ? "." : "", decimals, fraction);
    say(out, digits);
}

/* "a", or "(a or b)". */
static void say_event(sentence *out, uint64_t event) {
    const char *separator = pe_i_ones(event) > 1 ? "(" : "";
    PE_I_EACH_MEMBER (state, &event, 1) {
        say(out, separator);
        say(out, out->names[state]);
        separator = " or ";
    }
    say(out, pe_i_ones(event) > 1 ? ")" : "");
}

static uint64_t states_paying(const double *gamble, size_t states, double payoff) {
    uint64_t event = 0;
    for (size_t j = 0; j < states; j++) {
        event |= (uint64_t)(gamble[j] == payoff) << j;
    }
    return event;
}

/* Only ratios matter, so stakes of an awkward size are moved by a power of ten. */
static void say_bet(sentence *out, const double *gamble, size_t states) {
    double scaled[PE_CREDAL_MAX_STATES];
    const double largest = pe_i_rescale(gamble, states, scaled);
    const double top = largest >= 0.01 && largest <= 1e9
                           ? largest
                           : pow(10, log10(largest) - floor(log10(largest)));
    say(out, "Would you take a bet that ");
    for (size_t j = 0; j < states; j++) {
        const uint64_t event = states_paying(gamble, states, gamble[j]);
        if (pe_i_bits_next(&event, 1, 0) == j) {
            say(out, j > 0 ? ", " : "");
            say(out, gamble[j] >= 0 ? "wins " : "loses ");
            say_number(out, fabs(scaled[j]) * top, 6);
            say(out, " on ");
            say_event(out, event);
        }
    }
}

/* A gamble with one gain and one loss asks about the odds of the two events. */
static void say_odds(sentence *out, uint64_t winning, uint64_t losing, double gain, double loss,
                     size_t states) {
    const bool is_conditional = gain != loss && pe_i_ones(winning | losing) < states;
    if (is_conditional) {
        say(out, "Given ");
        say_event(out, winning | losing);
    }
    say(out, is_conditional ? ", is " : "Is ");
    const bool turned = gain != loss && pe_i_ones(losing) < pe_i_ones(winning);
    say_event(out, turned ? losing : winning);
    say(out, turned ? " less likely than " : " more likely than ");
    if (gain == loss) {
        say_event(out, losing);
    } else {
        say_number(out, 100 * ((turned ? gain : loss) / (gain + loss)), 4);
        say(out, "%");
    }
}

static void say_question(sentence *out, const double *gamble, size_t states) {
    double gain = 0, loss = 0;
    for (size_t j = 0; j < states; j++) {
        gain = fmax(gain, gamble[j]);
        loss = fmax(loss, -gamble[j]);
    }
    const uint64_t winning = states_paying(gamble, states, gain);
    const uint64_t losing = states_paying(gamble, states, -loss);
    const uint64_t named = winning | losing | states_paying(gamble, states, 0);
    if (gain > 0 && loss > 0 && pe_i_ones(named) == states && isfinite(gain + loss)) {
        say_odds(out, winning, losing, gain, loss, states);
    } else {
        say_bet(out, gamble, states);
    }
    say(out, "?");
}

pe_status pe_credal_wording(const double *gamble, const char *const *names, size_t states,
                            char *text, size_t capacity, size_t *size) {
    PE_REQUIRE(gamble);
    PE_REQUIRE(names);
    PE_REQUIRE(size);
    PE_TRY(pe_i_check_states(states));
    PE_TRY(pe_i_check_finite("gamble", gamble, 1, states));
    for (size_t j = 0; j < states; j++) {
        if (names[j] == NULL) {
            return PE_FAIL(PE_ERR_ARGUMENT, "the name of state %zu is NULL", j);
        }
    }
    sentence measured = {.names = names};
    say_question(&measured, gamble, states);
    *size = measured.length + 1;
    if (text != NULL) {
        PE_TRY(pe_i_check_capacity(capacity, *size));
        say_question(&(sentence){.text = text, .names = names}, gamble, states);
    }
    return PE_OK;
}
