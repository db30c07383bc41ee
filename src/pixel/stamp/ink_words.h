/* Opaque glyphs with 8-bit masks, onto RGB565, a pixel at a time. */
#ifndef WEFT_PIXEL_STAMP_INK_WORDS_H
#define WEFT_PIXEL_STAMP_INK_WORDS_H

typedef struct ink {
    const uint32_t *sums; /* the spread addends, by keep */
    ptrdiff_t stride;
} ink;

/* 32 less the level of each coverage: one load in place of two steps. */
#define FOUR(keep) keep, keep, keep, keep
#define DOWN_1(from) FOUR(from), FOUR((from)-1)
#define DOWN_4(from) DOWN_1(from), DOWN_1((from)-1), DOWN_1((from)-2), DOWN_1((from)-3)
#define DOWN_16(from) DOWN_4(from), DOWN_4((from)-4), DOWN_4((from)-8), DOWN_4((from)-12)
static const uint8_t keeps[256] = {DOWN_16(32), DOWN_16(16)};

WEFT_INLINE void ink_pixel(const uint32_t *sums, uint32_t format, uint8_t *to, uint32_t coverage) {
    const part one = {1, 0, true};
    if (!coverage) return;
    __asm__("" : "+r"(coverage)); /* or the next step is hoisted above the branch */
    uint32_t keep = WEFT_SMALLEST ? 32 - WEFT_LEVEL(coverage) : keeps[coverage];
    lanes16 under = load16(to, one);
    store16(to, one,
            format == WEFT_FORMAT_RGB565BE ? join_swapped(spread_swapped(under) * keep + sums[keep])
                                           : join_spread(spread565(under) * keep + sums[keep]));
}

WEFT_INLINE void ink_column(const ink *k, uint32_t format, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, int32_t width, int32_t height) {
    const uint8_t *end = to + k->stride * height;
    if (width == COLUMN && !WEFT_SMALLEST) {
        do {
            WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x++)
                ink_pixel(k->sums, format, to + x * 2, from[x]);
            from += from_stride;
        } while ((to += k->stride) != end);
        return;
    }
    do {
        for (ptrdiff_t x = width; x--;) ink_pixel(k->sums, format, to + x * 2, from[x]);
        from += from_stride;
    } while ((to += k->stride) != end);
}

/* From level to level, white grows by a step of red and blue and two of green, but half way by one
 * step less. */
WEFT_INLINE void fill_sums(uint32_t sums[33], uint32_t format, channels w) {
    channels add = {0, 0, 0};
    for (uint32_t *sum = sums + 33, *end = sums + 17; sum != sums; end = sums) {
        do {
            *--sum = format == WEFT_FORMAT_RGB565BE ? spread_swapped_addends(add.r, add.g, add.b)
                                                    : spread_addends(add.r, add.g, add.b);
            add = (channels){add.r + w.r, add.g + 2 * w.g, add.b + w.b};
        } while (sum != end);
        add = (channels){add.r - w.r, add.g - w.g, add.b - w.b};
    }
}

WEFT_INLINE bool ink_glyph(const ink *k, ink_recipe r, glyph_part g) {
    for (; g.width > 0; g.width -= COLUMN, g.to += (ptrdiff_t)COLUMN * 2, g.from += COLUMN)
        ink_column(k, r.format, g.to, g.from, g.stride, weft_min(g.width, COLUMN), g.height);
    return true;
}

#endif
