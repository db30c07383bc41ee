/* Walks a rectangle in SIMD vectors. A row's last vector overlaps the one before it and a short row
 * is two overlapping halves, so there are no tail loops and no access outside the row. */
#ifndef WEFT_PIXEL_KERNEL_WALK_VECTORS_H
#define WEFT_PIXEL_KERNEL_WALK_VECTORS_H

WEFT_INLINE lanes32 shade(recipe r, const brush *b, const cursor *c, part p) {
    return r.to_565 ? (lanes32)shade565(r, b, c, p) : shade32(r, b, c, p);
}

WEFT_INLINE void store(recipe r, const cursor *c, part p, lanes32 pixels) {
    if (r.to_565)
        store16(c->to, p, (lanes16)pixels);
    else if (r.three_bytes)
        store24(c->to, p, pixels);
    else
        store32(c->to, p, pixels);
}

WEFT_INLINE void walk_long_row(recipe r, const brush *b, cursor c, int32_t width, int32_t lanes) {
    /* Shaded first, while the pixels that it shares with its neighbour are still untouched. */
    cursor last = c;
    move_right(&last, r, b, width - lanes);
    lanes32 last_pixels = shade(r, b, &last, whole_part(lanes));
    for (; c.to < last.to; move_right(&c, r, b, lanes))
        store(r, &c, whole_part(lanes), shade(r, b, &c, whole_part(lanes)));
    store(r, &last, whole_part(lanes), last_pixels);
}

WEFT_INLINE void walk_short_rows(recipe r, const brush *b, cursor c, weft_blit area, int32_t half) {
    part p = {half, WEFT_MASKS ? 0 : area.width - half, false};
    for (int32_t rows = area.height;; move_down(&c, r, b)) {
        store(r, &c, p, shade(r, b, &c, p));
        if (--rows == 0) return;
    }
}

#if WEFT_MASKS
WEFT_INLINE void fill_lines(uint8_t *to, ptrdiff_t stride, int32_t rows, int32_t lines,
                            uint64_t first, uint64_t last, lanes32 pixels) {
    for (;; to += stride) {
        store_bytes(to, lines == 1 ? first & last : first, pixels);
        for (ptrdiff_t i = 1; i < lines - 1; i++) *(loose_vector *)(to + i * VECTOR_BYTES) = pixels;
        if (lines > 1) store_bytes(to + (ptrdiff_t)(lines - 1) * VECTOR_BYTES, last, pixels);
        if (--rows == 0) return;
    }
}

/* A plain colour goes in whole cache lines, with masks at the two ends. */
WEFT_INLINE void fill_aligned(recipe r, const brush *b, cursor c, weft_blit area, int32_t lanes) {
    lanes32 pixels = shade(r, b, &c, whole_part(lanes));
    ptrdiff_t stride = (ptrdiff_t)b->target.stride;
    uint32_t before = (uintptr_t)c.to % VECTOR_BYTES,
             end = before + (uint32_t)(area.width * target_size(r));
    uint64_t first = UINT64_MAX << before, last = UINT64_MAX >> -end % VECTOR_BYTES;
    int32_t lines = (int32_t)((end + VECTOR_BYTES - 1) / VECTOR_BYTES);
    switch (lines) {
    case 1: fill_lines(c.to - before, stride, area.height, 1, first, last, pixels); break;
    case 2: fill_lines(c.to - before, stride, area.height, 2, first, last, pixels); break;
    case 3: fill_lines(c.to - before, stride, area.height, 3, first, last, pixels); break;
    case 4: fill_lines(c.to - before, stride, area.height, 4, first, last, pixels); break;
    default: fill_lines(c.to - before, stride, area.height, lines, first, last, pixels);
    }
}
#else
/* A plain colour may be stored twice. So between a row's two ends its vectors can be aligned, and
 * rows can go in twos. */
WEFT_INLINE void fill_aligned(recipe r, const brush *b, cursor c, weft_blit area, int32_t lanes) {
    lanes32 pixels = shade(r, b, &c, whole_part(lanes));
    ptrdiff_t stride = (ptrdiff_t)b->target.stride,
              last = (ptrdiff_t)(area.width - lanes) * target_size(r);
    ptrdiff_t second = VECTOR_BYTES - (ptrdiff_t)((uintptr_t)c.to % VECTOR_BYTES);
    uint8_t *bottom = c.to + (area.height - 1) * stride;
    for (uint8_t *top = c.to; top <= bottom; top += stride, bottom -= stride) {
        *(loose_vector *)top = pixels;
        *(loose_vector *)bottom = pixels;
        for (ptrdiff_t at = second; at < last; at += VECTOR_BYTES) {
            *(loose_vector *)(top + at) = pixels;
            *(loose_vector *)(bottom + at) = pixels;
        }
        *(loose_vector *)(top + last) = pixels;
        *(loose_vector *)(bottom + last) = pixels;
    }
}

#endif

/* With `unrolled`, each size of half gets its own loop. */
WEFT_INLINE void walk(recipe r, const brush *b, weft_blit area, bool unrolled) {
    int32_t lanes = r.to_565 ? LANES16 : LANES32;
    cursor c;
    place_cursor(&c, r, b, area);
    if (unrolled && r.source == FROM_COLOR && r.blend == WEFT_BLEND_COPY && !r.three_bytes &&
        (WEFT_MASKS || (area.width >= lanes && area.height > 1))) {
        fill_aligned(r, b, c, area, lanes);
        return;
    }
    if (area.width >= lanes) {
        for (int32_t rows = area.height;; move_down(&c, r, b)) {
            walk_long_row(r, b, c, area.width, lanes);
            if (--rows == 0) return;
        }
    }
    if (WEFT_MASKS)
        walk_short_rows(r, b, c, area, area.width);
    else if (!unrolled)
        walk_short_rows(r, b, c, area, 1 << (31 - __builtin_clz((uint32_t)area.width)));
    else if (lanes > 8 && area.width >= 8)
        walk_short_rows(r, b, c, area, 8);
    else if (lanes > 4 && area.width >= 4)
        walk_short_rows(r, b, c, area, 4);
    else if (area.width >= 2)
        walk_short_rows(r, b, c, area, 2);
    else
        walk_short_rows(r, b, c, area, 1);
}

#endif
