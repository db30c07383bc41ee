/* Two RGB565 pixels in one word, for the recipes in which both get the same alpha. */
#ifndef WEFT_PIXEL_KERNEL_PAIRS_H
#define WEFT_PIXEL_KERNEL_PAIRS_H

/* The compiler loads this in one piece where the core allows it, and in halves elsewhere. */
typedef uint32_t half_aligned32 __attribute__((may_alias, aligned(2)));
#if defined(__ARM_FEATURE_UNALIGNED) || defined(__SSE2__)
#define LOADS_FROM_ANYWHERE true
#else
#define LOADS_FROM_ANYWHERE false
#endif

WEFT_INLINE bool works_in_pairs(recipe r) {
    if (!r.to_565 || r.unusual || r.backwards || r.tint == TINT_SHADED) return false;
    if (r.source == FROM_565) return r.blend == WEFT_BLEND_COPY;
    if (MOVES_BY_PRODUCTS && r.big_endian && r.blend == WEFT_BLEND_OVER) return false;
    return r.source == FROM_COLOR && r.blend <= WEFT_BLEND_COPY;
}

/* Between memory and the processor's byte order. Which pixel is which does not matter. */
WEFT_INLINE uint32_t swapped_pair(recipe r, uint32_t pair) {
    if (r.big_endian == WEFT_BIG_ENDIAN) return pair;
#if defined(__arm__) || defined(__riscv_zbb)
    return __builtin_bswap32(pair);
#else
    return (pair & 0xFF00FF00) >> 8 | (pair & 0x00FF00FF) << 8;
#endif
}

/* mix565 on both pixels: their six channels make two spread words. */
WEFT_INLINE uint32_t mix_pair(uint32_t pair, uint32_t keep, channels add) {
    const uint32_t others = ~SPREAD_565 >> 5;
    uint32_t first = (pair & SPREAD_565) * keep + spread_addends(add.r, add.g, add.b);
    uint32_t second = (pair >> 5 & others) * keep +
                      ((add.g >> 5) + (add.b >> 5 << 11) + (add.r >> 5 << 22) + 0x04008010);
    return (first >> 5 & SPREAD_565) | (second & ~SPREAD_565);
}

/* What does not change along a row, in the form that the loops want it. */
typedef struct pair_brush {
    uint32_t color;
    uint32_t red, green, blue, half; /* weights, the red one doubled */
} pair_brush;

WEFT_INLINE pair_brush pair_brush_of(recipe r, const brush *b) {
    channels weights = b->tint565.weights;
    pair_brush pairs = {swapped_pair(r, weft_to_565(b->tint) * 0x10001), weights.r * 2, weights.g,
                        weights.b, 0x02000200};
    WEFT_AS_IS(pairs.red);
    WEFT_AS_IS(pairs.half);
    return pairs;
}

WEFT_INLINE uint32_t tint_pair(uint32_t pair, const pair_brush *pairs) {
    uint32_t red = (pair >> 11 & 0x001F001F) * pairs->red + 0x04000400;
    uint32_t green = (pair >> 5 & 0x003F003F) * pairs->green + pairs->half;
    uint32_t blue = (pair & 0x001F001F) * pairs->blue + pairs->half;
    return (red & 0xF800F800) | (green >> 5 & 0x07E007E0) | (blue >> 10 & 0x001F001F);
}

WEFT_INLINE uint32_t shade_pair(recipe r, const brush *b, const cursor *c, ptrdiff_t index) {
    pair_brush pairs = pair_brush_of(r, b);
    if (r.source == FROM_565) {
        uint32_t pair = r.aligned_source ? ((const weft_raw32 *)c->from)[index]
                                         : ((const half_aligned32 *)c->from)[index];
        return r.tint == TINT_NONE ? pair
                                   : swapped_pair(r, tint_pair(swapped_pair(r, pair), &pairs));
    }
    if (r.blend == WEFT_BLEND_COPY) {
        if (index % 2) WEFT_AS_IS(pairs.color);
        return pairs.color;
    }
    uint32_t under = swapped_pair(r, ((const weft_raw32 *)c->to)[index]);
    channels add = addends(unpack565(0xFFFF), b->tint565.weights);
    return swapped_pair(r, mix_pair(under, 32 - b->tint565.level, add));
}

/* `words` pairs at an aligned cursor. Two words from two registers are one store on some cores. */
WEFT_INLINE void paint_pairs(recipe r, const brush *b, cursor *c, int32_t words) {
    WEFT_UNROLL for (int32_t i = 0; i + 1 < words; i += 2) {
        uint32_t first = shade_pair(r, b, c, i), second = shade_pair(r, b, c, i + 1);
        ((weft_raw32 *)c->to)[i] = first;
        ((weft_raw32 *)c->to)[i + 1] = second;
    }
    if (words == 1) *(weft_raw32 *)c->to = shade_pair(r, b, c, 0);
    move_right(c, r, b, words * 2);
}

#endif
