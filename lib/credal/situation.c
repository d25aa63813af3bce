#include "credal/situation.h"

#include "base/error.h"
#include "base/memory.h"

#include <string.h>

/* A reply is in doubt if it has a negative expectation somewhere in the region. The point that
 * shows it for one reply shows it for many later ones. */
static pe_status is_in_doubt(pe_i_situation *self, size_t reply, uint64_t *doubted, bool *out) {
    const pe_credal *credal = self->cone.credal;
    *out = pe_i_bits_has(doubted, reply);
    if (*out) {
        return PE_OK;
    }
    pe_i_optimum worst;
    PE_TRY(pe_i_cone_lower(&self->cone, pe_i_reply(self, reply), &worst));
    *out = worst.value < -PE_I_SIGN_TOLERANCE;
    for (size_t later = reply + 1; *out && later < 2 * credal->questions.count; later++) {
        if (!pe_i_bits_has(doubted, later) &&
            pe_i_dot(pe_i_reply(self, later), worst.point, credal->states) < -PE_I_SIGN_TOLERANCE) {
            pe_i_bits_add(doubted, later);
        }
    }
    return PE_OK;
}

/* Lists the replies to every question, and then moves those of the open ones to the front. */
static pe_status find_open(pe_i_situation *self, const uint64_t *asked) {
    const pe_credal *credal = self->cone.credal;
    const size_t states = credal->states;
    uint64_t doubted[PE_I_REPLY_WORDS] = {0};
    for (size_t question = 0; question < credal->questions.count; question++) {
        double *yes = self->replies + 2 * question * states;
        pe_i_rescale(pe_i_question(credal, question), states, yes);
        pe_i_add_scaled(yes + states, -1, yes, states);
    }
    for (size_t question = 0; question < credal->questions.count; question++) {
        bool open = !pe_i_bits_has(asked, question);
        for (size_t reply = 2 * question; open && reply < 2 * question + 2; reply++) {
            PE_TRY(is_in_doubt(self, reply, doubted, &open));
        }
        if (open) {
            memmove(self->replies + 2 * self->open_count * states, pe_i_reply(self, 2 * question),
                    2 * states * sizeof(double));
            self->open[self->open_count++] = question;
        }
    }
    return PE_OK;
}

pe_status pe_i_situation_assess(const pe_credal *known, const uint64_t *asked,
                                pe_i_situation *out) {
    const size_t questions = known->questions.count;
    PE_TRY(pe_i_cone_open(known, 2 * questions + known->actions.count, &out->cone));
    PE_TRY(pe_i_cone_maximal(&out->cone, out->maximal, &out->maximal_count));
    if (out->maximal_count <= 1) {
        return PE_OK;
    }
    out->open = PE_NEW(size_t, questions);
    out->replies = pe_i_allocate_zeroed(2 * questions, known->states * sizeof(double));
    if (out->open == NULL || out->replies == NULL) {
        return PE_OUT_OF_MEMORY();
    }
    return find_open(out, asked);
}

void pe_i_situation_release(pe_i_situation *situation) {
    pe_i_cone_close(&situation->cone);
    pe_i_free(situation->open);
    pe_i_free(situation->replies);
}
