/* Walks spans in vectors. A vector that would reach past the
 * tile's right edge is moved left, with the lanes that are not its own hidden. */
#ifndef WEFT_PIXEL_SOLID_FILL_H
#define WEFT_PIXEL_SOLID_FILL_H

WEFT_INLINE uint8_t *pixel_at(style s, const weft_brush3 *b, int32_t x, int32_t y) {
    return b->pixels + (size_t)(y - b->area.y0) * b->stride +
           (size_t)(x - b->area.x0) * weft_pixel_size(s.format);
}

WEFT_INLINE int32_t *depth_at(const weft_brush3 *b, int32_t x, int32_t y) {
    return b->depths + ((y - b->area.y0) * b->depth_pitch + (x - b->area.x0));
}

WEFT_INLINE weft_span inside_tile(const weft_brush3 *b, weft_span span) {
    return (weft_span){weft_max(span.x0, b->area.x0), weft_min(span.x1, b->area.x1)};
}

#if WEFT_VECTORS

WEFT_INLINE void values_at(style s, const weft_planes *p, int32_t x, int32_t y, values *v) {
    lanes32 across = lane_numbers() + (uint32_t)(x - p->x), down = splat32((uint32_t)(y - p->y));
    FOR_EACH_VALUE(s, i) {
        v->of[i] = across * (uint32_t)p->dx[i] + down * (uint32_t)p->dy[i] + (uint32_t)p->start[i];
    }
}

WEFT_INLINE void fill_span(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                           weft_span span) {
    for (int32_t x = span.x0; x < span.x1; x += LANES32) {
        int32_t first = weft_min(x, b->area.x1 - LANES32);
        ints32 columns = (ints32)lane_numbers() + first;
        values v = {0};
        values_at(s, p, first, y, &v);
        shade(s, b, p->level, &v, (columns < x) | (columns > span.x1 - 1),
              (spot){pixel_at(s, b, first, y), depth_at(b, first, y), whole_part(LANES32),
                     whole_part(LANES32)});
    }
}

WEFT_INLINE void fill_spans(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                            const weft_span *spans, int32_t count) {
    for (const weft_span *end = spans + count; spans < end; spans++, y++)
        fill_span(s, b, p, y, *spans);
}

#else
#include "pixel/solid/fill_words.h"
#endif

#endif
