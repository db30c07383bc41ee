/* NEON as AArch64 and ARMv7 both have it. */
#ifndef WEFT_PIXEL_SETS_NEON_H
#define WEFT_PIXEL_SETS_NEON_H

#include <arm_neon.h>

#define VECTOR_BYTES 16

#include "pixel/sets/vector_types.h"

WEFT_INLINE lanes16 min16(lanes16 a, lanes16 b) {
    return (lanes16)vminq_u16((uint16x8_t)a, (uint16x8_t)b);
}

WEFT_INLINE ints32 min32(ints32 a, ints32 b) {
    return (ints32)vminq_s32((int32x4_t)a, (int32x4_t)b);
}

WEFT_INLINE ints32 max32(ints32 a, ints32 b) {
    return (ints32)vmaxq_s32((int32x4_t)a, (int32x4_t)b);
}

WEFT_INLINE lanes16 subtract_or_zero16(lanes16 a, lanes16 b) {
    return (lanes16)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

WEFT_INLINE lanes16 add_unwrapped16(lanes16 a, lanes16 b) {
    return (lanes16)vqaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

WEFT_INLINE lanes32 add_saturated8(lanes32 a, lanes32 b) {
    return (lanes32)vqaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

WEFT_INLINE lanes16 multiply16(lanes16 a, lanes16 b) {
    uint16x8_t product = (uint16x8_t)(a * b);
    return (lanes16)vrshrq_n_u16(vrsraq_n_u16(product, product, 8), 8);
}

WEFT_INLINE uint8x8_t multiply_eight(uint8x8_t a, uint8x8_t b) {
    uint16x8_t product = vmull_u8(a, b);
    return vraddhn_u16(product, vrshrq_n_u16(product, 8));
}

WEFT_INLINE lanes32 multiply8(lanes32 a, lanes32 b) {
    return (lanes32)vcombine_u8(
        multiply_eight(vget_low_u8((uint8x16_t)a), vget_low_u8((uint8x16_t)b)),
        multiply_eight(vget_high_u8((uint8x16_t)a), vget_high_u8((uint8x16_t)b)));
}

WEFT_INLINE lanes16 widen_8_to_16(lanes32 bytes) {
    return (lanes16)vmovl_u8(vget_low_u8((uint8x16_t)bytes));
}

WEFT_INLINE lanes32 widen_16_to_32(lanes32 halves) {
    return (lanes32)vmovl_u16(vget_low_u16((uint16x8_t)halves));
}

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    uint8x16_t doubled = vzipq_u8((uint8x16_t)bytes, (uint8x16_t)bytes).val[0];
    return (lanes32)vzipq_u8(doubled, doubled).val[0];
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    return (lanes32)vbslq_u16(vdupq_n_u16(0x00FF), vrev32q_u16((uint16x8_t)color),
                              (uint16x8_t)color);
}

WEFT_INLINE lanes32 alphas(lanes32 color) {
    uint16x8_t doubled = (uint16x8_t)vtrnq_u8((uint8x16_t)color, (uint8x16_t)color).val[1];
    return (lanes32)vtrnq_u16(doubled, doubled).val[1];
}

WEFT_INLINE lanes32 reverse_all32(lanes32 value) {
    uint32x4_t swapped = vrev64q_u32((uint32x4_t)value);
    return (lanes32)vextq_u32(swapped, swapped, 2);
}

WEFT_INLINE lanes16 low_halves(lanes32 first, lanes32 second) {
    return (lanes16)vuzpq_u16((uint16x8_t)first, (uint16x8_t)second).val[0];
}

WEFT_INLINE lanes16 high_halves(lanes32 first, lanes32 second) {
    return (lanes16)vuzpq_u16((uint16x8_t)first, (uint16x8_t)second).val[1];
}

/* Both factors are negated, since 256 << 7 only fits a signed lane that way. */
WEFT_INLINE lanes32 lerp_even_bytes(lanes32 a, lanes32 b, lanes32 f) {
    lanes16 weight = -(lanes16)(f * 0x00800080);
    int16x8_t change = vqrdmulhq_s16((int16x8_t)((lanes16)a - (lanes16)b), (int16x8_t)weight);
    return (lanes32)((lanes16)a + (lanes16)change);
}

WEFT_INLINE lanes16 rounded_product16(lanes16 a, lanes16 b) {
    return (lanes16)vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b);
}

WEFT_INLINE bool all_zero32(lanes32 value) {
    return vget_lane_u64((uint64x1_t)vqmovn_u32((uint32x4_t)value), 0) == 0;
}

WEFT_INLINE void interleave(lanes32 a, lanes32 b, bool narrow, lanes32 mixed[2]) {
    uint16x8x2_t halves = vzipq_u16((uint16x8_t)a, (uint16x8_t)b);
    uint32x4x2_t words = vzipq_u32((uint32x4_t)a, (uint32x4_t)b);
    mixed[0] = narrow ? (lanes32)halves.val[0] : (lanes32)words.val[0];
    mixed[1] = narrow ? (lanes32)halves.val[1] : (lanes32)words.val[1];
}

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    uint32x4x2_t sides = vuzpq_u32((uint32x4_t)pairs[0], (uint32x4_t)pairs[1]);
    *left = (lanes32)sides.val[0];
    *right = (lanes32)sides.val[1];
}

#include "pixel/sets/vectors.h"

#endif
