/* Sources: the texels and shades under a cursor, as premultiplied colours in the target's order. */
#ifndef WEFT_PIXEL_KERNEL_FETCH_H
#define WEFT_PIXEL_KERNEL_FETCH_H

/* Where a part's texels begin in memory. Mirrored, that is at its last pixel. */
WEFT_INLINE const uint8_t *part_start(const brush *b, const uint8_t *at, part p, int32_t size) {
    return b->step_x < 0 ? at - (ptrdiff_t)(p.gap + p.half - 1) * size : at;
}

WEFT_INLINE lanes32 in_target_order(const brush *b, lanes32 rgba) {
    return b->blue_first ? WEFT_SWAP_RED_BLUE(rgba) : rgba;
}

WEFT_INLINE lanes32 decode32(const brush *b, lanes32 raw) {
    if (b->reorder) raw = WEFT_SWAP_RED_BLUE(raw);
    bool is_opaque = !WEFT_VECTORS && all_zero32(~raw >> 24);
    return b->straight && !is_opaque ? scale_by_alpha(raw | WEFT_OPAQUE, raw) : raw;
}

WEFT_INLINE lanes32 widen565(recipe r, const brush *b, lanes32 raw) {
    lanes32 pixel = r.big_endian != b->reorder ? (raw >> 8 | (raw & 255) << 8) : raw;
    return in_target_order(b, WEFT_WIDEN_565(pixel) | WEFT_OPAQUE);
}

WEFT_INLINE lanes32 fetch_row(recipe r, const brush *b, const cursor *c, part p) {
    const uint8_t *from = part_start(b, c->from, p, source_size(r));
    lanes32 colors;
    if (r.source == FROM_32)
        colors = decode32(b, load32(from, p));
    else if (r.source == FROM_A8)
        colors = load8_spread(from, p);
    else if (r.source == FROM_24)
        colors = in_target_order(b, load24(from, p) | WEFT_OPAQUE);
    else
        colors = widen565(r, b, load16_as_32(from, p));
    return b->step_x < 0 ? reverse32(colors, p) : colors;
}

WEFT_INLINE lanes32 fetch_any_row(const brush *b, const cursor *c, part p) {
    ints32 along = (ints32)lane_numbers(p);
    ints32 x = c->u + (b->step_x < 0 ? -along : along), y = (ints32)splat32((uint32_t)c->v);
    lanes32 colors;
    weft_gather((uint32_t *)&colors, b->texels, (const int32_t *)&x, (const int32_t *)&y, LANES32);
    return in_target_order(b, colors);
}

WEFT_INLINE ints32 clamp32(ints32 value, int32_t low, int32_t high) {
    return min32(max32(value, (ints32)splat32((uint32_t)low)), (ints32)splat32((uint32_t)high));
}

/* Counted in texels of `size` bytes from the texture's first. */
WEFT_INLINE ints32 index_of(recipe r, const brush *b, ints32 x, ints32 y, int32_t size) {
    lanes32 column = r.compact ? (lanes32)x + b->first_index : (lanes32)x;
    return (ints32)((lanes32)y * (uint32_t)((size_t)b->stride / (size_t)size) + column);
}

WEFT_INLINE ints32 nearest_index(recipe r, const brush *b, const cursor *c, int32_t size) {
    ints32 x = clamp32(ramp_at(r, b, c, RAMP_U, 0), b->window.x0, b->window.x1 - 1);
    ints32 y = clamp32(ramp_at(r, b, c, RAMP_V, 0), b->window.y0, b->window.y1 - 1);
    return index_of(r, b, x, y, size);
}

/* `corners` are the top left, top right, bottom left and bottom right texels. */
WEFT_INLINE lanes32 mix_corners(const lanes32 corners[4], lanes32 across, lanes32 down) {
    lanes32 mixed = splat32(0);
    WEFT_UNROLL for (int32_t shift = 0; shift <= 8; shift += 8) {
        lanes32 top = lerp_even_bytes(corners[0] >> shift & 0x00FF00FF,
                                      corners[1] >> shift & 0x00FF00FF, across);
        lanes32 bottom = lerp_even_bytes(corners[2] >> shift & 0x00FF00FF,
                                         corners[3] >> shift & 0x00FF00FF, across);
        mixed |= lerp_even_bytes(top, bottom, down) << shift;
    }
    return mixed;
}

typedef struct texel_pair {
    ints32 first;
    lanes32 weight; /* of the second, 0 to 256 */
} texel_pair;

/* Clamps the weight and not the texels, so that the two are always neighbours in memory. */
WEFT_INLINE texel_pair clamped_pair(ints32 fine, int32_t start, int32_t end) {
    fine = clamp32(fine, start * 256, (end - 1) * 256);
    ints32 first = min32(fine >> 8, (ints32)splat32((uint32_t)end - 2));
    return (texel_pair){first, (lanes32)(fine - (first << 8))};
}

typedef struct texel_square {
    ints32 index; /* of its top left */
    lanes32 across, down;
} texel_square;

WEFT_INLINE texel_square square_at(recipe r, const brush *b, const cursor *c) {
    texel_pair x = clamped_pair(ramp_at(r, b, c, RAMP_U, 8), b->window.x0, b->window.x1);
    texel_pair y = clamped_pair(ramp_at(r, b, c, RAMP_V, 8), b->window.y0, b->window.y1);
    return (texel_square){index_of(r, b, x.first, y.first, texel_size(r.source)), x.weight,
                          y.weight};
}

/* A narrow texel's colour as it is stored, with its keep on top. */
WEFT_INLINE uint32_t narrow_word_at(const brush *b, uint32_t index) {
    return ((const weft_raw16 *)b->rows)[index] | (b->keep ? (uint32_t)b->keep[index] << 16 : 0);
}

/* Vectors a block of sample_any: enough to pay for its calls, and few enough for a small stack. */
enum { BLOCK_VECTORS = 8, BLOCK_PIXELS = BLOCK_VECTORS * LANES32 };

/* Any texels through any mapping, at up to a block of coordinates in 256ths. */
static WEFT_NOINLINE void sample_any(lanes32 *colors, const weft_texels *texels,
                                     const weft_mapping *mapping, const ints32 *u, const ints32 *v,
                                     int32_t vectors) {
    int32_t x[BLOCK_PIXELS], y[BLOCK_PIXELS], count = vectors * LANES32;
    lanes32 corners[4][BLOCK_VECTORS];
    weft_box window = mapping->window;
    /* Around the square, so that each corner changes one coordinate. */
    for (int32_t step = 0; step < (mapping->bilinear ? 4 : 1); step++) {
        int32_t corner = step ^ step >> 1;
        if (step != 2)
            weft_wrap_all(x, (const int32_t *)u, count, corner & 1, window.x0, window.x1,
                          mapping->repeat);
        if (step % 2 == 0)
            weft_wrap_all(y, (const int32_t *)v, count, corner >> 1, window.y0, window.y1,
                          mapping->repeat);
        weft_gather((uint32_t *)(mapping->bilinear ? corners[corner] : colors), texels, x, y,
                    count);
    }
    for (int32_t i = 0; mapping->bilinear && i < vectors; i++)
        colors[i] =
            mix_corners((lanes32[]){corners[0][i], corners[1][i], corners[2][i], corners[3][i]},
                        (lanes32)u[i] & 255, (lanes32)v[i] & 255);
}

/* For any source that is not mapped. */
WEFT_INLINE lanes32 fetch(recipe r, const brush *b, const cursor *c, part p) {
    switch (r.source) {
    case FROM_COLOR: return splat32(WEFT_WHITE);
    case FROM_STAGE: return load_words(c->staged, p);
    case FROM_ANY_ROW: return fetch_any_row(b, c, p);
    default: return fetch_row(r, b, c, p);
    }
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
