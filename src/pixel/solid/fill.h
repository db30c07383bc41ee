/* Walks spans, or the rows of a narrow triangle, in vectors. A vector that would reach past the
 * tile's right edge is moved left, with the lanes that are not its own hidden. */
#ifndef WEFT_PIXEL_SOLID_FILL_H
#define WEFT_PIXEL_SOLID_FILL_H

WEFT_INLINE lanes32 lane_numbers(void) {
    lanes32 numbers = splat32(0);
    WEFT_UNROLL for (uint32_t i = 0; i < LANES32; i++) LANE(numbers, i) = i;
    return numbers;
}

WEFT_INLINE void values_at(style s, const weft_planes *p, int32_t x, int32_t y, values *v) {
    lanes32 across = lane_numbers() + (uint32_t)(x - p->x), down = splat32((uint32_t)(y - p->y));
    FOR_EACH_VALUE(s, i) {
        v->of[i] = across * (uint32_t)p->dx[i] + down * (uint32_t)p->dy[i] + (uint32_t)p->start[i];
    }
}

WEFT_INLINE uint8_t *pixel_at(style s, const weft_brush3 *b, int32_t x, int32_t y) {
    return b->pixels + (size_t)(y - b->area.y0) * b->stride +
           (size_t)(x - b->area.x0) * weft_pixel_size(s.format);
}

WEFT_INLINE int32_t *depth_at(const weft_brush3 *b, int32_t x, int32_t y) {
    return b->depths + ((y - b->area.y0) * (b->area.x1 - b->area.x0) + (x - b->area.x0));
}

#if WEFT_VECTORS

WEFT_INLINE void fill_span(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                           weft_span span) {
    for (int32_t x = span.x0; x < span.x1; x += LANES32) {
        int32_t first = weft_min(x, b->area.x1 - LANES32);
        ints32 columns = (ints32)lane_numbers() + first;
        values v = {0};
        values_at(s, p, first, y, &v);
        shade(s, b, &p->level, &v, (columns < x) | (columns > span.x1 - 1),
              pixel_at(s, b, first, y), depth_at(b, first, y));
    }
}

/* `box` is at most a vector wide, and the corners are less than 128 pixels apart. Three edge
 * functions, negative outside, take the place of spans. */
WEFT_INLINE void fill_narrow(style s, const weft_brush3 *b, const weft_planes *p,
                             const weft_corner *const corners[3], weft_box box) {
    int32_t x = weft_min(box.x0, b->area.x1 - LANES32);
    ints32 edges[3], steps[3];
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        const weft_corner *from = corners[i], *to = corners[(i + 1) % 3];
        int32_t dx = to->x - from->x, dy = to->y - from->y;
        int32_t leaves_ties = (dy < 0) | ((dy == 0) & (dx > 0));
        int32_t first = dx * (weft_pixel_centre(box.y0) - from->y) -
                        dy * (weft_pixel_centre(x) - from->x) - leaves_ties;
        edges[i] = first - (ints32)(lane_numbers() * WEFT_SUBPIXELS) * dy;
        steps[i] = splat_int(dx * WEFT_SUBPIXELS);
    }
    values v = {0};
    values_at(s, p, x, box.y0, &v);
    uint8_t *to = pixel_at(s, b, x, box.y0);
    int32_t *depths = depth_at(b, x, box.y0);
    for (int32_t y = box.y0; y < box.y1; y++) {
        shade(s, b, &p->level, &v, (edges[0] | edges[1] | edges[2]) >> 31, to, depths);
        WEFT_UNROLL for (int32_t i = 0; i < 3; i++) edges[i] += steps[i];
        FOR_EACH_VALUE(s, i) v.of[i] += (uint32_t)p->dy[i];
        to += b->stride;
        depths += b->area.x1 - b->area.x0;
    }
}

#else

WEFT_INLINE void fill_span(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                           weft_span span) {
    values v = {0};
    values_at(s, p, span.x0, y, &v);
    uint8_t *to = pixel_at(s, b, span.x0, y);
    int32_t *depths = depth_at(b, span.x0, y), *end = depths + (span.x1 - span.x0);
    do {
        shade(s, b, &p->level, &v, 0, to, depths);
        FOR_EACH_VALUE(s, i) v.of[i] += (uint32_t)p->dx[i];
        to += weft_pixel_size(s.format);
    } while (++depths != end);
}

#endif

/* The spans may reach outside the tile's columns. */
WEFT_INLINE void fill_spans(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                            const weft_span *spans, int32_t count) {
    for (const weft_span *end = spans + count; spans < end; spans++, y++) {
        weft_span span = {weft_max(spans->x0, b->area.x0), weft_min(spans->x1, b->area.x1)};
        if (span.x0 < span.x1) fill_span(s, b, p, y, span);
    }
}

#endif
