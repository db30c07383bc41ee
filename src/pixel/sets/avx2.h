#ifndef WEFT_PIXEL_SETS_AVX2_H
#define WEFT_PIXEL_SETS_AVX2_H

#include <immintrin.h>

#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
typedef __m256i native;

#include "pixel/sets/vector_types.h"
#include "pixel/sets/x86.h"

WEFT_INLINE __m128i first_128(lanes32 value) {
    return _mm256_castsi256_si128((native)value);
}

WEFT_INLINE lanes32 load_128(const uint8_t *from) {
    return (lanes32)_mm256_zextsi128_si256(_mm_loadu_si128((const void *)from));
}

WEFT_INLINE lanes32 load_two_128(const uint8_t *first, const uint8_t *second) {
    return (lanes32)_mm256_loadu2_m128i((const void *)second, (const void *)first);
}

WEFT_INLINE void store_two_128(uint8_t *first, uint8_t *second, lanes32 value) {
    _mm256_storeu2_m128i((void *)second, (void *)first, (native)value);
}

WEFT_INLINE lanes16 widen_8_to_16(lanes32 bytes) {
    return (lanes16)_mm256_cvtepu8_epi16(first_128(bytes));
}

WEFT_INLINE lanes32 widen_16_to_32(lanes32 halves) {
    return (lanes32)_mm256_cvtepu16_epi32(first_128(halves));
}

/* Each byte of `order` says which byte of its lane goes there. */
WEFT_INLINE lanes32 reorder_bytes(lanes32 value, uint32_t order) {
    lanes32 pattern = (lanes32){0, 4, 8, 12, 0, 4, 8, 12} * 0x01010101 + order;
    return (lanes32)_mm256_shuffle_epi8((native)value, (native)pattern);
}

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    return reorder_bytes((lanes32)_mm256_cvtepu8_epi32(first_128(bytes)), 0);
}

WEFT_INLINE lanes32 alphas(lanes32 color) {
    return reorder_bytes(color, 0x03030303);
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
    return (lanes32)_mm256_packus_epi16(
        _mm256_mulhrs_epi16(_mm256_unpacklo_epi8((native)colors, zero), (native)factors),
        _mm256_mulhrs_epi16(_mm256_unpackhi_epi8((native)colors, zero), (native)factors));
}

WEFT_INLINE lanes16 even_factors_of(uint32_t color) {
    uint64_t two = exact_factor(color & 255) | exact_factor(color >> 16 & 255) << 16;
    return (lanes16)((lanes32){0} + (uint32_t)two);
}

WEFT_INLINE lanes16 multiply16_by(lanes16 values, lanes16 factors) {
    return (lanes16)_mm256_mulhrs_epi16((native)values, (native)factors);
}

WEFT_INLINE lanes32 swap_red_blue(lanes32 color) {
    return reorder_bytes(color, 0x03000102);
}

WEFT_INLINE lanes32 reverse_all32(lanes32 value) {
    return (lanes32)_mm256_permutevar8x32_epi32((native)value,
                                                _mm256_set_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

WEFT_INLINE lanes16 pack_halves(lanes32 first, lanes32 second) {
    return (lanes16)_mm256_permute4x64_epi64(_mm256_packus_epi32((native)first, (native)second),
                                             0xD8);
}

WEFT_INLINE lanes16 low_halves(lanes32 first, lanes32 second) {
    return pack_halves(first & 0xFFFF, second & 0xFFFF);
}

WEFT_INLINE lanes16 high_halves(lanes32 first, lanes32 second) {
    return pack_halves(first >> 16, second >> 16);
}

WEFT_INLINE ints32 min32(ints32 a, ints32 b) {
    return (ints32)_mm256_min_epi32((native)a, (native)b);
}

WEFT_INLINE ints32 max32(ints32 a, ints32 b) {
    return (ints32)_mm256_max_epi32((native)a, (native)b);
}

/* Both factors are negated, since 256 << 7 only fits a signed lane that way. */
WEFT_INLINE lanes32 lerp_even_bytes(lanes32 a, lanes32 b, lanes32 f) {
    lanes16 weight = -(lanes16)(f << 7 | f << 23);
    native change = _mm256_mulhrs_epi16((native)((lanes16)a - (lanes16)b), (native)weight);
    return (lanes32)((lanes16)a + (lanes16)change);
}

WEFT_INLINE lanes16 rounded_product16(lanes16 a, lanes16 b) {
    return (lanes16)_mm256_mulhrs_epi16((native)a, (native)b);
}

WEFT_INLINE bool all_zero32(lanes32 value) {
    return _mm256_testz_si256((native)value, (native)value);
}

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    *left = (lanes32)_mm256_shuffle_ps((__m256)pairs[0], (__m256)pairs[1], 0x88);
    *right = (lanes32)_mm256_shuffle_ps((__m256)pairs[0], (__m256)pairs[1], 0xDD);
}

#include "pixel/sets/vectors.h"

#endif
