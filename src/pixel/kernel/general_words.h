/* The fallback without SIMD: paint_anything. */
#ifndef WEFT_PIXEL_KERNEL_GENERAL_WORDS_H
#define WEFT_PIXEL_KERNEL_GENERAL_WORDS_H

WEFT_INLINE void paint_through_stage(stage *s, const weft_blit *piece) {
    for (int32_t row = 0; row < piece->height; row++) {
        s->y = piece->y + row;
        s->v = piece->v + row * s->b.step_y;
        for (int32_t column = 0; column < piece->width; column += STAGE_PIXELS) {
            s->x = piece->x + column;
            s->u = piece->u + column * s->b.step_x;
            s->count = weft_min(piece->width - column, STAGE_PIXELS);
            fill_stage(s);
            s->blend(s, weft_target_at(&s->b.target, s->x, s->y, (size_t)target_size(s->r)),
                     s->words, s->count);
        }
    }
}

/* The steps see texels only through weft_load_texels, so any source loads the brush alike. */
WEFT_INLINE recipe as_staged(recipe r) {
    return (recipe){r.to_565,
                    .unusual = true,
                    .mirrored = r.mirrored,
                    .source = r.source == FROM_COLOR ? FROM_COLOR : FROM_STAGE,
                    .tint = TINT_ANY,
                    .blend = r.blend};
}

/* Whether a blit has another colour or other texels than the one before it. */
WEFT_INLINE bool starts_anew(const weft_area *area, int32_t i) {
    if (i == 0 || !WEFT_HAS_CACHES) return i == 0;
    return (area->colors && area->colors[i] != area->colors[i - 1]) ||
           (area->texels && area->texels[i] != area->texels[i - 1]);
}

static WEFT_NOINLINE void paint_anything(recipe r, PARAMETERS) {
    stage s;
    s.r = r;
    s.fetch = fetch_in_row;
    s.tints = NULL;
    s.blend = blender_for(r);
    s.b.step_x = s.b.step_y = 0;
    load_sources(&s.b, as_staged(r), target, paint, texels, NULL);
    if (paint->mapping || paint->shades) paint->follow(&s, paint);
    int32_t entries = entries_for(r, paint, texels);
    weft_blit piece;
    for (int32_t i = 0; i < area->count; i++) {
        if (starts_anew(area, i)) {
            if (WEFT_HAS_CACHES && area->texels)
                load_texels(&s.b, as_staged(r), paint, own_texels(paint, texels, area, i));
            load_tint(&s.b, as_staged(r),
                      WEFT_HAS_CACHES && area->colors ? area->colors[i] : paint->color);
            if (entries) convert_palette(&s, entries, r.tint);
        }
        if (!piece_of(area, i, false, &piece)) continue;
        if (entries)
            paint_by_palette(&s, entries, &piece);
        else
            paint_through_stage(&s, &piece);
    }
}

#endif
