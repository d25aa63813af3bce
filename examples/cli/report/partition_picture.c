/* With three criteria the weights form a triangle, and each row's cell is a polygon in it. */
#include "decision/constraints.h"
#include "report/pictures.h"
#include "simulation/statistics.h"

#include <math.h>

enum { CORNERS = 3, HEIGHT = 600, LABEL_LETTERS = 22, LETTER_WIDTH = 6, LETTER_HEIGHT = 10 };
enum { CURVE_LEVELS = 1024 }; /* A power of two, for the search among them. */
static const point TRIANGLE[CORNERS] = {{393, 34}, {93, 554}, {693, 554}};

typedef struct cell {
    size_t row, count;
    point *outline; /* Closed: the first point comes again at the end. */
    point centre;
    double chance;
} cell;

static point place(const double *weights) {
    point at = {0, 0};
    for (size_t j = 0; j < CORNERS; j++) {
        at.x += weights[j] * TRIANGLE[j].x;
        at.y += weights[j] * TRIANGLE[j].y;
    }
    return at;
}

static double bearing(point from, point to) {
    return atan2(to.y - from.y, to.x - from.x);
}

/* False if the row has no cell with known vertices. */
static bool trace(const pe_partition *partition, cell *shape) {
    pe_status status = pe_partition_vertices(partition, shape->row, NULL, 0, &shape->count);
    if (status == PE_ERR_UNSUPPORTED || (status == PE_OK && shape->count < CORNERS)) {
        return false;
    }
    cli_check(status);
    double *weights = cli_allocate(shape->count, CORNERS * sizeof *weights);
    cli_check(pe_partition_centroid(partition, shape->row, weights, CORNERS));
    shape->centre = place(weights);
    cli_check(pe_partition_vertices(partition, shape->row, weights, CORNERS * shape->count,
                                    &shape->count));
    point *outline = shape->outline = cli_allocate(shape->count + 1, sizeof *outline);
    for (size_t added = 0; added < shape->count; added++) {
        point vertex = place(weights + CORNERS * added);
        size_t i = added;
        for (; i > 0 && bearing(shape->centre, outline[i - 1]) > bearing(shape->centre, vertex);
             i--) {
            outline[i] = outline[i - 1];
        }
        outline[i] = vertex;
    }
    outline[shape->count] = outline[0];
    return true;
}

/* Whether a box of this size around the centre lies inside the cell. */
static bool has_room(const cell *shape, double width, double height) {
    for (const point *from = shape->outline; from < shape->outline + shape->count; from++) {
        point edge = {from[1].x - from->x, from[1].y - from->y};
        double distance =
            edge.x * (shape->centre.y - from->y) - edge.y * (shape->centre.x - from->x);
        if (2 * fabs(distance) < width * fabs(edge.y) + height * fabs(edge.x)) {
            return false;
        }
    }
    return true;
}

static void draw_cell(page *to, const decision *from, const cell *shape, double largest) {
    svg_area(to, shape->outline, shape->count, SVG_BLUE, svg_shade(shape->chance, largest),
             cli_format("%s: %s", decision_row_name(from, shape->row), cli_percent(shape->chance)));
    svg_line(to, shape->outline, shape->count + 1, "#8fa9c4", 1);
}

static bool has_room_for(const cell *shape, const char *text, double lines) {
    return has_room(shape, LETTER_WIDTH * (double)cli_width(text), LETTER_HEIGHT * lines);
}

static void label_cell(page *to, const decision *from, const cell *shape, double largest) {
    const char *name = cli_shorten(decision_row_name(from, shape->row), LABEL_LETTERS);
    const char *chance = cli_percent(shape->chance);
    const char *look = svg_look_on(svg_shade(shape->chance, largest));
    point at = shape->centre;
    if (has_room_for(shape, name, 2)) {
        svg_text(to, (point){at.x, at.y - 8}, SVG_MIDDLE, look, name);
        svg_text(to, (point){at.x, at.y + 8}, SVG_MIDDLE, look, chance);
    } else if (has_room_for(shape, chance, 1)) {
        svg_text(to, at, SVG_MIDDLE, look, chance);
    }
}

static void draw(page *to, const findings *found, const cell *cells, size_t count) {
    const decision *from = found->decision;
    double largest = 1e-9;
    for (size_t i = 0; i < count; i++) {
        largest = fmax(largest, cells[i].chance);
    }
    svg_open(to, SVG_FULL_WIDTH, HEIGHT, "The triangle of weights, cut into each row's cell");
    svg_line(to, (point[]){TRIANGLE[0], TRIANGLE[1], TRIANGLE[2], TRIANGLE[0]}, 4, SVG_RULE, 2);
    for (size_t i = 0; i < count; i++) {
        draw_cell(to, from, &cells[i], largest);
    }
    for (size_t i = 0; i < count; i++) {
        if (cells[i].row == found->rows[0]) {
            svg_line(to, cells[i].outline, cells[i].count + 1, SVG_ORANGE, 3);
        }
        label_cell(to, from, &cells[i], largest);
    }
    for (size_t j = 0; j < CORNERS; j++) {
        svg_text(to, (point){TRIANGLE[j].x, TRIANGLE[j].y + (j == 0 ? -18 : 20)}, SVG_MIDDLE,
                 "bold", cli_shorten(from->weight_names[j], LABEL_LETTERS));
    }
    svg_close(to);
}

/* Straight between the two of the rising `levels` that enclose `level`. */
static double interpolate(const double *levels, const double *worth, double level) {
    size_t below = 0;
    for (size_t step = CURVE_LEVELS / 2; step > 0; step /= 2) {
        below += levels[below + step] <= level ? step : 0;
    }
    if (levels[below] == level) {
        return worth[below];
    }
    double along = (level / 2 - levels[below] / 2) / (levels[below + 1] / 2 - levels[below] / 2);
    return worth[below] + along * (worth[below + 1] - worth[below]);
}

/* A curve is dear to evaluate, so a large table takes it at quantiles of the column. */
static void apply_mean_curve(const decision *from, size_t criterion, double *values) {
    size_t rows = from->table->rows;
    const double *column = from->table->values + criterion;
    double *sorted = cli_allocate(rows, sizeof *sorted);
    for (size_t row = 0; row < rows; row++) {
        sorted[row] = column[row * CORNERS];
    }
    sim_sort(sorted, rows);
    double levels[CURVE_LEVELS];
    double worth[CURVE_LEVELS];
    for (size_t i = 0; i < CURVE_LEVELS; i++) {
        levels[i] = sorted[i * (rows - 1) / (CURVE_LEVELS - 1)];
    }
    cli_check(
        pe_session_value_curve(from->session, criterion, levels, CURVE_LEVELS, worth, NULL, NULL));
    for (size_t row = 0; row < rows; row++) {
        values[row * CORNERS + criterion] = interpolate(levels, worth, column[row * CORNERS]);
    }
}

/* Under the additive model the winner depends on the value curves too. With the curves held at
 * their mean it is a weighted sum, whose cells can be drawn. */
static pe_partition *partition_at_mean_curves(const decision *from) {
    size_t rows = from->table->rows;
    double *values = cli_allocate(rows, CORNERS * sizeof *values);
    for (size_t j = 0; j < CORNERS; j++) {
        apply_mean_curve(from, j, values);
    }
    pe_problem *problem = NULL;
    pe_partition *partition = NULL;
    cli_check(
        pe_problem_create(values, rows, CORNERS, PE_MODEL_WEIGHTED_SUM, PE_SCALE_NONE, &problem));
    constraints_add(from, problem);
    cli_check(pe_partition_build(problem, NULL, &partition));
    pe_problem_free(problem);
    return partition;
}

/* A group of copies has one cell, which is drawn for the lowest of them. */
static size_t trace_all(const pe_partition *partition, const double *chances, cell **cells) {
    size_t rows = pe_partition_rows(partition);
    double *prior = cli_allocate(rows, sizeof *prior);
    size_t owners = 0;
    cli_check(pe_partition_prior(partition, prior, rows));
    for (size_t row = 0; row < rows; row++) {
        size_t lowest = 0;
        cli_check(pe_partition_representative(partition, row, &lowest));
        prior[row] = lowest == row ? prior[row] : 0;
        owners += prior[row] > 0;
    }
    *cells = cli_allocate(owners + 1, sizeof **cells);
    size_t count = 0;
    for (size_t row = 0; row < rows; row++) {
        (*cells)[count] = (cell){.row = row, .chance = chances[row]};
        count += prior[row] > 0 && trace(partition, &(*cells)[count]);
    }
    return count;
}

void picture_partition(page *to, const findings *found) {
    const decision *from = found->decision;
    if (from->table->criteria != CORNERS || from->model == PE_MODEL_CHOQUET) {
        return;
    }
    pe_partition *own = from->model == PE_MODEL_ADDITIVE ? partition_at_mean_curves(from) : NULL;
    cell *cells = NULL;
    size_t count = trace_all(own ? own : from->partition, found->group_chances, &cells);
    if (count > 0) {
        cli_heading(&to->view, "Who wins where");
        cli_paragraph(
            &to->view,
            "Each point is one set of weights: the nearer a corner, the more that weight "
            "counts. A cell shows which row is best there%s. The darker it is, the likelier "
            "that row is to be best; the recommendation's is outlined. Weights outside every "
            "cell are ruled out.",
            own ? ", with the value curves at their mean" : "");
        draw(to, found, cells, count);
    }
    pe_partition_free(own);
}
