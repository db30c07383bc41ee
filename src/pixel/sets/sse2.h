#ifndef WEFT_PIXEL_SETS_SSE2_H
#define WEFT_PIXEL_SETS_SSE2_H

#include <emmintrin.h>

#define VECTOR_BYTES 16
#define X86(operation) _mm_##operation
typedef __m128i native;

#include "pixel/sets/vector_types.h"
#include "pixel/sets/x86.h"

WEFT_INLINE lanes16 widen_8_to_16(lanes32 bytes) {
    return (lanes16)_mm_unpacklo_epi8((native)bytes, _mm_setzero_si128());
}

WEFT_INLINE lanes32 widen_16_to_32(lanes32 halves) {
    return (lanes32)_mm_unpacklo_epi16((native)halves, _mm_setzero_si128());
}

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    native doubled = _mm_unpacklo_epi8((native)bytes, (native)bytes);
    return (lanes32)_mm_unpacklo_epi16(doubled, doubled);
}

WEFT_INLINE lanes32 reverse_all32(lanes32 value) {
    return (lanes32)_mm_shuffle_epi32((native)value, 0x1B);
}

WEFT_INLINE lanes16 high_halves(lanes32 first, lanes32 second) {
    return (lanes16)_mm_packs_epi32((native)((ints32)first >> 16), (native)((ints32)second >> 16));
}

WEFT_INLINE lanes16 low_halves(lanes32 first, lanes32 second) {
    return high_halves(first << 16, second << 16);
}

WEFT_INLINE ints32 min32(ints32 a, ints32 b) {
    return a ^ ((a ^ b) & (a > b));
}

WEFT_INLINE ints32 max32(ints32 a, ints32 b) {
    return b ^ ((a ^ b) & (a > b));
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    native turned =
        _mm_shufflehi_epi16(_mm_shufflelo_epi16((native)(color & 0x00FF00FF), 0xB1), 0xB1);
    return (lanes32)turned | (color & 0xFF00FF00);
}

WEFT_INLINE lanes16 swap_bytes16(lanes16 value) {
    return value << 8 | value >> 8;
}

WEFT_INLINE lanes32 alphas(lanes32 color) {
    lanes16 doubled = (lanes16)(color >> 24 | color >> 24 << 16);
    return (lanes32)(doubled | doubled << 8);
}

WEFT_INLINE lanes32 lerp_even_bytes(lanes32 a, lanes32 b, lanes32 f) {
    lanes16 change = ((lanes16)b - (lanes16)a) * (lanes16)(f | f << 16);
    return (lanes32)((((lanes16)a << 8) + change + 128) >> 8);
}

WEFT_INLINE lanes16 rounded_product16(lanes16 a, lanes16 b) {
    return ((lanes16)_mm_mulhi_epu16((native)(a << 2), (native)b) + 1) >> 1;
}

WEFT_INLINE bool all_zero32(lanes32 value) {
    return _mm_movemask_epi8((native)(value == 0)) == 0xFFFF;
}

WEFT_INLINE void interleave(lanes32 a, lanes32 b, int32_t size, lanes32 mixed[2]) {
    interleave_in_128(a, b, size, mixed);
}

/* It has no look_up. */
#define TABLE_BYTES 0

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    *left = (lanes32)_mm_shuffle_ps((__m128)pairs[0], (__m128)pairs[1], 0x88);
    *right = (lanes32)_mm_shuffle_ps((__m128)pairs[0], (__m128)pairs[1], 0xDD);
}

#include "pixel/sets/halves.h"
#include "pixel/sets/vectors.h"

#endif
