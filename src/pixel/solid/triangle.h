/* Sets a triangle up, a vector of values at a time. Most are so small that perspective would move
 * nothing on them by half a pixel, and get one plane for each value; the others are stepped. The
 * choice depends on the corners alone. */
#ifndef WEFT_PIXEL_SOLID_TRIANGLE_H
#define WEFT_PIXEL_SOLID_TRIANGLE_H

/* In 256ths of a pixel. Up to here, edge functions fit 32 bits and rounded steps stay close. */
#define LARGEST_LINEAR (120 * WEFT_SUBPIXELS)

/* Linear interpolation moves an edge's middle by length * |q0 - q1| / (q0 + q1) / 2. */
WEFT_INLINE bool edge_is_linear(const weft_corner *from, const weft_corner *to) {
    int32_t length = weft_max(__builtin_abs(to->x - from->x), __builtin_abs(to->y - from->y));
    return (float)length * __builtin_fabsf(to->q - from->q) <= (to->q + from->q) * WEFT_SUBPIXELS;
}

/* On a sliver, rounding the steep planes could take a value out of its range. */
WEFT_INLINE bool is_linear(const weft_corner *const c[3], int32_t extent, int64_t area) {
    if (extent > LARGEST_LINEAR || (int32_t)area < (extent * extent) >> 10) return false;
    if (extent <= WEFT_SUBPIXELS * 2) return true;
    return edge_is_linear(c[0], c[1]) && edge_is_linear(c[1], c[2]) && edge_is_linear(c[2], c[0]);
}

/* False if a value or a step is 2 or more, and so has no fixed-point form. */
WEFT_INLINE bool plan_linear(const weft_brush3 *brush, const weft_corner *const c[3], int32_t area,
                             weft_planes *planes) {
    float scale = WEFT_SUBPIXELS / (float)area;
    float x1 = (float)(c[1]->x - c[0]->x) * scale, y1 = (float)(c[1]->y - c[0]->y) * scale;
    float x2 = (float)(c[2]->x - c[0]->x) * scale, y2 = (float)(c[2]->y - c[0]->y) * scale;
    float across = (float)(weft_pixel_centre(planes->x) - c[0]->x) * (1.0f / WEFT_SUBPIXELS);
    float down = (float)(weft_pixel_centre(planes->y) - c[0]->y) * (1.0f / WEFT_SUBPIXELS);
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i += FLOATS) {
        if (i > WEFT_B && i % 2 == 0 && i >= brush->value_count) break;
        floats first = load_floats(c[0]->values + i);
        floats d1 = load_floats(c[1]->values + i) - first;
        floats d2 = load_floats(c[2]->values + i) - first;
        floats dx = d1 * y2 - d2 * y1, dy = d2 * x1 - d1 * x2;
        floats start = first + dx * across + dy * down;
        if (lane_bits(((bits_of(dx) | bits_of(dy) | bits_of(start)) & 0x40000000) != 0))
            return false;
        store_wholes(planes->start + i, to_wholes(start * FIXED_ONE));
        store_wholes(planes->dx + i, to_wholes(dx * FIXED_ONE));
        store_wholes(planes->dy + i, to_wholes(dy * FIXED_ONE));
    }
    return true;
}

WEFT_INLINE weft_vec2 uv_step(const int32_t steps[WEFT_VALUES]) {
    return (weft_vec2){(float)steps[WEFT_U] * (1 / FIXED_ONE),
                       (float)steps[WEFT_V] * (1 / FIXED_ONE)};
}

WEFT_INLINE void draw_linear(const weft_brush3 *brush, const weft_corner *const corners[3],
                             weft_planes *planes, weft_box box) {
    planes->level = brush->level;
    if (brush->last_level)
        planes->level = weft_choose_level(brush, uv_step(planes->dx), uv_step(planes->dy));
    if (WEFT_VECTORS && box.x1 - box.x0 <= LANES32) {
        brush->fill_narrow(brush, planes, corners, box);
        return;
    }
    weft_span spans[OUTLINE_ROWS];
    for (int32_t y = box.y0; y < box.y1; y += OUTLINE_ROWS) {
        int32_t count = weft_min(box.y1 - y, OUTLINE_ROWS);
        weft_outline(corners, y, count, spans);
        brush->fill_spans(brush, planes, y, spans, count);
    }
}

static void draw_triangle(const weft_brush3 *brush, const weft_corner *const c[3]) {
    weft_box fine = {weft_min(weft_min(c[0]->x, c[1]->x), c[2]->x),
                     weft_min(weft_min(c[0]->y, c[1]->y), c[2]->y),
                     weft_max(weft_max(c[0]->x, c[1]->x), c[2]->x),
                     weft_max(weft_max(c[0]->y, c[1]->y), c[2]->y)};
    weft_box whole = {weft_pixel_after(fine.x0), weft_pixel_after(fine.y0),
                      weft_pixel_after(fine.x1), weft_pixel_after(fine.y1)};
    weft_box box = weft_box_intersect(whole, brush->area);
    int64_t area = (int64_t)(c[1]->x - c[0]->x) * (c[2]->y - c[0]->y) -
                   (int64_t)(c[2]->x - c[0]->x) * (c[1]->y - c[0]->y);
    if (weft_box_is_empty(box) || area <= 0) return;
    weft_planes planes;
    planes.x = whole.x0;
    planes.y = whole.y0;
    if (is_linear(c, weft_max(fine.x1 - fine.x0, fine.y1 - fine.y0), area) &&
        plan_linear(brush, c, (int32_t)area, &planes))
        draw_linear(brush, c, &planes, box);
    else
        draw_stepped(brush, c, area, box);
}

#endif
