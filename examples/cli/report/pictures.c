#include "report/pictures.h"

#include <math.h>

enum { LINE = 30, NAMES = 210, NAME_LETTERS = 27, MOST_PLACES = 12 };
enum { CURVE_LEVELS = 61, CURVE_WIDTH = 256, CURVE_HEIGHT = 190 };

static void label_line(page *to, double y, const char *name) {
    svg_text(to, (point){NAMES - 12, y}, SVG_END, "", cli_shorten(name, NAME_LETTERS));
}

void picture_places(page *to, const acceptability *places) {
    size_t shown = places->places < MOST_PLACES ? places->places : MOST_PLACES;
    double width = fmin((double)(SVG_FULL_WIDTH - NAMES) / (double)shown, 110);
    double largest = 0;
    for (size_t i = 0; i < shown * places->listed_count; i++) {
        largest = fmax(largest, places->shares[i % shown][places->listed[i / shown]]);
    }
    svg_open(to, SVG_FULL_WIDTH, LINE * (double)(places->listed_count + 1), "Chance of each place");
    for (size_t place = 0; place < shown; place++) {
        svg_text(to, (point){NAMES + width * ((double)place + 0.5), LINE / 2.0}, SVG_MIDDLE,
                 "faint", acceptability_place_name(place));
    }
    for (size_t i = 0; i < places->listed_count; i++) {
        double y = LINE * ((double)i + 1.5);
        label_line(to, y, decision_row_name(places->decision, places->listed[i]));
        for (size_t place = 0; place < shown; place++) {
            double share = places->shares[place][places->listed[i]];
            double shade = svg_shade(share, largest);
            double x = NAMES + width * (double)place;
            svg_box(to, (point){x + 1, y - LINE / 2.0 + 1},
                    (point){x + width - 1, y + LINE / 2.0 - 1}, SVG_BLUE, shade);
            svg_text(to, (point){x + width / 2, y}, SVG_MIDDLE, svg_look_on(shade),
                     share >= 0.001 ? cli_percent(share) : "");
        }
    }
    svg_close(to);
}

void picture_weights(page *to, const findings *found) {
    size_t count = found->decision->table->criteria;
    double highest = 0;
    for (size_t j = 0; j < count; j++) {
        highest = fmax(highest, found->high[j]);
    }
    int ticks = (int)ceil(10 * highest - 1e-9);
    double scale = (SVG_FULL_WIDTH - NAMES - 160) * 10.0 / ticks;
    double bottom = LINE * (double)count;
    cli_paragraph(&to->view,
                  "Each weight's mean, and the range that holds it with a chance of 90%%.");
    svg_open(to, SVG_FULL_WIDTH, bottom + LINE, "Weights with their intervals");
    for (int tick = 0; tick <= ticks; tick++) {
        double x = NAMES + scale * tick / 10;
        svg_segment(to, (point){x, 0}, (point){x, bottom}, SVG_RULE, 1);
        svg_text(to, (point){x, bottom + 12}, SVG_MIDDLE, "faint", cli_format("%d%%", 10 * tick));
    }
    for (size_t j = 0; j < count; j++) {
        double y = LINE * ((double)j + 0.5);
        label_line(to, y, found->decision->weight_names[j]);
        svg_box(to, (point){NAMES + scale * found->low[j], y - 6},
                (point){NAMES + scale * found->high[j], y + 6}, SVG_BLUE, 0.25);
        svg_dot(to, (point){NAMES + scale * found->mean[j], y}, SVG_BLUE, 7);
        svg_text(to, (point){SVG_FULL_WIDTH - 110, y}, SVG_END, "bold",
                 cli_percent(found->mean[j]));
        svg_text(to, (point){SVG_FULL_WIDTH - 100, y}, SVG_START, "faint",
                 cli_format("%s to %s", cli_percent(found->low[j]), cli_percent(found->high[j])));
    }
    svg_close(to);
}

/* The rows that hold a criterion's lowest and highest value. */
static void find_ends(const table *data, size_t criterion, size_t *lowest, size_t *highest) {
    const double *column = data->values + criterion;
    for (size_t row = *lowest = *highest = 0; row < data->rows; row++) {
        double value = column[row * data->criteria];
        *lowest = value < column[*lowest * data->criteria] ? row : *lowest;
        *highest = value > column[*highest * data->criteria] ? row : *highest;
    }
}

static void picture_curve(page *to, const decision *from, size_t criterion) {
    const point origin = {22, CURVE_HEIGHT - 28};
    const point far = {CURVE_WIDTH - 16, 32};
    const table *data = from->table;
    size_t ends[2];
    find_ends(data, criterion, &ends[0], &ends[1]);
    double levels[CURVE_LEVELS];
    double values[3][CURVE_LEVELS];
    point lines[3][CURVE_LEVELS];
    for (int i = 0; i < CURVE_LEVELS; i++) {
        double along = i / (CURVE_LEVELS - 1.0);
        levels[i] = (1 - along) * data->values[ends[0] * data->criteria + criterion] +
                    along * data->values[ends[1] * data->criteria + criterion];
    }
    cli_check(pe_session_value_curve(from->session, criterion, levels, CURVE_LEVELS, values[1],
                                     values[0], values[2]));
    for (int line = 0; line < 3; line++) {
        for (int i = 0; i < CURVE_LEVELS; i++) {
            lines[line][i] = (point){origin.x + (far.x - origin.x) * i / (CURVE_LEVELS - 1),
                                     origin.y + (far.y - origin.y) * values[line][i]};
        }
    }
    const char *name = data->criterion[criterion].name;
    svg_open(to, CURVE_WIDTH, CURVE_HEIGHT, cli_format("Value curve of %s", name));
    svg_text(to, (point){origin.x, 14}, SVG_START, "bold", cli_shorten(name, NAME_LETTERS));
    svg_box(to, origin, far, SVG_RULE, 0.35);
    svg_band(to, lines[0], lines[1], lines[2], CURVE_LEVELS, SVG_BLUE);
    for (int end = 0; end < 2; end++) {
        svg_text(to, (point){origin.x - 6, end ? far.y : origin.y}, SVG_END, "faint",
                 end ? "1" : "0");
        svg_text(to, (point){end ? far.x : origin.x, origin.y + 14}, end ? SVG_END : SVG_START,
                 "faint", cli_shorten(table_cell(data, ends[end], criterion), NAME_LETTERS / 2));
    }
    svg_close(to);
}

void picture_curves(page *to, const decision *from) {
    if (from->model == PE_MODEL_ADDITIVE) {
        cli_heading(&to->view, "Value curves");
        cli_paragraph(&to->view, "What each level is worth, with a 90%% interval. Where a curve is "
                                 "flat, a better level adds little.");
        for (size_t j = 0; j < from->table->criteria; j++) {
            picture_curve(to, from, j);
        }
    }
}
