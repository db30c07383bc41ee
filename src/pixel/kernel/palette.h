/* Indexed texels, 1:1, over the target. They are what a pack holds of most pixel art. The palette
 * is converted and tinted once, after which most pixels are a look-up and a store. */
#ifndef WEFT_PIXEL_KERNEL_PALETTE_H
#define WEFT_PIXEL_KERNEL_PALETTE_H

enum { MOST_ENTRIES = WEFT_HAS_CACHES ? 256 : 32 };

/* For RGB565 an entry is a narrow texel, but an opaque one is the pixel to store. */
#define CLEAR_565 (32u << 16)

static WEFT_NOINLINE void convert_palette(uint32_t *entries, uint32_t count, recipe r,
                                          const brush *b) {
    weft_palette palette = b->texels->palette;

    for (uint32_t i = palette.count; i < count; i++) entries[i] = r.to_565 ? CLEAR_565 : 0;
    for (uint32_t i = 0; i < count && i < palette.count; i++) {
        uint32_t color = decode32(&b->decoder, weft_pack(palette.colors[i]));
        if (!r.to_565) {
            entries[i] = r.tint == TINT_NONE ? color : multiply8(color, b->tint);
            continue;
        }
        narrow_texels texel = narrow(planes_of(color, color));
        entries[i] = texel.keep ? texel.packed | texel.keep << 16
                                : swapped_if(r.big_endian,
                                             rounded565(addends(texel.steps, b->tint565.weights)));
    }
}

static WEFT_NOINLINE void blend_entry(const recipe *r, const brush *b, uint8_t *to,
                                      uint32_t entry) {
    cursor c = {.staged = &entry};
    c.to = to;
    if (r->to_565)
        paint_pixel((recipe){true, r->big_endian, .unusual = true, .source = FROM_NARROW_STAGE,
                             .tint = TINT_OPAQUE},
                    b, &c);
    else
        paint_pixel((recipe){.source = FROM_STAGE}, b, &c);
}

typedef struct converted {
    const recipe *r;
    const brush *b;
    const uint32_t *entries;
    uint32_t last; /* the entry for any index beyond it */
} converted;

WEFT_INLINE void put_entry(const converted *p, bool to_565, uint8_t *to, uint32_t entry) {
    if (to_565 && WEFT_LIKELY(entry >> 16 == 0))
        *(weft_raw16 *)to = (uint16_t)(WEFT_BIG_ENDIAN ? swap_bytes16(entry) : entry);
    else if (!to_565 && WEFT_LIKELY(entry >= WEFT_OPAQUE))
        store32(to, whole_part(1), entry);
    else if (entry != (to_565 ? CLEAR_565 : 0))
        blend_entry(p->r, p->b, to, entry);
}

/* `step` is negative for a mirrored row, which is read forwards and written backwards. */
WEFT_INLINE void put_row(converted p, bool to_565, uint32_t bits, uint8_t *to, ptrdiff_t step,
                         const uint8_t *from, size_t first, int32_t width) {
    const uint8_t *end = to + step * width;
    from += first * bits / 8;
    if (bits == 8) {
        for (; to != end; to += step, from++)
            put_entry(&p, to_565, to,
                      p.entries[MOST_ENTRIES == 256 || *from < p.last ? *from : p.last]);
        return;
    }
    /* The byte's texels wait at the top of a word, above a bit that says when they have run out. */
    uint32_t waiting = (uint32_t)(*from++ << 1 | 1) << 23 << first * bits % 8;
    for (; to != end; to += step, waiting <<= bits) {
        if (waiting << 1 == 0) waiting = (uint32_t)(*from++ << 1 | 1) << 23;
        put_entry(&p, to_565, to, p.entries[waiting >> (32 - bits)]);
    }
}

WEFT_INLINE void put_rows(converted p, bool to_565, uint32_t bits, const weft_paint *paint,
                          weft_blit blit) {
    const brush *b = p.b;
    ptrdiff_t size = to_565 ? 2 : 4, back = paint->flip_x ? blit.width - 1 : 0;
    for (int32_t row = 0; row < blit.height; row++)
        put_row(p, to_565, bits,
                weft_target_at(&b->target, blit.x, blit.y + row, (size_t)size) + back * size,
                paint->flip_x ? -size : size, b->rows + (blit.v + row * b->step_y) * b->stride,
                (size_t)(blit.u - back), blit.width);
}

/* False, with nothing drawn, if it cannot draw this. */
static WEFT_NOINLINE bool paint_by_palette(const weft_target *target, const weft_paint *paint,
                                           const weft_texels *texels, const weft_area *area) {
    uint32_t bits = 1u << (texels->format - WEFT_FORMAT_INDEX1), entries[MOST_ENTRIES];
    uint32_t count = bits < 8 || MOST_ENTRIES == 256 ? 1u << bits : texels->palette.count + 1;
    recipe r = recipe_for(target->format, FROM_INDEXED,
                          paint->color == WEFT_WHITE ? TINT_NONE : TINT_OPAQUE, WEFT_BLEND_OVER);
    if (count > MOST_ENTRIES || r.three_bytes || (r.to_565 && paint->color < WEFT_OPAQUE))
        return false;
    brush b;
    load_sources(&b, r, target, paint, texels, NULL);
    converted p = {&r, &b, entries, count - 1};
    for (int32_t i = 0; i < area->count; i++) {
        bool own = WEFT_HAS_CACHES && area->texels;
        bool is_new = i == 0 || (own && (area->texels[i] != area->texels[i - 1] ||
                                         area->colors[i] != area->colors[i - 1]));
        if (is_new) {
            if (own) load_texels(&b, r, paint, area->texels[i]);
            retint(&b, &r, own ? area->colors[i] : paint->color);
            convert_palette(entries, count, r, &b);
        }
        if (r.to_565 && bits == 4)
            put_rows(p, true, 4, paint, area->blits[i]);
        else if (r.to_565)
            put_rows(p, true, bits, paint, area->blits[i]);
        else
            put_rows(p, false, bits, paint, area->blits[i]);
    }
    return true;
}

#endif
