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
    if (r.blend == WEFT_BLEND_DITHER && r.source != FROM_NARROW_STAGE)
        dither_pixel(r, b, c);
    else if (r.to_565 && r.source != FROM_STAGE)
        store16(c->to, whole_part(1), shade565(r, b, c, whole_part(1)));
    else
        store_color(r, c, shade32(r, b, c, whole_part(1)));
    move_right(c, r, b, 1);
}

WEFT_INLINE bool only_moves_bytes(recipe r) {
    return r.blend == WEFT_BLEND_COPY && !is_mapped(r) &&
           r.tint == (r.source == FROM_COLOR ? TINT_ANY : TINT_NONE);
}

/* How many pixels a turn of a loop paints, where flash is to be had for `wanted`. */
WEFT_INLINE int32_t group_of(int32_t wanted) {
    return WEFT_SMALLEST ? weft_max(wanted / 4, 1) : wanted;
}

/* Paints whole groups of `group` pixels, and returns how many pixels are left. */
WEFT_INLINE int32_t paint_groups(recipe r, const brush *b, cursor *c, int32_t count, int32_t group,
                                 bool in_pairs) {
    const uint8_t *end =
        c->to + (ptrdiff_t)(count & -group) * (r.backwards ? -target_size(r) : target_size(r));
    if (group > 1 && count < group) return count;
    do {
        if (in_pairs) {
            paint_pairs(r, b, c, group / 2);
        } else {
            WEFT_UNROLL for (int32_t i = 0; i < group; i++) paint_pixel(r, b, c);
        }
        WEFT_AS_IS(c->to);
        if (source_size(r)) WEFT_AS_IS(c->from);
        if (r.source == FROM_NARROW) WEFT_AS_IS(c->keep);
    } while (c->to != end);
    return count & (group - 1);
}

/* `count` is at least 1. */
WEFT_INLINE void paint_singly(recipe r, const brush *b, cursor *c, int32_t count) {
    paint_groups(r, b, c, count, 1, false);
}

/* `group` pixels a turn of the main loop; a power of two. */
WEFT_INLINE void paint_aligned(recipe r, const brush *b, cursor *c, int32_t count, int32_t group) {
    count = paint_groups(r, b, c, count, group, true);
    if (count == 0) return;
    if (only_moves_bytes(r) && !WEFT_SMALLEST) {
        WEFT_UNROLL for (int32_t bit = 5; bit >= 1; bit--) {
            if (1 << bit < group && count & 1 << bit) paint_pairs(r, b, c, 1 << (bit - 1));
        }
    } else if (group > 2) {
        paint_groups(r, b, c, count, 2, true);
    }
    if (count & 1) paint_pixel(r, b, c);
}

WEFT_INLINE void paint_in_pairs(recipe r, const brush *b, cursor *c, int32_t count, int32_t group) {
    if (WEFT_UNLIKELY((uintptr_t)c->to & 2)) {
        paint_pixel(r, b, c);
        count--;
    }
    recipe aligned = r;
    aligned.aligned_source = true;
    if (!LOADS_FROM_ANYWHERE && r.source == FROM_565 && (uintptr_t)c->from % 4 == 0)
        paint_aligned(aligned, b, c, count, group);
    else
        paint_aligned(r, b, c, count, group);
}

WEFT_INLINE void paint_unrolled(recipe r, const brush *b, cursor *c, int32_t count, int32_t group) {
    count = paint_groups(r, b, c, count, group, false);
    if (count) paint_singly(r, b, c, count);
}

WEFT_INLINE void paint_by_runs(recipe r, const brush *b, cursor *c, int32_t width,
                               ptrdiff_t keep_to_runs) {
    recipe opaque = r;
    opaque.source = FROM_565;
    opaque.blend = WEFT_BLEND_COPY;
    do {
        uint32_t run = c->keep[keep_to_runs];
        int32_t count = (int32_t)(run >> 2);
        width -= count;
        if (WEFT_UNLIKELY(width < 0)) count += width;
        if (run & WEFT_RUN_BLEND) {
            if (r.tint == TINT_NONE && !r.backwards)
                paint_unrolled(r, b, c, count, group_of(4));
            else
                paint_singly(r, b, c, count);
        } else if (run & WEFT_RUN_OPAQUE) {
            c->keep += count;
            if (r.backwards || (WEFT_SMALLEST && r.tint != TINT_NONE))
                paint_unrolled(opaque, b, c, count, group_of(4));
            else
                paint_in_pairs(opaque, b, c, count, r.tint == TINT_NONE && !WEFT_SMALLEST ? 16 : 2);
        } else if (width > 0) {
            move_right(c, r, b, count);
        }
    } while (width > 0);
}

WEFT_INLINE void paint_row(recipe r, const brush *b, cursor c, int32_t width) {
    if (r.blend == WEFT_BLEND_DITHER)
        dither_color(r, b, &c, width);
    else if (r.source == FROM_NARROW)
        paint_by_runs(r, b, &c, width, b->keep_to_runs);
    else if (works_in_pairs(r))
        paint_in_pairs(r, b, &c, width,
                       group_of(!only_moves_bytes(r)     ? 8
                                : r.source == FROM_COLOR ? 64
                                                         : 32));
    else if ((only_moves_bytes(r) && !r.three_bytes) || (r.to_565 && r.source == FROM_COLOR))
        paint_unrolled(r, b, &c, width, group_of(8));
    else
        paint_singly(r, b, &c, width);
}

/* For constant recipes, which are always unrolled. */
WEFT_INLINE void walk(recipe r, const brush *b, weft_blit area, bool unrolled) {
    (void)unrolled;
    cursor c;
    if (r.backwards) {
        area.x += area.width - 1;
        area.u -= area.width - 1;
    }
    place_cursor(&c, r, b, area);
    for (int32_t rows = area.height;; move_down(&c, r, b)) {
        paint_row(r, b, c, area.width);
        if (--rows == 0) return;
    }
}

#endif
