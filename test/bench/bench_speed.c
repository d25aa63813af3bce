/* The C door of bench_speed.py, which says what each feature is.
 *
 * Usage: bench_speed TABLE ROWS CRITERIA MODEL METHOD FEATURE...
 * The table is a file of doubles. It prints one line for each feature: its seconds, or bytes. */
#include "support/check.h"
#include "support/stopwatch.h"

#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { QUESTIONS = 20, PEOPLE = 8, PLACES = 10, ACTIONS = 3, THREADED_INTERVIEWS = 200 };

static const double PATIENCE = 0.1; /* seconds, after which a feature is not repeated */

static struct {
    size_t rows, criteria;
    int32_t model;
    double *values, *numbers;
    uint8_t *in_stock;
    pe_options *options;
    pe_partition *partition;
    unsigned char *saved; /* the first person's answers */
    size_t saved_size;
} shop;

static void check(pe_status status) {
    if (status != PE_OK) {
        fprintf(stderr, "%s\n", pe_last_error());
        exit(1);
    }
}

static double weight(size_t person, size_t criterion) {
    return pow(fmod((double)(person * shop.criteria + criterion + 1) * 0.618034, 1), 2);
}

/* Answers the session's question, and asks for the next one and the recommendation. */
static pe_status converse(pe_session *session, size_t person, size_t size) {
    size_t rows[PE_MAX_SLATE];
    size_t count = 0;
    size_t best = 0;
    double worth[PE_MAX_SLATE] = {0};
    pe_status status = pe_session_next_slate(session, size, rows, &count);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < shop.criteria; j++) {
            worth[i] += weight(person, j) * shop.values[rows[i] * shop.criteria + j];
        }
        best = worth[i] > worth[best] ? i : best;
    }
    if (status == PE_OK) {
        status = pe_session_answer_slate(session, rows, count, (int32_t)best + 1);
    }
    if (status == PE_OK) {
        check(pe_session_recommend(session, &best));
        status = pe_session_next_slate(session, size, rows, &count);
    }
    check(status == PE_ERR_NO_QUERY || status == PE_ERR_CONTRADICTION ? PE_OK : status);
    return status;
}

/* Gives the number of questions that it tried. */
static double interview(size_t person, size_t size, pe_session **session) {
    size_t asked = 1;
    check(pe_session_create(shop.partition, shop.options, session));
    while (converse(*session, person, size) == PE_OK && asked < QUESTIONS) {
        asked++;
    }
    return (double)asked;
}

static pe_partition *new_partition(void) {
    pe_problem *problem = NULL;
    pe_partition *partition = NULL;
    check(pe_problem_create(shop.values, shop.rows, shop.criteria, shop.model, PE_SCALE_RANGE,
                            &problem));
    check(pe_partition_build(problem, shop.options, &partition));
    pe_problem_free(problem);
    return partition;
}

static void ask(pe_session *session) {
    size_t pair[2];
    const pe_status status = pe_session_next_query(session, &pair[0], &pair[1]);
    check(status == PE_ERR_NO_QUERY ? PE_OK : status);
}

/* Features that start from nothing. Each gives the number of times that it did its work. */

static double plain_pass(void) {
    double weights[PE_MAX_CRITERIA];
    for (size_t j = 0; j < shop.criteria; j++) {
        weights[j] = (double)j + 1;
    }
    for (size_t row = 0; row < shop.rows; row++) {
        double sum = 0;
        for (size_t j = 0; j < shop.criteria; j++) {
            sum += weights[j] * shop.values[row * shop.criteria + j];
        }
        shop.numbers[row] = sum;
    }
    return 1;
}

static double start(void) {
    pe_partition *partition = new_partition();
    pe_session *session = NULL;
    check(pe_session_create(partition, shop.options, &session));
    ask(session);
    pe_session_free(session);
    pe_partition_free(partition);
    return 1;
}

static double interview_next(size_t size) {
    static size_t person;
    pe_session *session = NULL;
    const double asked = interview(person++ % PEOPLE, size, &session);
    pe_session_free(session);
    return asked;
}

static double question(void) {
    return interview_next(2);
}

static double slate(void) {
    return interview_next(PE_MAX_SLATE);
}

static pe_session *resume(void) {
    pe_session *session = NULL;
    check(pe_session_load(shop.partition, shop.saved, shop.saved_size, &session));
    return session;
}

static double load(void) {
    pe_session_free(resume());
    return 1;
}

static void *interview_many(void *asked) {
    for (size_t i = 0; i < THREADED_INTERVIEWS; i++) {
        pe_session *session = NULL;
        *(double *)asked += interview(i % PEOPLE, 2, &session);
        pe_session_free(session);
    }
    return NULL;
}

static double one_thread(void) {
    double asked = 0;
    interview_many(&asked);
    return asked;
}

static double two_threads(void) {
    pthread_t other;
    double asked = 0;
    assert_int_equal(pthread_create(&other, NULL, interview_many, &asked), 0);
    const double own = one_thread();
    pthread_join(other, NULL);
    return own + asked;
}

/* The table's first rows are the actions, and the others the questions. */
static double credal(void) {
    pe_credal *problem = NULL;
    pe_credal_sets *sets = NULL;
    check(pe_credal_create(shop.values, ACTIONS, shop.criteria, NULL, &problem));
    check(pe_credal_add_questions(problem, shop.values + ACTIONS * shop.criteria,
                                  shop.rows - ACTIONS, shop.criteria));
    check(pe_credal_search(problem, NULL, &sets));
    pe_credal_sets_free(sets);
    pe_credal_free(problem);
    return 1;
}

/* Features that start from a session that has just been loaded */

static void undo(pe_session *session) {
    check(pe_session_answer_count(session) > 0 ? pe_session_undo(session) : PE_OK);
    ask(session);
}

static void mask(pe_session *session) {
    check(pe_session_set_available(session, shop.in_stock, shop.rows));
    ask(session);
}

static void ranking(pe_session *session) {
    size_t rows[PLACES];
    size_t count = 0;
    check(pe_session_ranking(session, rows, NULL, PLACES, &count));
}

static void probabilities(pe_session *session) {
    check(pe_session_probabilities(session, shop.numbers, shop.rows));
}

static void analysis(pe_session *session) {
    pe_analysis *result = NULL;
    check(pe_analysis_create(session, 0, PLACES, NULL, &result));
    pe_analysis_free(result);
}

/* Features that are measured once */

/* Later starts on a small table reuse the memory of the first, which a large one's cannot. */
static double first_start(void) {
    lap();
    start();
    return lap();
}

static double bytes_in_use(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd);
}

static double partition_bytes(void) {
    const double before = bytes_in_use();
    pe_partition *partition = new_partition();
    const double held = bytes_in_use() - before;
    pe_partition_free(partition);
    return held;
}

static double session_bytes(void) {
    const double before = bytes_in_use();
    pe_session *session = resume();
    ask(session);
    probabilities(session);
    const double held = bytes_in_use() - before;
    pe_session_free(session);
    return held;
}

static double saved_bytes(void) {
    return (double)shop.saved_size;
}

typedef struct feature {
    const char *name;
    double (*work)(void);
    void (*call)(pe_session *session);
    double (*once)(void);
    bool standalone; /* needs neither the partition nor saved answers */
} feature;

static const feature features[] = {
    {"pass", .work = plain_pass, .standalone = true},
    {"start", .work = start, .standalone = true},
    {"credal", .work = credal, .standalone = true},
    {"question", .work = question},
    {"slate", .work = slate},
    {"load", .work = load},
    {"one_thread", .work = one_thread},
    {"two_threads", .work = two_threads},
    {"undo", .call = undo},
    {"mask", .call = mask},
    {"ranking", .call = ranking},
    {"probabilities", .call = probabilities},
    {"analysis", .call = analysis},
    {"first_start", .once = first_start, .standalone = true},
    {"partition_bytes", .once = partition_bytes, .standalone = true},
    {"session_bytes", .once = session_bytes},
    {"saved_bytes", .once = saved_bytes},
};

static void open_shop(void) {
    pe_session *session = NULL;
    shop.partition = new_partition();
    interview(0, 2, &session);
    check(pe_session_save(session, NULL, 0, &shop.saved_size));
    shop.saved = malloc(shop.saved_size);
    check(pe_session_save(session, shop.saved, shop.saved_size, &shop.saved_size));
    pe_session_free(session);
}

static double mean_seconds(const feature *timed) {
    double spent = 0;
    double preparing = 0;
    double times = 0;
    for (lap(); spent + preparing < PATIENCE;) {
        pe_session *session = timed->call != NULL ? resume() : NULL;
        preparing += lap();
        times += timed->call != NULL ? (timed->call(session), 1) : timed->work();
        spent += lap();
        pe_session_free(session);
    }
    return spent / times;
}

static void measure(const char *name) {
    for (const feature *each = features; each < features + COUNT(features); each++) {
        if (strcmp(each->name, name) == 0) {
            if (!each->standalone && shop.partition == NULL) {
                open_shop();
            }
            printf("%s %g\n", name, each->once != NULL ? each->once() : mean_seconds(each));
            fflush(stdout);
        }
    }
}

static void read_table(FILE *file) {
    shop.values = calloc(shop.rows * shop.criteria, sizeof(double));
    shop.numbers = calloc(shop.rows, sizeof(double));
    shop.in_stock = malloc(shop.rows);
    if (shop.values == NULL || shop.numbers == NULL || shop.in_stock == NULL) {
        abort();
    }
    assert_int_equal(fread(shop.values, shop.criteria * sizeof(double), shop.rows, file),
                     shop.rows);
    for (size_t row = 0; row < shop.rows; row++) {
        shop.in_stock[row] = row % 2 == 0;
    }
    fclose(file);
}

int main(int argc, char **argv) {
    FILE *file = argc > 6 ? fopen(argv[1], "rb") : NULL;
    if (file == NULL) {
        fputs("run bench_speed.py instead\n", stderr);
        return 2;
    }
    shop.rows = strtoul(argv[2], NULL, 10);
    shop.criteria = strtoul(argv[3], NULL, 10);
    shop.model = (int32_t)strtol(argv[4], NULL, 10);
    read_table(file);
    check(pe_options_create(&shop.options));
    check(pe_options_set_string(shop.options, "method", argv[5]));
    for (int i = 6; i < argc; i++) {
        measure(argv[i]);
    }
    return 0;
}
