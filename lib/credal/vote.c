/* The vote rule.
 *
 * Voters nominate the smallest sets of their own replies that settle the problem. A set that needs
 * s more replies, and that a share P of the voters would give, is taken to cost s + log10(1 / P)
 * questions: s to ask it, and the rest to find it. Each voter counts on its cheapest set. The rule
 * asks the question after which they expect to pay least. */
#include "base/error.h"
#include "base/memory.h"
#include "credal/hunt.h"
#include "credal/voters.h"

#include <string.h>

enum {
    SURE_NOMINATORS = 128, /* after these, only voters who back no set yet nominate */
    MOST_NOMINATORS = 256,
    MOST_SETS = 4096,
    VOTER_WORK = 2000000,
    NOMINATION_WORK = 40000000,
};

typedef struct election {
    pe_i_situation *situation;
    pe_i_voters voters;
    pe_i_witnesses witnesses;
    pe_i_hunt hunt;
    pe_i_pool nominated; /* one voter's sets */
    pe_i_pool sets, backers;
    pe_i_crowd backing_any;
} election;

static const uint64_t *replies_of(const election *self, size_t voter) {
    return self->voters.replies + voter * self->voters.words;
}

static pe_status add_set(election *self, const uint64_t *set) {
    const size_t words = self->voters.words;
    self->situation->cone.work += self->sets.count * words;
    if (self->sets.count == MOST_SETS || pe_i_pool_subset_of(&self->sets, set, words) != NULL) {
        return PE_OK;
    }
    uint64_t backers[PE_I_VOTER_WORDS];
    memset(backers, UINT8_MAX, sizeof backers);
    PE_I_EACH_MEMBER (reply, set, words) {
        pe_i_bits_intersect(backers, self->voters.givers[reply].voters, PE_I_VOTER_WORDS, backers);
    }
    pe_i_bits_unite(self->backing_any.voters, backers, PE_I_VOTER_WORDS);
    PE_TRY(pe_i_pool_add(&self->sets, set, words));
    return pe_i_pool_add(&self->backers, backers, PE_I_VOTER_WORDS);
}

/* A voter whose replies can never settle the problem nominates nothing. One whose smallest sets
 * are too much work to find nominates the set that an LP's duals give. */
static pe_status nominate(election *self, size_t voter) {
    const size_t action = self->voters.favourite[voter], words = self->voters.words;
    const uint64_t *replies = replies_of(self, voter);
    uint64_t proof[PE_I_REPLY_WORDS] = {0};
    bool settles = false;
    PE_TRY(pe_i_is_viable(&self->witnesses, action, replies, &settles));
    if (settles) {
        PE_TRY(pe_i_settles(&self->witnesses, action, replies, &settles, proof));
    }
    if (!settles) {
        return PE_OK;
    }
    self->hunt.work_limit = self->situation->cone.work + VOTER_WORK;
    self->nominated.count = 0;
    PE_TRY(pe_i_hunt_aim(&self->hunt, action, replies));
    for (size_t size = 1; size <= pe_i_bits_count(proof, words) && self->nominated.count == 0 &&
                          !pe_i_hunt_is_spent(&self->hunt);
         size++) {
        PE_TRY(pe_i_hunt_run(&self->hunt, size, &self->nominated));
    }
    for (size_t i = 0; i < self->nominated.count; i++) {
        PE_TRY(add_set(self, self->nominated.sets + i * words));
    }
    return self->nominated.count == 0 ? add_set(self, proof) : PE_OK;
}

static bool has_earlier_twin(const election *self, size_t voter) {
    for (size_t other = 0; other < voter; other++) {
        if (self->voters.favourite[other] == self->voters.favourite[voter] &&
            pe_i_bits_within(replies_of(self, other), replies_of(self, voter),
                             self->voters.words)) {
            return true;
        }
    }
    return false;
}

static pe_status gather_sets(election *self) {
    const pe_i_cone *cone = &self->situation->cone;
    const uint64_t work_limit = cone->work + NOMINATION_WORK;
    size_t nominators = 0;
    for (size_t voter = 0;
         voter < PE_I_VOTERS && nominators < MOST_NOMINATORS && cone->work <= work_limit; voter++) {
        if ((nominators < SURE_NOMINATORS || !pe_i_bits_has(self->backing_any.voters, voter)) &&
            !has_earlier_twin(self, voter)) {
            PE_TRY(nominate(self, voter));
            nominators++;
        }
    }
    return PE_OK;
}

/* The total cost, after giving a reply, to the voters who would give it. */
static double cost_after(const election *self, size_t reply) {
    const size_t words = self->voters.words;
    uint64_t givers[PE_I_VOTER_WORDS], backers[PE_I_VOTER_WORDS];
    float cheapest[PE_I_VOTERS];
    pe_i_bits_intersect(self->voters.givers[reply].voters, self->backing_any.voters,
                        PE_I_VOTER_WORDS, givers);
    const float giver_count = (float)pe_i_bits_count(givers, PE_I_VOTER_WORDS) + 0.5F;
    for (size_t voter = 0; voter < PE_I_VOTERS; voter++) {
        cheapest[voter] = INFINITY;
    }
    for (size_t i = 0; i < self->sets.count; i++) {
        const uint64_t *set = self->sets.sets + i * words;
        pe_i_bits_intersect(self->backers.sets + i * PE_I_VOTER_WORDS, givers, PE_I_VOTER_WORDS,
                            backers);
        const size_t backer_count = pe_i_bits_count(backers, PE_I_VOTER_WORDS);
        self->situation->cone.work += 2 * (words + PE_I_VOTER_WORDS + backer_count);
        if (backer_count > 0) {
            const size_t left = pe_i_bits_count(set, words) - pe_i_bits_has(set, reply);
            const float cost = (float)left + log10f(giver_count / (float)backer_count);
            PE_I_EACH_MEMBER (voter, backers, PE_I_VOTER_WORDS) {
                cheapest[voter] = cost < cheapest[voter] ? cost : cheapest[voter];
            }
        }
    }
    double total = 0;
    PE_I_EACH_MEMBER (voter, givers, PE_I_VOTER_WORDS) {
        total += cheapest[voter];
    }
    return total;
}

/* Only a question in some set can win. They are tried in the order of their nomination. */
static size_t count_votes(const election *self) {
    const size_t words = self->voters.words;
    const pe_i_cone *cone = &self->situation->cone;
    const uint64_t work_limit = cone->work + PE_I_RULE_WORK;
    uint64_t tried[PE_I_REPLY_WORDS / 2] = {0};
    size_t winner = 0;
    double least = INFINITY;
    for (size_t i = 0; i < self->sets.count && cone->work <= work_limit; i++) {
        PE_I_EACH_MEMBER (reply, self->sets.sets + i * words, words) {
            const size_t k = reply / 2;
            if (!pe_i_bits_has(tried, k)) {
                pe_i_bits_add(tried, k);
                const double cost = cost_after(self, 2 * k) + cost_after(self, 2 * k + 1);
                winner = cost < least || (cost == least && k < winner) ? k : winner;
                least = fmin(least, cost);
            }
        }
    }
    return winner;
}

static pe_status hold(election *self, pe_i_isa isa, pe_i_random *random, size_t *out) {
    pe_i_situation *situation = self->situation;
    PE_TRY(pe_i_voters_draw(situation, isa, random, &self->voters));
    PE_TRY(pe_i_witnesses_open(&situation->cone, situation->maximal, situation->maximal_count,
                               situation->replies, 2 * situation->open_count, &self->witnesses));
    self->hunt.witnesses = &self->witnesses;
    PE_TRY(gather_sets(self));
    if (self->sets.count == 0) {
        return pe_i_pick_by_width(situation, NULL, out);
    }
    *out = count_votes(self);
    return PE_OK;
}

pe_status pe_i_pick_by_vote(pe_i_situation *situation, pe_i_isa isa, pe_i_random *random,
                            size_t *out) {
    election self = {.situation = situation};
    const pe_status status = hold(&self, isa, random, out);
    pe_i_voters_release(&self.voters);
    pe_i_witnesses_close(&self.witnesses);
    pe_i_hunt_release(&self.hunt);
    pe_i_free(self.nominated.sets);
    pe_i_free(self.sets.sets);
    pe_i_free(self.backers.sets);
    return status;
}
