#include "report/svg.h"

#include <math.h>

void svg_open(page *to, double width, double height, const char *description) {
    fprintf(to->out,
            "<svg width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
            "aria-label=\"%s\" stroke-linejoin=\"round\">\n",
            width, height, width, height, page_text(description));
}

void svg_close(page *to) {
    fputs("</svg>\n", to->out);
}

void svg_text(page *to, point at, svg_anchor anchor, const char *look, const char *text) {
    static const char *const anchors[] = {"start", "middle", "end"};
    fprintf(to->out,
            "<text x=\"%.1f\" y=\"%.1f\" dy=\".35em\" text-anchor=\"%s\" class=\"%s\">%s</text>\n",
            at.x, at.y, anchors[anchor], look, page_text(text));
}

static void open_shape(page *to, const char *tag, const point *points, size_t count) {
    fprintf(to->out, "<%s points=\"", tag);
    for (size_t i = 0; i < count; i++) {
        fprintf(to->out, "%s%.1f,%.1f", i > 0 ? " " : "", points[i].x, points[i].y);
    }
    fputc('"', to->out);
}

void svg_line(page *to, const point *points, size_t count, const char *colour, double width) {
    open_shape(to, "polyline", points, count);
    fprintf(to->out, " fill=\"none\" stroke=\"%s\" stroke-width=\"%g\"/>\n", colour, width);
}

void svg_segment(page *to, point from, point until, const char *colour, double width) {
    svg_line(to, (point[]){from, until}, 2, colour, width);
}

void svg_dot(page *to, point at, const char *colour, double radius) {
    fprintf(to->out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%g\" fill=\"%s\" stroke=\"#fff\"/>\n",
            at.x, at.y, radius, colour);
}

void svg_area(page *to, const point *points, size_t count, const char *colour, double opacity,
              const char *tip) {
    open_shape(to, "polygon", points, count);
    fprintf(to->out, " fill=\"%s\" fill-opacity=\"%.2f\">", colour, opacity);
    if (tip) {
        fprintf(to->out, "<title>%s</title>", page_text(tip));
    }
    fputs("</polygon>\n", to->out);
}

void svg_box(page *to, point corner, point opposite, const char *colour, double opacity) {
    point corners[] = {corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
    svg_area(to, corners, CLI_COUNT(corners), colour, opacity, NULL);
}

void svg_band(page *to, const point *low, const point *middle, const point *high, size_t count,
              const char *colour) {
    point *outline = cli_allocate(2 * count, sizeof *outline);
    for (size_t i = 0; i < count; i++) {
        outline[i] = low[i];
        outline[2 * count - 1 - i] = high[i];
    }
    svg_area(to, outline, 2 * count, colour, 0.16, NULL);
    svg_line(to, middle, count, colour, 2);
}

double svg_shade(double share, double largest) {
    return 0.04 + 0.92 * pow(share / largest, 0.7);
}

const char *svg_look_on(double opacity) {
    return opacity > 0.68 ? "light" : "";
}

const char *svg_colour(size_t series) {
    static const char *const colours[] = {SVG_BLUE,  SVG_ORANGE, "#009e73",
                                          "#b4589a", "#56b4e9",  "#8c6d1f"};
    return colours[series % CLI_COUNT(colours)];
}
