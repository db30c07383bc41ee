#include "base/space.h"

#include "base/endian.h"

#include "weft/maths.h"

const weft_transform3 weft_identity3 = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

bool weft_are_finite(const void *values, size_t count) {
    const weft_raw32 *bits = values;
    uint32_t carries = 0; /* only a full exponent carries into the top bit */
    for (size_t i = 0; i < count; i++) carries |= (bits[i] & 0x7F800000) + 0x00800000;
    return carries >> 31 == 0;
}

float weft_root(float value) {
    if (!(value > 0) || !weft_is_finite(value)) return value > 0 ? value : 0;
    float root = weft_float_of((weft_float_bits(value) >> 1) + 0x1FC00000);
    for (int i = 0; i < 3; i++) root = (root + value / root) * 0.5f;
    return root;
}

static float larger(float a, float b) {
    return a > b ? a : b;
}

/* A power of two near the largest component, which keeps squares in range and costs no rounding. */
static float size_of(weft_vec3 v) {
    v = weft_absolute3(v);
    return larger(weft_float_of(weft_float_bits(larger(larger(v.x, v.y), v.z)) & 0x7F800000),
                  FLT_MIN);
}

float weft_length3(weft_vec3 v) {
    float size = size_of(v);
    v = weft_scale3(v, 1 / size);
    return weft_root(weft_dot3(v, v)) * size;
}

weft_vec3 weft_unit3(weft_vec3 v) {
    v = weft_scale3(v, 1 / size_of(v));
    float length = weft_root(weft_dot3(v, v));
    return length > 0 ? (weft_vec3){v.x / length, v.y / length, v.z / length}
                      : (weft_vec3){0, 0, 0};
}

weft_transform3 weft_place3(weft_vec3 at, weft_vec3 angles, weft_vec3 scale) {
    weft_vec2 x = weft_sincos(angles.x), y = weft_sincos(angles.y), z = weft_sincos(angles.z);
    weft_transform3 roll = {{{z.x * scale.x, -z.y * scale.y, 0, 0},
                             {z.y * scale.x, z.x * scale.y, 0, 0},
                             {0, 0, scale.z, 0}}};
    weft_transform3 rest = {{{y.x, y.y * x.y, y.y * x.x, at.x},
                             {0, x.x, -x.y, at.y},
                             {-y.y, y.x * x.y, y.x * x.x, at.z}}};
    return weft_combine3(&rest, &roll);
}

weft_transform3 weft_move3(weft_vec3 at) {
    return (weft_transform3){{{1, 0, 0, at.x}, {0, 1, 0, at.y}, {0, 0, 1, at.z}}};
}

void weft_combine_row(const float row[4], const weft_transform3 *inner, float result[4]) {
    float sums[4];
    WEFT_UNROLL for (int i = 0; i < 4; i++) {
        sums[i] = row[0] * inner->m[0][i] + row[1] * inner->m[1][i] + row[2] * inner->m[2][i];
    }
    sums[3] += row[3];
    WEFT_UNROLL for (int i = 0; i < 4; i++) result[i] = sums[i];
}

weft_transform3 weft_combine3(const weft_transform3 *outer, const weft_transform3 *inner) {
    weft_transform3 result;
    for (int i = 0; i < 3; i++) weft_combine_row(outer->m[i], inner, result.m[i]);
    return result;
}

weft_vec3 weft_apply3(const weft_transform3 *transform, weft_vec3 point) {
    return (weft_vec3){weft_apply_row(transform->m[0], point),
                       weft_apply_row(transform->m[1], point),
                       weft_apply_row(transform->m[2], point)};
}

void weft_grow_box3(weft_box3 *box, weft_vec3 p) {
    weft_vec3 *low = &box->min, *high = &box->max;
    *low = (weft_vec3){p.x < low->x ? p.x : low->x, p.y < low->y ? p.y : low->y,
                       p.z < low->z ? p.z : low->z};
    *high = (weft_vec3){p.x > high->x ? p.x : high->x, p.y > high->y ? p.y : high->y,
                        p.z > high->z ? p.z : high->z};
}
