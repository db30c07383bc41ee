/* Glyphs, as WEFT_SET_INK, in columns of eight pixels. */
#ifndef WEFT_PIXEL_STAMP_INK_H
#define WEFT_PIXEL_STAMP_INK_H

#include "pixel/kernel/rules565.h"
#include "pixel/stamp/stamp.h"

enum { COLUMN = 8 };

/* Without vectors, only an opaque colour through 8-bit masks onto RGB565 comes here. */
typedef struct ink_recipe {
    uint8_t format;
    bool bits, translucent;
} ink_recipe;

/* What is visible of a glyph. */
typedef struct glyph_part {
    uint8_t *to;
    const uint8_t *from;
    ptrdiff_t stride; /* of the mask */
    int32_t width, height;
    int32_t skipped;                     /* bits of the mask's first byte */
    int32_t room_left, room_right;       /* in the area, from `to` */
    ptrdiff_t bytes_before, bytes_after; /* of all the masks, from `from` */
} glyph_part;

WEFT_INLINE int32_t pixel_size_of(ink_recipe r) {
    return weft_is_565(r.format) ? 2 : 4;
}

#if WEFT_VECTORS
WEFT_INLINE lanes16 in_order(uint32_t format, lanes16 pixels) {
    return format == WEFT_FORMAT_RGB565BE ? swap_bytes16(pixels) : pixels;
}

#include "pixel/stamp/ink_vectors.h"
#else
#include "pixel/stamp/ink_words.h"
#endif

WEFT_INLINE void ink_run(const ink *k, ink_recipe r, const weft_target *target,
                         const weft_glyph_run *run, uint32_t color, weft_box given) {
    const ptrdiff_t size = pixel_size_of(r);
    const weft_masks masks = run->masks;
    /* Both from the run's origin, as the glyphs are. */
    const weft_box area = {given.x0 - run->x, given.y0 - run->y, given.x1 - run->x,
                           given.y1 - run->y};
    uint8_t *corner = weft_target_at(target, given.x0, given.y0, (size_t)size);
    for (const weft_placed_glyph *g = run->glyphs, *end = g + run->count; g < end; g++) {
        weft_box box = weft_box_at(g->x, g->y, g->width, g->height);
        weft_box visible = box;
        ptrdiff_t stride = masks.stride ? masks.stride : r.bits ? (g->width + 7) / 8 : g->width;
        size_t first = g->source;
        int32_t skipped = 0;
        if (WEFT_UNLIKELY(!weft_box_contains(area, box))) {
            visible = weft_box_intersect(box, area);
            if (weft_box_is_empty(visible)) continue;
            int32_t right = visible.x0 - box.x0;
            first += (size_t)((visible.y0 - box.y0) * stride + (r.bits ? right / 8 : right));
            skipped = r.bits ? right % 8 : 0;
        }
        glyph_part seen = {corner + (visible.y0 - area.y0) * k->stride +
                               (visible.x0 - area.x0) * size,
                           masks.bytes + first,
                           stride,
                           visible.x1 - visible.x0,
                           visible.y1 - visible.y0,
                           skipped,
                           visible.x0 - area.x0,
                           area.x1 - visible.x0,
                           (ptrdiff_t)first,
                           (ptrdiff_t)(masks.size - first)};
        if (!ink_glyph(k, r, seen)) weft_paint_mask(target, run, g, color, given);
    }
}

#if WEFT_VECTORS
WEFT_INLINE void ink_onto(const ink *k, uint8_t format, const weft_target *target,
                          const weft_glyph_run *run, uint32_t color, weft_box area) {
    bool bits = run->masks.bits == 1;
    if (color < WEFT_OPAQUE)
        ink_run(k, (ink_recipe){format, bits, true}, target, run, color, area);
    else if (bits)
        ink_run(k, (ink_recipe){format, true, false}, target, run, color, area);
    else
        ink_run(k, (ink_recipe){format, false, false}, target, run, color, area);
}

void WEFT_SET_INK(const weft_target *target, const weft_glyph_run *run, uint32_t color,
                  weft_box area) {
    ink k;
    k.stride = (ptrdiff_t)target->stride;
    if (!weft_is_565(target->format)) {
        uint32_t ordered =
            target->format == WEFT_FORMAT_BGRA8888 ? WEFT_SWAP_RED_BLUE(color) : color;
        k.even = even_factors_of(ordered);
        k.odd = even_factors_of(ordered >> 8);
        ink_onto(&k, WEFT_FORMAT_RGBA8888, target, run, color, area);
        return;
    }
#if WEFT_MASKS
    weft_ink_avx2(target, run, color, area); /* two rows of RGB565 fill no more */
#else
    k.tint = narrow_tint_of(planes_of(splat32(color), splat32(color)),
                            color < WEFT_OPAQUE ? WEFT_BLEND_OVER : WEFT_BLEND_COPY);
    if (target->format == WEFT_FORMAT_RGB565BE)
        ink_onto(&k, WEFT_FORMAT_RGB565BE, target, run, color, area);
    else
        ink_onto(&k, WEFT_FORMAT_RGB565, target, run, color, area);
#endif
}
#else
WEFT_INLINE void ink_onto(uint8_t format, const weft_target *target, const weft_glyph_run *run,
                          uint32_t color, weft_box area) {
    uint32_t sums[33];
    fill_sums(sums, format, weft_narrow_tint(color, WEFT_BLEND_COPY).weights);
    ink k = {sums, (ptrdiff_t)target->stride};
    __asm__("" : "+r"(k.sums) : : "memory"); /* from a register, a look-up is one instruction */
    ink_run(&k, (ink_recipe){format, false, false}, target, run, color, area);
}

void WEFT_SET_INK(const weft_target *target, const weft_glyph_run *run, uint32_t color,
                  weft_box area) {
    if (WEFT_IS_FAST(WEFT_FORMAT_RGB565BE) && target->format == WEFT_FORMAT_RGB565BE)
        ink_onto(WEFT_FORMAT_RGB565BE, target, run, color, area);
    else if (WEFT_IS_FAST(WEFT_FORMAT_RGB565))
        ink_onto(WEFT_FORMAT_RGB565, target, run, color, area);
}
#endif

#endif
