/* Lines, rectangles, circles, ellipses, arcs, polygons and shadows. docs/shapes.md shows them.
 *
 * Edges are anti-aliased by how much of each pixel the shape covers, and no pixel is blended twice.
 * Angles are radians, clockwise from the right. A negative radius or width counts as 0. Anything
 * over the limits below is refused with WEFT_ERROR_SHAPE_TOO_LARGE. */
#ifndef WEFT_SHAPES_H
#define WEFT_SHAPES_H

#include "draw.h"

#define WEFT_MAX_COORDINATE 1048576 /* either side of 0 */
#define WEFT_MAX_RADIUS 8192        /* and blur */
#define WEFT_MAX_LINE_WIDTH 1024    /* and the outline of a polygon or ellipse */
#define WEFT_MAX_POINTS 65535
#define WEFT_MAX_STOPS 8

typedef struct weft_stop {
    float at; /* 0 to 1, and not below the stop before it */
    weft_color color;
} weft_stop;

/* Stop 0 lies at `from` and stop 1 at `to`, on the canvas; the end colours continue beyond them.
 * On RGB565 it is dithered. */
typedef struct weft_gradient {
    weft_vec2 from, to;
    const weft_stop *stops;
    uint32_t count; /* 1 to WEFT_MAX_STOPS */
    bool radial;    /* circles around `from` */
} weft_gradient;

/* A texture as paint. */
typedef struct weft_pattern {
    weft_texture texture;
    weft_rect rect; /* where the texture lies on the canvas; left out, over the shape's extent */
    weft_tint tint;
    weft_filter filter;
    weft_wrap wrap;
} weft_pattern;

/* A width that can be left out. Make one with weft_width_of, so that 0 really is 0. */
typedef struct weft_width {
    float pixels;
    bool given;
} weft_width;

static inline weft_width weft_width_of(float pixels) {
    weft_width width = {pixels, true};
    return width;
}

/* How a shape is painted: with the pattern if there is one, else the gradient, else the colour. */
typedef struct weft_style {
    weft_color color;
    const weft_gradient *gradient;
    const weft_pattern *pattern;
    weft_blend blend;
    bool aliased; /* every pixel is either painted or left alone */
} weft_style;

typedef enum weft_cap { WEFT_CAP_BUTT, WEFT_CAP_ROUND, WEFT_CAP_SQUARE } weft_cap;

typedef struct weft_line {
    weft_vec2 from, to;
    /* Left out, the line is crisp: one pixel thick, from the pixel that holds `from` to the one
     * that holds `to`, both included. */
    weft_width width;
    weft_cap cap;
    weft_style style;
} weft_line;

WEFT_API weft_status weft_draw_line(weft_canvas *canvas, const weft_line *line);

/* Lines from point to point, with round joins. */
typedef struct weft_polyline {
    const weft_vec2 *points;
    size_t count;
    weft_width width; /* as in weft_line */
    weft_cap cap;
    bool lasting; /* of `points` */
    weft_style style;
} weft_polyline;

WEFT_API weft_status weft_draw_polyline(weft_canvas *canvas, const weft_polyline *polyline);

/* It may be concave or cross itself, winding up to 127 times around a pixel. */
typedef struct weft_polygon {
    const weft_vec2 *points;
    size_t count;
    weft_width outline; /* centred on the edges, with round joins; left out, it is filled */
    bool even_odd;      /* left out, all that it winds around is inside */
    bool lasting;       /* of `points` */
    weft_style style;
} weft_polygon;

WEFT_API weft_status weft_draw_polygon(weft_canvas *canvas, const weft_polygon *polygon);

typedef struct weft_rectangle {
    weft_rect rect;
    float radius;       /* of the corners; no more than half the shorter side is used */
    weft_width outline; /* inside the edge; left out, it is filled */
    weft_style style;
} weft_rectangle;

WEFT_API weft_status weft_draw_rectangle(weft_canvas *canvas, const weft_rectangle *rectangle);

typedef struct weft_circle {
    weft_vec2 center;
    float radius;
    weft_width outline; /* inside the edge; left out, it is filled */
    weft_style style;
} weft_circle;

WEFT_API weft_status weft_draw_circle(weft_canvas *canvas, const weft_circle *circle);

typedef struct weft_ellipse {
    weft_vec2 center, radii;
    weft_width outline; /* inside the edge; left out, it is filled */
    weft_style style;
} weft_ellipse;

WEFT_API weft_status weft_draw_ellipse(weft_canvas *canvas, const weft_ellipse *ellipse);

/* Part of a ring. Angles are rounded to 1/65536 of a turn. */
typedef struct weft_arc {
    weft_vec2 center;
    float radius;     /* of the outer edge */
    float start;      /* any angle */
    float sweep;      /* negative runs anticlockwise; 0 is nothing, and a turn or more a ring */
    weft_width width; /* left out, it is a slice of a pie */
    bool round_caps;  /* needs a width */
    weft_style style;
} weft_arc;

WEFT_API weft_status weft_draw_arc(weft_canvas *canvas, const weft_arc *arc);

/* A rounded rectangle whose edge fades, from `blur` pixels inside it to `blur` pixels outside. */
typedef struct weft_shadow {
    weft_rect rect;
    float radius, blur;
    weft_style style;
} weft_shadow;

WEFT_API weft_status weft_draw_shadow(weft_canvas *canvas, const weft_shadow *shadow);

#endif
