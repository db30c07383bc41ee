/* Enlarges a picture along its axes. Every row takes the same columns, so a vector of pixels is one
 * shuffle of texels that lie next to each other. */
#ifndef WEFT_PIXEL_SLATE_ENLARGE_H
#define WEFT_PIXEL_SLATE_ENLARGE_H

/* A texture coordinate along one axis of the screen. */
typedef struct axis {
    uint64_t origin, step;
    int32_t low, high; /* it clamps to these, or repeats them */
    bool repeat;
} axis;

/* A stretch of an axis, within one repetition. */
typedef struct leg {
    int32_t pixels;
    int32_t first, texels; /* the lowest that it takes, and how many from there */
    uint64_t value, step;  /* counted from `first` */
} leg;

WEFT_INLINE bool skips_texels(uint64_t step) {
    return step + WEFT_RAMP_ONE > 2 * WEFT_RAMP_ONE;
}

WEFT_INLINE int32_t whole_of(uint64_t value) {
    return (int32_t)(value >> 32);
}

WEFT_INLINE leg leg_at(const axis *a, int32_t pixel, int32_t pixels) {
    uint64_t value = a->origin + a->step * (uint32_t)pixel;
    if (a->repeat) {
        int32_t size = a->high + 1;
        value = (uint64_t)((whole_of(value) % size + size) % size) << 32 | (uint32_t)value;
        bool falls = (int64_t)a->step < 0;
        uint64_t room = falls ? value : ((uint64_t)size << 32) - 1 - value,
                 step = falls ? -a->step : a->step;
        if (step * (uint32_t)(pixels - 1) > room) pixels = (int32_t)(room / step) + 1;
    }
    int32_t start = weft_clamp(whole_of(value), a->low, a->high);
    int32_t end = weft_clamp(whole_of(value + a->step * (uint32_t)(pixels - 1)), a->low, a->high);
    int32_t first = weft_min(start, end);
    return (leg){pixels, first, weft_max(start, end) - first + 1, value - ((uint64_t)first << 32),
                 a->step};
}

WEFT_INLINE bool is_backwards(const leg *l) {
    return (int64_t)l->step < 0;
}

#if TABLE_BYTES
/* Which of its texels each pixel of a leg takes, and as many more as fill a vector of bytes. */
WEFT_INLINE void number_texels(uint8_t *numbers, const leg *l) {
    /* From far outside the leg every pixel takes its end, so a nearer start gives the same
     * numbers and cannot overflow. */
    int32_t whole = weft_clamp(whole_of(l->value), -2 * WIDEST_PIECE, 3 * WIDEST_PIECE);
    lanes32 lanes = lane_numbers();
    uint64_t value = (uint64_t)whole << 32 | (uint32_t)l->value;
    for (int32_t first = 0; first < (int32_t)weft_round_up((size_t)l->pixels, VECTOR_BYTES);
         first += LANES16) {
        ints32 texels[2];
        WEFT_UNROLL for (int32_t i = 0; i < 2; i++, value += l->step * LANES32) {
            ints32 fine = (ints32)(lanes * (uint32_t)(l->step >> 8) + ((uint32_t)value >> 8));
            texels[i] = min32(max32((fine >> 24) + whole_of(value), (ints32){0}),
                              (ints32){0} + (l->texels - 1));
        }
        store_low_bytes(numbers + first, low_halves((lanes32)texels[0], (lanes32)texels[1]));
    }
}

/* The bytes of a vector of texels, counted from those of texel `first`. */
WEFT_INLINE lanes8 bytes_of_texels(const uint8_t *numbers, uint8_t first, int32_t size) {
    lanes32 texels = (lanes32)((lanes8) * (const loose_vector *)numbers - first);
    if (size == 2) return (lanes8)(widen_8_to_16(texels) * 0x0202 + 0x0100);
    return (lanes8)(size == 4 ? spread_8_to_32(texels) * 4 + 0x03020100 : texels);
}

/* In columns of vectors. The last overlaps the one before it, or if it is the only one, goes past
 * the row, which only a slate allows. */
WEFT_INLINE void enlarge_plane(const uint8_t *to, ptrdiff_t to_stride, const uint8_t *from,
                               ptrdiff_t stride, int32_t size, const picture *shape,
                               const uint8_t *columns, const uint8_t *rows) {
    int32_t lanes = VECTOR_BYTES / size, width = shape->width, height = shape->height;
    for (int32_t next = 0; next < width; next += lanes) {
        ptrdiff_t x = weft_max(weft_min(next, width - lanes), 0);
        uint8_t first = (uint8_t)weft_min(columns[x], columns[x + lanes - 1]),
                *at = writable(to) + x * size;
        lanes8 order = bytes_of_texels(columns + x, first, size);
        const uint8_t *column = from + (ptrdiff_t)first * size;
        bool one_table =
            VECTOR_BYTES == TABLE_BYTES || all_zero32((lanes32)(order & (uint8_t)-TABLE_BYTES));
        for (int32_t y = 0; one_table && y < height; y++, at += to_stride)
            *(loose_vector *)at = look_up(column + rows[y] * stride, order);
        for (int32_t y = 0; !one_table && y < height; y++, at += to_stride) {
            const uint8_t *table = column + rows[y] * stride;
            *(loose_vector *)at =
                look_up(table, order) | look_up(table + TABLE_BYTES, order - TABLE_BYTES);
        }
    }
}

/* `from` is on a slate, so that it may be read past its end. */
static void enlarge(const picture *to, const picture *from, const leg *across, const leg *down) {
    uint8_t columns[WIDEST_PIECE + VECTOR_BYTES], rows[WIDEST_PIECE];
    number_texels(columns, across);
    number_texels(rows, down);
    if (to->size == 4)
        enlarge_plane(to->rows, to->stride, from->rows, from->stride, 4, to, columns, rows);
    if (to->size == 2)
        enlarge_plane(to->rows, to->stride, from->rows, from->stride, 2, to, columns, rows);
    if (to->size == 1)
        enlarge_plane(to->rows, to->stride, from->rows, from->stride, 1, to, columns, rows);
    if (to->plane)
        enlarge_plane(to->plane, to->stride / 2, from->plane, from->stride / 2, 1, to, columns,
                      rows);
}
#endif

#endif
