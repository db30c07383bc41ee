/* The fallback without SIMD. Deciding everything anew for each single pixel would take over a
 * hundred instructions, and a loop for each recipe more flash than a device has. So a row goes
 * through a small buffer: one loop for each source fills it, and one for each way of blending
 * empties it. */
#ifndef WEFT_PIXEL_KERNEL_STAGES_H
#define WEFT_PIXEL_KERNEL_STAGES_H

#define STAGE_PIXELS 32

WEFT_INLINE void stage_row_indices(const brush *b, const cursor *c, uint32_t *stage,
                                   int32_t count) {
    uint32_t step = weft_index_step(b->texels), index = (uint32_t)c->u * step;
    step *= (uint32_t)b->step_x;
    for (int32_t i = 0; i < count; i++, index += step) stage[i] = index;
}

WEFT_INLINE void stage_mapped(recipe r, uint8_t source, const brush *b, cursor c, uint32_t *stage,
                              int32_t count) {
    r.source = source;
    r.tint = TINT_NONE;
    for (int32_t i = 0; i < count; i++, move_right(&c, r, b, 1)) {
        if (source == FROM_NEAREST) {
            stage[i] = nearest_index(r, b, &c);
            continue;
        }
        texel_square square = square_at(r, b, &c);
        const weft_color *top = (const weft_color *)b->rows + square.index,
                         *bottom = top + b->pitch;
        uint32_t corners[4] = {weft_pack(top[0]), weft_pack(top[1]), weft_pack(bottom[0]),
                               weft_pack(bottom[1])};
        stage[i] = mix_corners(corners, square.across, square.down);
    }
}

WEFT_INLINE void stage_any(recipe r, const brush *b, cursor c, uint32_t *stage, int32_t count) {
    r.source = FROM_ANY_MAPPED;
    r.tint = TINT_NONE;
    for (int32_t first = 0; first < count; first += BLOCK_VECTORS) {
        int32_t u[BLOCK_VECTORS], v[BLOCK_VECTORS];
        for (int32_t i = 0; i < BLOCK_VECTORS; i++, move_right(&c, r, b, 1)) {
            u[i] = ramp_at(r, b, &c, RAMP_U, 8);
            v[i] = ramp_at(r, b, &c, RAMP_V, 8);
        }
        sample_any(stage + first, b, u, v, BLOCK_VECTORS);
    }
}

/* Neighbours are often equal, above all in pixel art and around a sprite. */
WEFT_INLINE void narrow_stage(uint32_t *stage, int32_t count) {
    uint32_t color = 0, word = 32 << 16;
    for (int32_t i = 0; i < count; i++) {
        if (stage[i] != color) {
            color = stage[i];
            narrow_texels texel = color == alphas(color) ? narrow_white(color >> 24)
                                                         : narrow(planes_of(color, color));
            word = texel.packed | texel.keep << 16;
        }
        stage[i] = word;
    }
}

WEFT_INLINE void fill_stage(recipe r, const brush *b, const cursor *c, uint32_t *stage,
                            int32_t count, bool narrowed) {
    if (r.source == FROM_COLOR) {
        for (int32_t i = 0; i < count; i++) stage[i] = narrowed ? 0xFFFF : WEFT_WHITE;
        return;
    }
    if (r.source == FROM_ANY_MAPPED) {
        stage_any(r, b, *c, stage, count);
    } else if (r.source == FROM_BILINEAR) {
        stage_mapped(r, FROM_BILINEAR, b, *c, stage, count);
    } else if (is_mapped(r)) {
        stage_mapped(r, FROM_NEAREST, b, *c, stage, count);
        weft_load_texels(stage, count, b->texels, 0);
    } else {
        stage_row_indices(b, c, stage, count);
        weft_load_texels(stage, count, b->texels, c->v);
    }
    if (r.source == FROM_565 || r.source == FROM_NARROW || r.source == FROM_NEAREST_NARROW) {
        decode_all_narrow(&b->decoder, stage, count);
        return;
    }
    if (r.source != FROM_ANY_MAPPED && has_work(&b->decoder)) decode_all(&b->decoder, stage, count);
    if (narrowed) narrow_stage(stage, count);
}

WEFT_INLINE recipe fixed(recipe r, uint8_t tint, uint8_t blend) {
    r.to_565 = true;
    r.source = FROM_NARROW_STAGE;
    r.tint = tint;
    r.blend = blend;
    return r;
}

WEFT_INLINE recipe dithered(recipe r) {
    r.source = FROM_STAGE;
    r.tint = TINT_NONE;
    r.blend = WEFT_BLEND_DITHER;
    return r;
}

WEFT_INLINE void blend_stage(recipe r, const brush *b, cursor at, int32_t count) {
    r.source = r.to_565 && r.blend != WEFT_BLEND_DITHER ? FROM_NARROW_STAGE : FROM_STAGE;
    r.unusual = true;
    r.mirrored = false;
    if (r.to_565 && r.blend == WEFT_BLEND_OVER && r.tint == TINT_NONE)
        paint_singly(fixed(r, TINT_NONE, WEFT_BLEND_OVER), b, &at, count);
    else if (r.to_565 && r.blend == WEFT_BLEND_COPY && r.tint == TINT_NONE)
        paint_singly(fixed(r, TINT_NONE, WEFT_BLEND_COPY), b, &at, count);
    else if (r.to_565 && r.blend == WEFT_BLEND_OVER && r.tint != TINT_SHADED)
        paint_singly(fixed(r, TINT_ANY, WEFT_BLEND_OVER), b, &at, count);
    else if (r.blend == WEFT_BLEND_DITHER && r.tint == TINT_NONE)
        paint_singly(dithered(r), b, &at, count);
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
        fill_stage(r, b, &c, stage, count, narrowed);
        blend_stage(r, b, c, count);
        if (width <= STAGE_PIXELS) return;
    }
}

#endif
