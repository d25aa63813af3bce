#include "report/rank_pictures.h"

#include <math.h>

enum { HEIGHT = 320, TOP = 34, BOTTOM = HEIGHT - 46, LEFT = 40, RIGHT = 14 };
enum { LEGEND_LINE = 22, LEGEND_COLUMNS = 4 };

/* Ranks go up the side on a logarithmic scale. */
typedef struct plot {
    page *to;
    double width, highest;
} plot;

static double height_of(const plot *frame, double rank) {
    return BOTTOM - (BOTTOM - TOP) * log(fmin(fmax(rank, 1), frame->highest)) / log(frame->highest);
}

/* The next of 1, 2, 5, 10, 20 and so on. */
static double next_tick(double tick) {
    double digit = tick / pow(10, floor(log10(tick) + 1e-9));
    return tick * (round(digit) == 2 ? 2.5 : 2);
}

static plot open_plot(page *to, double width, double worst_rank, const char *title) {
    plot frame = {to, width, 2};
    while (frame.highest < worst_rank) {
        frame.highest = next_tick(frame.highest);
    }
    svg_open(to, width, HEIGHT, title);
    svg_text(to, (point){LEFT, 12}, SVG_START, "bold", title);
    for (size_t tick = 1; (double)tick <= frame.highest; tick = (size_t)next_tick((double)tick)) {
        double y = height_of(&frame, (double)tick);
        svg_segment(to, (point){LEFT, y}, (point){width - RIGHT, y}, SVG_RULE, 1);
        svg_text(to, (point){LEFT - 6, y}, SVG_END, "faint", cli_format("%zu", tick));
    }
    return frame;
}

static void draw_legend(page *to, const char *const *labels, size_t count) {
    size_t lines = (count + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    svg_open(to, SVG_FULL_WIDTH, LEGEND_LINE * (double)lines, "Legend");
    for (size_t i = 0; i < count; i++) {
        size_t line = i / LEGEND_COLUMNS;
        point at = {LEFT + 185.0 * (double)(i % LEGEND_COLUMNS),
                    LEGEND_LINE * ((double)line + 0.5)};
        svg_dot(to, (point){at.x + 6, at.y}, svg_colour(i), 6);
        svg_text(to, (point){at.x + 18, at.y}, SVG_START, "", labels[i]);
    }
    svg_close(to);
}

static double across(const plot *frame, size_t step, size_t steps) {
    return LEFT + (frame->width - LEFT - RIGHT) * (double)step / (double)steps;
}

static void draw_curve(const plot *frame, const sim_mean *ranks, size_t questions, size_t person) {
    point *lines[3];
    for (int line = 0; line < 3; line++) {
        lines[line] = cli_allocate(questions + 1, sizeof(point));
        for (size_t i = 0; i <= questions; i++) {
            double rank = ranks[i].mean + (line - 1) * sim_mean_error(&ranks[i]);
            lines[line][i] = (point){across(frame, i, questions), height_of(frame, rank)};
        }
    }
    svg_band(frame->to, lines[0], lines[1], lines[2], questions + 1, svg_colour(person));
}

static void label_questions(const plot *frame, size_t questions) {
    size_t step = 1;
    while (questions / step > 6) {
        step = (size_t)next_tick((double)step);
    }
    for (size_t i = 0; i <= questions; i += step) {
        svg_text(frame->to, (point){across(frame, i, questions), BOTTOM + 14}, SVG_MIDDLE, "faint",
                 cli_format("%zu", i));
    }
    svg_text(frame->to, (point){across(frame, 1, 2), BOTTOM + 32}, SVG_MIDDLE, "faint",
             "questions");
}

void picture_rank_curves(page *to, const experiment *done) {
    double worst = 1;
    const char **people = cli_allocate(done->people, sizeof *people);
    for (size_t i = 0; i < done->methods * done->people; i++) {
        people[i % done->people] = series_person(&done->series[i]);
        for (size_t asked = 0; asked <= done->questions; asked++) {
            worst = fmax(worst, done->series[i].ranks[asked].mean);
        }
    }
    draw_legend(to, people, done->people);
    for (size_t m = 0; m < done->methods; m++) {
        const series *first = &done->series[m * done->people];
        plot frame = open_plot(to, SVG_FULL_WIDTH / fmin((double)done->methods, METHODS) - 6, worst,
                               method_names[first->method]);
        for (size_t person = 0; person < done->people; person++) {
            draw_curve(&frame, first[person].ranks, done->questions, person);
        }
        label_questions(&frame, done->questions);
        svg_close(to);
    }
}

static void draw_box(const plot *frame, double x, double half, const double *sorted, size_t count,
                     const char *colour) {
    double y[5];
    for (int quarter = 0; quarter < 5; quarter++) {
        y[quarter] = height_of(frame, sim_quantile(sorted, count, quarter / 4.0));
        double reach = quarter % 4 == 0 ? half / 2 : half;
        svg_segment(frame->to, (point){x - reach, y[quarter]}, (point){x + reach, y[quarter]},
                    colour, quarter == 2 ? 3 : 1);
    }
    svg_box(frame->to, (point){x - half, y[1]}, (point){x + half, y[3]}, colour, 0.3);
    svg_segment(frame->to, (point){x, y[0]}, (point){x, y[1]}, colour, 1);
    svg_segment(frame->to, (point){x, y[3]}, (point){x, y[4]}, colour, 1);
}

void picture_final_ranks(page *to, const experiment *done) {
    const char **methods = cli_allocate(done->methods, sizeof *methods);
    double worst = 1;
    for (size_t i = 0; i < done->methods * done->people; i++) {
        methods[i / done->people] = method_names[done->series[i].method];
        worst = fmax(worst, done->series[i].final_ranks[done->runs - 1]);
    }
    plot frame = open_plot(to, SVG_FULL_WIDTH, worst,
                           cli_format("Rank after %s: least, quartiles and most",
                                      cli_counted(done->questions, "question")));
    size_t group = done->methods + 1;
    size_t slots = group * done->people;
    double half = fmin(0.36 * (across(&frame, 1, slots) - LEFT), 20);
    for (size_t person = 0; person < done->people; person++) {
        for (size_t m = 0; m < done->methods; m++) {
            draw_box(&frame, across(&frame, person * group + m + 1, slots), half,
                     done->series[m * done->people + person].final_ranks, done->runs,
                     svg_colour(m));
        }
        svg_text(to, (point){across(&frame, 2 * person + 1, 2 * done->people), BOTTOM + 20},
                 SVG_MIDDLE, "", series_person(&done->series[person]));
    }
    svg_close(to);
    draw_legend(to, methods, done->methods);
}
