/* Shapes that are a run of points: lines, polylines, polygons and ellipses.
 *
 * Neighbouring edges lie near each other, so a box around each group of them lets a piece of the
 * canvas skip most edges. Sorting them would need memory in proportion to their number. */
#ifndef WEFT_RASTER_SHAPE_PATH_H
#define WEFT_RASTER_SHAPE_PATH_H

#include "raster/shape/distance.h"

enum { WEFT_MOST_GROUPS = 32 };

typedef struct weft_path {
    const weft_vec2 *points; /* near; of an ellipse, its centre and its radii */
    int32_t half_width;      /* of a stroke, in 256ths */
    uint16_t count;          /* of points; of an ellipse, a power of two */
    uint16_t canvas_side;    /* the longer one; a stroke's segments are cut some way beyond it */
    uint8_t cap;
    bool closed, elliptic, crisp, even_odd;
    uint8_t group_shift; /* a group has 1 << this many edges */
} weft_path;

typedef struct weft_path_command {
    weft_shape_command shape;
    weft_path path;
    weft_bounds groups[WEFT_MOST_GROUPS]; /* the pixels near each; only those in use are kept */
} weft_path_command;

extern const weft_kind weft_stroke_kind, weft_polygon_kind;

WEFT_INLINE uint32_t weft_edge_count(const weft_path *path) {
    return path->count - (path->closed ? 0u : 1u);
}

WEFT_INLINE uint32_t weft_group_count(const weft_path *path) {
    return ((weft_edge_count(path) - 1) >> path->group_shift) + 1;
}

/* How far from its edges a path may have pixels, in 256ths. */
WEFT_INLINE int32_t weft_path_margin(const weft_path *path) {
    return path->half_width + (path->cap == WEFT_CAP_SQUARE ? path->half_width / 2 : 0) +
           (path->half_width ? 192 : 0);
}

/* In 256ths. The point after the last is the first. */
weft_point weft_path_point(const weft_path *path, uint32_t index);

/* The extent of a group's points, in 256ths. */
weft_box weft_group_extent(const weft_path *path, uint32_t group);

typedef void weft_edge_visitor(void *context, weft_point from, weft_point to, uint32_t index);

/* Visits at least the edges that come near `box`. */
void weft_visit_edges(const weft_path_command *command, weft_box box, weft_edge_visitor *visit,
                      void *context);

/* The x at which an edge that is not level reaches `y`. */
WEFT_INLINE int32_t weft_crossing(weft_point top, weft_point bottom, int32_t y) {
    return top.x + weft_share(bottom.x - top.x, y - top.y, bottom.y - top.y);
}

void weft_report_path(const weft_command *command, weft_parts *parts);

#endif
