/* What the caller has said about a table. */
#ifndef PE_PROBLEM_PROBLEM_H
#define PE_PROBLEM_PROBLEM_H

#include <polyelicit/problem.h>

#include <stdatomic.h>
#include <stdbool.h>

/* The caller's values, copied once and shared by the problem and its partitions. */
typedef struct pe_i_table {
    atomic_size_t holders;
    size_t rows, criteria;
    double *values;
    double *least, *most; /* per criterion */
} pe_i_table;

pe_i_table *pe_i_table_hold(pe_i_table *table);
void pe_i_table_drop(pe_i_table *table);

typedef struct pe_i_criterion {
    int32_t direction;
    bool has_range;
    double low, high; /* the fixed range, with low < high whatever the direction */
    double importance;
} pe_i_criterion;

struct pe_problem {
    pe_i_table *table;
    int32_t model, scale;
    pe_i_criterion *settings;
    /* Each constraint is its coefficients, then its lower and upper bound. */
    double *constraints;
    size_t constraint_count, constraint_capacity;
};

pe_status pe_i_problem_check_criterion(const pe_problem *problem, size_t criterion);

#endif
