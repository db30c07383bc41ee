/* Glyphs with 8-bit masks, as WEFT_SET_INK, in columns of eight pixels. */
#ifndef WEFT_PIXEL_STAMP_INK_H
#define WEFT_PIXEL_STAMP_INK_H

#include "pixel/kernel/rules565.h"
#include "pixel/stamp/stamp.h"

enum { COLUMN = 8 };

typedef struct ink {
    lanes32 color; /* in the target's channel order */
    channels weights;
#if WEFT_VECTORS
    lanes16 even, odd; /* its bytes, as factors */
#else
    const uint32_t *sums; /* the spread addends, by keep */
#endif
    ptrdiff_t stride;
} ink;

WEFT_INLINE lanes16 in_order(uint32_t format, lanes16 pixels) {
    return format == WEFT_FORMAT_RGB565BE ? swap_bytes16(pixels) : pixels;
}

#if WEFT_VECTORS
WEFT_INLINE lanes16 inked565(const ink *k, lanes16 coverage, lanes16 under) {
    narrow_texels white = narrow_white(coverage);
    channels add = addends(white.steps, k->weights);
    return mix565(under, white.keep, add.r, add.g, add.b);
}

/* Even and odd bytes apart, which takes no shuffles. No sum overflows: the colour is opaque. */
WEFT_INLINE lanes32 inked32(const ink *k, lanes16 coverage, lanes16 under) {
    lanes16 rest = coverage ^ 255;
    lanes16 even = multiply16_by(coverage, k->even) + multiply16(under & 255, rest);
    lanes16 odd = multiply16_by(coverage, k->odd) + multiply16(under >> 8, rest);
    return (lanes32)(even | odd << 8);
}

/* A narrower column is drawn eight wide, with the coverage beyond it cleared. */
WEFT_INLINE void ink_column(const ink *k, uint32_t format, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, int32_t width, int32_t height) {
    static const uint8_t edge[2 * COLUMN] = {255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *inside = edge + COLUMN - width;
    if (!weft_is_565(format)) {
        const part all = {LANES32 / 2, LANES32 / 2, true};
        const lanes16 kept[2] = {(lanes16)load8_spread(inside, all) & 255,
                                 (lanes16)load8_spread(inside + COLUMN - LANES32, all) & 255};
        for (; height > 0; height--, to += k->stride, from += from_stride) {
            __builtin_prefetch(to + 128, 1); /* for the glyphs to come */
            WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x += LANES32) {
                lanes16 coverage = (lanes16)load8_spread(from + x, all) & kept[x / LANES32];
                store32(to + x * 4, all, inked32(k, coverage, (lanes16)load32(to + x * 4, all)));
            }
        }
        return;
    }
    const int32_t rows = LANES16 / COLUMN;
    const part row = {COLUMN / 2, COLUMN / 2, true};
    lanes16 kept = load8_as_16(inside, rows == 1 ? row : (part){COLUMN, 0, false});
    for (; height > 0; height -= rows, to += k->stride * rows, from += from_stride * rows) {
        /* An odd last row is drawn in both halves. */
        part source =
            rows == 1 ? row : (part){COLUMN, height > 1 ? (int32_t)from_stride : 0, false};
        part target =
            rows == 1 ? row : (part){COLUMN, height > 1 ? (int32_t)(k->stride / 2) : 0, false};
        lanes16 under = in_order(format, load16(to, target));
        store16(to, target, in_order(format, inked565(k, load8_as_16(from, source) & kept, under)));
    }
}
#else
/* 32 less the level of each coverage: one load in place of two steps. */
#define FOUR(keep) keep, keep, keep, keep
#define DOWN_1(from) FOUR(from), FOUR((from)-1)
#define DOWN_4(from) DOWN_1(from), DOWN_1((from)-1), DOWN_1((from)-2), DOWN_1((from)-3)
#define DOWN_16(from) DOWN_4(from), DOWN_4((from)-4), DOWN_4((from)-8), DOWN_4((from)-12)
static const uint8_t keeps[256] = {DOWN_16(32), DOWN_16(16)};

WEFT_INLINE void ink_pixel(const uint32_t *sums, uint32_t format, uint8_t *to, uint32_t coverage) {
    const part one = {1, 0, true};
    if (!coverage) return;
    __asm__("" : "+r"(coverage)); /* or the next step is hoisted above the branch */
    uint32_t keep = keeps[coverage];
    uint32_t sum = spread565(in_order(format, load16(to, one))) * keep + sums[keep];
    uint32_t spread = sum >> 5 & SPREAD_565;
    store16(to, one, in_order(format, spread | spread >> 16));
}

WEFT_INLINE void ink_column(const ink *k, uint32_t format, uint8_t *to, const uint8_t *from,
                            ptrdiff_t from_stride, int32_t width, int32_t height) {
    const uint8_t *end = to + k->stride * height;
    if (width == COLUMN) {
        do {
            WEFT_UNROLL for (ptrdiff_t x = 0; x < COLUMN; x++)
                ink_pixel(k->sums, format, to + x * 2, from[x]);
            from += from_stride;
        } while ((to += k->stride) != end);
        return;
    }
    do {
        for (ptrdiff_t x = width; x--;) ink_pixel(k->sums, format, to + x * 2, from[x]);
        from += from_stride;
    } while ((to += k->stride) != end);
}

/* From level to level, white grows by a step of red and blue and two of green, but half way by one
 * step less. */
static WEFT_NOINLINE void fill_sums(uint32_t sums[33], channels w) {
    channels add = {0, 0, 0};
    for (uint32_t *sum = sums + 33, *end = sums + 17; sum != sums; end = sums) {
        do {
            *--sum = spread_addends(add.r, add.g, add.b);
            add = (channels){add.r + w.r, add.g + 2 * w.g, add.b + w.b};
        } while (sum != end);
        add = (channels){add.r - w.r, add.g - w.g, add.b - w.b};
    }
}

#endif

WEFT_INLINE void ink_run(const ink *k, uint32_t format, const weft_target *target,
                         const weft_glyph_run *run, uint32_t color, weft_box given) {
    const ptrdiff_t size = WEFT_VECTORS && !weft_is_565(format) ? 4 : 2;
    const weft_masks masks = run->masks;
    /* Both from the run's origin, as the glyphs are. */
    const weft_box area = {given.x0 - run->x, given.y0 - run->y, given.x1 - run->x,
                           given.y1 - run->y};
    uint8_t *corner = weft_target_at(target, given.x0, given.y0, (size_t)size);
    for (const weft_placed_glyph *g = run->glyphs, *end = g + run->count; g < end; g++) {
        weft_box box = weft_box_at(g->x, g->y, g->width, g->height);
        weft_box visible = box;
        ptrdiff_t stride = masks.stride ? masks.stride : g->width;
        size_t first = g->source;
        if (WEFT_UNLIKELY(!weft_box_contains(area, box))) {
            visible = weft_box_intersect(box, area);
            if (weft_box_is_empty(visible)) continue;
            first += (size_t)((visible.y0 - box.y0) * stride + visible.x0 - box.x0);
        }
        int32_t width = visible.x1 - visible.x0, height = visible.y1 - visible.y0;
        int32_t reach = (width + COLUMN - 1) & -COLUMN;
        bool overruns = visible.x0 + reach > area.x1 ||
                        first + (size_t)((height - 1) * stride + reach) > masks.size;
        if (WEFT_UNLIKELY(overruns) && WEFT_VECTORS) {
            weft_paint_mask(target, run, g, color, given);
            continue;
        }
        uint8_t *to = corner + (visible.y0 - area.y0) * k->stride + (visible.x0 - area.x0) * size;
        const uint8_t *from = masks.bytes + first;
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
        k.even = even_factors_of(k.color[0]);
        k.odd = even_factors_of(k.color[0] >> 8);
        ink_run(&k, WEFT_FORMAT_RGBA8888, target, run, color, area);
#else
        for (uint32_t i = 0; i < run->count; i++)
            weft_paint_mask(target, run, &run->glyphs[i], color, area);
#endif
        return;
    }
    k.weights = narrow_tint_of(planes_of(k.color, k.color), WEFT_BLEND_COPY).weights;
#if !WEFT_VECTORS
    uint32_t sums[33];
    fill_sums(sums, k.weights);
    k.sums = sums;
    __asm__("" : "+r"(k.sums) : : "memory"); /* from a register, a look-up is one instruction */
#endif
    if (target->format == WEFT_FORMAT_RGB565BE)
        ink_run(&k, WEFT_FORMAT_RGB565BE, target, run, color, area);
    else
        ink_run(&k, WEFT_FORMAT_RGB565, target, run, color, area);
}

#endif
