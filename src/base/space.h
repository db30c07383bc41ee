/* The core's own helpers for 3D points. */
#ifndef WEFT_BASE_SPACE_H
#define WEFT_BASE_SPACE_H

#include "base/fixed.h"

#include "weft/space.h"

extern const weft_transform3 weft_identity3;

/* `values` are `count` floats. */
bool weft_are_finite(const void *values, size_t count);

/* Within a rounding or two, and the same on every CPU. */
float weft_root(float value);

/* A row of a matrix that is applied after `inner`, as a row for the points before `inner`. */
void weft_combine_row(const float row[4], const weft_transform3 *inner, float result[4]);

WEFT_INLINE weft_vec3 weft_row_axis(const float row[4]) {
    return (weft_vec3){row[0], row[1], row[2]};
}

WEFT_INLINE float weft_apply_row(const float row[4], weft_vec3 point) {
    return weft_dot3(weft_row_axis(row), point) + row[3];
}

WEFT_INLINE weft_vec3 weft_absolute3(weft_vec3 v) {
    return (weft_vec3){__builtin_fabsf(v.x), __builtin_fabsf(v.y), __builtin_fabsf(v.z)};
}

/* So that it holds `p`. */
void weft_grow_box3(weft_box3 *box, weft_vec3 p);

WEFT_INLINE weft_vec3 weft_box3_centre(const weft_box3 *box) {
    return weft_add3(weft_scale3(box->min, 0.5f), weft_scale3(box->max, 0.5f));
}

/* From the centre to the farthest corner. */
WEFT_INLINE weft_vec3 weft_box3_reach(const weft_box3 *box) {
    return weft_subtract3(weft_scale3(box->max, 0.5f), weft_scale3(box->min, 0.5f));
}

#endif
