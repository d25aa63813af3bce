/* The marks that the reports' pictures are made of. Lengths are pixels, and y runs down. */
#ifndef REPORT_SVG_H
#define REPORT_SVG_H

#include "report/page.h"

#define SVG_INK "#1c2633"
#define SVG_RULE "#e3e8ee"
#define SVG_BLUE "#2166ac"
#define SVG_ORANGE "#e4701e"

enum { SVG_FULL_WIDTH = 786 };

typedef struct point {
    double x, y;
} point;

typedef enum svg_anchor { SVG_START, SVG_MIDDLE, SVG_END } svg_anchor;

/* `description` is for those who cannot see the picture. */
void svg_open(page *to, double width, double height, const char *description);
void svg_close(page *to);

/* `look` is "", "bold", "faint" or "light". The text is centred on `at.y`. */
void svg_text(page *to, point at, svg_anchor anchor, const char *look, const char *text);

void svg_segment(page *to, point from, point until, const char *colour, double width);
void svg_line(page *to, const point *points, size_t count, const char *colour, double width);
void svg_dot(page *to, point at, const char *colour, double radius);

/* A filled shape. `tip`, unless NULL, shows when the pointer rests on it. */
void svg_area(page *to, const point *points, size_t count, const char *colour, double opacity,
              const char *tip);
void svg_box(page *to, point corner, point opposite, const char *colour, double opacity);

/* A line through `middle`, on a pale band from `low` to `high`. */
void svg_band(page *to, const point *low, const point *middle, const point *high, size_t count,
              const char *colour);

/* The opacity that stands for `share`, where `largest` is darkest, and the look of text on it. */
double svg_shade(double share, double largest);
const char *svg_look_on(double opacity);

/* Distinct to the colour-blind too, and repeating after six. */
const char *svg_colour(size_t series);

#endif
