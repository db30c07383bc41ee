/* AVX-512 as Ice Lake and Zen 4 have it. The processors before them slow down when they use it. */
#ifndef WEFT_PIXEL_SETS_AVX512_H
#define WEFT_PIXEL_SETS_AVX512_H

#include <immintrin.h>

#define VECTOR_BYTES 64
#define X86(operation) _mm512_##operation
typedef __m512i native;

#include "pixel/sets/vector_types.h"

#include "pixel/sets/avx.h"

#define WEFT_MASKS 1

WEFT_INLINE __m256i first_256(lanes32 value) {
    return _mm512_castsi512_si256((native)value);
}

WEFT_INLINE lanes16 widen_8_to_16(lanes32 bytes) {
    return (lanes16)_mm512_cvtepu8_epi16(first_256(bytes));
}

WEFT_INLINE lanes32 widen_16_to_32(lanes32 halves) {
    return (lanes32)_mm512_cvtepu16_epi32(first_256(halves));
}

/* Byte i is byte order[i] of `value`. */
WEFT_INLINE lanes32 permute_bytes(lanes32 value, lanes32 order) {
    return (lanes32)_mm512_permutexvar_epi8((native)order, (native)value);
}

#define NUMBERS_16 ((lanes16)(lane_numbers() * 0x00020002 + 0x00010000))

WEFT_INLINE lanes32 spread_8_to_32(lanes32 bytes) {
    return permute_bytes(bytes, lane_numbers() * 0x01010101);
}

WEFT_INLINE lanes16 low_halves(lanes32 first, lanes32 second) {
    return (lanes16)_mm512_permutex2var_epi16((native)first, (native)(NUMBERS_16 * 2),
                                              (native)second);
}

WEFT_INLINE lanes16 high_halves(lanes32 first, lanes32 second) {
    return (lanes16)_mm512_permutex2var_epi16((native)first, (native)(NUMBERS_16 * 2 + 1),
                                              (native)second);
}

WEFT_INLINE bool all_zero32(lanes32 value) {
    return _mm512_test_epi32_mask((native)value, (native)value) == 0;
}

WEFT_INLINE void interleave(lanes32 a, lanes32 b, int32_t size, lanes32 mixed[2]) {
    lanes16 order = size == 1 ? NUMBERS_16 * 0x0101 + 0x4000
                              : (lanes16)(lane_numbers() * 0x02020202 + 0x41400100);
    WEFT_UNROLL for (int32_t i = 0; i < 2; i++, order += 0x2020) {
        mixed[i] = (lanes32)_mm512_permutex2var_epi8((native)a, (native)order, (native)b);
    }
}

#define TABLE_BYTES 64

WEFT_INLINE lanes32 look_up(const uint8_t *table, lanes8 indices) {
    return (lanes32)_mm512_maskz_permutexvar_epi8(
        _mm512_cmplt_epu8_mask((native)indices, _mm512_set1_epi8(TABLE_BYTES)), (native)indices,
        _mm512_loadu_si512(table));
}

WEFT_INLINE void split_pairs(const lanes32 pairs[2], lanes32 *left, lanes32 *right) {
    *left = (lanes32)_mm512_shuffle_ps((__m512)pairs[0], (__m512)pairs[1], 0x88);
    *right = (lanes32)_mm512_shuffle_ps((__m512)pairs[0], (__m512)pairs[1], 0xDD);
}

WEFT_INLINE int32_t pixels_in(part p) {
    return p.whole || p.gap ? p.half * 2 : p.half;
}

/* `count` is 0 to 64. */
WEFT_INLINE __mmask64 first_bits(int32_t count) {
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

WEFT_INLINE lanes32 load_first(const uint8_t *from, int32_t bytes) {
    return (lanes32)_mm512_maskz_loadu_epi8(first_bits(bytes), from);
}

/* Those that have a bit in `mask`. */
WEFT_INLINE void store_bytes(uint8_t *to, uint64_t mask, lanes32 value) {
    _mm512_mask_storeu_epi8(to, mask, (native)value);
}

WEFT_INLINE void store_first(uint8_t *to, int32_t bytes, lanes32 value) {
    store_bytes(to, first_bits(bytes), value);
}

/* A vector that is cut into two or four rows. */
WEFT_INLINE lanes32 load_rows(const uint8_t *from, ptrdiff_t stride, int32_t rows) {
    if (rows == 2)
        return (lanes32)_mm512_inserti64x4(
            _mm512_castsi256_si512(_mm256_loadu_si256((const void *)from)),
            _mm256_loadu_si256((const void *)(from + stride)), 1);
    native value = _mm512_castsi128_si512(_mm_loadu_si128((const void *)from));
    value = _mm512_inserti32x4(value, _mm_loadu_si128((const void *)(from + stride)), 1);
    value = _mm512_inserti32x4(value, _mm_loadu_si128((const void *)(from + 2 * stride)), 2);
    return (lanes32)_mm512_inserti32x4(value, _mm_loadu_si128((const void *)(from + 3 * stride)),
                                       3);
}

WEFT_INLINE void store_rows(uint8_t *to, ptrdiff_t stride, int32_t rows, lanes32 value) {
    if (rows == 2) {
        _mm256_storeu_si256((void *)to, first_256(value));
        _mm256_storeu_si256((void *)(to + stride), _mm512_extracti64x4_epi64((native)value, 1));
        return;
    }
    _mm256_storeu2_m128i((void *)(to + stride), (void *)to, first_256(value));
    _mm_storeu_si128((void *)(to + 2 * stride), _mm512_extracti32x4_epi32((native)value, 2));
    _mm_storeu_si128((void *)(to + 3 * stride), _mm512_extracti32x4_epi32((native)value, 3));
}

/* Halves that lie apart are each half a vector, or else eight bytes. */
WEFT_INLINE lanes32 load_part(const uint8_t *from, part p, int32_t size) {
    const void *first = from;
    int32_t bytes = p.half * size;
    if (p.whole && bytes == 32) return *(const loose_vector *)from;
    if (p.whole && bytes == 16) return (lanes32)_mm512_castsi256_si512(_mm256_loadu_si256(first));
    if (p.whole && bytes == 8) return (lanes32)_mm512_castsi128_si512(_mm_loadu_si128(first));
    if (p.whole || !p.gap) return load_first(from, pixels_in(p) * size);
    ptrdiff_t gap = (ptrdiff_t)p.gap * size;
    return bytes == 8 ? load_two_64(from, from + gap) : load_rows(from, gap, 2);
}

WEFT_INLINE void store_part(uint8_t *to, part p, int32_t size, lanes32 value) {
    if (p.whole)
        *(loose_vector *)to = value;
    else if (!p.gap)
        store_first(to, p.half * size, value);
    else
        store_rows(to, (ptrdiff_t)p.gap * size, 2, value);
}

/* Three-byte pixels are always in one piece. A whole vector of them moves in two parts: under a
 * mask, each load would wait for the store before it, whose unused bytes it overlaps. */
WEFT_INLINE lanes32 load24(const uint8_t *from, part p) {
    lanes32 bytes = p.whole
                        ? (lanes32)_mm512_inserti32x4((native)load_part(from, whole_part(32), 1),
                                                      _mm_loadu_si128((const void *)(from + 32)), 2)
                        : load_first(from, p.half * 3);
    return permute_bytes(bytes, lane_numbers() * 0x00030303 + 0x00020100) & 0xFFFFFF;
}

WEFT_INLINE lanes32 without_fourth_bytes(lanes32 value) {
    lanes16 even = NUMBERS_16 * 2, odd = even + 1;
    return permute_bytes(value, (lanes32)((even + even / 3) | (odd + odd / 3) << 8));
}

WEFT_INLINE void store24(uint8_t *to, part p, lanes32 value) {
    value = without_fourth_bytes(value);
    if (!p.whole) {
        store_first(to, p.half * 3, value);
        return;
    }
    _mm256_storeu_si256((void *)to, first_256(value));
    _mm_storeu_si128((void *)(to + 32), _mm512_extracti32x4_epi32((native)value, 2));
}

/* The low `size` bytes of each lane that is `chosen`. */
WEFT_INLINE void store_where(uint8_t *to, lanes32 pixels, ints32 chosen, size_t size) {
    __mmask16 mask = _mm512_movepi32_mask((native)chosen);
    if (size == 2)
        _mm256_mask_storeu_epi16(to, mask, _mm512_cvtepi32_epi16((native)pixels));
    else if (size == 3)
        store_bytes(to,
                    _mm512_movepi8_mask((native)without_fourth_bytes((lanes32)chosen)) &
                        first_bits(LANES32 * 3),
                    without_fourth_bytes(pixels));
    else
        _mm512_mask_storeu_epi32(to, mask, (native)pixels);
}

WEFT_INLINE lanes32 reverse32(lanes32 value, part p) {
    lanes32 order = (uint32_t)(pixels_in(p) - 1) - lane_numbers();
    return (lanes32)_mm512_permutexvar_epi32((native)order, (native)value);
}

WEFT_INLINE lanes16 reverse16(lanes16 value, part p) {
    lanes16 order = (uint16_t)(pixels_in(p) - 1) - NUMBERS_16;
    return (lanes16)_mm512_permutexvar_epi16((native)order, (native)value);
}

#include "pixel/sets/vectors.h"

#endif
