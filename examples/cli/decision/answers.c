/* The part of telling.h that is about a session's answers. */
#include "decision/telling.h"

enum { MISFITS = 3 };

/* An answer fits poorly below this share of the chance that such an answer usually has. */
static const double POOR_FIT = 0.7;
static const double USUAL_CHANCE_OF_EQUAL = 0.05;

typedef struct answer {
    size_t rows[PE_MAX_SLATE];
    size_t count;
    int32_t said;
} answer;

static answer answer_at(const decision *from, size_t index) {
    answer given;
    cli_check(pe_session_history(from->session, index, given.rows, PE_MAX_SLATE, &given.count,
                                 &given.said));
    return given;
}

/* Each answer's chance given the others; NULL if the method has none. */
static double *fits_of(const findings *found) {
    if (found->decision->method != METHOD_ADAPTIVE) {
        return NULL;
    }
    double *fits = cli_allocate(found->answers, sizeof *fits);
    cli_check(pe_session_answer_fit(found->decision->session, fits, found->answers));
    return fits;
}

static cli_grid start_grid(const double *fits) {
    cli_grid grid = cli_grid_of(4, "rllr");
    cli_grid_add(&grid, CLI_FAINT, "question");
    cli_grid_add(&grid, CLI_FAINT, "you chose");
    cli_grid_add(&grid, CLI_FAINT, "over");
    cli_grid_add(&grid, CLI_FAINT, "%s", fits ? "fit" : "");
    return grid;
}

static void add_answer(cli_grid *grid, const decision *from, size_t index, const double *fits) {
    answer given = answer_at(from, index);
    const char *chosen = given.said == PE_ANSWER_SKIP ? "(skipped)" : "(equal)";
    const char *others = NULL;
    for (size_t i = 0; i < given.count; i++) {
        const char *name = decision_row_name(from, given.rows[i]);
        if (given.said == PE_ANSWER_FIRST + (int32_t)i) {
            chosen = name;
        } else {
            others = others ? cli_format("%s; %s", others, name) : name;
        }
    }
    cli_grid_add(grid, CLI_PLAIN, "%zu", index + 1);
    cli_grid_add(grid, CLI_PLAIN, "%s", chosen);
    cli_grid_add(grid, CLI_PLAIN, "%s", others);
    cli_grid_add(grid, CLI_PLAIN, "%s",
                 fits && given.said != PE_ANSWER_SKIP ? cli_percent(fits[index]) : "");
}

void tell_answers(const cli_view *view, const findings *found) {
    if (found->answers == 0) {
        return;
    }
    const double *fits = fits_of(found);
    cli_grid grid = start_grid(fits);
    for (size_t i = 0; i < found->answers; i++) {
        add_answer(&grid, found->decision, i, fits);
    }
    cli_heading(view, "Your answers");
    if (fits) {
        cli_paragraph(view, "An answer's fit is its chance, given all your other answers.");
    }
    view->grid(view, &grid);
}

/* The poorest fit among the answers not yet told, or SIZE_MAX if all of those fit well. */
static size_t worst_misfit(const findings *found, const double *fits) {
    size_t worst = SIZE_MAX;
    double lowest = POOR_FIT;
    for (size_t i = 0; i < found->answers; i++) {
        answer given = answer_at(found->decision, i);
        double usual =
            given.said == PE_ANSWER_EQUAL ? USUAL_CHANCE_OF_EQUAL : 1 / (double)given.count;
        if (fits[i] / usual < lowest) {
            lowest = fits[i] / usual;
            worst = i;
        }
    }
    return worst;
}

void tell_misfits(const cli_view *view, const findings *found) {
    double *fits = found->answers > 1 ? fits_of(found) : NULL;
    cli_grid grid = start_grid(fits);
    size_t told = 0;
    for (size_t worst; fits && told < MISFITS && (worst = worst_misfit(found, fits)) != SIZE_MAX;
         told++) {
        add_answer(&grid, found->decision, worst, fits);
        fits[worst] = 1;
    }
    if (told > 0) {
        cli_heading(view, "Answers that fit the rest worst");
        view->grid(view, &grid);
    }
}
