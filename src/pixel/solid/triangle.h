/* Draws a measured triangle. Its planes are worked out a vector of values at a time. */
#ifndef WEFT_PIXEL_SOLID_TRIANGLE_H
#define WEFT_PIXEL_SOLID_TRIANGLE_H

#define OF(field) FLOAT_LANE(m->field, lane)

/* False if a value or a step is 2 or more, and so has no fixed-point form. */
WEFT_INLINE bool plan_linear(const weft_brush3 *brush, const weft_corner *const c[3],
                             const measures *m, uint32_t lane, weft_planes *planes) {
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i += FLOATS) {
        if (!WEFT_VECTORS && i > WEFT_B && i % 2 == 0 && i >= brush->value_count) break;
        floats first = load_floats(c[0]->values + i);
        floats d1 = load_floats(c[1]->values + i) - first;
        floats d2 = load_floats(c[2]->values + i) - first;
        floats dx = d1 * OF(y2) - d2 * OF(y1), dy = d2 * OF(x1) - d1 * OF(x2);
        floats start = first + dx * OF(across) + dy * OF(down);
        if (lane_bits(((bits_of(dx) | bits_of(dy) | bits_of(start)) & 0x40000000) != 0))
            return false;
        store_wholes(planes->start + i, to_wholes(start * FIXED_ONE));
        store_wholes(planes->dx + i, to_wholes(dx * FIXED_ONE));
        store_wholes(planes->dy + i, to_wholes(dy * FIXED_ONE));
    }
    planes->x = OF(x0);
    planes->y = OF(y0);
    return true;
}

WEFT_INLINE weft_vec2 uv_step(const int32_t steps[WEFT_VALUES]) {
    return (weft_vec2){(float)steps[WEFT_U] * (1 / FIXED_ONE),
                       (float)steps[WEFT_V] * (1 / FIXED_ONE)};
}

WEFT_INLINE void draw_in_spans(const weft_brush3 *brush, const weft_corner *const corners[3],
                               const weft_planes *planes, int32_t y, int32_t end,
                               bool may_stick_out) {
    weft_span spans[OUTLINE_ROWS];
    for (; y < end; y += OUTLINE_ROWS) {
        int32_t count = weft_min(end - y, OUTLINE_ROWS);
        weft_outline(corners, y, count, spans);
        for (int32_t i = 0; may_stick_out && i < count; i++)
            spans[i] = inside_tile(brush, spans[i]);
        brush->fill_spans(brush, planes, y, spans, count);
    }
}

/* False if it is not linear. */
WEFT_INLINE bool draw_linear(const weft_brush3 *brush, const weft_corner *const corners[3],
                             const measures *m, uint32_t lane, weft_blocks *queue) {
    weft_planes planes;
    if (!OF(linear) || !plan_linear(brush, corners, m, lane, &planes)) return false;
    planes.level = brush->last_level ? choose_level(brush, uv_step(planes.dx), uv_step(planes.dy))
                                     : brush->levels;
#if WEFT_VECTORS
    if (OF(fits)) {
        grid g = {OF(grid_x),
                  OF(grid_y),
                  OF(columns),
                  OF(rows),
                  {OF(edges[0]), OF(edges[1]), OF(edges[2])},
                  {OF(edge_dx[0]), OF(edge_dx[1]), OF(edge_dx[2])},
                  {OF(edge_dy[0]), OF(edge_dy[1]), OF(edge_dy[2])}};
        queue_blocks(brush, &planes, &g, queue);
        return true;
    }
#endif
    flush_blocks(brush, queue);
    draw_in_spans(brush, corners, &planes, OF(box.y0), OF(box.y1),
                  OF(x0) < brush->area.x0 || OF(box.x1) == brush->area.x1);
    return true;
}

#undef OF

#endif
