/* One vector of an RGB565 target. */
#ifndef WEFT_PIXEL_KERNEL_SHADE565_H
#define WEFT_PIXEL_KERNEL_SHADE565_H

/* Between memory and lanes, in either direction. */
WEFT_INLINE lanes16 swapped_if(bool big_endian, lanes16 pixels) {
    return big_endian ? swap_bytes16(pixels) : pixels;
}

WEFT_INLINE lanes32 fetch_colors(recipe r, const brush *b, const cursor *c, part p, bool shades) {
    return shades ? fetch_shades(b, c, p) : fetch(r, b, c, p);
}

/* 32-bit colours fill two vectors for each one of the target. */
WEFT_INLINE planes fetch_planes(recipe r, const brush *b, const cursor *c, part p, bool shades) {
    if (!WEFT_VECTORS || p.half < LANES32) {
        lanes32 colors = fetch_colors(r, b, c, p, shades);
        return planes_of(colors, colors);
    }
    cursor second = *c;
    move_right(&second, r, b, p.gap);
    return planes_of(fetch_colors(r, b, c, whole_part(LANES32), shades),
                     fetch_colors(r, b, &second, whole_part(LANES32), shades));
}

WEFT_INLINE lanes16 in_row_order(const brush *b, lanes16 values, part p) {
    return b->step_x < 0 ? reverse16(values, p) : values;
}

WEFT_INLINE lanes16 fetch_bytes(const brush *b, const uint8_t *at, part p) {
    return in_row_order(b, load8_as_16(part_start(b, at, p, 1), p), p);
}

WEFT_INLINE lanes16 fetch_packed(recipe r, const brush *b, const cursor *c, part p) {
    lanes16 raw = load16(part_start(b, c->from, p, 2), p);
    return in_row_order(b, swapped_if(r.big_endian != b->reorder, raw), p);
}

/* The colour in the low half of each lane, and its keep in the high half. */
WEFT_INLINE lanes32 gather_narrow(const brush *b, const cursor *c, part p) {
    ints32 index = nearest_index(b, c, p, 2);
    lanes32 both = splat32(0);
    WEFT_UNROLL for (int32_t i = 0; i < LANES32; i++) {
        const uint8_t *texel = b->rows + (size_t)LANE(index, i) * 2;
        uint32_t keep = b->keep ? b->keep[LANE(index, i)] : 0;
        LANE(both, i) =
            (WEFT_BIG_ENDIAN ? texel[0] | (uint32_t)texel[1] << 8 : *(const weft_raw16 *)texel) |
            keep << 16;
    }
    return both;
}

WEFT_INLINE narrow_texels fetch_nearest_narrow(recipe r, const brush *b, const cursor *c, part p) {
    bool two_vectors = WEFT_VECTORS && p.half == LANES32;
    cursor next = *c;
    move_right(&next, r, b, p.gap);
    lanes32 first = gather_narrow(b, c, two_vectors ? whole_part(LANES32) : p);
    lanes32 second = two_vectors ? gather_narrow(b, &next, whole_part(LANES32)) : first;
    return narrow_from_packed(swapped_if(r.big_endian != b->reorder, low_halves(first, second)),
                              high_halves(first, second));
}

WEFT_INLINE narrow_texels fetch_narrow(recipe r, const brush *b, const cursor *c, part p) {
    switch (r.source) {
    case FROM_COLOR: return narrow_from_packed(splat16(0xFFFF), splat16(0));
    case FROM_565: return narrow_from_packed(fetch_packed(r, b, c, p), splat16(0));
    case FROM_NARROW:
        return narrow_from_packed(fetch_packed(r, b, c, p), fetch_bytes(b, c->keep, p));
    case FROM_STAGE:
        return narrow_from_packed(splat16(*c->staged & 0xFFFF), splat16(*c->staged >> 16));
    case FROM_A8: return narrow_white(fetch_bytes(b, c->from, p));
    case FROM_NEAREST_565: return fetch_nearest_narrow(r, b, c, p);
    default: return narrow(fetch_planes(r, b, c, p, false));
    }
}

/* "Over" cannot overflow unless a colour exceeds its alpha, or the texel and the tint are both
 * translucent. */
WEFT_INLINE bool may_overflow(recipe r) {
    if (r.unusual || r.tint == TINT_SHADED) return true;
    if (r.source == FROM_COLOR || r.source == FROM_565)
        return r.tint == TINT_ANY && r.source != FROM_COLOR;
    bool known_texels =
        r.source == FROM_NARROW || r.source == FROM_A8 || r.source == FROM_NEAREST_565;
    return !known_texels || r.tint == TINT_ANY;
}

WEFT_INLINE lanes16 blend565(recipe r, narrow_texels source, narrow_tint tint, lanes16 under) {
    bool plain = r.tint == TINT_NONE;
    channels full = {splat16(1024), splat16(1024), splat16(1024)};
    channels add = addends(source.steps, plain ? full : tint.weights);
    lanes16 share =
        r.tint <= TINT_OPAQUE ? source.keep << 5 : tinted_share(source.keep, tint.level);
    if (r.blend == WEFT_BLEND_COPY) return plain ? source.packed : rounded565(add);
    if (r.blend == WEFT_BLEND_MULTIPLY) return multiply565(under, share, add);
    if (r.blend == WEFT_BLEND_ADD)
        return pack565(mix_saturated(unpack565(under), splat16(1024), add));
    if (may_overflow(r)) return pack565(mix_saturated(unpack565(under), share, add));
    lanes16 keep = r.source == FROM_COLOR ? 32 - tint.level : source.keep;
    if (plain) return source.packed + mix565(under, keep, splat16(0), splat16(0), splat16(0));
    return mix565(under, keep, add.r, add.g, add.b);
}

WEFT_INLINE lanes16 shade565(recipe r, const brush *b, const cursor *c, part p) {
    narrow_texels source = fetch_narrow(r, b, c, p);
    lanes16 raw_under = r.blend == WEFT_BLEND_COPY ? splat16(0) : load16(c->to, p);
    /* One pixel at a time, a branch is cheaper than blending a clear texel. Runs do it already. */
    if (!WEFT_VECTORS && r.blend != WEFT_BLEND_COPY && r.source > FROM_NARROW &&
        LANE(source.keep, 0) == 32 && LANE(source.packed, 0) == 0)
        return raw_under;
    if (!WEFT_VECTORS && r.source == FROM_STAGE && r.tint == TINT_NONE &&
        r.blend == WEFT_BLEND_OVER && LANE(source.keep, 0) == 0)
        return swapped_if(r.big_endian, source.packed);
    narrow_tint tint = r.tint == TINT_SHADED
                           ? narrow_tint_of(fetch_planes(r, b, c, p, true), r.blend)
                           : b->tint565;
    return swapped_if(r.big_endian, blend565(r, source, tint, swapped_if(r.big_endian, raw_under)));
}

#endif
