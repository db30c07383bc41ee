/* Positions and areas. y points down, and pixel (x, y) is tested at (x + 0.5, y + 0.5). */
#ifndef WEFT_GEOMETRY_H
#define WEFT_GEOMETRY_H

#include "api.h"

#define WEFT_PI 3.14159265f

typedef struct weft_vec2 {
    float x, y;
} weft_vec2;

/* Covers the pixels whose centres have x0 < x <= x1 and y0 < y <= y1. */
typedef struct weft_rect {
    float x0, y0, x1, y1;
} weft_rect;

/* Whole pixels or texels: x0 <= x < x1 and y0 <= y < y1. */
typedef struct weft_box {
    int32_t x0, y0, x1, y1;
} weft_box;

/* Left out, a scale is 1. Make one with the functions below, so that 0 really is 0. */
typedef struct weft_scale {
    float x, y;
    bool given;
} weft_scale;

static inline weft_rect weft_rect_at(float x, float y, float width, float height) {
    weft_rect rect = {x, y, x + width, y + height};
    return rect;
}

static inline weft_box weft_box_at(int32_t x, int32_t y, int32_t width, int32_t height) {
    weft_box box = {x, y, x + width, y + height};
    return box;
}

static inline weft_rect weft_rect_of(weft_box box) {
    weft_rect rect = {(float)box.x0, (float)box.y0, (float)box.x1, (float)box.y1};
    return rect;
}

static inline weft_scale weft_scale_xy(float x, float y) {
    weft_scale scale = {x, y, true};
    return scale;
}

static inline weft_scale weft_scale_by(float factor) {
    return weft_scale_xy(factor, factor);
}

#endif
