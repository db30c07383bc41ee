/* Alpha as a pattern, a pixel at a time. */
#ifndef WEFT_PIXEL_KERNEL_DITHER_H
#define WEFT_PIXEL_KERNEL_DITHER_H

#include "pixel/bayer.h"

WEFT_INLINE uint32_t dither_threshold(int32_t x, int32_t y) {
    return weft_bayer_row(y)[x & 7] * 4u + 1;
}

/* 2^24 / alpha, rounded up: exact as a divisor for the 16-bit values below. */
#define INVERSE(a) ((a) ? (0xFFFFFFu + (a)) / ((a) + !(a)) : 0)
#define INVERSES_4(a) INVERSE(a), INVERSE((a) + 1), INVERSE((a) + 2), INVERSE((a) + 3)
#define INVERSES_16(a) INVERSES_4(a), INVERSES_4((a) + 4), INVERSES_4((a) + 8), INVERSES_4((a) + 12)
#define INVERSES_64(a) \
    INVERSES_16(a), INVERSES_16((a) + 16), INVERSES_16((a) + 32), INVERSES_16((a) + 48)

/* A microcontroller with a divider has no need of a kilobyte of table. */
WEFT_INLINE uint32_t inverse_of(uint32_t alpha) {
#if !WEFT_HAS_CACHES && (defined(__ARM_FEATURE_IDIV) || defined(__riscv_div))
    return INVERSE(alpha);
#else
    static const uint32_t inverses[256] = {INVERSES_64(0u), INVERSES_64(64u), INVERSES_64(128u),
                                           INVERSES_64(192u)};
    return inverses[alpha];
#endif
}

WEFT_INLINE uint32_t made_opaque(uint32_t color) {
    uint32_t alpha = color >> 24, inverse = inverse_of(alpha), opaque = WEFT_OPAQUE;
    WEFT_UNROLL for (uint32_t shift = 0; shift < 24; shift += 8) {
        uint32_t channel = min16(color >> shift & 255, alpha);
        opaque |= (channel * 255 + alpha / 2) * inverse >> 24 << shift;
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
    if (source < WEFT_OPAQUE) {
        if (source >> 24 <= dither_threshold(c->x, c->y)) return;
        source = made_opaque(source);
    }
    store_opaque(r, c, source);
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
