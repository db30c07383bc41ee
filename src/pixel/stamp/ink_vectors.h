/* Glyphs in vectors, each of which holds half a row of a column, one row or two. */
#ifndef WEFT_PIXEL_STAMP_INK_VECTORS_H
#define WEFT_PIXEL_STAMP_INK_VECTORS_H

typedef struct ink {
    narrow_tint tint;
    lanes16 even, odd; /* the colour's bytes, as factors */
    ptrdiff_t stride;
} ink;

WEFT_INLINE lanes16 inked565(const ink *k, ink_recipe r, lanes16 coverage, lanes16 under) {
    narrow_texels white = narrow_white(coverage);
    channels add = addends(white.steps, k->tint.weights);
    if (r.translucent)
        return pack565(
            mix_saturated(unpack565(under), tinted_share(white.keep, k->tint.level), add));
    return mix565(under, white.keep, add.r, add.g, add.b);
}

/* Even and odd bytes apart, which takes no shuffles. With an opaque colour no sum overflows. */
WEFT_INLINE lanes32 inked32(const ink *k, ink_recipe r, lanes16 coverage, lanes32 under) {
    lanes16 even = multiply16_by(coverage, k->even), odd = multiply16_by(coverage, k->odd);
    if (r.translucent) return over8((lanes32)(even | odd << 8), under);
    lanes16 rest = coverage ^ 255;
    return (lanes32)((even + multiply16((lanes16)under & 255, rest)) |
                     (odd + multiply16((lanes16)under >> 8, rest)) << 8);
}

/* Each pixel's byte, in every 16-bit lane of that pixel. */
WEFT_INLINE lanes16 spread_over_pixels(ink_recipe r, lanes32 bytes) {
    return weft_is_565(r.format) ? widen_8_to_16(bytes) : (lanes16)spread_8_to_32(bytes);
}

/* `chosen` has for each pixel its bit of a row's byte, or else 255; and 0 outside the glyph. */
WEFT_INLINE lanes16 load_coverage(ink_recipe r, const uint8_t *from, part p, lanes16 chosen) {
    if (!r.bits) return spread_over_pixels(r, load_part(from, p, 1)) & chosen;
    lanes16 bits = splat16(*from);
    if (!p.whole) bits ^= splat16(*from ^ from[p.gap]) & (lanes16)(lane_numbers() >= LANES32 / 2);
    return (lanes16)((bits & chosen) != 0) >> 8;
}

WEFT_INLINE void ink_vector(const ink *k, ink_recipe r, uint8_t *to, part p, lanes16 coverage) {
    if (weft_is_565(r.format))
        store16(to, p,
                in_order(r.format, inked565(k, r, coverage, in_order(r.format, load16(to, p)))));
    else
        store32(to, p, inked32(k, r, coverage, load32(to, p)));
}

/* `chosen` is a byte for each of the column's pixels. */
WEFT_INLINE void ink_column(const ink *k, ink_recipe r, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, uint64_t chosen, int32_t height) {
    const int32_t size = pixel_size_of(r), lanes = VECTOR_BYTES / size;
    const lanes16 masks[2] = {spread_over_pixels(r, (lanes32)((lanes64){0} + chosen)) & 255,
                              spread_over_pixels(r, splat32((uint32_t)(chosen >> 32))) & 255};
    const int32_t rows = lanes > COLUMN ? 2 : 1;
    for (; height > 0; height -= rows, to += k->stride * rows, from += from_stride * rows) {
        part source = whole_part(lanes), target = source;
        if (rows == 2) { /* an odd last row is drawn in both halves */
            source = (part){COLUMN, height > 1 ? (int32_t)from_stride : 0, false};
            target = (part){COLUMN, height > 1 ? (int32_t)(k->stride / size) : 0, false};
        }
        for (int32_t i = 0; size == 4 && i < rows; i++)
            __builtin_prefetch(to + i * k->stride + 128, 1); /* for the glyphs to come */
        WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x += lanes) {
            ink_vector(k, r, to + x * size, target,
                       load_coverage(r, r.bits ? from : from + x, source, masks[x / lanes]));
        }
    }
}

/* Every column is drawn eight wide, and so starts further left if it would leave the area. False,
 * with nothing drawn, if one would still reach outside the area or the masks. */
WEFT_INLINE bool ink_glyph(const ink *k, ink_recipe r, glyph_part g) {
    const int32_t reach = (g.width + g.skipped + COLUMN - 1) & -COLUMN;
    bool leaves_masks = (g.bytes_before < COLUMN && reach > g.room_right) ||
                        (g.height - 1) * g.stride + reach > g.bytes_after;
    if (WEFT_UNLIKELY(g.room_left + g.room_right < COLUMN || (!r.bits && leaves_masks)))
        return false;
    for (int32_t x = 0; x < g.width;
         x += COLUMN - g.skipped, g.skipped = 0, g.from += r.bits ? 1 : COLUMN) {
        uint64_t chosen = r.bits ? 0x0102040810204080u >> 8 * g.skipped : UINT64_MAX;
        chosen &= UINT64_MAX >> 8 * weft_max(x + COLUMN - g.width, 0);
        ptrdiff_t back = weft_max(x + COLUMN - g.room_right, 0);
        ink_column(k, r, g.to + (x - back) * pixel_size_of(r), r.bits ? g.from : g.from - back,
                   g.stride, chosen << 8 * back, g.height);
    }
    return true;
}

#endif
