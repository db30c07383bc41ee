/* Alpha as a pattern. A vector could only leave pixels out by reading them, which is what this mode
 * is there to avoid, so every set draws it a pixel at a time. */
#ifndef WEFT_PIXEL_KERNEL_DITHER_H
#define WEFT_PIXEL_KERNEL_DITHER_H

WEFT_INLINE uint32_t dither_threshold(int32_t x, int32_t y) {
    static const uint8_t bayer[8][8] = {
        {0, 32, 8, 40, 2, 34, 10, 42},  {48, 16, 56, 24, 50, 18, 58, 26},
        {12, 44, 4, 36, 14, 46, 6, 38}, {60, 28, 52, 20, 62, 30, 54, 22},
        {3, 35, 11, 43, 1, 33, 9, 41},  {51, 19, 59, 27, 49, 17, 57, 25},
        {15, 47, 7, 39, 13, 45, 5, 37}, {63, 31, 55, 23, 61, 29, 53, 21}};
    return bayer[y & 7][x & 7] * 4u + 1;
}

/* 2^24 / alpha, rounded up: exact as a divisor for the 16-bit values below. */
#define INVERSE(a) ((a) ? (0xFFFFFFu + (a)) / ((a) + !(a)) : 0)
#define INVERSES_4(a) INVERSE(a), INVERSE((a) + 1), INVERSE((a) + 2), INVERSE((a) + 3)
#define INVERSES_16(a) INVERSES_4(a), INVERSES_4((a) + 4), INVERSES_4((a) + 8), INVERSES_4((a) + 12)
#define INVERSES_64(a) \
    INVERSES_16(a), INVERSES_16((a) + 16), INVERSES_16((a) + 32), INVERSES_16((a) + 48)

WEFT_INLINE uint32_t made_opaque(uint32_t color) {
    static const uint32_t inverses[256] = {INVERSES_64(0u), INVERSES_64(64u), INVERSES_64(128u),
                                           INVERSES_64(192u)};
    uint32_t alpha = color >> 24, opaque = WEFT_OPAQUE;
    WEFT_UNROLL for (uint32_t shift = 0; shift < 24; shift += 8) {
        uint32_t channel = min16(color >> shift & 255, alpha);
        opaque |= (channel * 255 + alpha / 2) * inverses[alpha] >> 24 << shift;
    }
    return opaque;
}

WEFT_INLINE void store_opaque(recipe r, const cursor *c, uint32_t color) {
    if (r.to_565)
        store16(c->to, whole_part(1), swapped_if(r.big_endian, weft_to_565(color)));
    else
        store_color(r, c, color);
}

WEFT_INLINE void dither_pixel(recipe r, const brush *b, const cursor *c) {
    uint32_t source = tinted(r, b, c, whole_part(1), fetch(r, b, c, whole_part(1)));
    if (source >= WEFT_OPAQUE)
        store_opaque(r, c, source);
    else if (source >> 24 > dither_threshold(c->x, c->y))
        store_opaque(r, c, made_opaque(source));
}

/* A row of one colour repeats every 8 pixels. */
WEFT_INLINE void dither_color(recipe r, const brush *b, const cursor *start, int32_t width) {
    uint32_t color = made_opaque(b->tint);
    for (int32_t first = 0; first < weft_min(width, 8); first++) {
        if (b->tint >> 24 <= dither_threshold(start->x + first, start->y)) continue;
        for (ptrdiff_t x = first; x < width; x += 8)
            store_opaque(r, &(cursor){.to = start->to + x * target_size(r)}, color);
    }
}

#endif
