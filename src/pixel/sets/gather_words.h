/* Words from a place for each lane, little-endian. Gather instructions are slower than single loads
 * on AMD, and on patched Intel. */
#ifndef WEFT_PIXEL_SETS_GATHER_WORDS_H
#define WEFT_PIXEL_SETS_GATHER_WORDS_H

typedef union places {
    ints32 all;
    uint32_t of[LANES32];
} places;

/* Makes the indices go through memory, which is cheaper than taking them out of the register. */
WEFT_INLINE places places_of(ints32 index) {
    places at = {index};
    if (LANES32 > 4) __asm__("" : "+m"(at));
    return at;
}

#if WEFT_VECTORS && VECTOR_BYTES > 16

/* Loads to all lanes and blends need no shuffle unit. */
WEFT_INLINE native two_words(const uint8_t *base, const uint32_t *at) {
    const int32_t __attribute__((may_alias)) *words = (const void *)base;
    return _mm256_blend_epi32(_mm256_set1_epi32(words[at[0]]), _mm256_set1_epi32(words[at[1]]),
                              0xAA);
}

WEFT_INLINE lanes32 gather_words(const uint8_t *base, const places *at) {
    native low = _mm256_blend_epi32(two_words(base, at->of), two_words(base, at->of + 2), 0xCC);
    native high =
        _mm256_blend_epi32(two_words(base, at->of + 4), two_words(base, at->of + 6), 0xCC);
    return (lanes32)_mm256_blend_epi32(low, high, 0xF0);
}

WEFT_INLINE native pair_in_all(const uint8_t *base, uint32_t at) {
    return _mm256_set1_epi64x((int64_t) * (const loose64 *)(base + (size_t)at * 4));
}

WEFT_INLINE lanes32 some_pairs(const uint8_t *base, const uint32_t *at) {
    native low = _mm256_blend_epi32(pair_in_all(base, at[0]), pair_in_all(base, at[1]), 0xCC);
    native high = _mm256_blend_epi32(pair_in_all(base, at[4]), pair_in_all(base, at[5]), 0xCC);
    return (lanes32)_mm256_blend_epi32(low, high, 0xF0);
}

#else

WEFT_INLINE lanes32 gather_words(const uint8_t *base, const places *at) {
    lanes32 words = splat32(0);
    WEFT_UNROLL for (int32_t i = 0; i < LANES32; i++) {
        LANE(words, i) = weft_load32(base + (size_t)at->of[i] * 4);
    }
    return words;
}

#if WEFT_VECTORS
WEFT_INLINE lanes32 some_pairs(const uint8_t *base, const uint32_t *at) {
    return (lanes32)(lanes64){*(const loose64 *)(base + (size_t)at[0] * 4),
                              *(const loose64 *)(base + (size_t)at[1] * 4)};
}
#endif

#endif

/* The words at `base + 4 * index`. */
WEFT_INLINE lanes32 gather_at(const uint8_t *base, ints32 index) {
    places at = places_of(index);
    return gather_words(base, &at);
}

/* The same, and each one's right neighbour. */
WEFT_INLINE void gather_two_at(const uint8_t *base, ints32 index, lanes32 *left, lanes32 *right) {
#if WEFT_VECTORS
    places at = places_of(index);
    split_pairs((lanes32[]){some_pairs(base, at.of), some_pairs(base, at.of + 2)}, left, right);
#else
    *left = gather_at(base, index);
    *right = gather_at(base + 4, index);
#endif
}

#endif
