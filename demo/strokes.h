/* A typeface and icons made of round strokes, so that they are sharp at any size.
 *
 * A drawing is a string of points, each two base-36 digits: x, then y. Capitals run from y = 0 down
 * to 14. A '~' makes the next point a corner to curve past, and a '/' lifts the pen. */
#ifndef DEMO_STROKES_H
#define DEMO_STROKES_H

#include "art.h"

typedef struct stroke_pen {
    float height; /* of capitals, in pixels */
    float weight; /* the width of a stroke, in pixels */
    weft_color color;
} stroke_pen;

/* `corner` is the top left of the ink. */
void strokes_draw(weft_canvas *canvas, stroke_pen pen, weft_vec2 corner, const char *drawing);

/* `at.y` is the middle of the capitals. It has letters, digits and a few signs; '*' is degrees. */
void strokes_write(weft_canvas *canvas, stroke_pen pen, weft_vec2 at, weft_align align,
                   const char *text);

float strokes_width(stroke_pen pen, const char *text);

#endif
