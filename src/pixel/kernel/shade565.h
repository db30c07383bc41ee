/* One vector of an RGB565 target. */
#ifndef WEFT_PIXEL_KERNEL_SHADE565_H
#define WEFT_PIXEL_KERNEL_SHADE565_H

/* Between memory and lanes, in either direction. */
WEFT_INLINE lanes16 swapped_if(bool big_endian, lanes16 pixels) {
    return big_endian ? swap_bytes16(pixels) : pixels;
}

typedef struct two_vectors {
    lanes32 first, second;
} two_vectors;

WEFT_INLINE lanes32 fetch_words(recipe r, const brush *b, const cursor *c, part p, bool tints) {
    return tints ? fetch_shades(r, b, c, p) : fetch(r, b, c, p);
}

/* 32-bit values fill two vectors for each one of the target. On a stage those are neighbours. */
WEFT_INLINE two_vectors fetch_two(recipe r, const brush *b, const cursor *c, part p, bool tints) {
    bool is_masked = WEFT_MASKS && !p.whole && !p.gap;
    if (!WEFT_VECTORS || p.half < LANES32 + is_masked) {
        lanes32 words = fetch_words(r, b, c, p, tints);
        return (two_vectors){words, words};
    }
    cursor second = *c;
    move_right(&second, r, b, r.source >= FROM_STAGE || tints || is_masked ? LANES32 : p.gap);
    part rest = is_masked ? (part){p.half - LANES32, 0, false} : whole_part(LANES32);

    return (two_vectors){fetch_words(r, b, c, whole_part(LANES32), tints),
                         fetch_words(r, b, &second, rest, tints)};
}

WEFT_INLINE planes fetch_planes(recipe r, const brush *b, const cursor *c, part p, bool tints) {
    two_vectors colors = fetch_two(r, b, c, p, tints);
    return planes_of(colors.first, colors.second);
}

WEFT_INLINE narrow_texels fetch_staged_narrow(recipe r, const brush *b, const cursor *c, part p) {
    two_vectors words = fetch_two(r, b, c, p, false);
    return narrow_from_packed(low_halves(words.first, words.second),
                              high_halves(words.first, words.second));
}

WEFT_INLINE lanes16 in_row_order(const brush *b, lanes16 values, part p) {
    return b->step_x < 0 ? reverse16(values, p) : values;
}

WEFT_INLINE lanes16 fetch_bytes(const brush *b, const uint8_t *at, part p) {
    return in_row_order(b, load8_as_16(part_start(b, at, p, 1), p), p);
}

WEFT_INLINE lanes16 fetch_packed(const brush *b, const cursor *c, part p) {
    return in_row_order(
        b, swapped_if(b->decoder.big_endian, load16(part_start(b, c->from, p, 2), p)), p);
}

WEFT_INLINE narrow_texels fetch_565(const brush *b, const cursor *c, part p) {
    lanes16 packed = fetch_packed(b, c, p);
    if (!b->decoder.key) return narrow_from_packed(packed, splat16(0));
    lanes16 keyed = WHERE(lanes16, packed == splat16(weft_to_565(b->decoder.key)));
    return narrow_from_packed(packed & ~keyed, keyed & 32);
}

/* RGB565 with a plane of straight alpha and no key, without the detour through 32-bit colours. */
WEFT_INLINE planes fetch_with_alpha(const brush *b, const cursor *c, part p) {
    channels color = widened(unpack565(fetch_packed(b, c, p)));
    lanes16 alpha = fetch_bytes(b, c->keep, p);
    return (planes){
        {multiply16(color.r, alpha), multiply16(color.g, alpha), multiply16(color.b, alpha)},
        alpha};
}

WEFT_INLINE narrow_texels fetch_narrow(recipe r, const brush *b, const cursor *c, part p) {
    if (r.source == FROM_A8 && !r.unusual) return narrow_white(fetch_bytes(b, c->from, p));
    if (WEFT_VECTORS && r.source == FROM_WIDENED && b->decoder.has_alpha_plane && !b->decoder.key)
        return narrow(fetch_with_alpha(b, c, p));
    switch (r.source) {
    case FROM_COLOR: return narrow_from_packed(splat16(0xFFFF), splat16(0));
    case FROM_565: return fetch_565(b, c, p);
    case FROM_NARROW: return narrow_from_packed(fetch_packed(b, c, p), fetch_bytes(b, c->keep, p));
    case FROM_NARROW_STAGE: return fetch_staged_narrow(r, b, c, p);
    default: return narrow(fetch_planes(r, b, c, p, false));
    }
}

/* "Over" cannot overflow unless a colour exceeds its alpha, or the texel and the tint are both
 * translucent. */
WEFT_INLINE bool may_overflow(recipe r) {
    if (r.unusual || r.tint >= TINT_SHADED) return true;
    if (r.source == FROM_COLOR || r.source == FROM_565)
        return r.tint == TINT_ANY && r.source != FROM_COLOR;
    bool known_texels =
        r.source == FROM_NARROW || r.source == FROM_A8 || r.source == FROM_NARROW_STAGE;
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
    if (r.blend == WEFT_BLEND_ADD && plain)
        return pack565(add_saturated(source.steps, under, splat16(32)));
    if (r.blend == WEFT_BLEND_ADD)
        return pack565(mix_saturated(unpack565(under), splat16(1024), add));
    if (may_overflow(r) && plain) return pack565(add_saturated(source.steps, under, source.keep));
    if (may_overflow(r)) return pack565(mix_saturated(unpack565(under), share, add));
    lanes16 keep = r.source == FROM_COLOR ? 32 - tint.level : source.keep;
    if (plain) return source.packed + mix565(under, keep, splat16(0), splat16(0), splat16(0));
    return mix565(under, keep, add.r, add.g, add.b);
}

#if !WEFT_VECTORS
/* blend565, for "over" that cannot overflow, on pixels with their bytes swapped. */
WEFT_INLINE lanes16 over_swapped(recipe r, narrow_texels source, narrow_tint tint, lanes16 under) {
    lanes16 keep = r.source == FROM_COLOR ? 32 - tint.level : source.keep;
    channels add = addends(source.steps, tint.weights);
    uint32_t addend = r.tint == TINT_NONE ? (spread_swapped(swap_bytes16(source.packed)) << 5) +
                                                spread_swapped_addends(0, 0, 0)
                                          : spread_swapped_addends(add.r, add.g, add.b);
    return join_swapped(spread_swapped(under) * keep + addend);
}
#endif

WEFT_INLINE lanes16 shade565(recipe r, const brush *b, const cursor *c, part p) {
    if (r.source == FROM_COLOR && r.tint == TINT_ANY && r.blend == WEFT_BLEND_COPY)
        return swapped_if(r.big_endian, splat16(weft_to_565(LANE(b->tint, 0))));
    narrow_texels source = fetch_narrow(r, b, c, p);
    lanes16 raw_under = r.blend == WEFT_BLEND_COPY ? splat16(0) : load16(c->to, p);
    /* One pixel at a time, a branch is cheaper than blending a clear texel. Runs do it already. */
    if (!WEFT_VECTORS && r.blend != WEFT_BLEND_COPY && r.source > FROM_NARROW &&
        LANE(source.keep, 0) == 32 && LANE(source.packed, 0) == 0)
        return raw_under;
    if (!WEFT_VECTORS && r.source == FROM_NARROW_STAGE && r.tint == TINT_NONE &&
        r.blend == WEFT_BLEND_OVER && LANE(source.keep, 0) == 0)
        return swapped_if(r.big_endian, source.packed);
    if (!WEFT_VECTORS && r.source == FROM_A8 && r.tint == TINT_OPAQUE &&
        r.blend == WEFT_BLEND_OVER && LANE(source.keep, 0) == 0)
        return swapped_if(r.big_endian, splat16(weft_to_565(LANE(b->tint, 0))));
    narrow_tint tint = r.tint >= TINT_SHADED
                           ? narrow_tint_of(fetch_planes(r, b, c, p, true), r.blend)
                           : b->tint565;
#if !WEFT_VECTORS
    if (r.big_endian && r.blend == WEFT_BLEND_OVER && !may_overflow(r))
        return over_swapped(r, source, tint, raw_under);
#endif
    return swapped_if(r.big_endian, blend565(r, source, tint, swapped_if(r.big_endian, raw_under)));
}

#endif
