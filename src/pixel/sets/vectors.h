/* The part of the vocabulary that all SIMD sets share. A set includes it after its own part.
 *
 * Besides that of words.h, a set's own part has:
 *   interleave  the lanes of two vectors in turn, as two vectors; a lane is 1 or 2 bytes, or
 *               in every set but AVX-512, 4
 *   look_up     for each byte, that of a table of TABLE_BYTES, or 0 if it lies beyond */
#ifndef WEFT_PIXEL_SETS_VECTORS_H
#define WEFT_PIXEL_SETS_VECTORS_H

WEFT_INLINE lanes32 splat32(uint32_t value) {
    return (lanes32){0} + value;
}

WEFT_INLINE lanes16 splat16(uint32_t value) {
    return (lanes16){0} + (uint16_t)value;
}

/* multiply16 by the even bytes of a colour that serves many vectors. A set may have a quicker way.
 */
#ifndef OWN_FACTORS
WEFT_INLINE lanes16 even_factors_of(uint32_t color) {
    return (lanes16)splat32(color & 0x00FF00FF);
}

/* The factors of values that are the same in both halves of each lane. */
WEFT_INLINE lanes16 as_factors(lanes16 values) {
    return values;
}

/* Of a colour that fills every lane. */
WEFT_INLINE lanes16 byte_in_all(lanes32 colors, uint32_t byte) {
    lanes32 alone = colors >> 8 * byte & 255;
    return (lanes16)(alone | alone << 16);
}

WEFT_INLINE lanes16 multiply16_by(lanes16 values, lanes16 factors) {
    return multiply16(values, factors);
}

WEFT_INLINE lanes32 scale_by_alpha(lanes32 color, lanes32 by) {
    return multiply8(color, alphas(by));
}
#endif

WEFT_INLINE lanes32 load32(const uint8_t *from, part p) {
    return load_part(from, p, 4);
}

WEFT_INLINE void store32(uint8_t *to, part p, lanes32 value) {
    store_part(to, p, 4, value);
}

WEFT_INLINE lanes16 load16(const uint8_t *from, part p) {
    return (lanes16)load_part(from, p, 2);
}

WEFT_INLINE void store16(uint8_t *to, part p, lanes16 value) {
    store_part(to, p, 2, (lanes32)value);
}

WEFT_INLINE lanes32 load16_as_32(const uint8_t *from, part p) {
    return widen_16_to_32(load_part(from, p, 2));
}

WEFT_INLINE lanes16 load8_as_16(const uint8_t *from, part p) {
    return widen_8_to_16(load_part(from, p, 1));
}

WEFT_INLINE lanes32 load8_spread(const uint8_t *from, part p) {
    return spread_8_to_32(load_part(from, p, 1));
}

/* Where split_pairs wants a lane's pair of pixels, since it works within each 128 bits. */
WEFT_INLINE int32_t place_of_pair(int32_t lane) {
    return (lane & 1) + (lane >> 1 & 1) * (LANES32 / 2) + (lane >> 2) * 2;
}

/* M has no ties, so this is M by 255 - alpha. With AVX-512, GCC's inversion would wait for whatever
 * was last in its register. */
WEFT_INLINE lanes32 over8(lanes32 source, lanes32 under) {
    return add_saturated8(source, under - scale_by_alpha(under, source));
}

#endif
