/* The vocabulary of floats, on top of a set's own. Every operation is correctly rounded, so a lane
 * holds what scalar code would. ARMv7's NEON flushes denormals, and so gets one lane.
 *
 * `wholes` are the integers of as many lanes. A comparison gives wholes too, which only
 * choose_wholes and lane_bits may read, since true is -1 in a vector and 1 in a scalar. */
#ifndef WEFT_PIXEL_SETS_FLOATS_H
#define WEFT_PIXEL_SETS_FLOATS_H

#include "pixel/sets/gather_words.h"

#include "weft/space.h"

#if WEFT_VECTORS && !defined(__arm__)
#include "pixel/sets/float_vectors.h"
#else

enum { FLOATS = 1 };
typedef float floats;
typedef int32_t wholes;
typedef uint32_t naturals;

#define FLOAT_LANE(vector, index) (*((void)(index), &(vector)))

WEFT_INLINE wholes bits_of(floats value) {
    return (wholes)weft_float_bits(value);
}

WEFT_INLINE floats from_bits(wholes bits) {
    return weft_float_of((uint32_t)bits);
}

/* Toward zero; the value is in range. */
WEFT_INLINE wholes to_wholes(floats value) {
    return (wholes)value;
}

WEFT_INLINE floats to_floats(wholes value) {
    return (floats)value;
}

WEFT_INLINE floats splat(float value) {
    return value;
}

/* From a mesh: little-endian, and aligned. */
WEFT_INLINE floats load_stored(const uint8_t *from) {
    return weft_load_float(from);
}

WEFT_INLINE wholes load_bytes(const uint8_t *from) {
    return *from;
}

WEFT_INLINE wholes load_signed_bytes(const uint8_t *from) {
    return (*from ^ 128) - 128;
}

WEFT_INLINE floats load_floats(const float *from) {
    return *from;
}

WEFT_INLINE void store_floats(float *to, floats value) {
    *to = value;
}

WEFT_INLINE void store_wholes(int32_t *to, wholes value) {
    *to = value;
}

WEFT_INLINE wholes gather_wholes(const int32_t *base, wholes index) {
    return base[index];
}

/* Each lane's a, b, c and d side by side, `stride` bytes after the lane before. */
WEFT_INLINE void store_fours(void *to, size_t stride, floats a, floats b, floats c, floats d) {
    (void)stride;
    float __attribute__((may_alias)) *values = to;
    values[0] = a;
    values[1] = b;
    values[2] = c;
    values[3] = d;
}

/* The other way around, from a place for each lane. */
WEFT_INLINE void load_fours(const void *const from[FLOATS], floats four[4]) {
    WEFT_UNROLL for (int32_t i = 0; i < 4; i++) four[i] =
        weft_float_of(((const weft_raw32 *)*from)[i]);
}

WEFT_INLINE floats absolute(floats value) {
    return __builtin_fabsf(value);
}

WEFT_INLINE wholes choose_wholes(wholes condition, wholes yes, wholes no) {
    return condition ? yes : no;
}

/* A bit for each lane where the condition holds. */
WEFT_INLINE uint32_t lane_bits(wholes condition) {
    return (uint32_t)condition;
}

/* Both give the limit for NaN. */
WEFT_INLINE floats at_least(floats value, float limit) {
    return value > limit ? value : limit;
}

WEFT_INLINE floats at_most(floats value, float limit) {
    return value < limit ? value : limit;
}

WEFT_INLINE wholes lesser(wholes a, wholes b) {
    return weft_min(a, b);
}

WEFT_INLINE wholes greater(wholes a, wholes b) {
    return weft_max(a, b);
}

#endif

WEFT_INLINE wholes splat_whole(int32_t value) {
    return (wholes){0} + value;
}

/* The lanes from `first` on that come before `count`. */
WEFT_INLINE wholes lanes_before(uint32_t first, uint32_t count) {
    wholes numbers = splat_whole(0);
    WEFT_UNROLL for (int32_t i = 0; i < FLOATS; i++) FLOAT_LANE(numbers, i) = i;
    return numbers < (int32_t)(count - first);
}

WEFT_INLINE wholes floor_to_wholes(floats value) {
    wholes truncated = to_wholes(value);
    return choose_wholes(to_floats(truncated) > value, truncated - 1, truncated);
}

/* 1 / sqrt(value) within 0.07%, which is a sixth of a colour step: a guess from the exponent, and
 * one Newton step. Processors' own estimates differ from each other. */
WEFT_INLINE floats inverse_root(floats value) {
    floats guess = from_bits(0x5F1FFFF9 - ((bits_of(value) >> 1) & 0x3FFFFFFF));
    return guess * (1.68191409f - 0.703952253f * (value * guess * guess));
}

typedef struct triple {
    floats x, y, z;
} triple;

WEFT_INLINE floats dot(triple a, triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

WEFT_INLINE triple splat_triple(weft_vec3 v) {
    return (triple){splat(v.x), splat(v.y), splat(v.z)};
}

WEFT_INLINE triple minus(triple a, triple b) {
    return (triple){a.x - b.x, a.y - b.y, a.z - b.z};
}

WEFT_INLINE floats apply_row(const float row[4], triple point) {
    return point.x * row[0] + point.y * row[1] + point.z * row[2] + row[3];
}

#endif
