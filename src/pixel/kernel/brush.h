/* A kernel's state. The brush holds what a call works out once; a cursor is a position in the
 * target and in every source. Both live in registers: a constant recipe leaves most fields unused.
 */
#ifndef WEFT_PIXEL_KERNEL_BRUSH_H
#define WEFT_PIXEL_KERNEL_BRUSH_H

enum { RAMP_U, RAMP_V, RAMP_RED, RAMP_GREEN, RAMP_BLUE, RAMP_ALPHA, RAMP_COUNT };

/* Without vectors, shades are read where the paint has them, to spare the stack. */
enum { BRUSH_RAMPS = WEFT_VECTORS ? RAMP_COUNT : RAMP_RED };

/* How far a ramp moves from a vector's first lane to each of the others. */
typedef struct ramp_lanes {
    lanes32 whole, fraction, compact;
} ramp_lanes;

/* multiply8 by a colour that is the same for a whole draw. A set may have a quicker way. */
#ifndef OWN_FACTORS
WEFT_INLINE lanes32 factors_of(uint32_t color) {
    return splat32(color);
}

WEFT_INLINE lanes32 multiply_by(lanes32 colors, lanes32 factors) {
    return multiply8(colors, factors);
}
#endif

typedef struct brush {
    lanes32 tint;    /* in the target's channel order */
    lanes32 factors; /* of the tint, or for a plain colour of what it lets through */
    narrow_tint tint565;
    weft_target target;
    const weft_texels *texels;
    const uint8_t *rows, *keep; /* the second may be a plane of alpha */
    decoder decoder;
    ptrdiff_t stride, keep_to_runs;
    int32_t step_x, step_y; /* through 1:1 texels: 1 or -1 */
    weft_ramp ramps[BRUSH_RAMPS];
    const ramp_lanes *lanes;
    weft_box window;
    uint32_t pitch;
    uint32_t first_index; /* of the texel that a compact mapping counts from */
    bool bilinear, repeat, three_byte_texels, blue_first;
} brush;

typedef struct cursor {
    uint8_t *to;
    const uint8_t *from, *keep;
    const uint32_t *staged, *staged_tints;
    int32_t x, y;
    uint64_t values[RAMP_COUNT];
    uint32_t compact[RAMP_COUNT];
} cursor;

/* As load32, but in the processor's own byte order. */
WEFT_INLINE lanes32 load_words(const uint32_t *words, part p) {
    return WEFT_VECTORS ? load32((const uint8_t *)words, p) : splat32(*words);
}

WEFT_INLINE bool uses_ramp(recipe r, int32_t ramp) {
    return ramp < RAMP_RED ? is_mapped(r) : r.tint == TINT_SHADED;
}

#define FOR_EACH_RAMP(r, i) \
    WEFT_UNROLL for (int32_t i = 0; (i) < BRUSH_RAMPS; (i)++) if (uses_ramp(r, i))

/* Small lane numbers let the halves of a step be multiplied apart. */
WEFT_INLINE ramp_lanes spread_ramp(uint64_t step) {
    lanes32 number = lane_numbers();
    lanes32 fraction = number * ((uint32_t)step >> 8);
    return (ramp_lanes){number * (uint32_t)(step >> 32) + (fraction >> 24), fraction << 8,
                        number * (uint32_t)(step >> 8)};
}

WEFT_INLINE void load_mapping(brush *b, const weft_mapping *mapping) {
    b->ramps[RAMP_U] = mapping->u;
    b->ramps[RAMP_V] = mapping->v;
    b->window = mapping->window;
    b->bilinear = mapping->bilinear;
    b->repeat = mapping->repeat;
    b->pitch = (uint32_t)weft_index_pitch(b->texels);
    b->three_byte_texels = b->texels->format == WEFT_FORMAT_RGB888;
}

WEFT_INLINE void load_texels(brush *b, recipe r, const weft_paint *paint,
                             const weft_texels *texels) {
    b->texels = texels;
    b->rows = texels->rows;
    b->keep = r.source == FROM_WIDENED ? weft_second_plane(texels) : texels->keep;
    b->keep_to_runs = (ptrdiff_t)((uintptr_t)texels->runs - (uintptr_t)texels->keep);
    b->stride = (ptrdiff_t)texels->stride;
    b->step_x = r.mirrored ? -1 : 1;
    b->step_y = paint->flip_y ? -1 : 1;
    bool is_565 = r.source == FROM_565 || r.source == FROM_NARROW;
    b->decoder = r.unusual || !is_565 ? decoder_for(texels, b->blue_first)
                                      : (decoder){.big_endian = r.big_endian};
    if (is_mapped(r)) load_mapping(b, paint->mapping);
}

WEFT_INLINE void load_tint(brush *b, recipe r, uint32_t color) {
    if (b->blue_first) color = WEFT_SWAP_RED_BLUE(color);
    b->tint = splat32(color);
    if (WEFT_VECTORS && !r.to_565)
        b->factors = factors_of(r.source == FROM_COLOR ? (~color >> 24) * 0x01010101u : color);
    if (!r.to_565 || r.tint == TINT_NONE) return;
    uint32_t blend = r.tint == TINT_OPAQUE ? WEFT_BLEND_COPY : r.blend;
#if WEFT_VECTORS
    b->tint565 = narrow_tint_of(planes_of(b->tint, b->tint), blend);
#else
    narrow_tint tint = weft_narrow_tint(color, blend); /* or the whole brush stays in memory */
    b->tint565 = tint;
#endif
}

/* Which of red, green, blue and alpha the target has in a byte. */
WEFT_INLINE int32_t channel_at(const brush *b, int32_t byte) {
    return b->blue_first && byte % 2 == 0 ? 2 - byte : byte;
}

/* Fields that the recipe does not use stay unset: clearing them would cost every small draw. */
WEFT_INLINE void load_sources(brush *b, recipe r, const weft_target *target,
                              const weft_paint *paint, const weft_texels *texels,
                              ramp_lanes *lanes) {
    b->target = *target;
    b->blue_first = !r.to_565 && target->format == WEFT_FORMAT_BGRA8888;

    if (r.source != FROM_COLOR) load_texels(b, r, paint, texels);
    for (int32_t i = RAMP_RED; r.tint == TINT_SHADED && i < BRUSH_RAMPS; i++)
        b->ramps[i] = paint->shades[channel_at(b, i - RAMP_RED)];
    FOR_EACH_RAMP(r, i) if (WEFT_VECTORS) lanes[i] = spread_ramp(b->ramps[i].dx);
    b->lanes = lanes;
}

WEFT_INLINE void load_brush(brush *b, recipe r, const weft_target *target, const weft_paint *paint,
                            const weft_texels *texels, ramp_lanes *lanes) {
    load_sources(b, r, target, paint, texels, lanes);
    load_tint(b, r, paint->color);
}

WEFT_INLINE bool has_plane(recipe r, const brush *b) {
    return r.source == FROM_NARROW || (r.source == FROM_WIDENED && b->keep);
}

WEFT_INLINE void place_ramps(cursor *c, recipe r, const brush *b, int32_t x, int32_t y) {
    FOR_EACH_RAMP(r, i) {
        c->values[i] =
            b->ramps[i].origin + b->ramps[i].dx * (uint32_t)x + b->ramps[i].dy * (uint32_t)y;
    }
}

WEFT_INLINE void step_ramps(cursor *c, recipe r, const brush *b, int32_t pixels) {
    FOR_EACH_RAMP(r, i) c->values[i] += b->ramps[i].dx * (uint32_t)pixels;
}

WEFT_INLINE void place_cursor(cursor *c, recipe r, const brush *b, weft_blit at) {
    c->to = weft_target_at(&b->target, at.x, at.y, (size_t)target_size(r));
    c->x = at.x;
    c->y = at.y;
    if (source_size(r)) c->from = b->rows + at.v * b->stride + (ptrdiff_t)at.u * source_size(r);
    if (has_plane(r, b)) c->keep = b->keep + at.v * (b->stride >> 1) + at.u;
    place_ramps(c, r, b, at.x, at.y);
}

WEFT_INLINE void move_right(cursor *c, recipe r, const brush *b, int32_t pixels) {
    c->to += (ptrdiff_t)(r.backwards ? -pixels : pixels) * target_size(r);
    c->x += pixels;
    if (source_size(r)) c->from += (ptrdiff_t)pixels * b->step_x * source_size(r);
    if (has_plane(r, b)) c->keep += (ptrdiff_t)pixels * b->step_x;
    if (r.source == FROM_STAGE || r.source == FROM_NARROW_STAGE) c->staged += pixels;
    if (r.tint == TINT_STAGED) c->staged_tints += pixels;
    step_ramps(c, r, b, pixels);
}

WEFT_INLINE void move_down(cursor *c, recipe r, const brush *b) {
    c->to += b->target.stride;
    c->y++;
    if (source_size(r)) c->from += b->stride * b->step_y;
    if (has_plane(r, b)) c->keep += (b->stride >> 1) * b->step_y;
    FOR_EACH_RAMP(r, i) c->values[i] += b->ramps[i].dy;
}

/* A ramp across a whole vector, with `bits` of its fraction: 0 or 8. Lanes hold a 64-bit sum as two
 * halves and a carry. */
WEFT_INLINE ints32 ramp_at(recipe r, const brush *b, const cursor *c, int32_t ramp, int32_t bits) {
    if (WEFT_VECTORS && r.compact)
        return (ints32)((c->compact[ramp] + b->lanes[ramp].compact) >> (24 - bits));
    lanes32 whole = splat32((uint32_t)(c->values[ramp] >> 32));
    lanes32 fraction = splat32((uint32_t)c->values[ramp]);
    if (WEFT_VECTORS) {
        fraction += b->lanes[ramp].fraction;
        whole +=
            b->lanes[ramp].whole - (lanes32)(fraction < b->lanes[ramp].fraction); /* true is -1 */
    }
    return (ints32)(bits ? whole << 8 | fraction >> 24 : whole);
}

#endif
