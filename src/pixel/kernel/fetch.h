/* Sources: the texels and shades under a cursor, as premultiplied colours in the target's order. */
#ifndef WEFT_PIXEL_KERNEL_FETCH_H
#define WEFT_PIXEL_KERNEL_FETCH_H

/* Where a part's texels begin in memory. Mirrored, that is at its last pixel. */
WEFT_INLINE const uint8_t *part_start(const brush *b, const uint8_t *at, part p, int32_t size) {
    return b->step_x < 0 ? at - (ptrdiff_t)(p.gap + p.half - 1) * size : at;
}

WEFT_INLINE lanes32 load_widened(const brush *b, const cursor *c, const uint8_t *from, part p) {
    lanes32 raw = load16_as_32(from, p);
    if (b->keep) raw |= load8_spread(part_start(b, c->keep, p, 1), p) & 0x00FF0000;
    return widen565(&b->decoder, raw);
}

WEFT_INLINE lanes32 fetch_row(recipe r, const brush *b, const cursor *c, part p) {
    const uint8_t *from = part_start(b, c->from, p, source_size(r));
    lanes32 colors;
    if (r.source == FROM_32)
        colors = load32(from, p);
    else if (r.source == FROM_A8)
        colors = load8_spread(from, p);
    else if (r.source == FROM_24)
        colors = load24(from, p) | WEFT_OPAQUE;
    else
        colors = load_widened(b, c, from, p);
    if (r.unusual) colors = decode32(&b->decoder, colors);
    return r.mirrored ? reverse32(colors, p) : colors;
}

/* For any source that is not mapped. */
WEFT_INLINE lanes32 fetch(recipe r, const brush *b, const cursor *c, part p) {
    if (r.source == FROM_COLOR) return splat32(WEFT_WHITE);
    return r.source >= FROM_STAGE ? load_words(c->staged, p) : fetch_row(r, b, c, p);
}

WEFT_INLINE lanes32 fetch_shades(recipe r, const brush *b, const cursor *c, part p) {
    if (r.tint == TINT_STAGED) return load_words(c->staged_tints, p);
    lanes32 colors = splat32(0);
    WEFT_UNROLL for (int32_t i = 0; i < 4; i++) {
        colors |= ((lanes32)ramp_at(r, b, c, RAMP_RED + i, 0) & 255) << 8 * i;
    }
    return colors;
}

#endif
