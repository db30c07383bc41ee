/* The steps that follow a paint's ramps. Only a paint names them, so a firmware that scales and
 * shades nothing links none. */
#ifndef WEFT_PIXEL_KERNEL_STAGE_RAMPS_H
#define WEFT_PIXEL_KERNEL_STAGE_RAMPS_H

WEFT_INLINE recipe following(uint8_t source, uint8_t tint) {
    return (recipe){.source = source, .tint = tint};
}

/* All of a row's texels lie in one row. */
static bool fetch_enlarged(stage *s) {
    const weft_ramp *u = &s->b.ramps[RAMP_U], *v = &s->b.ramps[RAMP_V];
    uint64_t at = u->origin + u->dx * (uint32_t)s->x;
    for (int32_t i = 0; i < s->count; i++, at += u->dx)
        s->words[i] = (uint32_t)(at >> 32) * weft_index_step(s->b.texels);
    weft_load_texels(s->words, s->count, s->b.texels,
                     (int32_t)((v->origin + v->dy * (uint32_t)s->y) >> 32));
    return false;
}

void weft_follow_enlarging(stage *s, const weft_paint *paint) {
    s->b.ramps[RAMP_U] = paint->mapping->u;
    s->b.ramps[RAMP_V] = paint->mapping->v;
    s->fetch = fetch_enlarged;
}

WEFT_INLINE void fetch_mapped(recipe r, stage *s) {
    brush b = s->b;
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

static bool fetch_nearest(stage *s) {
    fetch_mapped(following(FROM_NEAREST, TINT_NONE), s);
    weft_load_texels(s->words, s->count, s->b.texels, 0);
    return false;
}

static bool fetch_bilinear(stage *s) {
    fetch_mapped(following(FROM_BILINEAR, TINT_NONE), s);
    return false;
}

static bool fetch_any(stage *s) {
    const brush *b = &s->b;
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
    return true;
}

void weft_follow_mapping(stage *s, const weft_paint *paint) {
    load_mapping(&s->b, paint->mapping);
    s->fetch = s->r.source < FROM_BILINEAR                      ? fetch_nearest
               : s->r.source == FROM_BILINEAR && !WEFT_SMALLEST ? fetch_bilinear
                                                                : fetch_any;
}

DEFINE_BLENDER(blend_narrow_shaded, true, TINT_STAGED, s->r.blend)

static void blend_shaded(stage *s, uint8_t *to, const uint32_t *words, int32_t count) {
    uint32_t tints[STAGE_PIXELS];
    for (int32_t byte = 0; byte < 4; byte++) {
        const weft_ramp *ramp = &s->shades[channel_at(&s->b, byte)];
        uint64_t at = ramp->origin + ramp->dx * (uint32_t)s->x + ramp->dy * (uint32_t)s->y,
                 step = ramp->dx;
        uint8_t *channel = (uint8_t *)tints + (WEFT_BIG_ENDIAN ? 3 - byte : byte);
        for (ptrdiff_t i = 0; i < count; i++, at += step) channel[i * 4] = (uint8_t)(at >> 32);
    }
    s->tints = tints;
    (blends_narrow(s->r) ? blend_narrow_shaded : blend_colors)(s, to, words, count);
    s->tints = NULL;
}

void weft_follow_shades(stage *s, const weft_paint *paint) {
    if (paint->mapping) weft_follow_mapping(s, paint);
    s->shades = paint->shades;
    s->r.tint = TINT_STAGED;
    s->blend = blend_shaded;
}

#endif
