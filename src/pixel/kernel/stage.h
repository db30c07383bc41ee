/* The steps of the fallback without SIMD.
 *
 * Deciding everything anew for each single pixel would take over a hundred instructions, and a loop
 * for each recipe more flash than a device has. So a row goes through a small buffer, and each step
 * of the way is a loop of its own, in a function of its own so that it has all the registers. */
#ifndef WEFT_PIXEL_KERNEL_STAGE_H
#define WEFT_PIXEL_KERNEL_STAGE_H

enum { STAGE_PIXELS = 32, STAGE_WORDS = WEFT_HAS_CACHES ? 256 : STAGE_PIXELS };

typedef struct weft_stage stage;

/* Blends `count` words, at least one: colours, or for a recipe that blends_narrow, narrow texels.
 */
typedef void blender(stage *s, uint8_t *to, const uint32_t *words, int32_t count);

struct weft_stage {
    recipe r;
    /* Up to STAGE_PIXELS of a row, and at least one. */
    int32_t x, y, u, v, count;
    /* Fills the words with texels as they are stored; or with colours, and returns true. */
    bool (*fetch)(stage *s);
    blender *blend;
    const weft_ramp *shades;
    const uint32_t *tints; /* from those, for each word */
    brush b;
    uint32_t words[STAGE_WORDS];
};

WEFT_INLINE bool blends_narrow(recipe r) {
    return r.to_565 && r.blend != WEFT_BLEND_DITHER;
}

static bool fetch_in_row(stage *s) {
    uint32_t step = weft_index_step(s->b.texels), index = (uint32_t)s->u * step;
    step *= (uint32_t)s->b.step_x;
    for (uint32_t *word = s->words, *end = word + s->count; word != end; index += step)
        *word++ = index;
    weft_load_texels(s->words, s->count, s->b.texels, s->v);
    return false;
}

/* Neighbours are often equal, above all in pixel art and around a sprite. */
static WEFT_NOINLINE void narrow_all(uint32_t *words, int32_t count) {
    uint32_t color = 0, narrowed = 32 << 16;
    for (uint32_t *word = words, *end = word + count; word != end; *word++ = narrowed) {
        if (*word == color) continue;
        color = *word;
        narrow_texels texel =
            color == alphas(color) ? narrow_white(color >> 24) : narrow(planes_of(color, color));
        narrowed = texel.packed | texel.keep << 16;
    }
}

WEFT_INLINE void fill_stage(stage *s) {
    recipe r = s->r;
    if (r.source == FROM_COLOR) {
        for (int32_t i = 0; i < s->count; i++) s->words[i] = blends_narrow(r) ? 0xFFFF : WEFT_WHITE;
        return;
    }
    bool decoded = s->fetch(s);
    if (r.source == FROM_565 || r.source == FROM_NARROW || r.source == FROM_NEAREST_NARROW) {
        decode_all_narrow(&s->b.decoder, s->words, s->count);
        return;
    }
    if (!decoded && has_work(&s->b.decoder)) decode_all(&s->b.decoder, s->words, s->count);
    if (blends_narrow(r)) narrow_all(s->words, s->count);
}

WEFT_INLINE void blend_as(bool narrowed, uint8_t tint, uint8_t blend, const stage *s, cursor c,
                          int32_t count) {
    if (s->r.tint == TINT_SHADED || narrowed != blends_narrow(s->r)) __builtin_unreachable();
    recipe r = {s->r.to_565 || narrowed,
                s->r.big_endian,
                s->r.three_bytes,
                .unusual = true,
                .source = narrowed ? FROM_NARROW_STAGE : FROM_STAGE,
                .tint = tint,
                .blend = blend};
    brush b = s->b;
    paint_singly(r, &b, &c, count);
}

#define DEFINE_BLENDER(name, narrowed, tinting, blending) \
    static void name(stage *s, uint8_t *to, const uint32_t *words, int32_t count) { \
        blend_as(narrowed, tinting, blending, s, \
                 (cursor){to, .staged = words, .staged_tints = s->tints, .x = s->x, .y = s->y}, \
                 count); \
    }
DEFINE_BLENDER(copy_narrow, true, TINT_NONE, WEFT_BLEND_COPY)
DEFINE_BLENDER(over_narrow, true, TINT_NONE, WEFT_BLEND_OVER)
DEFINE_BLENDER(over_narrow_tinted, true, TINT_ANY, WEFT_BLEND_OVER)
DEFINE_BLENDER(blend_narrow, true, TINT_ANY, s->r.blend)
DEFINE_BLENDER(blend_colors, false, s->r.tint, s->r.blend)

WEFT_INLINE blender *blender_for(recipe r) {
    if (!blends_narrow(r)) return blend_colors;
    if (r.blend == WEFT_BLEND_COPY && r.tint == TINT_NONE) return copy_narrow;
    if (r.blend != WEFT_BLEND_OVER) return blend_narrow;
    return r.tint == TINT_NONE ? over_narrow : WEFT_SMALLEST ? blend_narrow : over_narrow_tinted;
}

#endif
