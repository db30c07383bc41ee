/* The steps of a soft dot, a pixel at a time. */
#ifndef WEFT_PIXEL_SHAPE_DOTS_WORDS_H
#define WEFT_PIXEL_SHAPE_DOTS_WORDS_H

WEFT_INLINE lanes16 squared(lanes16 offset) {
    int32_t coarse = (int32_t)(offset + 64) >> 7;
    return (uint32_t)(coarse * coarse);
}

WEFT_INLINE lanes16 lane_columns(bool to_565) {
    (void)to_565;
    return 0;
}

WEFT_INLINE lanes16 second_row(void) {
    return 0;
}

WEFT_INLINE lanes16 only_columns(lanes16 value, lanes16 column, int32_t first, int32_t count) {
    (void)column, (void)first, (void)count;
    return value;
}

WEFT_INLINE lanes16 scaled565(lanes16 pixel, lanes16 level) {
    return mix565(pixel, level, 0, 0, 0) & 0xFFFF;
}

/* For RGB565, the pixel in the low half and the alpha's level above it. */
typedef uint32_t dot_ink;

WEFT_INLINE dot_ink ink_as_factors(bool to_565, uint32_t color, bool blue_first) {
    if (to_565) return weft_to_565(color) | WEFT_LEVEL(color >> 24) << 16;
    return blue_first ? WEFT_SWAP_RED_BLUE(color) : color;
}

WEFT_INLINE lanes16 ink_level(const dot_ink *ink) {
    return *ink >> 16;
}

WEFT_INLINE lanes16 add_scaled565(lanes16 under, const dot_ink *ink, lanes16 twice_level) {
    uint32_t sum = spread565(under) +
                   ((spread565(*ink & 0xFFFF) * (twice_level >> 1) + 0x02008010) >> 5 & SPREAD_565);
    uint32_t carries = sum & 0x08010020;
    if (carries) sum = (sum | (carries - (carries >> 5)) | (carries >> 6 & 1 << 21)) & SPREAD_565;
    return sum | sum >> 16;
}

WEFT_INLINE lanes32 covered(const dot_ink *ink, lanes16 coverage) {
    return weft_scale_color(*ink, coverage);
}

#endif
