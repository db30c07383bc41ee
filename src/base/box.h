/* Whole-pixel rectangles. */
#ifndef WEFT_BASE_BOX_H
#define WEFT_BASE_BOX_H

#include "base/compiler.h"

#include "weft/geometry.h"

/* A box on a canvas, in half the room. */
typedef struct weft_bounds {
    uint16_t x0, y0, x1, y1;
} weft_bounds;

WEFT_HELPER bool weft_box_is_empty(weft_box box) {
    return box.x0 >= box.x1 || box.y0 >= box.y1;
}

WEFT_HELPER weft_box weft_box_intersect(weft_box a, weft_box b) {
    return (weft_box){weft_max(a.x0, b.x0), weft_max(a.y0, b.y0), weft_min(a.x1, b.x1),
                      weft_min(a.y1, b.y1)};
}

/* Neither may be empty. */
WEFT_HELPER weft_box weft_box_union(weft_box a, weft_box b) {
    return (weft_box){weft_min(a.x0, b.x0), weft_min(a.y0, b.y0), weft_max(a.x1, b.x1),
                      weft_max(a.y1, b.y1)};
}

WEFT_HELPER bool weft_box_contains(weft_box outer, weft_box inner) {
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 &&
           outer.y1 >= inner.y1;
}

/* Of a box on a canvas. */
WEFT_HELPER uint32_t weft_box_area(weft_box box) {
    return (uint32_t)(box.x1 - box.x0) * (uint32_t)(box.y1 - box.y0);
}

WEFT_HELPER weft_bounds weft_bounds_of(weft_box box) {
    return (weft_bounds){(uint16_t)box.x0, (uint16_t)box.y0, (uint16_t)box.x1, (uint16_t)box.y1};
}

WEFT_HELPER weft_box weft_box_of(weft_bounds bounds) {
    return (weft_box){bounds.x0, bounds.y0, bounds.x1, bounds.y1};
}

#endif
