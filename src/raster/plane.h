/* Ramps from values at corners: the interpolation and sampling rules of docs/pixel-rules.md. */
#ifndef WEFT_RASTER_PLANE_H
#define WEFT_RASTER_PLANE_H

#include "base/box.h"
#include "base/fixed.h"
#include "pixel/paint.h"

/* A snapped position, cut to the near range. */
typedef struct weft_point {
    int32_t x, y;
} weft_point;

/* The corners of a triangle or a quad, in order around it. */
typedef struct weft_corners {
    weft_point at[4];
    const weft_vec2 *far; /* null if all are near; otherwise their true positions */
    int32_t count;
} weft_corners;

WEFT_HELPER bool weft_is_near_point(weft_vec2 position) {
    return weft_is_near(position.x) && weft_is_near(position.y);
}

WEFT_HELPER weft_point weft_snap_point(weft_vec2 position) {
    return (weft_point){weft_snap_any(position.x), weft_snap_any(position.y)};
}

/* `positions` are finite, and must outlive the corners. */
WEFT_HELPER void weft_snap_corners(weft_corners *corners, const weft_vec2 *positions,
                                   int32_t count) {
    corners->far = NULL;
    corners->count = count;
    WEFT_UNROLL for (int32_t i = 0; i < count; i++) {
        corners->at[i] = weft_snap_point(positions[i]);
        if (!weft_is_near_point(positions[i])) corners->far = positions;
    }
}

/* A corner of a far shape in 256ths: snapped if it is near, and as it is if not. */
typedef struct weft_far_point {
    double x, y;
} weft_far_point;

weft_far_point weft_far_corner(const weft_corners *corners, int32_t index);

/* The pixels whose centres the corners' extent holds. */
WEFT_HELPER weft_box weft_corners_box(const weft_corners *corners) {
    weft_box extent = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    WEFT_UNROLL for (int32_t i = 0; i < corners->count; i++) {
        weft_point at = corners->at[i];
        extent = weft_box_union(extent, (weft_box){at.x, at.y, at.x, at.y});
    }
    return (weft_box){weft_pixel_after(extent.x0), weft_pixel_after(extent.y0),
                      weft_pixel_after(extent.x1), weft_pixel_after(extent.y1)};
}

/* Through the first three corners, which have these 8-bit channels. */
weft_ramp weft_shade_ramp(const weft_corners *corners, const int32_t channels[3]);

/* Through the first three corners, which have these snapped texture coordinates. */
weft_ramp weft_texel_ramp(const weft_corners *corners, const int32_t texels[3], bool bilinear);

#endif
