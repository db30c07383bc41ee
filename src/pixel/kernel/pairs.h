/* Two RGB565 pixels in one word, for the recipes in which both get the same alpha. */
#ifndef WEFT_PIXEL_KERNEL_PAIRS_H
#define WEFT_PIXEL_KERNEL_PAIRS_H

/* The compiler loads this in one piece where the core allows it, and in halves elsewhere. */
typedef uint32_t half_aligned32 __attribute__((may_alias, aligned(2)));

WEFT_INLINE bool works_in_pairs(recipe r) {
    if (!r.to_565 || r.unusual || r.tint == TINT_SHADED) return false;
    if (r.source == FROM_565) return r.blend == WEFT_BLEND_COPY;
    return r.source == FROM_COLOR && r.blend <= WEFT_BLEND_COPY;
}

/* Between memory and the processor's byte order. Which pixel is which does not matter. */
WEFT_INLINE uint32_t swapped_pair(recipe r, uint32_t pair) {
    if (r.big_endian == WEFT_BIG_ENDIAN) return pair;
    return (pair & 0xFF00FF00) >> 8 | (pair & 0x00FF00FF) << 8;
}

/* mix565 on both pixels: their six channels make two spread words. */
WEFT_INLINE uint32_t mix_pair(uint32_t pair, uint32_t keep, channels add) {
    const uint32_t others = ~SPREAD_565 >> 5;
    uint32_t first = (pair & SPREAD_565) * keep + spread_addends(add.r, add.g, add.b);
    uint32_t second =
        (pair >> 5 & others) * keep + ((add.g >> 5) + (add.b >> 5 << 11) + (add.r >> 5 << 22));
    return (first >> 5 & SPREAD_565) | (second & ~SPREAD_565);
}

WEFT_INLINE uint32_t tint_pair(uint32_t pair, channels weights) {
    uint32_t red = (pair >> 11 & 0x001F001F) * (weights.r * 2) + 0x04000400;
    uint32_t green = (pair >> 5 & 0x003F003F) * weights.g + 0x02000200;
    uint32_t blue = (pair & 0x001F001F) * weights.b + 0x02000200;
    return (red & 0xF800F800) | (green >> 5 & 0x07E007E0) | (blue >> 10 & 0x001F001F);
}

WEFT_INLINE uint32_t shade_pair(recipe r, const brush *b, const cursor *c, ptrdiff_t index) {
    if (r.source == FROM_565) {
        uint32_t pair = ((const half_aligned32 *)c->from)[index];
        if (r.tint == TINT_NONE) return pair;
        return swapped_pair(r, tint_pair(swapped_pair(r, pair), b->tint565.weights));
    }
    if (r.blend == WEFT_BLEND_COPY)
        return swapped_pair(r, tint_pair(WEFT_WHITE, b->tint565.weights));
    uint32_t under = swapped_pair(r, ((const weft_raw32 *)c->to)[index]);
    channels add = addends(unpack565(0xFFFF), b->tint565.weights);
    return swapped_pair(r, mix_pair(under, 32 - b->tint565.level, add));
}

/* `words` pairs at an aligned cursor. Loading them all first lets stores merge. */
WEFT_INLINE void paint_pairs(recipe r, const brush *b, cursor *c, int32_t words) {
    WEFT_UNROLL for (int32_t i = 0; i < words; i += 2) {
        uint32_t first = shade_pair(r, b, c, i);
        uint32_t second = i + 1 < words ? shade_pair(r, b, c, i + 1) : 0;
        ((weft_raw32 *)c->to)[i] = first;
        if (i + 1 < words) ((weft_raw32 *)c->to)[i + 1] = second;
    }
    move_right(c, r, b, words * 2);
}

#endif
