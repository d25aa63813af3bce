/* Prints a regret of 1, which takes the LP back end to find. */
#include <polyelicit/polyelicit.h>
#include <stdio.h>

int main(void) {
    const double table[] = {1, 0, 0, 3};
    pe_options *options = NULL;
    pe_problem *problem = NULL;
    pe_partition *partition = NULL;
    double regret = 0;
    const int failed =
        pe_options_create(&options) || pe_options_set_int(options, "max_vertices", 0) ||
        pe_problem_create(table, 2, 2, PE_MODEL_WEIGHTED_SUM, PE_SCALE_NONE, &problem) ||
        pe_partition_build(problem, options, &partition) ||
        pe_partition_max_regret(partition, 1, 0, 0, &regret);
    printf("%g%s\n", regret, failed ? pe_last_error() : "");
    pe_partition_free(partition);
    pe_problem_free(problem);
    pe_options_free(options);
    return failed;
}
