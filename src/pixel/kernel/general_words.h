/* The fallback without SIMD: paint_anything.
 *
 * Deciding everything anew for each single pixel would take over a hundred instructions, and a loop
 * for each recipe more flash than a device has. So a row goes through a small buffer, and each step
 * of the way is a loop of its own, in a function of its own so that it has all the registers. */
#ifndef WEFT_PIXEL_KERNEL_GENERAL_WORDS_H
#define WEFT_PIXEL_KERNEL_GENERAL_WORDS_H

#define STAGE_PIXELS 32

/* Up to STAGE_PIXELS of a row, and at least one. */
typedef struct stage {
    int32_t x, y, u, v, count;
    uint32_t words[STAGE_PIXELS];
} stage;

WEFT_INLINE recipe following(uint8_t source, uint8_t tint) {
    return (recipe){.source = source, .tint = tint};
}

static WEFT_NOINLINE void stage_row(const brush *b, stage *s) {
    uint32_t step = weft_index_step(b->texels), index = (uint32_t)s->u * step;
    step *= (uint32_t)b->step_x;
    for (uint32_t *word = s->words, *end = word + s->count; word != end; index += step)
        *word++ = index;
    weft_load_texels(s->words, s->count, b->texels, s->v);
}

WEFT_INLINE void stage_mapped(recipe r, const brush *shared, stage *s) {
    brush b = *shared;
    cursor c;
    place_ramps(&c, r, &b, s->x, s->y);
    for (uint32_t *word = s->words, *end = word + s->count; word != end;
         word++, step_ramps(&c, r, &b, 1)) {
        if (r.source == FROM_NEAREST) {
            *word = nearest_index(r, &b, &c);
            continue;
        }
        texel_square square = square_at(r, &b, &c);
        const weft_color *top = (const weft_color *)b.rows + square.index, *bottom = top + b.pitch;
        uint32_t corners[4] = {weft_pack(top[0]), weft_pack(top[1]), weft_pack(bottom[0]),
                               weft_pack(bottom[1])};
        *word = mix_corners(corners, square.across, square.down);
    }
}

static WEFT_NOINLINE void stage_nearest(const brush *b, stage *s) {
    stage_mapped(following(FROM_NEAREST, TINT_NONE), b, s);
    weft_load_texels(s->words, s->count, b->texels, 0);
}

static WEFT_NOINLINE void stage_bilinear(const brush *b, stage *s) {
    stage_mapped(following(FROM_BILINEAR, TINT_NONE), b, s);
}

static WEFT_NOINLINE void stage_any(const brush *b, stage *s) {
    recipe r = following(FROM_ANY_MAPPED, TINT_NONE);
    cursor c;
    place_ramps(&c, r, b, s->x, s->y);
    for (int32_t first = 0; first < s->count; first += BLOCK_VECTORS) {
        int32_t u[BLOCK_VECTORS], v[BLOCK_VECTORS];
        for (int32_t i = 0; i < BLOCK_VECTORS; i++, step_ramps(&c, r, b, 1)) {
            u[i] = ramp_at(r, b, &c, RAMP_U, 8);
            v[i] = ramp_at(r, b, &c, RAMP_V, 8);
        }
        sample_any(s->words + first, b, u, v, BLOCK_VECTORS);
    }
}

/* Neighbours are often equal, above all in pixel art and around a sprite. */
static WEFT_NOINLINE void narrow_stage(stage *s) {
    uint32_t color = 0, narrowed = 32 << 16;
    for (uint32_t *word = s->words, *end = word + s->count; word != end; *word++ = narrowed) {
        if (*word == color) continue;
        color = *word;
        narrow_texels texel =
            color == alphas(color) ? narrow_white(color >> 24) : narrow(planes_of(color, color));
        narrowed = texel.packed | texel.keep << 16;
    }
}

WEFT_INLINE bool blends_narrow(recipe r) {
    return r.to_565 && r.blend != WEFT_BLEND_DITHER;
}

WEFT_INLINE void fill_stage(recipe r, const brush *b, stage *s) {
    if (r.source == FROM_COLOR) {
        for (int32_t i = 0; i < s->count; i++) s->words[i] = blends_narrow(r) ? 0xFFFF : WEFT_WHITE;
        return;
    }
    (!is_mapped(r)                 ? stage_row
     : r.source == FROM_BILINEAR   ? stage_bilinear
     : r.source == FROM_ANY_MAPPED ? stage_any
                                   : stage_nearest)(b, s);
    if (r.source == FROM_565 || r.source == FROM_NARROW || r.source == FROM_NEAREST_NARROW) {
        decode_all_narrow(&b->decoder, s->words, s->count);
        return;
    }
    if (r.source != FROM_ANY_MAPPED && has_work(&b->decoder))
        decode_all(&b->decoder, s->words, s->count);
    if (blends_narrow(r)) narrow_stage(s);
}

typedef void blender(const recipe *r, const brush *b, const stage *s, const uint32_t *tints);

WEFT_INLINE void blend_as(recipe r, bool narrowed, uint8_t tint, uint8_t blend, const brush *shared,
                          const stage *s, const uint32_t *tints) {
    r = (recipe){r.to_565 || narrowed,
                 r.big_endian,
                 r.three_bytes,
                 .unusual = true,
                 .source = narrowed ? FROM_NARROW_STAGE : FROM_STAGE,
                 .tint = tint,
                 .blend = blend};
    brush b = *shared;
    cursor c = {weft_target_at(&b.target, s->x, s->y, (size_t)target_size(r)), .staged = s->words,
                .staged_tints = tints, .x = s->x, .y = s->y};
    paint_singly(r, &b, &c, s->count);
}

#define DEFINE_BLENDER(name, narrowed, tinting, blending) \
    static void name(const recipe *r, const brush *b, const stage *s, const uint32_t *tints) { \
        if (r->tint == TINT_SHADED || (narrowed) != blends_narrow(*r)) __builtin_unreachable(); \
        blend_as(*r, narrowed, tinting, blending, b, s, tints); \
    }
DEFINE_BLENDER(copy_narrow, true, TINT_NONE, WEFT_BLEND_COPY)
DEFINE_BLENDER(over_narrow, true, TINT_NONE, WEFT_BLEND_OVER)
DEFINE_BLENDER(over_narrow_tinted, true, TINT_ANY, WEFT_BLEND_OVER)
DEFINE_BLENDER(blend_narrow, true, r->tint == TINT_STAGED ? TINT_STAGED : TINT_ANY, r->blend)
DEFINE_BLENDER(blend_colors, false, r->tint, r->blend)

WEFT_INLINE blender *blender_for(recipe r) {
    if (!blends_narrow(r)) return blend_colors;
    if (r.blend == WEFT_BLEND_COPY && r.tint == TINT_NONE) return copy_narrow;
    if (r.blend != WEFT_BLEND_OVER || r.tint == TINT_STAGED) return blend_narrow;
    return r.tint == TINT_NONE ? over_narrow : over_narrow_tinted;
}

static WEFT_NOINLINE void blend_shaded(const recipe *r, const brush *b, const stage *s,
                                       blender *blend) {
    recipe shading = following(FROM_COLOR, TINT_SHADED);
    uint32_t tints[STAGE_PIXELS];
    cursor c;
    place_ramps(&c, shading, b, s->x, s->y);
    for (int32_t i = 0; i < s->count; i++, step_ramps(&c, shading, b, 1))
        tints[i] = fetch_shades(shading, b, &c, whole_part(1));
    blend(r, b, s, tints);
}

static WEFT_NOINLINE void retint(brush *b, const recipe *r, uint32_t color) {
    load_tint(b, (recipe){r->to_565, .tint = TINT_ANY, .blend = r->blend}, color);
}

WEFT_INLINE void paint_through_stage(const recipe *r, brush *b, stage *s, const weft_paint *paint,
                                     blender *blend, const weft_blit *piece, int32_t row) {
    s->y = piece->y + row;
    s->v = paint->flip_y ? piece->v - row : piece->v + row;
    for (int32_t column = 0; column < piece->width; column += STAGE_PIXELS) {
        s->x = piece->x + column;
        s->u = paint->flip_x ? piece->u - column : piece->u + column;
        s->count = weft_min(piece->width - column, STAGE_PIXELS);
        fill_stage(*r, b, s);
        if (paint->shades)
            blend_shaded(r, b, s, blend);
        else
            blend(r, b, s, NULL);
    }
}

static WEFT_NOINLINE void paint_anything(PARAMETERS) {
    recipe r = recipe_of(target, paint, texels);
    brush b;
    stage s;
    load_sources(&b, r, target, paint, texels, NULL);
    if (r.tint == TINT_SHADED) r.tint = TINT_STAGED;
    blender *blend = blender_for(r);
    weft_blit piece;
    for (int32_t i = 0; i < area->count; i++) {
        if (i == 0 || area->colors) retint(&b, &r, area->colors ? area->colors[i] : paint->color);
        if (WEFT_HAS_CACHES && area->texels)
            load_texels(&b, r, paint, own_texels(paint, texels, area, i));
        for (int32_t row = 0; piece_of(area, i, false, &piece) && row < piece.height; row++)
            paint_through_stage(&r, &b, &s, paint, blend, &piece, row);
    }
}

#endif
