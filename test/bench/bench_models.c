/* How well each kind of person is served by their own model, and by a weighted sum.
 *
 * Usage: bench_models [adaptive|polyhedral [PEOPLE]] */
#include "support/interview.h"
#include "support/textbook.h"

#include <stdio.h>
#include <stdlib.h>

enum { QUESTIONS = 15 };

static void print_rank(int32_t truth, int32_t model, const char *method, uint64_t people) {
    sim_mean rank = {0};
    for (uint64_t seed = 0; seed < people; seed++) {
        sim_mean_add(&rank, (double)rank_when_served(seed, truth, model, method, QUESTIONS));
    }
    printf(" %.2f ± %.2f |", rank.mean, sim_mean_error(&rank));
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int32_t truth, model;
    } kinds[] = {{"free OWA", PE_MODEL_FREE_OWA, PE_MODEL_FREE_OWA},
                 {"WOWA", PE_MODEL_WOWA, PE_MODEL_WOWA},
                 {"Choquet", PE_MODEL_CHOQUET, PE_MODEL_CHOQUET},
                 {"weighted sum, under Choquet", PE_MODEL_WEIGHTED_SUM, PE_MODEL_CHOQUET}};
    const char *method = argc > 1 ? argv[1] : "adaptive";
    const uint64_t people = argc > 2 ? strtoull(argv[2], NULL, 10) : 1000;
    printf("| Person | that model | weighted sum |\n|---|---|---|\n");
    for (size_t i = 0; i < COUNT(kinds); i++) {
        printf("| %s |", kinds[i].name);
        print_rank(kinds[i].truth, kinds[i].model, method, people);
        print_rank(kinds[i].truth, PE_MODEL_WEIGHTED_SUM, method, people);
        printf("\n");
    }
    return 0;
}
