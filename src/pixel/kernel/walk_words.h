/* Walks a rectangle without SIMD: in aligned pairs where a recipe allows it, and by runs where a
 * texture has them. Instructions are what counts here, so loops are unrolled by how little each
 * pixel costs. */
#ifndef WEFT_PIXEL_KERNEL_WALK_WORDS_H
#define WEFT_PIXEL_KERNEL_WALK_WORDS_H

WEFT_INLINE void store_color(recipe r, const cursor *c, uint32_t color) {
    if (r.three_bytes)
        store24(c->to, whole_part(1), color);
    else
        store32(c->to, whole_part(1), color);
}

#include "pixel/kernel/dither.h"
#include "pixel/kernel/pairs.h"

WEFT_INLINE void paint_pixel(recipe r, const brush *b, cursor *c) {
    if (r.blend == WEFT_BLEND_DITHER)
        dither_pixel(r, b, c);
    else if (r.to_565)
        store16(c->to, whole_part(1), shade565(r, b, c, whole_part(1)));
    else
        store_color(r, c, shade32(r, b, c, whole_part(1)));
    move_right(c, r, b, 1);
}

WEFT_INLINE bool only_moves_bytes(recipe r) {
    return r.blend == WEFT_BLEND_COPY && !is_mapped(r) &&
           r.tint == (r.source == FROM_COLOR ? TINT_ANY : TINT_NONE);
}

/* Paints whole groups of `group` pixels, and returns how many pixels are left. */
WEFT_INLINE int32_t paint_groups(recipe r, const brush *b, cursor *c, int32_t count, int32_t group,
                                 bool in_pairs) {
    const uint8_t *end = c->to + (ptrdiff_t)(count & -group) * target_size(r);
    if (count >= group) {
        do {
            if (in_pairs) {
                paint_pairs(r, b, c, group / 2);
            } else {
                WEFT_UNROLL for (int32_t i = 0; i < group; i++) paint_pixel(r, b, c);
            }
        } while (c->to != end);
    }
    return count & (group - 1);
}

/* `group` pixels a turn of the main loop; a power of two. */
WEFT_INLINE void paint_in_pairs(recipe r, const brush *b, cursor *c, int32_t count, int32_t group) {
    if ((uintptr_t)c->to & 2) {
        paint_pixel(r, b, c);
        count--;
    }
    count = paint_groups(r, b, c, count, group, true);
    if (count == 0) return;
    if (only_moves_bytes(r)) {
        WEFT_UNROLL for (int32_t bit = 4; bit >= 1; bit--) {
            if (1 << bit < group && count & 1 << bit) paint_pairs(r, b, c, 1 << (bit - 1));
        }
    } else if (group > 2) {
        paint_groups(r, b, c, count, 2, true);
    }
    if (count & 1) paint_pixel(r, b, c);
}

WEFT_INLINE void paint_blended_run(recipe r, const brush *b, cursor *c, int32_t count) {
    if (r.tint == TINT_NONE) count = paint_groups(r, b, c, count, 4, false);
    paint_groups(r, b, c, count, 1, false);
}

WEFT_INLINE void paint_opaque_run(recipe r, const brush *b, cursor *c, int32_t count) {
    r.source = FROM_565;
    if (r.tint <= TINT_OPAQUE && r.blend == WEFT_BLEND_OVER) r.blend = WEFT_BLEND_COPY;
    c->keep += (ptrdiff_t)count * b->step_x;
    if (works_in_pairs(r))
        paint_in_pairs(r, b, c, count, r.tint == TINT_NONE ? 16 : 2);
    else
        paint_groups(r, b, c, count, 1, false);
}

WEFT_INLINE void paint_by_runs(recipe r, const brush *b, cursor *c, int32_t width,
                               ptrdiff_t keep_to_runs) {
    do {
        uint32_t run = c->keep[keep_to_runs];
        int32_t count = weft_min((int32_t)(run >> 2), width);
        width -= count;
        if (run & WEFT_RUN_BLEND)
            paint_blended_run(r, b, c, count);
        else if (run & WEFT_RUN_OPAQUE)
            paint_opaque_run(r, b, c, count);
        else
            move_right(c, r, b, count);
    } while (width);
}

WEFT_INLINE void paint_row(recipe r, const brush *b, cursor c, int32_t width, bool unrolled) {
    if (unrolled && works_in_pairs(r))
        paint_in_pairs(r, b, &c, width, only_moves_bytes(r) ? 32 : 8);
    else if (unrolled && only_moves_bytes(r))
        paint_groups(r, b, &c, paint_groups(r, b, &c, width, 8, false), 1, false);
    else
        paint_groups(r, b, &c, width, 1, false);
}

WEFT_INLINE void walk(recipe r, const brush *b, weft_blit area, bool unrolled) {
    bool by_runs = unrolled && r.source == FROM_NARROW;
    ptrdiff_t keep_to_runs = by_runs ? b->texels->runs - b->keep : 0;
    cursor c;
    place_cursor(&c, r, b, area);
    for (int32_t rows = area.height;; move_down(&c, r, b)) {
        cursor row = c;
        if (by_runs)
            paint_by_runs(r, b, &row, area.width, keep_to_runs);
        else
            paint_row(r, b, row, area.width, unrolled);
        if (--rows == 0) return;
    }
}

#endif
