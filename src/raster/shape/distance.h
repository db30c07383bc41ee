/* Coverage from a pixel's distance to a straight or a round edge. */
#ifndef WEFT_RASTER_SHAPE_DISTANCE_H
#define WEFT_RASTER_SHAPE_DISTANCE_H

#include "raster/plane.h"
#include "raster/shape/pen.h"

/* From pixels with WEFT_UNIT_BITS fraction bits, to 256ths. */
#define WEFT_AXIS_SHIFT (WEFT_UNIT_BITS - 8)

/* How far each pixel's centre lies along a direction. The sums wrap, and are right within 2^16
 * pixels of the axis's zero. */
typedef struct weft_axis {
    uint32_t origin;
    weft_direction step;
} weft_axis;

weft_axis weft_axis_through(weft_point zero, weft_direction direction);

WEFT_INLINE int32_t weft_axis_at(const weft_axis *axis, int32_t x, int32_t y) {
    return (int32_t)(axis->origin + (uint32_t)axis->step.x * (uint32_t)x +
                     (uint32_t)axis->step.y * (uint32_t)y);
}

/* The pixels of `span` in row `y` at which the axis is from `low` to `high`, both included. */
weft_span weft_span_between(const weft_axis *axis, weft_span span, int32_t y, int32_t low,
                            int32_t high);

/* Across a circle's edge, coverage is linear in the squared distance d^2 from its centre: it is
 * (r^2 + r - d^2) / 2r. That needs no root, and gives the circle its exact area. */
typedef struct weft_rim {
    int32_t shift, full, inverse;
} weft_rim;

/* `radius` is in 256ths, and above 0. */
weft_rim weft_rim_of(int32_t radius);

/* From r^2 + r - d^2 in 65536ths, to 0 to 256. */
WEFT_INLINE int32_t weft_rim_coverage(const weft_rim *rim, int32_t room) {
    return weft_clamp(room >> rim->shift, 0, rim->full) * rim->inverse >> 16;
}

#endif
