/* Linear triangles in vectors. A block is two rows of half a vector each, which small triangles
 * fill far better than one row. Blocks that a triangle covers and depth does not hide are queued
 * with no branch, and later shaded in one long loop, so neither step mispredicts for each block. */
#ifndef WEFT_PIXEL_SOLID_BLOCKS_H
#define WEFT_PIXEL_SOLID_BLOCKS_H

/* The queue holds a column of the tallest linear triangle. */
enum { BLOCK_WIDTH = LANES32 / 2, QUEUED_BLOCKS = 64, QUEUED_TRIANGLES = 12 };
enum { VALUE_VECTORS = WEFT_VALUES / LANES32 };

typedef struct queued_triangle {
    values offsets; /* from a block's first lane to each of the others */
    const weft_level *level;
} queued_triangle;

typedef struct block {
    union {
        lanes32 vectors[VALUE_VECTORS];
        uint32_t of[WEFT_VALUES];
    } first; /* the values in its first lane */
    ints32 hidden;
    const queued_triangle *triangle;
    ptrdiff_t pixel, depth; /* counted from the tile's first */
} block;

typedef struct weft_blocks {
    block blocks[QUEUED_BLOCKS];
    queued_triangle triangles[QUEUED_TRIANGLES];
    uint32_t count, triangle_count;
} weft_blocks;

WEFT_INLINE part two_rows(int32_t pitch) {
    return (part){BLOCK_WIDTH, pitch, false};
}

WEFT_INLINE lanes32 value_in(const block *at, int32_t value) {
    return at->triangle->offsets.of[value] + at->first.of[value];
}

/* Short loops overlap their loads better than one long one does. */
WEFT_INLINE void fetch_blocks(style s, const weft_brush3 *b, const weft_blocks *queue,
                              places *texels) {
    for (uint32_t i = 0; i < queue->count; i++) {
        const weft_level *level = queue->blocks[i].triangle->level;
        lanes32 u = value_in(&queue->blocks[i], WEFT_U), v = value_in(&queue->blocks[i], WEFT_V);
        texels[i].all =
            s.bilinear ? (ints32)sample_bilinear(s, b, level, u, v) : nearest_index(s, level, u, v);
    }
    for (uint32_t i = 0; !s.bilinear && i < queue->count; i++)
        texels[i].all = (ints32)gather_words(queue->blocks[i].triangle->level->rows, &texels[i]);
}

WEFT_INLINE void fill_blocks(style s, const weft_brush3 *b, const weft_blocks *queue) {
    places texels[QUEUED_BLOCKS];
    s.fetched = !s.general && s.source == WEFT_SOURCE_32;
    if (s.fetched) fetch_blocks(s, b, queue, texels);
    for (uint32_t k = 0; k < queue->count; k++) {
        const block *at = &queue->blocks[k];
        values v = {0};
        FOR_EACH_VALUE(s, i) v.of[i] = value_in(at, i);
        if (s.fetched) v.of[WEFT_U] = (lanes32)texels[k].all;
        shade(s, b, at->triangle->level, &v, at->hidden,
              (spot){b->pixels + at->pixel * (ptrdiff_t)weft_pixel_size(s.format),
                     b->depths + at->depth, two_rows(b->pixel_pitch), two_rows(b->depth_pitch)});
    }
}

WEFT_INLINE void flush_blocks(const weft_brush3 *brush, weft_blocks *queue) {
    if (queue->count) brush->fill_blocks(brush, queue);
    queue->count = 0;
}

WEFT_INLINE lanes32 block_offsets(int32_t dx, int32_t dy) {
    lanes32 lanes = lane_numbers();
    return (lanes & (BLOCK_WIDTH - 1)) * (uint32_t)dx +
           ((lanes32)(lanes >= BLOCK_WIDTH) & (uint32_t)dy);
}

/* The blocks over a triangle, and its edge functions, which are negative outside. */
typedef struct grid {
    int32_t x, y, columns, rows;
    int32_t edges[3], edge_dx[3], edge_dy[3];
} grid;

/* All that changes from block to block. */
typedef struct scanner {
    lanes32 edges[3], depths, first[VALUE_VECTORS];
    ptrdiff_t pixel, depth;
} scanner;

WEFT_INLINE void advance(scanner *s, const scanner *step) {
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) s->edges[i] += step->edges[i];
    WEFT_UNROLL for (int32_t i = 0; i < VALUE_VECTORS; i++) s->first[i] += step->first[i];
    s->depths += step->depths;
    s->pixel += step->pixel;
    s->depth += step->depth;
}

WEFT_INLINE lanes32 load_steps(const int32_t *steps, int32_t vector) {
    return ((const loose_vector *)steps)[vector];
}

WEFT_INLINE scanner step_by(const weft_brush3 *b, const weft_planes *p, const grid *g,
                            uint32_t across, uint32_t down) {
    scanner step = {.depths =
                        splat32((uint32_t)p->dx[WEFT_Z] * across + (uint32_t)p->dy[WEFT_Z] * down),
                    .pixel = (int32_t)across + (ptrdiff_t)down * b->pixel_pitch,
                    .depth = (int32_t)across + (ptrdiff_t)down * b->depth_pitch};
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        step.edges[i] = splat32((uint32_t)g->edge_dx[i] * across + (uint32_t)g->edge_dy[i] * down);
    }
    WEFT_UNROLL for (int32_t i = 0; i < VALUE_VECTORS; i++) {
        step.first[i] = load_steps(p->dx, i) * across + load_steps(p->dy, i) * down;
    }
    return step;
}

WEFT_INLINE scanner first_block(const weft_brush3 *b, const weft_planes *p, const grid *g,
                                const queued_triangle *t) {
    scanner s = {.pixel = (ptrdiff_t)(g->y - b->area.y0) * b->pixel_pitch + (g->x - b->area.x0),
                 .depth = (ptrdiff_t)(g->y - b->area.y0) * b->depth_pitch + (g->x - b->area.x0)};
    WEFT_UNROLL for (int32_t i = 0; i < 3; i++) {
        s.edges[i] = block_offsets(g->edge_dx[i], g->edge_dy[i]) + (uint32_t)g->edges[i];
    }
    WEFT_UNROLL for (int32_t i = 0; i < VALUE_VECTORS; i++) {
        s.first[i] = load_steps(p->start, i) + load_steps(p->dx, i) * (uint32_t)(g->x - p->x) +
                     load_steps(p->dy, i) * (uint32_t)(g->y - p->y);
    }
    s.depths = t->offsets.of[WEFT_Z] + s.first[0][WEFT_Z];
    return s;
}

WEFT_INLINE const queued_triangle *queue_triangle(const weft_brush3 *b, const weft_planes *p,
                                                  weft_blocks *queue) {
    if (queue->triangle_count == QUEUED_TRIANGLES) {
        flush_blocks(b, queue);
        queue->triangle_count = 0;
    }
    queued_triangle *t = &queue->triangles[queue->triangle_count++];
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i++) {
        bool used = i < WEFT_A || b->value_count > WEFT_A;
        t->offsets.of[i] = used ? block_offsets(p->dx[i], p->dy[i]) : splat32(0);
    }
    t->level = p->level;
    return t;
}

WEFT_INLINE bool all_negative(ints32 lanes) {
#ifdef X86
    return lane_bits(lanes) == (1u << LANES32) - 1;
#else
    return all_zero32((lanes32)(lanes >= 0));
#endif
}

/* What the scan needs of the brush, where its own stores cannot change it. */
typedef struct depth_test {
    const int32_t *depths;
    int32_t pitch;
    ints32 is_on;
} depth_test;

/* The queue may hold nearer pixels yet, so shading tests depth again. Returns whether to keep it.
 */
WEFT_INLINE bool make_block(depth_test test, const scanner *s, const queued_triangle *t,
                            block *next) {
    ints32 stored = (ints32)load32((const uint8_t *)(test.depths + s->depth), two_rows(test.pitch));
    ints32 hidden = (ints32)(s->edges[0] | s->edges[1] | s->edges[2]) |
                    (((ints32)s->depths < stored) & test.is_on);
    WEFT_UNROLL for (int32_t i = 0; i < VALUE_VECTORS; i++) next->first.vectors[i] = s->first[i];
    next->hidden = hidden >> 31;
    next->triangle = t;
    next->pixel = s->pixel;
    next->depth = s->depth;
    return !all_negative(hidden);
}

WEFT_INLINE void queue_blocks(const weft_brush3 *b, const weft_planes *p, const grid *g,
                              weft_blocks *queue) {
    const queued_triangle *t = queue_triangle(b, p, queue);
    scanner top = first_block(b, p, g, t);
    const depth_test test = {b->depths, b->depth_pitch, splat_int(-b->coat.tests_depth)};
    if (g->rows * g->columns == 1) {
        if (queue->count == QUEUED_BLOCKS) flush_blocks(b, queue);
        queue->count += make_block(test, &top, t, queue->blocks + queue->count);
        return;
    }
    scanner right = step_by(b, p, g, BLOCK_WIDTH, 0), down = step_by(b, p, g, 0, 2);
    for (int32_t x = 0; x < g->columns; x++, advance(&top, &right)) {
        if (queue->count + (uint32_t)g->rows > QUEUED_BLOCKS) flush_blocks(b, queue);
        block *next = queue->blocks + queue->count;
        scanner s = top;
        for (int32_t y = 0; y < g->rows; y++, advance(&s, &down))
            next += make_block(test, &s, t, next);
        queue->count = (uint32_t)(next - queue->blocks);
    }
}

#endif
