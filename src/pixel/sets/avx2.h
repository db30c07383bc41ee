#ifndef WEFT_PIXEL_SETS_AVX2_H
#define WEFT_PIXEL_SETS_AVX2_H

#include <immintrin.h>

#define VECTOR_BYTES 32
#define X86(operation) _mm256_##operation
typedef __m256i native;

#include "pixel/sets/vector_types.h"

#include "pixel/sets/avx.h"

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

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    return reorder_bytes((lanes32)_mm256_cvtepu8_epi32(first_128(bytes)), 0);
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

WEFT_INLINE bool all_zero32(lanes32 value) {
    return _mm256_testz_si256((native)value, (native)value);
}

WEFT_INLINE void interleave(lanes32 a, lanes32 b, int32_t size, lanes32 mixed[2]) {
    lanes32 halves[2];
    interleave_in_128(a, b, size, halves);
    mixed[0] = (lanes32)_mm256_permute2x128_si256((native)halves[0], (native)halves[1], 0x20);
    mixed[1] = (lanes32)_mm256_permute2x128_si256((native)halves[0], (native)halves[1], 0x31);
}

#define TABLE_BYTES 16

WEFT_INLINE lanes32 look_up(const uint8_t *table, lanes8 indices) {
    return shuffle_bytes(
        (lanes32)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table)),
        (lanes32)_mm256_adds_epu8((native)indices, _mm256_set1_epi8(128 - TABLE_BYTES)));
}

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    *left = (lanes32)_mm256_shuffle_ps((__m256)pairs[0], (__m256)pairs[1], 0x88);
    *right = (lanes32)_mm256_shuffle_ps((__m256)pairs[0], (__m256)pairs[1], 0xDD);
}

/* Twenty-four bytes are loaded as two sixteens that overlap. */
#define HAS_WHOLE_24

WEFT_INLINE lanes32 load_whole24(const uint8_t *from) {
    const lanes32 order = {0x80020100, 0x80050403, 0x80080706, 0x800B0A09,
                           0x80060504, 0x80090807, 0x800C0B0A, 0x800F0E0D};
    return shuffle_bytes(load_two_128(from, from + 8), order);
}

WEFT_INLINE void store_whole24(uint8_t *to, lanes32 value) {
    const lanes32 order = {0x04020100, 0x09080605, 0x0E0D0C0A, 0,
                           0x04020100, 0x09080605, 0x0E0D0C0A, 0};
    native packed = _mm256_permutevar8x32_epi32((native)shuffle_bytes(value, order),
                                                _mm256_set_epi32(0, 0, 6, 5, 4, 2, 1, 0));
    _mm_storeu_si128((void *)to, first_128((lanes32)packed));
    _mm_storel_epi64((void *)(to + 16), _mm256_extracti128_si256(packed, 1));
}

#include "pixel/sets/halves.h"
#include "pixel/sets/vectors.h"

#endif
