/* From the interface's floats to the integers that decide pixels. */
#ifndef WEFT_BASE_FIXED_H
#define WEFT_BASE_FIXED_H

#include "base/compiler.h"

/* Positions are in 256ths of a pixel within +-2^28, so differences fit 30 bits and their products
 * 60. Texture coordinates are in 256ths of a texel within +-2^30. */
#define WEFT_SUBPIXELS 256
#define WEFT_NEAR_LIMIT 1048576.0f
#define WEFT_TEXEL_LIMIT 4194304.0f

WEFT_HELPER uint32_t weft_float_bits(float value) {
    return (union {
               float value;
               uint32_t bits;
           }){value}
        .bits;
}

/* Orders floats by size with no float arithmetic, NaN above infinity. */
WEFT_HELPER uint32_t weft_magnitude(float value) {
    return weft_float_bits(value) << 1;
}

WEFT_HELPER bool weft_is_zero(float value) {
    return weft_magnitude(value) == 0;
}

WEFT_HELPER bool weft_is_finite(float value) {
    return weft_magnitude(value) <= weft_magnitude(FLT_MAX);
}

/* Whether a position can be snapped as it is. False for NaN. */
WEFT_HELPER bool weft_is_near(float value) {
    return weft_magnitude(value) <= weft_magnitude(WEFT_NEAR_LIMIT);
}

WEFT_HELPER float weft_limit(float value, float limit) {
    if (WEFT_LIKELY(weft_magnitude(value) <= weft_magnitude(limit))) return value;
    return weft_float_bits(value) >> 31 ? -limit : limit;
}

/* `value` is within the range of the result. */
WEFT_HELPER int32_t weft_floor(float value) {
    int32_t truncated = (int32_t)value;
    return truncated - ((float)truncated > value);
}

/* `position` is near. Small cores take the float apart, since they may have no arithmetic for it.
 */
WEFT_HELPER int32_t weft_snap(float position) {
#if WEFT_HAS_CACHES
    return weft_floor(position * WEFT_SUBPIXELS);
#else
    uint32_t bits = weft_float_bits(position);
    int32_t exponent = (int32_t)(bits << 1 >> 24);
    int32_t digits = (int32_t)((bits & 0x7FFFFF) | (uint32_t)(exponent != 0) << 23) << 5;
    return (bits >> 31 ? -digits : digits) >> weft_min(147 - exponent, 31);
#endif
}

WEFT_HELPER int32_t weft_snap_any(float position) {
    return weft_snap(weft_limit(position, WEFT_NEAR_LIMIT));
}

/* To the nearest 256th. Adding a half as a float would round a second time. */
WEFT_HELPER int32_t weft_snap_texel(float texels) {
    float scaled = weft_limit(texels, WEFT_TEXEL_LIMIT) * WEFT_SUBPIXELS;
    int32_t below = weft_floor(scaled);
    return below + (scaled >= (float)below + 0.5f && scaled != (float)below);
}

/* The first pixel whose centre lies past a snapped position. */
WEFT_HELPER int32_t weft_pixel_after(int32_t position) {
    return (position + WEFT_SUBPIXELS / 2) >> 8;
}

/* The same for any position. */
WEFT_HELPER int32_t weft_pixel_edge(float position) {
    return weft_pixel_after(weft_snap_any(position));
}

WEFT_HELPER int32_t weft_pixel_centre(int32_t pixel) {
    return pixel * WEFT_SUBPIXELS + WEFT_SUBPIXELS / 2;
}

#endif
