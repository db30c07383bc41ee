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

/* Byte i of the result is byte order[i] of `value`, or 0 if there is none such. */
WEFT_INLINE lanes32 shuffle(lanes32 value, uint8x16_t order) {
#ifdef __aarch64__
    return (lanes32)vqtbl1q_u8((uint8x16_t)value, order);
#else
    union {
        lanes32 whole;
        uint8x8x2_t halves;
    } table = {value};
    return (lanes32)vcombine_u8(vtbl2_u8(table.halves, vget_low_u8(order)),
                                vtbl2_u8(table.halves, vget_high_u8(order)));
#endif
}

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    return shuffle(bytes, (uint8x16_t){0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3});
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    return shuffle(color, (uint8x16_t){2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15});
}

WEFT_INLINE lanes32 alphas(lanes32 color) {
    return shuffle(color, (uint8x16_t){3, 3, 3, 3, 7, 7, 7, 7, 11, 11, 11, 11, 15, 15, 15, 15});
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

WEFT_INLINE void interleave(lanes32 a, lanes32 b, int32_t size, lanes32 mixed[2]) {
    uint8x16x2_t bytes = vzipq_u8((uint8x16_t)a, (uint8x16_t)b);
    uint16x8x2_t halves = vzipq_u16((uint16x8_t)a, (uint16x8_t)b);
    uint32x4x2_t words = vzipq_u32((uint32x4_t)a, (uint32x4_t)b);
    WEFT_UNROLL for (int32_t i = 0; i < 2; i++) {
        mixed[i] = size == 1   ? (lanes32)bytes.val[i]
                   : size == 2 ? (lanes32)halves.val[i]
                               : (lanes32)words.val[i];
    }
}

#define TABLE_BYTES 16

WEFT_INLINE lanes32 look_up(const uint8_t *table, lanes8 indices) {
    return shuffle(*(const loose_vector *)table, (uint8x16_t)indices);
}

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    uint32x4x2_t sides = vuzpq_u32((uint32x4_t)pairs[0], (uint32x4_t)pairs[1]);
    *left = (lanes32)sides.val[0];
    *right = (lanes32)sides.val[1];
}

WEFT_INLINE lanes16 swap_bytes16(lanes16 value) {
    return (lanes16)vrev16q_u8((uint8x16_t)value);
}

WEFT_INLINE lanes16 join565(lanes16 r, lanes16 g, lanes16 b) {
    return (lanes16)vsliq_n_u16(vsliq_n_u16((uint16x8_t)b, (uint16x8_t)g, 5), (uint16x8_t)r, 11);
}

/* Each channel is summed at the top of a lane, from where two shifts insert them. */
WEFT_INLINE lanes16 mix565(lanes16 pixel, lanes16 keep, lanes16 r, lanes16 g, lanes16 b) {
    lanes16 red = (pixel >> 11) * (keep << 6) + (r * 2 + 1024);
    lanes16 green = (pixel & 0x07E0) * keep + (g + 512);
    lanes16 blue = (pixel & 31) * (keep << 6) + (b * 2 + 1024);
    return (lanes16)vsriq_n_u16(vsriq_n_u16((uint16x8_t)red, (uint16x8_t)green, 5),
                                (uint16x8_t)blue, 11);
}

/* Spelled in plain C, these would pass through ARMv7's core registers and its stack. */
WEFT_INLINE lanes32 load_64(const uint8_t *from) {
    return (lanes32)vcombine_u8(vld1_u8(from), vdup_n_u8(0));
}

WEFT_INLINE lanes32 load_two_64(const uint8_t *first, const uint8_t *second) {
    return (lanes32)vcombine_u8(vld1_u8(first), vld1_u8(second));
}

WEFT_INLINE void store_two_64(uint8_t *first, uint8_t *second, lanes32 value) {
    vst1_u8(first, vget_low_u8((uint8x16_t)value));
    vst1_u8(second, vget_high_u8((uint8x16_t)value));
}

WEFT_INLINE void copy_pair(void *to, const uint8_t *from) {
    *(weft_raw64 *)to = (uint64_t)vld1_u8(from);
}

/* Twelve bytes move as two eights that overlap. vld3 would suit only a vector for each channel. */
#define HAS_WHOLE_24

WEFT_INLINE lanes32 load_whole24(const uint8_t *from) {
    return shuffle(load_two_64(from, from + 4),
                   (uint8x16_t){0, 1, 2, 16, 3, 4, 5, 16, 10, 11, 12, 16, 13, 14, 15, 16});
}

WEFT_INLINE void store_whole24(uint8_t *to, lanes32 value) {
    store_two_64(to, to + 4,
                 shuffle(value, (uint8x16_t){0, 1, 2, 4, 5, 6, 8, 9, 5, 6, 8, 9, 10, 12, 13, 14}));
}

#include "pixel/sets/halves.h"
#include "pixel/sets/vectors.h"

#endif
