/* Glyphs with 8-bit masks, as WEFT_SET_INK, in columns of eight pixels. */
#ifndef WEFT_PIXEL_STAMP_INK_H
#define WEFT_PIXEL_STAMP_INK_H

#include "pixel/kernel/rules565.h"
#include "pixel/stamp/stamp.h"

enum { COLUMN = 8 };

typedef struct ink {
    lanes32 color; /* in the target's channel order */
    channels weights;
#if !WEFT_VECTORS
    const uint32_t *sums; /* the spread addends, by keep */
#endif
    ptrdiff_t stride;
} ink;

WEFT_INLINE lanes16 inked565(const ink *k, lanes16 coverage, lanes16 under) {
    narrow_texels white = narrow_white(coverage);
    channels add = addends(white.steps, k->weights);
    return mix565(under, white.keep, add.r, add.g, add.b);
}

/* The sum cannot overflow, since the colour is opaque. */
WEFT_INLINE lanes32 inked32(const ink *k, lanes32 coverage, lanes32 under) {
    return multiply8(coverage, k->color) + multiply8(under, ~coverage);
}

WEFT_INLINE lanes16 in_order(uint32_t format, lanes16 pixels) {
    return format == WEFT_FORMAT_RGB565BE ? swap_bytes16(pixels) : pixels;
}

#if WEFT_VECTORS
/* A narrower column is drawn eight wide, with the coverage beyond it cleared. */
WEFT_INLINE void ink_column(const ink *k, uint32_t format, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, int32_t width, int32_t height) {
    static const uint8_t edge[2 * COLUMN] = {255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *inside = edge + COLUMN - width;
    if (!weft_is_565(format)) {
        const part all = {LANES32 / 2, LANES32 / 2, true};
        for (; height > 0; height--, to += k->stride, from += from_stride) {
            WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x += LANES32) {
                lanes32 coverage = load8_spread(from + x, all) & load8_spread(inside + x, all);
                store32(to + x * 4, all, inked32(k, coverage, load32(to + x * 4, all)));
            }
        }
        return;
    }
    const int32_t rows = LANES16 / COLUMN;
    const part row = {COLUMN / 2, COLUMN / 2, true};
    lanes16 kept = load8_as_16(inside, rows == 1 ? row : (part){COLUMN, 0, false});
    for (; height > 0; height -= rows, to += k->stride * rows, from += from_stride * rows) {
        /* An odd last row is drawn in both halves. */
        part source = {COLUMN, height > 1 ? (int32_t)from_stride : 0, false};
        part target = {COLUMN, height > 1 ? (int32_t)(k->stride / 2) : 0, false};
        if (rows == 1) source = target = row;
        lanes16 under = in_order(format, load16(to, target));
        store16(to, target, in_order(format, inked565(k, load8_as_16(from, source) & kept, under)));
    }
}
#else
WEFT_INLINE void ink_pixel(const ink *k, uint32_t format, uint8_t *to, uint32_t coverage) {
    const part one = {1, 0, true};
    if (!coverage) return;
    uint32_t keep = (259 - coverage) >> 3; /* 32 less its level */
    uint32_t sum = spread565(in_order(format, load16(to, one))) * keep + k->sums[keep];
    uint32_t spread = sum >> 5 & SPREAD_565;
    store16(to, one, in_order(format, spread | spread >> 16));
}

WEFT_INLINE void ink_column(const ink *k, uint32_t format, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, int32_t width, int32_t height) {
    const uint8_t *end = to + k->stride * height;
    if (width == COLUMN) {
        for (; to != end; to += k->stride, from += from_stride)
            WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x++)
                ink_pixel(k, format, to + x * 2, from[x]);
        return;
    }
    for (; to != end; to += k->stride, from += from_stride)
        for (ptrdiff_t x = width; x--;) ink_pixel(k, format, to + x * 2, from[x]);
}
#endif

WEFT_INLINE void ink_run(const ink *k, uint32_t format, const weft_target *target,
                         const weft_glyph_run *run, uint32_t color, weft_box area) {
    const ptrdiff_t size = (ptrdiff_t)weft_pixel_size(format);
    for (const weft_placed_glyph *g = run->glyphs; g < run->glyphs + run->count; g++) {
        weft_box box = weft_box_at(run->x + g->x, run->y + g->y, g->width, g->height);
        weft_box visible = box;
        ptrdiff_t stride = run->masks.stride ? run->masks.stride : g->width;
        size_t first = g->source;
        if (WEFT_UNLIKELY(!weft_box_contains(area, box))) {
            visible = weft_box_intersect(box, area);
            if (weft_box_is_empty(visible)) continue;
            first += (size_t)((visible.y0 - box.y0) * stride + visible.x0 - box.x0);
        }
        int32_t width = visible.x1 - visible.x0, height = visible.y1 - visible.y0;
        int32_t reach = (width + COLUMN - 1) & -COLUMN;
        if (WEFT_VECTORS &&
            WEFT_UNLIKELY(visible.x0 + reach > area.x1 ||
                          first + (size_t)((height - 1) * stride + reach) > run->masks.size)) {
            weft_paint_mask(target, run, g, color, visible);
            continue;
        }
        uint8_t *to = weft_target_at(target, visible.x0, visible.y0, (size_t)size);
        const uint8_t *from = run->masks.bytes + first;
        for (; width > 0; width -= COLUMN, to += COLUMN * size, from += COLUMN)
            ink_column(k, format, to, from, stride, weft_min(width, COLUMN), height);
    }
}

void WEFT_SET_INK(const weft_target *target, const weft_glyph_run *run, uint32_t color,
                  weft_box area) {
    ink k;
    k.color = splat32(target->format == WEFT_FORMAT_BGRA8888 ? WEFT_SWAP_RED_BLUE(color) : color);
    k.stride = (ptrdiff_t)target->stride;
    if (!weft_is_565(target->format)) {
#if WEFT_VECTORS
        ink_run(&k, WEFT_FORMAT_RGBA8888, target, run, color, area);
#else
        for (uint32_t i = 0; i < run->count; i++)
            weft_paint_mask(target, run, &run->glyphs[i], color, area);
#endif
        return;
    }
    k.weights = narrow_tint_of(planes_of(k.color, k.color), WEFT_BLEND_COPY).weights;
#if !WEFT_VECTORS
    /* From level to level, white grows by a step of red and blue and two of green, less one each
     * half way. */
    uint32_t sums[33];
    channels add = {0, 0, 0}, w = k.weights;
    for (uint32_t *sum = sums + 32;; sum--) {
        if (sum == sums + 16) add = (channels){add.r - w.r, add.g - w.g, add.b - w.b};
        *sum = spread_addends(add.r, add.g, add.b);
        if (sum == sums) break;
        add = (channels){add.r + w.r, add.g + 2 * w.g, add.b + w.b};
    }
    k.sums = sums;
#endif
    if (target->format == WEFT_FORMAT_RGB565BE)
        ink_run(&k, WEFT_FORMAT_RGB565BE, target, run, color, area);
    else
        ink_run(&k, WEFT_FORMAT_RGB565, target, run, color, area);
}

#endif
