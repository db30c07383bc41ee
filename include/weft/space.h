/* Points and transforms in 3D. The world is right-handed with y up, as in glTF. */
#ifndef WEFT_SPACE_H
#define WEFT_SPACE_H

#include "geometry.h"

typedef struct weft_vec3 {
    float x, y, z;
} weft_vec3;

typedef struct weft_box3 {
    weft_vec3 min, max;
} weft_box3;

/* Rows of a matrix: a point's x becomes m[0][0] * x + m[0][1] * y + m[0][2] * z + m[0][3]. It may
 * scale unevenly, and mirror. */
typedef struct weft_transform3 {
    float m[3][4];
} weft_transform3;

static inline weft_vec3 weft_xyz(float x, float y, float z) {
    weft_vec3 v = {x, y, z};
    return v;
}

static inline weft_vec3 weft_add3(weft_vec3 a, weft_vec3 b) {
    return weft_xyz(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline weft_vec3 weft_subtract3(weft_vec3 a, weft_vec3 b) {
    return weft_xyz(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline weft_vec3 weft_scale3(weft_vec3 v, float factor) {
    return weft_xyz(v.x * factor, v.y * factor, v.z * factor);
}

static inline float weft_dot3(weft_vec3 a, weft_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline weft_vec3 weft_cross3(weft_vec3 a, weft_vec3 b) {
    return weft_xyz(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

WEFT_API float weft_length3(weft_vec3 v);

/* Of length 1, or zero for zero. */
WEFT_API weft_vec3 weft_unit3(weft_vec3 v);

/* Scales along each axis; then turns about z, x and y in that order, in radians, anticlockwise as
 * seen from the axis's positive end; and then moves to `at`. */
WEFT_API weft_transform3 weft_place3(weft_vec3 at, weft_vec3 angles, weft_vec3 scale);

/* Only moves. */
WEFT_API weft_transform3 weft_move3(weft_vec3 at);

/* `inner` first, and then `outer`. */
WEFT_API weft_transform3 weft_combine3(const weft_transform3 *outer, const weft_transform3 *inner);

WEFT_API weft_vec3 weft_apply3(const weft_transform3 *transform, weft_vec3 point);

#endif
