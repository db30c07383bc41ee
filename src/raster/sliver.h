/* Triangles at most two pixels thick, as the soft edges of an interface are. Tracing edges and
 * working out four ramps would cost far more than their few pixels, or one colour, do. A
 * microcontroller seldom draws such a mesh, and goes without. */
#ifndef WEFT_RASTER_SLIVER_H
#define WEFT_RASTER_SLIVER_H

#include "raster/plane.h"

#define WEFT_SLIVER_THICKNESS 2

typedef struct weft_shaded_corner {
    weft_point at;
    uint32_t color;
} weft_shaded_corner;

/* Twice the triangle's area: positive if it is clockwise on the screen. */
WEFT_INLINE int64_t weft_turn(weft_point a, weft_point b, weft_point c) {
    return (int64_t)(b.x - a.x) * (c.y - a.y) - (int64_t)(b.y - a.y) * (c.x - a.x);
}

WEFT_INLINE bool weft_is_sliver(weft_box area) {
    return WEFT_HAS_CACHES &&
           weft_min(area.x1 - area.x0, area.y1 - area.y0) <= WEFT_SLIVER_THICKNESS;
}

/* Draws `area`, a sliver inside the triangle's box, as a few fills. Where those could differ from
 * what ramps give, it draws nothing and returns false. */
bool weft_draw_sliver(const weft_target *target, const weft_shaded_corner corners[3],
                      uint32_t blend, weft_box area);

#endif
