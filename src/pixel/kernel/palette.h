/* Indexed texels, 1:1, over the target. They are what a pack holds of most pixel art. The palette
 * is converted and tinted once, into the stage, after which most pixels are a look-up and a store.
 */
#ifndef WEFT_PIXEL_KERNEL_PALETTE_H
#define WEFT_PIXEL_KERNEL_PALETTE_H

/* For RGB565 an entry is a narrow texel, but an opaque one is the pixel to store. */
#define CLEAR_565 (32u << 16)

#define PALETTES_ON_565 (WEFT_IS_FAST(WEFT_FORMAT_RGB565) || WEFT_IS_FAST(WEFT_FORMAT_RGB565BE))
#define PALETTES_ON_32 WEFT_IS_FAST(WEFT_FORMAT_RGBA8888)

WEFT_INLINE bool has_narrow_entries(recipe r) {
    return PALETTES_ON_565 && (r.to_565 || !PALETTES_ON_32);
}

WEFT_INLINE uint32_t bits_of(const weft_texels *texels) {
    return 1u << (texels->format - WEFT_FORMAT_INDEX1);
}

/* How many entries there are to convert; 0 if the paint cannot be drawn this way. The last serves
 * for any index beyond it. */
WEFT_INLINE int32_t entries_for(recipe r, const weft_paint *paint, const weft_texels *texels) {
    if (r.source != FROM_INDEXED || paint->blend != WEFT_BLEND_OVER || r.tint == TINT_SHADED)
        return 0;
    if (r.to_565 ? !PALETTES_ON_565 || r.tint == TINT_ANY : !PALETTES_ON_32 || r.three_bytes)
        return 0;
    uint32_t bits = bits_of(texels);
    uint32_t count = bits < 8 || STAGE_WORDS == 256 ? 1u << bits : texels->palette.count + 1;
    return count <= STAGE_WORDS ? (int32_t)count : 0;
}

static WEFT_NOINLINE void convert_palette(stage *s, int32_t count, uint8_t tint) {
    weft_palette palette = s->b.texels->palette;
    uint32_t *entries = s->words, *end = entries + count;
    for (uint32_t i = 0; i < (uint32_t)count; i++)
        entries[i] = i < palette.count ? weft_pack(palette.colors[i]) : 0;
    if (has_work(&s->b.decoder)) decode_all(&s->b.decoder, entries, count);
    if (!has_narrow_entries(s->r)) {
        for (; tint != TINT_NONE && entries != end; entries++)
            *entries = multiply8(*entries, s->b.tint);
        s->r.tint = TINT_NONE;
        return;
    }
    narrow_all(entries, count);
    for (; entries != end; entries++) {
        if (*entries >> 16) continue;
        uint32_t pixel = tint == TINT_NONE
                             ? *entries
                             : rounded565(addends(unpack565(*entries), s->b.tint565.weights));
        *entries = swapped_if(s->r.big_endian != WEFT_BIG_ENDIAN, pixel);
    }
}

WEFT_INLINE void put_entry(stage *s, bool to_565, uint8_t *to, uint32_t index) {
    uint32_t entry = s->words[index];
    if (to_565 && WEFT_LIKELY(entry >> 16 == 0))
        *(weft_raw16 *)to = (uint16_t)entry;
    else if (!to_565 && WEFT_LIKELY(entry >= WEFT_OPAQUE))
        store32(to, whole_part(1), entry);
    else if (entry != (to_565 ? CLEAR_565 : 0))
        s->blend(s, to, &s->words[index], 1);
}

/* `step` is negative for a mirrored row, which is read forwards and written backwards. */
WEFT_INLINE void put_row(stage *s, bool to_565, uint32_t bits, uint32_t last, uint8_t *to,
                         ptrdiff_t step, const uint8_t *from, size_t first, int32_t width) {
    const uint8_t *end = to + step * width;
    from += first * bits / 8;
    if (bits == 8) {
        for (; to != end; to += step, from++)
            put_entry(s, to_565, to, STAGE_WORDS == 256 || *from < last ? *from : last);
        return;
    }
    /* The byte's texels wait at the top of a word, above a bit that says when they have run out. */
    uint32_t waiting = (uint32_t)(*from++ << 1 | 1) << 23 << first * bits % 8;
    for (; to != end; to += step, waiting <<= bits) {
        if (waiting << 1 == 0) waiting = (uint32_t)(*from++ << 1 | 1) << 23;
        put_entry(s, to_565, to, waiting >> (32 - bits));
    }
}

WEFT_INLINE void put_rows(stage *s, bool to_565, uint32_t bits, int32_t entries, weft_blit blit) {
    const brush *b = &s->b;
    ptrdiff_t size = to_565 ? 2 : 4, back = b->step_x < 0 ? blit.width - 1 : 0,
              step = size * b->step_x;
    uint8_t *to = weft_target_at(&b->target, blit.x, blit.y, (size_t)size) + back * size;
    for (int32_t row = 0; row < blit.height; row++)
        put_row(s, to_565, bits, (uint32_t)entries - 1, to + (size_t)row * b->target.stride, step,
                b->rows + (blit.v + row * b->step_y) * b->stride, (size_t)(blit.u - back),
                blit.width);
}

static WEFT_NOINLINE void paint_by_palette(stage *s, int32_t entries, const weft_blit *blit) {
    uint32_t bits = bits_of(s->b.texels);
    if (!has_narrow_entries(s->r))
        put_rows(s, false, bits, entries, *blit);
    else if (bits == 4 && !WEFT_SMALLEST)
        put_rows(s, true, 4, entries, *blit);
    else
        put_rows(s, true, bits, entries, *blit);
}

#endif
