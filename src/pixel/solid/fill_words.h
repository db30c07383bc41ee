/* Walks spans a pixel at a time. The values fill a small core's registers, and stay there from span
 * to span. All else is read from the stack when it is needed, two words to a load. */
#ifndef WEFT_PIXEL_SOLID_FILL_WORDS_H
#define WEFT_PIXEL_SOLID_FILL_WORDS_H

typedef union twins {
    uint64_t both;
    uint32_t of[2];
} twins;

typedef struct stepper {
    twins right[WEFT_VALUES / 2], down[WEFT_VALUES / 2];
    uint32_t u_shift, v_shift; /* that leave a texel's x and y */
    weft_level level;
    const weft_span *next, *end;
    ptrdiff_t stride, depth_pitch;
    int32_t x; /* of the values */
} stepper;

/* Keeps the compiler from trading those loads for spills. */
#define READ_AGAIN(object) __asm__("" : "+m"(object))

WEFT_INLINE void add_steps(style s, values *v, const twins *steps, uint32_t times) {
    WEFT_UNROLL for (int32_t i = 0; i < WEFT_VALUES; i += 2) {
        if (!uses_value(s, i + 1)) continue;
        twins pair = {steps[i / 2].both};
        __asm__("" : "+r"(pair.both));
        v->of[i] += pair.of[0] * times;
        v->of[i + 1] += pair.of[1] * times;
    }
}

/* With a side that is a power of two, a texel is the top bits of the fraction. This moves the
 * fraction to the top of the word. */
WEFT_INLINE uint32_t scaled(style s, int32_t value, uint32_t amount) {
    return has_texel_index(s) && (value == WEFT_U || value == WEFT_V) ? amount << 8 : amount;
}

/* The pixels before `end`. */
WEFT_INLINE void fill_span(style s, const weft_brush3 *b, stepper *by, values *v, spot end,
                           int32_t count) {
    ptrdiff_t i = -count; /* one register indexes both, and ends the loop */
    do {
        __asm__("" : "+r"(i));
        READ_AGAIN(*by);
        values here = *v;
        if (has_texel_index(s))
            here.of[WEFT_U] = (v->of[WEFT_V] >> by->v_shift) * (uint32_t)by->level.pitch +
                              (v->of[WEFT_U] >> by->u_shift);
        shade(s, b, &by->level, &here, 0,
              (spot){end.pixels + i * (ptrdiff_t)weft_pixel_size(s.format), end.depths + i,
                     whole_part(LANES32), whole_part(LANES32)});
        READ_AGAIN(*by);
        add_steps(s, v, by->right, 1);
    } while (++i);
}

/* A side of 1 would need a shift of 32, so its coordinate stays 0 instead. */
WEFT_INLINE uint32_t texel_shift(int32_t side, int32_t value, stepper *by, values *v) {
    if (WEFT_LIKELY(side > 1)) return (uint32_t)__builtin_clz((uint32_t)side) + 1;
    return by->right[value / 2].of[value % 2] = by->down[value / 2].of[value % 2] = v->of[value] =
               0;
}

/* Starts at the tile's left edge. */
WEFT_INLINE void load_stepper(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                              stepper *by, values *v) {
    by->level = *p->level;
    by->x = b->area.x0;
    by->stride = (ptrdiff_t)b->stride;
    by->depth_pitch = b->depth_pitch;
    by->right[WEFT_A / 2].of[0] = by->down[WEFT_A / 2].of[0] = 0;
    FOR_EACH_VALUE(s, i) {
        uint32_t dx = (uint32_t)p->dx[i], dy = (uint32_t)p->dy[i];
        by->right[i / 2].of[i % 2] = scaled(s, i, dx);
        by->down[i / 2].of[i % 2] = scaled(s, i, dy);
        v->of[i] = scaled(s, i,
                          (uint32_t)p->start[i] + dx * (uint32_t)(by->x - p->x) +
                              dy * (uint32_t)(y - p->y));
    }
    if (!has_texel_index(s)) return;
    by->u_shift = texel_shift(p->level->width, WEFT_U, by, v);
    by->v_shift = texel_shift(p->level->height, WEFT_V, by, v);
}

WEFT_INLINE void fill_spans(style s, const weft_brush3 *b, const weft_planes *p, int32_t y,
                            const weft_span *spans, int32_t count) {
    stepper by;
    values v = {0};
    load_stepper(s, b, p, y, &by, &v);
    by.next = spans;
    by.end = spans + count;
    spot at = {pixel_at(s, b, by.x, y), depth_at(b, by.x, y), whole_part(LANES32),
               whole_part(LANES32)};
    for (;;) {
        READ_AGAIN(by);
        weft_span span = *by.next;
        if (span.x0 < span.x1) {
            int32_t to_start = span.x0 - by.x, to_end = span.x1 - by.x;
            by.x = span.x1;
            at.pixels += to_end * (ptrdiff_t)weft_pixel_size(s.format);
            at.depths += to_end;
            add_steps(s, &v, by.right, (uint32_t)to_start);
            fill_span(s, b, &by, &v, at, span.x1 - span.x0);
        }
        READ_AGAIN(by);
        if (++by.next == by.end) return;
        add_steps(s, &v, by.down, 1);
        at.pixels += by.stride;
        at.depths += by.depth_pitch;
    }
}

#endif
