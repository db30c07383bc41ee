/* The steps of a soft dot, in SIMD vectors. */
#ifndef WEFT_PIXEL_SHAPE_DOTS_VECTORS_H
#define WEFT_PIXEL_SHAPE_DOTS_VECTORS_H

typedef int16_t ints16 __attribute__((vector_size(VECTOR_BYTES)));

WEFT_INLINE lanes16 squared(lanes16 offsets) {
    lanes16 coarse = (lanes16)((ints16)(offsets + 64) >> 7);
    return coarse * coarse;
}

/* Which column each 16-bit lane belongs to. */
WEFT_INLINE lanes16 lane_columns(bool to_565) {
    lanes16 columns = splat16(0);
    WEFT_UNROLL for (int32_t i = 0; i < LANES16; i++) {
        columns[i] = (uint16_t)(to_565 ? i % COLUMNS : i / 2);
    }
    return columns;
}

WEFT_INLINE lanes16 second_row(void) {
    lanes16 mask = splat16(0);
    WEFT_UNROLL for (int32_t i = COLUMNS; i < LANES16; i++) mask[i] = 0xFFFF;
    return mask;
}

WEFT_INLINE lanes16 only_columns(lanes16 values, lanes16 columns, int32_t first, int32_t count) {
    columns -= (uint16_t)first;
    return values & (lanes16)(columns < (uint16_t)count);
}

WEFT_INLINE lanes16 scaled565(lanes16 pixels, lanes16 level) {
    return mix565(pixels, level, splat16(0), splat16(0), splat16(0));
}

/* For RGB565, each channel's steps << 9 and the alpha's level. Otherwise the even and odd bytes. */
typedef struct dot_ink {
    lanes16 parts[4];
} dot_ink;

WEFT_INLINE dot_ink ink_of(bool to_565, uint32_t color, bool blue_first) {
    lanes32 colors = blue_first ? swap_red_blue(splat32(color)) : splat32(color);
    if (!to_565) return (dot_ink){{(lanes16)colors & 255, (lanes16)colors >> 8}};
    return (dot_ink){{rounded_product16(byte_in_all(colors, 0), splat16(WEFT_5_BIT_SCALE)) << 9,
                      rounded_product16(byte_in_all(colors, 1), splat16(WEFT_6_BIT_SCALE)) << 9,
                      rounded_product16(byte_in_all(colors, 2), splat16(WEFT_5_BIT_SCALE)) << 9,
                      WEFT_LEVEL(byte_in_all(colors, 3))}};
}

WEFT_INLINE lanes16 ink_level(const dot_ink *ink) {
    return ink->parts[3];
}

WEFT_INLINE lanes16 add_scaled565(lanes16 under, const dot_ink *ink, lanes16 twice_level) {
    lanes16 red = add_unwrapped16(under, rounded_product16(twice_level, ink->parts[0]) << 11);
    lanes16 green = (under & 0x07E0) + (rounded_product16(twice_level, ink->parts[1]) << 5);
    lanes16 blue = (under & 31) + rounded_product16(twice_level, ink->parts[2]);
    return (red & 0xF800) | min16(green, splat16(0x07E0)) | min16(blue, splat16(31));
}

/* `coverage` is in both halves of each lane. Either it or the ink has been made into factors. */
WEFT_INLINE lanes32 covered(const dot_ink *ink, lanes16 coverage) {
    return (lanes32)(multiply16_by(ink->parts[0], coverage) | multiply16_by(ink->parts[1], coverage)
                                                                  << 8);
}

/* For many vectors of plain coverage. */
WEFT_INLINE dot_ink ink_as_factors(bool to_565, uint32_t color, bool blue_first) {
    if (to_565) return ink_of(true, color, false);
    if (blue_first) color = WEFT_SWAP_RED_BLUE(color);
    return (dot_ink){{even_factors_of(color), even_factors_of(color >> 8)}};
}

#endif
