/* Dithered alpha: the source is painted onto a slate, and what shows of it is stored from there.
 * The target is never read, so without masks its pixels are stored one by one. */
#ifndef WEFT_PIXEL_SLATE_DITHER_H
#define WEFT_PIXEL_SLATE_DITHER_H

#include "pixel/bayer.h"

typedef float floats __attribute__((vector_size(VECTOR_BYTES)));

/* The added half keeps a quotient far further from a whole number than floats round by. */
WEFT_INLINE lanes32 made_opaque(lanes32 colors) {
    ints32 alpha = max32((ints32)(colors >> 24), (ints32){0} + 1);
    floats inverse = 1 / __builtin_convertvector(alpha, floats);
    floats scale = inverse * 255,
           half = (__builtin_convertvector(alpha >> 1, floats) + 0.5f) * inverse;
    lanes32 opaque = splat32(WEFT_OPAQUE);
    WEFT_UNROLL for (uint32_t shift = 0; shift < 24; shift += 8) {
        floats channel =
            __builtin_convertvector(min32((ints32)(colors >> shift & 255), alpha), floats);
        opaque |= (lanes32) __builtin_convertvector(channel * scale + half, ints32) << shift;
    }
    return opaque;
}

WEFT_INLINE lanes32 as_stored(lanes32 colors, uint32_t format) {
    if (!weft_is_565(format)) return colors;
    lanes16 even = (lanes16)colors & 255, green = (lanes16)(colors >> 8 & 255);
    lanes32 red_blue = (lanes32)WEFT_TO_5_BITS(even);
    lanes16 pixels = (lanes16)(red_blue << 11 | red_blue >> 16) | WEFT_TO_6_BITS(green) << 5;
    return (lanes32)(format == WEFT_FORMAT_RGB565BE ? swap_bytes16(pixels) : pixels);
}

WEFT_INLINE void store_shown(uint8_t *to, lanes32 pixels, ints32 shown, size_t size) {
#if WEFT_MASKS
    store_where(to, pixels, shown, size);
#else
    /* What is not shown is stored aside: a branch on the pattern would be mispredicted. */
    uint32_t words[LANES32], places[LANES32];
    *(loose_vector *)words = pixels;
    *(loose_vector *)places = (lanes32)shown;
    __asm__("" : "+m"(words), "+m"(places));
    uint8_t nowhere[LANES32 * 4], *const rows[2] = {nowhere, to};
    WEFT_UNROLL for (size_t i = 0; i < LANES32; i++)
        __builtin_memcpy(rows[places[i] & 1] + i * size, &words[i], size);
#endif
}

WEFT_INLINE void dither_span(const weft_target *target, size_t size, const uint8_t *from,
                             weft_span span, int32_t y) {
    uint8_t *to = weft_target_at(target, span.x0, y, size);
    uint64_t row = *(const loose64 *)weft_bayer_row(y) * 4 + UINT64_MAX / 255;
    uint32_t turn = (uint32_t)span.x0 % 8 * 8;
    row = row >> turn | row << (-turn & 63);
    for (int32_t left = span.x1 - span.x0; left > 0;
         left -= LANES32, from += VECTOR_BYTES, to += LANES32 * size) {
        lanes32 colors = *(const loose_vector *)from;
        ints32 thresholds = (ints32)(spread_8_to_32((lanes32)((lanes64){0} + row)) >> 24);
        ints32 shown = ((ints32)(colors >> 24) > thresholds) & ((ints32)lane_numbers() < left);
        if (LANES32 == 4) row = row >> 32 | row << 32;
        if (WEFT_MASKS || !all_zero32((lanes32)shown))
            store_shown(to, as_stored(made_opaque(colors), size == 2 ? target->format : 0), shown,
                        size);
    }
}

/* `blit` fits a slate. Of it, `spans` are painted, or with none, all. */
static void dither_piece(const weft_target *target, weft_paint paint, weft_blit blit,
                         const weft_span *spans) {
    slate s;
    weft_target onto = *target;
    onto.data = s.bytes;
    onto.stride = (size_t)blit.width * 4;
    onto.x = blit.x;
    onto.y = blit.y;
    if (onto.format != WEFT_FORMAT_BGRA8888) onto.format = WEFT_FORMAT_RGBA8888;
    paint.blend = WEFT_BLEND_COPY;
    if (spans)
        weft_paint_spans(&onto, &paint, blit.y, spans, blit.height);
    else
        weft_paint_blits(&onto, &paint, &blit, 1);
    size_t size = weft_pixel_size(target->format);
    for (int32_t i = 0; i < blit.height; i++) {
        weft_span span = spans ? spans[i] : (weft_span){blit.x, blit.x + blit.width};
        if (span.x0 >= span.x1) continue;
        const uint8_t *from = weft_target_at(&onto, span.x0, blit.y + i, 4);
        if (size == 2) dither_span(target, 2, from, span, blit.y + i);
        if (size == 3) dither_span(target, 3, from, span, blit.y + i);
        if (size == 4) dither_span(target, 4, from, span, blit.y + i);
    }
}

static void dither_spans(const weft_target *target, const weft_paint *paint,
                         const weft_area *area) {
    enum { ROWS = 16, COLUMNS = SLATE_TEXELS / ROWS };
    for (int32_t first = 0; first < area->count; first += ROWS) {
        const weft_span *spans = area->spans + first;
        int32_t rows = weft_min(ROWS, area->count - first);
        weft_span all = {INT32_MAX, 0}, cut[ROWS];
        for (int32_t i = 0; i < rows; i++)
            if (spans[i].x0 < spans[i].x1)
                all = (weft_span){weft_min(all.x0, spans[i].x0), weft_max(all.x1, spans[i].x1)};
        for (int32_t x = all.x0; x < all.x1; x += COLUMNS) {
            for (int32_t i = 0; i < rows; i++)
                cut[i] = (weft_span){weft_max(spans[i].x0, x), weft_min(spans[i].x1, x + COLUMNS)};
            dither_piece(target, *paint, (weft_blit){x, area->y + first, COLUMNS, rows, 0, 0}, cut);
        }
    }
}

#endif
