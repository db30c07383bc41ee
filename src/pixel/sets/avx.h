/* What AVX2 and AVX-512 spell alike, and SSE2 lacks. */
#ifndef WEFT_PIXEL_SETS_AVX_H
#define WEFT_PIXEL_SETS_AVX_H

#include "pixel/sets/x86.h"

/* Within each 128 bits, byte i is byte order[i] of `table`, or 0 if the order has its top bit. */
WEFT_INLINE lanes32 shuffle_bytes(lanes32 table, lanes32 order) {
    return (lanes32)X86(shuffle_epi8)((native)table, (native)order);
}

/* Each byte of `order` says which byte of its lane goes there. */
WEFT_INLINE lanes32 reorder_bytes(lanes32 value, uint32_t order) {
    lanes32 pattern = {0};
    WEFT_UNROLL for (uint32_t i = 0; i < LANES32; i++) pattern[i] = i % 4 * 0x04040404 + order;
    return shuffle_bytes(value, pattern);
}

WEFT_INLINE lanes16 swap_bytes16(lanes16 value) {
    return (lanes16)reorder_bytes((lanes32)value, 0x02030001);
}

WEFT_INLINE lanes32 alphas(lanes32 color) {
    return reorder_bytes(color, 0x03030303);
}

WEFT_INLINE lanes32 scale_by_alpha(lanes32 color, lanes32 by) {
    lanes16 alpha = (lanes16)reorder_bytes(by, 0x80038003);
    return (lanes32)(multiply16((lanes16)color & 255, alpha) |
                     multiply16((lanes16)color >> 8, alpha) << 8);
}

/* For each factor there is one number for which a single rounded product is M exactly: half of
 * factor * 257, rounded down or, for the factors that have a bit here, up. */
#define EXACT_1(f, ups) (((f)*257 >> 1) + ((ups) >> (f) % 32 & 1))
#define EXACT_2(f, ups) EXACT_1(f, ups), EXACT_1((f) + 1, ups)
#define EXACT_8(f, ups) \
    EXACT_2(f, ups), EXACT_2((f) + 2, ups), EXACT_2((f) + 4, ups), EXACT_2((f) + 6, ups)
#define EXACT_32(f, ups) \
    EXACT_8(f, ups), EXACT_8((f) + 8, ups), EXACT_8((f) + 16, ups), EXACT_8((f) + 24, ups)

WEFT_INLINE uint64_t exact_factor(uint32_t factor) {
    static const uint16_t factors[256] = {EXACT_32(0, 0x80002080),   EXACT_32(32, 0x00220020),
                                          EXACT_32(64, 0x0A082200),  EXACT_32(96, 0x82020822),
                                          EXACT_32(128, 0xA1208A20), EXACT_32(160, 0xB022228A),
                                          EXACT_32(192, 0x8A5B8AB6), EXACT_32(224, 0x289A93AC)};
    return factors[factor];
}

#define OWN_FACTORS
WEFT_INLINE lanes32 factors_of(uint32_t color) {
    uint64_t four = 0;
    WEFT_UNROLL for (uint32_t i = 0; i < 4; i++) four |= exact_factor(color >> 8 * i & 255)
                                                         << 16 * i;
    return (lanes32)((lanes64){0} + four);
}

WEFT_INLINE lanes32 multiply_by(lanes32 colors, lanes32 factors) {
    native zero = {0};
    return (lanes32)X86(packus_epi16)(
        X86(mulhrs_epi16)(X86(unpacklo_epi8)((native)colors, zero), (native)factors),
        X86(mulhrs_epi16)(X86(unpackhi_epi8)((native)colors, zero), (native)factors));
}

WEFT_INLINE lanes16 even_factors_of(uint32_t color) {
    uint64_t two = exact_factor(color & 255) | exact_factor(color >> 16 & 255) << 16;
    return (lanes16)((lanes32){0} + (uint32_t)two);
}

WEFT_INLINE lanes16 as_factors(lanes16 values) {
    lanes32 factors = {0};
    WEFT_UNROLL for (int32_t i = 0; i < LANES32; i++) factors[i] =
        (uint32_t)exact_factor(values[i * 2]);
    return (lanes16)(factors | factors << 16);
}

WEFT_INLINE lanes16 byte_in_all(lanes32 colors, uint32_t byte) {
    return (lanes16)reorder_bytes(colors, 0x80008000 + byte * 0x00010001);
}

WEFT_INLINE lanes16 multiply16_by(lanes16 values, lanes16 factors) {
    return (lanes16)X86(mulhrs_epi16)((native)values, (native)factors);
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    return reorder_bytes(color, 0x03000102);
}

WEFT_INLINE ints32 min32(ints32 a, ints32 b) {
    return (ints32)X86(min_epi32)((native)a, (native)b);
}

WEFT_INLINE ints32 max32(ints32 a, ints32 b) {
    return (ints32)X86(max_epi32)((native)a, (native)b);
}

/* Both factors are negated, since 256 << 7 only fits a signed lane that way. */
WEFT_INLINE lanes32 lerp_even_bytes(lanes32 a, lanes32 b, lanes32 f) {
    lanes16 weight = -(lanes16)(f << 7 | f << 23);
    native change = X86(mulhrs_epi16)((native)((lanes16)a - (lanes16)b), (native)weight);
    return (lanes32)((lanes16)a + (lanes16)change);
}

WEFT_INLINE lanes16 rounded_product16(lanes16 a, lanes16 b) {
    return (lanes16)X86(mulhrs_epi16)((native)a, (native)b);
}

#endif
