/* The fallback without SIMD. Deciding everything anew for each single pixel would take over a
 * hundred instructions, and a loop for each recipe more flash than a device has. So a row goes
 * through a small buffer: one loop for each source fills it, and one for each way of blending
 * empties it. */
#ifndef WEFT_PIXEL_KERNEL_STAGES_H
#define WEFT_PIXEL_KERNEL_STAGES_H

#define STAGE_PIXELS 32

WEFT_INLINE uint32_t as_word(narrow_texels texel) {
    return texel.packed | texel.keep << 16;
}

WEFT_INLINE uint32_t texel_at(const brush *b, ptrdiff_t index) {
    return load32(b->rows + index * 4, whole_part(1));
}

WEFT_INLINE uint32_t fetch_mapped(recipe r, const brush *b, const cursor *c) {

    if (r.source == FROM_NEAREST) return decode32(b, texel_at(b, nearest_index(r, b, c, 4)));
    if (r.source == FROM_NEAREST_565) {
        uint32_t word = narrow_word_at(b, (uint32_t)nearest_index(r, b, c, 2));
        bool swapped = (r.big_endian != b->reorder) != WEFT_BIG_ENDIAN;
        return swapped ? (word & 0xFFFF0000) | swap_bytes16(word) : word;
    }
    texel_square square = square_at(r, b, c);
    ptrdiff_t top = square.index, bottom = top + (b->stride >> 2);
    uint32_t corners[4] = {texel_at(b, top), texel_at(b, top + 1), texel_at(b, bottom),
                           texel_at(b, bottom + 1)};
    bool is_flat = corners[0] == corners[1] && corners[0] == corners[2] && corners[0] == corners[3];
    return decode32(b, is_flat ? corners[0] : mix_corners(corners, square.across, square.down));
}

WEFT_INLINE void stage_from(recipe r, uint8_t source, bool narrowed, const brush *b, cursor *c,
                            uint32_t *stage, const uint32_t *end) {
    r.source = source;
    r.tint = TINT_NONE;
    r.to_565 = true; /* a constant spares the loop from tracking the target */
    cursor at = *c;
    do {
        *stage = is_mapped(r) ? fetch_mapped(r, b, &at)
                 : narrowed   ? as_word(fetch_narrow(r, b, &at, whole_part(1)))
                              : fetch(r, b, &at, whole_part(1));
        move_right(&at, r, b, 1);
    } while (++stage != end);
}

WEFT_INLINE void stage_any(recipe r, const brush *b, const cursor *start, uint32_t *stage,
                           const uint32_t *end) {
    cursor c = *start;
    bool mapped = is_mapped(r);
    r.tint = TINT_NONE;
    r.source = FROM_ANY_MAPPED;
    for (uint32_t *block = stage; block < end; block += BLOCK_PIXELS) {
        int32_t u[BLOCK_PIXELS], v[BLOCK_PIXELS],
            count = weft_min(BLOCK_PIXELS, (int32_t)(end - block));
        for (int32_t i = 0; mapped && i < count; i++, move_right(&c, r, b, 1)) {
            u[i] = ramp_at(r, b, &c, RAMP_U, 8);
            v[i] = ramp_at(r, b, &c, RAMP_V, 8);
        }
        for (int32_t i = 0; !mapped && i < count; i++, c.u += b->step_x) {
            u[i] = c.u;
            v[i] = c.v;
        }
        if (mapped)
            sample_any(block, b->texels, b->mapping, u, v, count);
        else
            weft_gather(block, b->texels, u, v, count);
    }
    for (; b->blue_first && stage != end; stage++) *stage = in_target_order(b, *stage);
}

WEFT_INLINE void stage_colors(recipe r, const brush *b, cursor *c, uint32_t *stage,
                              const uint32_t *end) {
    if (r.source == FROM_COLOR)
        stage_from(r, FROM_COLOR, false, b, c, stage, end);
    else if (r.source == FROM_32)
        stage_from(r, FROM_32, false, b, c, stage, end);
    else if (r.source == FROM_NEAREST)
        stage_from(r, FROM_NEAREST, false, b, c, stage, end);
    else if (r.source == FROM_BILINEAR)
        stage_from(r, FROM_BILINEAR, false, b, c, stage, end);
    else
        stage_any(r, b, c, stage, end);
}

/* Returns false for a source that has to be staged as colours. */
WEFT_INLINE bool stage_narrow(recipe r, const brush *b, cursor *c, uint32_t *stage,
                              const uint32_t *end) {
    switch (r.source) {
    case FROM_COLOR: stage_from(r, FROM_COLOR, true, b, c, stage, end); return true;
    case FROM_565: stage_from(r, FROM_565, true, b, c, stage, end); return true;
    case FROM_NARROW: stage_from(r, FROM_NARROW, true, b, c, stage, end); return true;
    case FROM_A8: stage_from(r, FROM_A8, true, b, c, stage, end); return true;
    case FROM_NEAREST_565: stage_from(r, FROM_NEAREST_565, true, b, c, stage, end); return true;
    default: return false;
    }
}

/* Neighbours are often equal, above all in pixel art and around a sprite. */
WEFT_INLINE void narrow_stage(uint32_t *stage, const uint32_t *end) {
    uint32_t color = 0, texel = 32 << 16;
    do {
        if (*stage != color) {
            color = *stage;
            texel = as_word(narrow(planes_of(color, color)));
        }
        *stage = texel;
    } while (++stage != end);
}

WEFT_INLINE recipe fixed(recipe r, uint8_t tint, uint8_t blend) {
    r.to_565 = true;
    r.source = FROM_NARROW_STAGE;
    r.tint = tint;
    r.blend = blend;
    return r;
}

WEFT_INLINE void blend_stage(recipe r, const brush *b, cursor at, int32_t count) {
    r.source = r.to_565 && r.blend != WEFT_BLEND_DITHER ? FROM_NARROW_STAGE : FROM_STAGE;
    r.unusual = true;
    if (r.to_565 && r.blend == WEFT_BLEND_OVER && r.tint == TINT_NONE)
        paint_singly(fixed(r, TINT_NONE, WEFT_BLEND_OVER), b, &at, count);
    else if (r.to_565 && r.blend == WEFT_BLEND_COPY && r.tint == TINT_NONE)
        paint_singly(fixed(r, TINT_NONE, WEFT_BLEND_COPY), b, &at, count);
    else if (r.to_565 && r.blend == WEFT_BLEND_OVER && r.tint != TINT_SHADED)
        paint_singly(fixed(r, TINT_ANY, WEFT_BLEND_OVER), b, &at, count);
    else
        paint_singly(r, b, &at, count);
}

WEFT_INLINE void paint_row_in_stages(recipe r, const brush *b, const cursor *start, int32_t width) {
    uint32_t stage[STAGE_PIXELS];
    bool narrowed = r.to_565 && r.blend != WEFT_BLEND_DITHER;
    cursor c = *start;
    c.staged = stage;
    for (;; width -= STAGE_PIXELS, move_right(&c, r, b, STAGE_PIXELS)) {
        int32_t count = weft_min(width, STAGE_PIXELS);
        if (!narrowed || !stage_narrow(r, b, &c, stage, stage + count)) {
            stage_colors(r, b, &c, stage, stage + count);
            if (narrowed) narrow_stage(stage, stage + count);
        }
        blend_stage(r, b, c, count);
        if (width <= STAGE_PIXELS) return;
    }
}

#endif
