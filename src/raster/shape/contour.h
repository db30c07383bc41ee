/* The edge of a rounded rectangle, of which plain rectangles and circles are the extremes. */
#ifndef WEFT_RASTER_SHAPE_CONTOUR_H
#define WEFT_RASTER_SHAPE_CONTOUR_H

#include "raster/shape/distance.h"

/* In 256ths. The radius is at most half the shorter side, and at most WEFT_MAX_RADIUS pixels. */
typedef struct weft_rounded {
    weft_box box;
    int32_t radius;
} weft_rounded;

/* A contour, at one of its rows. */
typedef struct weft_contour {
    weft_rounded shape;
    weft_rim rim;
    int32_t height;     /* how much of the row lies between top and bottom, 0 to 256 */
    int32_t full, none; /* this far out from the corners' centres, the rim begins and ends */
    uint32_t room;      /* r^2 + r - y^2, wrapping */
    weft_span sides[2]; /* outside these two, coverage does not change along the row */
} weft_contour;

void weft_start_contour(weft_contour *contour, weft_rounded shape);

/* Returns the first later row that may differ. */
int32_t weft_move_contour(weft_contour *contour, int32_t y);

/* 0 to 256. */
WEFT_INLINE int32_t weft_contour_coverage(const weft_contour *contour, int32_t x) {
    const weft_rounded *shape = &contour->shape;
    int32_t center = weft_pixel_centre(x);
    int32_t straight = weft_overlap(center, shape->box.x0, shape->box.x1) * contour->height >> 8;
    int32_t out = weft_max(shape->box.x0 - center, center - shape->box.x1) + shape->radius;
    if (out <= contour->full) return straight;
    if (out >= contour->none) return 0;
    int32_t room = (int32_t)(contour->room - (uint32_t)out * (uint32_t)out);
    return weft_min(straight, weft_rim_coverage(&contour->rim, room));
}

#endif
