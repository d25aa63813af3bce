/* What the cells cost beside one bare hull, what their balls save, and how both methods scale. */
#include "support/interview.h"
#include "support/stopwatch.h"

#include "lp/lp.h"

#include <libqhull_r/qhull_ra.h>
#include <sys/resource.h>

enum { QUESTIONS = 15 };

/* The polar points of t >= w . x for each row, w >= 0, and t <= 3, about t = 2 over the centre. */
static double *polar_points(const double *values, size_t rows, size_t width) {
    const size_t last = width - 1;
    double *points = calloc((rows + width + 1) * width, sizeof *points);
    assert_non_null(points);
    for (size_t i = 0; i < rows; i++) {
        const double *row = values + i * width;
        double clearance = 2;
        for (size_t j = 0; j < width; j++) {
            clearance -= row[j] / width;
        }
        for (size_t j = 0; j < width; j++) {
            points[i * width + j] = (j == last ? -1 : row[j] - row[last]) / clearance;
        }
    }
    for (size_t j = 0; j < last; j++) {
        points[(rows + j) * width + j] = -(double)width;
        points[(rows + last) * width + j] = width;
    }
    points[(rows + width) * width + last] = 1;
    return points;
}

static double time_bare_hull(const double *values, size_t rows, size_t width) {
    static qhT qh;
    char flags[] = "qhull";
    int pieces = 0;
    int bytes = 0;
    double *points = polar_points(values, rows, width);
    lap();
    qh_zero(&qh, stderr);
    assert_int_equal(qh_new_qhull(&qh, width, rows + width + 1, points, False, flags, NULL, stderr),
                     0);
    qh_freeqhull(&qh, !qh_ALL);
    qh_memfreeshort(&qh, &pieces, &bytes);
    free(points);
    return 1e3 * lap();
}

static double time_beginning(interview *talk, const char *method) {
    lap();
    begin_interview(talk, method);
    return 1e3 * lap();
}

static void compare_with_hull(size_t rows, size_t criteria, uint64_t tables) {
    double hull = 0;
    double build = 0;
    for (uint64_t seed = 0; seed < tables; seed++) {
        sim_random random = sim_random_stream(seed, 0);
        double *values = sim_table(&random, SIM_SPHERE, rows, criteria);
        interview talk = plan_interview(values, rows, criteria, PE_MODEL_WEIGHTED_SUM);
        hull += time_bare_hull(values, rows, criteria) / tables;
        build += time_beginning(&talk, "polyhedral") / tables;
        assert_near(prior_error(&talk), 0, 0);
        end_interview(&talk);
        free(values);
    }
    printf("%6zu x %zu %9.2f %10.2f %6.2f\n", rows, criteria, hull, build, build / hull);
}

/* The mean time of a question and its answer. Ends the interview. */
static double time_questions(interview *talk, uint64_t seed) {
    double *utilities = random_utilities(talk, seed);
    lap();
    for (int i = 0; i < QUESTIONS; i++) {
        answer_truly(talk, utilities);
    }
    const double spent = 1e3 * lap();
    free(utilities);
    end_interview(talk);
    return spent / QUESTIONS;
}

static void compare_balls(size_t criteria, int64_t max_vertices, uint64_t tables) {
    printf("%8zu %-9s", criteria, max_vertices == 0 ? "LPs" : "vertices");
    for (int disabled = 0; disabled < 2; disabled++) {
        const uint64_t before = pe_i_lp_count();
        double spent = 0;
        for (uint64_t seed = 0; seed < tables; seed++) {
            interview talk =
                plan_random_interview(seed, SIM_SPHERE, 100, criteria, PE_MODEL_WEIGHTED_SUM);
            assert_ok(pe_options_set_int(talk.options, "max_vertices", max_vertices));
            begin_interview(&talk, "polyhedral");
            if (disabled) {
                disable_balls(&talk);
            }
            spent += time_questions(&talk, seed) / tables;
        }
        printf(" %10.3f %7.0f", spent, (double)(pe_i_lp_count() - before) / tables / QUESTIONS);
    }
    printf("\n");
}

static void show_scale(sim_shape shape, size_t rows, size_t criteria, int32_t model) {
    printf("%-14s %7zu x %-3zu %-12s", sim_shape_names[shape], rows, criteria,
           model == PE_MODEL_ADDITIVE ? "additive" : "weighted_sum");
    for (int minimax = 0; minimax < 2; minimax++) {
        interview talk = plan_random_interview(1, shape, rows, criteria, model);
        const double build = time_beginning(&talk, minimax ? "minimax" : "polyhedral");
        if (!minimax) {
            printf(" %8.0f %11.4f", build, prior_error(&talk));
        }
        printf(" %10.2f", time_questions(&talk, 1));
    }
    printf("\n");
}

int main(void) {
    struct rusage usage;
    interview talk = plan_random_interview(1, SIM_SPHERE, 1000, 5, PE_MODEL_WEIGHTED_SUM);
    begin_interview(&talk, "polyhedral");
    time_questions(&talk, 1);
    getrusage(RUSAGE_SELF, &usage);
    printf("peak memory after 1000 x 5 and %d questions: %ld MB\n", QUESTIONS,
           usage.ru_maxrss / 1024);

    printf("\n     table   hull ms   build ms  ratio\n");
    compare_with_hull(100, 3, 200);
    compare_with_hull(100, 5, 50);
    compare_with_hull(1000, 5, 5);
    compare_with_hull(10000, 4, 3);
    compare_with_hull(100, 7, 3);

    printf("\ncriteria by         balls: ms     LPs   none: ms     LPs (a question)\n");
    for (size_t criteria = 3; criteria <= 7; criteria += 2) {
        compare_balls(criteria, 1000000, criteria < 7 ? 20 : 3);
        compare_balls(criteria, 0, 1);
    }

    printf("\n%-41s build ms prior error polyhedral    minimax (ms a question)\n", "table");
    show_scale(SIM_SPHERE, 1000, 5, PE_MODEL_WEIGHTED_SUM);
    show_scale(SIM_SPHERE, 100, 12, PE_MODEL_WEIGHTED_SUM);
    show_scale(SIM_SPHERE, 100000, 5, PE_MODEL_WEIGHTED_SUM);
    show_scale(SIM_ANTICORRELATED, 1000000, 4, PE_MODEL_WEIGHTED_SUM);
    show_scale(SIM_ANTICORRELATED, 10000, 5, PE_MODEL_ADDITIVE);
    return 0;
}
