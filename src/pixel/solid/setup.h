/* Measures triangles, a vector of them at a time. Most are so small that perspective would move
 * nothing on them by half a pixel. Those are linear: each value is one plane. The others are
 * stepped. The choice depends on the corners alone. */
#ifndef WEFT_PIXEL_SOLID_SETUP_H
#define WEFT_PIXEL_SOLID_SETUP_H

/* In 256ths of a pixel. Up to here, edge functions fit 32 bits and rounded steps stay close. */
#define LARGEST_LINEAR (120 * WEFT_SUBPIXELS)

typedef struct measures {
    boxes box;             /* inside the tile */
    wholes linear, x0, y0; /* the first pixel of the whole triangle's box */
    floats x1, y1, x2, y2; /* two edges, over twice the area */
    floats across, down;   /* from the first corner to that pixel */
#if WEFT_VECTORS
    wholes fits; /* its blocks lie inside the tile */
    wholes grid_x, grid_y, columns, rows, edges[3], edge_dx[3], edge_dy[3];
#endif
} measures;

WEFT_INLINE wholes magnitude(wholes value) {
    return greater(value, -value);
}

/* Linear interpolation moves an edge's middle by length * |q0 - q1| / (q0 + q1) / 2. */
WEFT_INLINE wholes edge_is_linear(wholes dx, wholes dy, floats q0, floats q1) {
    floats length = to_floats(greater(magnitude(dx), magnitude(dy)));
    return length * absolute(q1 - q0) <= (q1 + q0) * WEFT_SUBPIXELS;
}

/* Implies that of all three edges, in one test. Positive floats sort like their bits. */
WEFT_INLINE wholes is_plainly_linear(wholes extent, const floats q[3]) {
    floats least = from_bits(lesser(lesser(bits_of(q[0]), bits_of(q[1])), bits_of(q[2])));
    floats most = from_bits(greater(greater(bits_of(q[0]), bits_of(q[1])), bits_of(q[2])));
    return to_floats(extent) * (most - least) <= least * (2 * WEFT_SUBPIXELS);
}

/* Modulo 2^32, which is exact for linear triangles. */
WEFT_INLINE wholes cross(wholes x1, wholes y1, wholes x2, wholes y2) {
    return (wholes)((naturals)x1 * (naturals)y2 - (naturals)x2 * (naturals)y1);
}

WEFT_INLINE wholes pixel_centres(wholes pixels) {
    return pixels * WEFT_SUBPIXELS + WEFT_SUBPIXELS / 2;
}

#if WEFT_VECTORS
/* Blocks that would reach past the tile's right or bottom start further left or up. */
WEFT_INLINE void measure_grid(const weft_brush3 *brush, const wholes x[3], const wholes y[3],
                              measures *m) {
    m->columns = (m->box.x1 - m->box.x0 + (BLOCK_WIDTH - 1)) >> __builtin_ctz(BLOCK_WIDTH);
    m->rows = (m->box.y1 - m->box.y0 + 1) >> 1;
    m->grid_x = lesser(m->box.x0, brush->area.x1 - m->columns * BLOCK_WIDTH);
    m->grid_y = lesser(m->box.y0, brush->area.y1 - m->rows * 2);
    m->fits = (m->grid_x >= brush->area.x0) & (m->grid_y >= brush->area.y0) &
              (splat_whole(brush->pixel_pitch) != 0);
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        wholes dx = x[(i + 1) % 3] - x[i], dy = y[(i + 1) % 3] - y[i];
        wholes leaves_ties = (dy < 0) | ((dy == 0) & (dx > 0));
        m->edges[i] =
            cross(dx, dy, pixel_centres(m->grid_x) - x[i], pixel_centres(m->grid_y) - y[i]);
        m->edges[i] = (wholes)((naturals)(m->edges[i]) - (naturals)(leaves_ties & 1));
        m->edge_dx[i] = (wholes)((naturals)(-dy) * WEFT_SUBPIXELS);
        m->edge_dy[i] = (wholes)((naturals)(dx)*WEFT_SUBPIXELS);
    }
}
#endif

/* On a sliver, rounding the steep planes could take a value out of its range. */
WEFT_INLINE void measure(const weft_brush3 *brush, const weft_corner *corners[FLOATS][3],
                         measures *m) {
    wholes x[3], y[3], outside = splat_whole(0);
    floats q[3];
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        floats four[4];
        const void *from[FLOATS];
        WEFT_UNROLL for (int32_t lane = 0; lane < FLOATS; lane++) from[lane] = &corners[lane][i]->x;
        load_fours(from, four);
        x[i] = bits_of(four[0]);
        y[i] = bits_of(four[1]);
        q[i] = four[2];
        outside |= bits_of(four[3]);
    }
    boxes fine = fine_boxes(x, y);
    m->box = pixel_boxes(fine, brush->area);
    m->x0 = pixels_after(fine.x0);
    m->y0 = pixels_after(fine.y0);
    wholes x1 = x[1] - x[0], y1 = y[1] - y[0], x2 = x[2] - x[0], y2 = y[2] - y[0];
    wholes extent = greater(fine.x1 - fine.x0, fine.y1 - fine.y0), area = cross(x1, y1, x2, y2);
    wholes limited = lesser(extent, splat_whole(LARGEST_LINEAR));
    m->linear =
        (extent == limited) & (area > (limited * limited) >> 10) & ((outside & WEFT_CLIPPED) == 0);
    if (FLOATS > 1 || !lane_bits(is_plainly_linear(extent, q)))
        m->linear &= edge_is_linear(x1, y1, q[0], q[1]) & edge_is_linear(x2, y2, q[0], q[2]) &
                     edge_is_linear(x2 - x1, y2 - y1, q[1], q[2]);
    floats scale = WEFT_SUBPIXELS / to_floats(area);
    m->x1 = to_floats(x1) * scale;
    m->y1 = to_floats(y1) * scale;
    m->x2 = to_floats(x2) * scale;
    m->y2 = to_floats(y2) * scale;
    m->across = to_floats(pixel_centres(m->x0) - x[0]) * (1.0f / WEFT_SUBPIXELS);
    m->down = to_floats(pixel_centres(m->y0) - y[0]) * (1.0f / WEFT_SUBPIXELS);
#if WEFT_VECTORS
    measure_grid(brush, x, y, m);
#endif
}

#endif
