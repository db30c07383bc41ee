#include "raster/stretch.h"

#include "pixel/slate/slate.h"

#if WEFT_HAS_CACHES
enum { COLUMNS = 256, TEXELS = 2048, ROWS = 32 };
#else
enum { COLUMNS = 48, TEXELS = 48, ROWS = 4 };
#endif

/* Pixels that show the same texel. */
typedef struct run {
    uint16_t texel, end;
} run;

typedef struct widener {
    const weft_texels *source;
    int32_t run_count;
    run runs[COLUMNS];
    union {
        uint32_t wide[TEXELS];
        struct {
            uint16_t narrow[TEXELS];
            uint8_t keep[TEXELS];
        };
    };
} widener;

WEFT_INLINE int32_t texel_at(weft_ramp ramp, int32_t pixel) {
    return (int32_t)((ramp.origin + ramp.dx * (uint32_t)pixel) >> 32);
}

WEFT_INLINE int32_t rows_alike(weft_ramp down, int32_t top, int32_t end) {
    int32_t y = top + 1;
    while (y < end && texel_at(down, y) == texel_at(down, top)) y++;
    return y - top;
}

static void find_runs(widener *w, weft_ramp ramp, int32_t x, int32_t width) {
    int32_t count = 0;
    for (int32_t i = 0, before = -1; i < width; i++) {
        int32_t texel = texel_at(ramp, x + i);
        count += texel != before;
        w->runs[count - 1] = (run){(uint16_t)texel, (uint16_t)(i + 1)};
        before = texel;
    }
    w->run_count = count;
}

/* These two widen row `v` into the buffer from `first` on, and return whether it is opaque. */
static bool widen_32(widener *w, int32_t v, int32_t first) {
    const weft_raw32 *row = (const void *)(w->source->rows + (size_t)v * w->source->stride);
    uint32_t all = WEFT_WHITE, *to = w->wide + first;
    int32_t x = 0;
    for (const run *r = w->runs, *end = r + w->run_count; r != end; x = r++->end) {
        uint32_t texel = row[r->texel];
        all &= texel;
        do to[x] = texel;
        while (++x < r->end);
    }
    return (WEFT_BIG_ENDIAN ? all & 255 : all >> 24) == 255;
}

static bool widen_16(widener *w, int32_t v, int32_t first) {
    size_t start = (size_t)v * w->source->stride;
    const weft_raw16 *row = (const void *)(w->source->rows + start);
    const uint8_t *keeps = w->source->keep ? w->source->keep + start / 2 : NULL;
    uint16_t *to = w->narrow + first;
    uint8_t *to_keep = w->keep + first;
    int32_t any = 0, x = 0;
    for (const run *r = w->runs, *end = r + w->run_count; r != end; x = r++->end) {
        uint16_t texel = row[r->texel];
        uint8_t keep = keeps ? keeps[r->texel] : 0;
        any |= keep;
        do {
            to[x] = texel;
            to_keep[x] = keep;
        } while (++x < r->end);
    }
    return any == 0;
}

/* `box` is as wide as the runs. With no stride, a blit's `u` picks the widened row. */
static void paint_rows(widener *w, const weft_target *target, weft_paint paint, weft_ramp down,
                       weft_box box) {
    weft_texels buffer = {.rows = (const uint8_t *)w->wide,
                          .keep = w->source->keep ? w->keep : NULL,
                          .width = TEXELS,
                          .height = 1,
                          .format = w->source->format,
                          .adds = w->source->adds};
    paint.texels = &buffer;
    for (int32_t y = box.y0, width = box.x1 - box.x0; y < box.y1;) {
        weft_blit blits[ROWS];
        int32_t count = 0;
        buffer.opaque = true;
        for (; y < box.y1 && count < ROWS && (count + 1) * width <= TEXELS; count++) {
            int32_t v = texel_at(down, y), top = y;
            y += rows_alike(down, y, box.y1);
            blits[count] = (weft_blit){box.x0, top, width, y - top, count * width, 0};
            buffer.opaque &= (weft_is_32(buffer.format) ? widen_32 : widen_16)(w, v, count * width);
        }
        weft_paint_blits(target, &paint, blits, count);
    }
}

/* Rows that need no widening are read where they are: with no stride, `u` reaches any texel. */
static void paint_heightened(const weft_target *target, weft_paint paint, weft_ramp down,
                             weft_blit all) {
    weft_texels flat = *paint.texels;
    int32_t row = (int32_t)(flat.stride / (weft_is_32(flat.format) ? 4 : 2));
    flat.stride = 0;
    flat.prepared = NULL;
    paint.texels = &flat;
    for (int32_t y = all.y, end = all.y + all.height; y < end;) {
        weft_blit blits[ROWS];
        int32_t count = 0;
        for (int32_t height; y < end && count < ROWS; y += height) {
            height = rows_alike(down, y, end);
            blits[count++] =
                (weft_blit){all.x, y, all.width, height, texel_at(down, y) * row + all.u, 0};
        }
        weft_paint_blits(target, &paint, blits, count);
    }
}

/* Null if the texels are not plain words or half words. */
static const weft_texels *texels_to_widen(const weft_target *target, const weft_paint *paint) {
    const weft_texels *texels = paint->texels, *prepared = texels->prepared;
    bool stays_narrow = weft_is_565(target->format) && paint->blend != WEFT_BLEND_DITHER;
    if (prepared && (!prepared->keep || stays_narrow)) texels = prepared;
    bool plain = weft_is_32(texels->format) ||
                 (weft_is_565(texels->format) && (!texels->keep || stays_narrow));
    return plain && !texels->key ? texels : NULL;
}

static WEFT_NOINLINE void paint_widened(const weft_target *target, const weft_paint *paint,
                                        weft_fit x, weft_fit y, weft_box box) {
    widener w;
    w.source = paint->texels;
    weft_ramp across = weft_fit_ramp(x, true, false), down = weft_fit_ramp(y, true, false);
    for (int32_t left = box.x0; left < box.x1; left += COLUMNS) {
        int32_t right = weft_min(left + COLUMNS, box.x1);
        find_runs(&w, across, left, right - left);
        paint_rows(&w, target, *paint, down, (weft_box){left, box.y0, right, box.y1});
    }
}

void weft_paint_stretched(const weft_target *target, weft_paint paint, weft_fit x, weft_fit y,
                          weft_box box) {
    weft_blit blit = weft_blit_of(box, x.texel + box.x0 - x.origin, y.texel + box.y0 - y.origin);
    weft_mapping mapping;
    if (x.length != x.texels || y.length != y.texels) {
        const weft_texels *plain =
            weft_slate_enlarges(target->cpu) ? NULL : texels_to_widen(target, &paint);
        if (plain) {
            paint.texels = plain;
            if (x.length == x.texels &&
                (uint64_t)plain->stride * (uint32_t)plain->height <= INT32_MAX)
                paint_heightened(target, paint, weft_fit_ramp(y, true, false), blit);
            else
                paint_widened(target, &paint, x, y, box);
            return;
        }
        mapping = (weft_mapping){weft_fit_ramp(x, true, false), weft_fit_ramp(y, false, false),
                                 weft_box_at(x.texel, y.texel, x.texels, y.texels), false, false};
        weft_set_mapping(&paint, &mapping);
    }
    weft_paint_blits(target, &paint, &blit, 1);
}
