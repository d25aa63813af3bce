/* The adaptive method's belief: a weighted crowd of possible people, each with feature weights and
 * habits of answering. It is kept by sequential Monte Carlo: weigh the crowd by each answer, and
 * when too few carry the mass, resample them and spread them out by Metropolis moves. */
#ifndef PE_SESSION_ADAPTIVE_BELIEF_H
#define PE_SESSION_ADAPTIVE_BELIEF_H

#include "session/method.h"

/* A person's habits (response.h): the blur in a trade-off of usual size, and the chance of a slip.
 */
enum { PE_I_BLUR, PE_I_SLIP, PE_I_HABITS };

/* One feature in which the rows of an answer differ. */
typedef struct pe_i_term {
    uint32_t feature;
    float size;                   /* how much two of the rows differ in it */
    float gaps[PE_MAX_SLATE - 1]; /* the chosen row's lead over each of the others */
} pe_i_term;

/* One answer. */
typedef struct pe_i_fact {
    bool equal;
    uint32_t rows, first_term, term_count;
} pe_i_fact;

typedef struct pe_i_belief {
    const pe_i_space *space;
    float typical_gap;
    pe_i_random random;
    float stride; /* of the moves, adapted as they go */

    pe_i_people people;
    size_t generation;       /* how often they have been moved */
    size_t latent_count;     /* the prior's, and then one for each habit */
    float *latents, *habits; /* in the layout of lanes.h */
    float *log_fit;          /* each person's log-likelihood of the facts */

    pe_i_fact *facts;
    size_t fact_count, fact_capacity;
    float last_power; /* how much of the last fact has been taken in, from 0 to 1 */
    pe_i_term *terms;
    size_t term_count, term_capacity;
} pe_i_belief;

/* The prior. `belief` must be zeroed, and be released whatever the result. */
pe_status pe_i_belief_start(const pe_i_context *context, uint64_t batch, pe_i_belief *belief);

void pe_i_belief_release(pe_i_belief *belief);

pe_status pe_i_belief_learn(pe_i_belief *belief, const pe_i_evidence *evidence);

/* Teaches a started belief all that `model` knows. */
pe_status pe_i_belief_retrace(pe_i_belief *belief, const pe_i_belief *model);

/* Each fact's chance given the others. */
void pe_i_belief_fit(const pe_i_belief *belief, double *out);

/* People are moved this many at a time, so that their numbers stay in the nearest cache. */
enum { PE_I_SQUAD = 64, PE_I_DECK = 2048 };

/* The floats of room that the kernel needs. */
size_t pe_i_belief_room(const pe_i_belief *belief);

typedef struct pe_i_belief_kernel {
    void (*draw)(pe_i_belief *belief, float *room);

    /* Each person's chance of giving one answer. */
    void (*chances)(const pe_i_belief *belief, const pe_i_fact *fact, float *out);

    /* Weighs the people by as much of the last fact as leaves enough of them, and gives the
     * effective share of them that is left. */
    float (*reweigh)(pe_i_belief *belief);

    /* Moves that keep the posterior. They start from the latents and log_fit alone. */
    void (*move)(pe_i_belief *belief, float *room);
} pe_i_belief_kernel;

PE_I_DECLARE_VARIANTS(pe_i_belief_kernel, pe_i_crowd);

#endif
