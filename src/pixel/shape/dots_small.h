/* Small dots are most of them. The coverage of each size is kept between clear rows, so that every
 * one is the same few vectors with no branch, however the area's rows cut it. */
#ifndef WEFT_PIXEL_SHAPE_DOTS_SMALL_H
#define WEFT_PIXEL_SHAPE_DOTS_SMALL_H

enum { SMALL = 8, FEWEST_FOR_STENCILS = 8 };

/* A vector holds one, two or four rows of a tile. */
enum { TILE_WIDTH = COLUMNS < 8 ? COLUMNS : 8, SMALL_TILES = SMALL / TILE_WIDTH };

typedef struct stencils {
    /* For each size, SMALL rows after SMALL clear ones; and those once more after the last. */
    _Alignas(VECTOR_BYTES) uint8_t rows[SMALL_TILES][(2 * SMALL + 1) * SMALL * TILE_WIDTH * 4];
    uint8_t *corner; /* of the area */
    ptrdiff_t stride;
    int32_t left, top;      /* of the area, as dots count */
    int32_t last_x, last_y; /* from its corner, where SMALL pixels still fit */
    uint32_t sizes;         /* a bit for each that is cut */
    bool to_565, blue_first;
} stencils;

WEFT_INLINE ptrdiff_t stencil_stride(bool to_565) {
    return (ptrdiff_t)TILE_WIDTH * (to_565 ? 2 : 4);
}

WEFT_INLINE uint8_t *stencil_row(stencils *s, bool to_565, int32_t tile, int32_t size, int32_t y) {
    return &s->rows[tile][((2 * size - 1) * SMALL + y) * stencil_stride(to_565)];
}

static WEFT_NOINLINE void cut_stencil(stencils *s, int32_t size) {
    dot_recipe r = {.to_565 = s->to_565};
    dot_scale scale = dot_scale_of(size);
    s->sizes |= 1u << size;
    for (int32_t tile = 0; tile < SMALL_TILES; tile++) {
        lanes16 room = room_of(r, scale, tile * TILE_WIDTH, 0, size);
        uint8_t *end = stencil_row(s, r.to_565, tile, size, 2 * SMALL);
        for (uint8_t *at = stencil_row(s, r.to_565, tile, size, -SMALL); at != end;
             at += VECTOR_BYTES)
            *(loose_vector *)at = splat32(0);
        for (int32_t y = 0; y < size; y++) {
            lanes16 offsets = splat16((uint32_t)(scale.first + y * scale.step));
            lanes16 left = falloff(r, subtract_or_zero16(room, squared(offsets)));
            *(loose_vector *)stencil_row(s, r.to_565, tile, size, y) =
                (lanes32)(r.to_565 ? left & ~second_row() : as_factors(left));
        }
    }
}

/* Draws dots as far as the first that is large or is cut at a side, and returns that one. */
WEFT_INLINE const weft_dot *blend_small_as(dot_recipe r, bool blue_first, stencils *s,
                                           const weft_dot *dot, const weft_dot *end) {
    const ptrdiff_t stride = s->stride;
    uint8_t *const corner = s->corner;
    const int32_t rows = (int32_t)(VECTOR_BYTES / stencil_stride(r.to_565));
    const int32_t left = s->left, top = s->top, last_x = s->last_x, last_y = s->last_y;
    for (; dot != end; dot++) {
        int32_t x = dot->x - left, y = dot->y - top, size = dot->size;
        if (WEFT_UNLIKELY(size > SMALL || (uint32_t)x > (uint32_t)last_x)) break;
        int32_t first = weft_clamp(y, 0, last_y), skipped = first - y;
        if (WEFT_UNLIKELY(skipped <= -SMALL || skipped >= SMALL)) continue;
        if (WEFT_UNLIKELY(!(s->sizes >> size & 1))) cut_stencil(s, size);
        const dot_ink ink = ink_of(r.to_565, dot->color, blue_first);
        WEFT_UNROLL for (int32_t tile = 0; tile < SMALL_TILES; tile++) {
            const uint8_t *from = stencil_row(s, r.to_565, tile, size, skipped);
            uint8_t *to =
                corner + first * stride + (x + tile * TILE_WIDTH) * (ptrdiff_t)pixel_size_of(r);
            WEFT_UNROLL for (int32_t i = 0; i < SMALL;
                             i += rows, from += VECTOR_BYTES, to += stride * rows) {
                lanes16 coverage = (lanes16) * (const loose_vector *)from;
                lanes32 under = load_rows(to, stride, rows);
                store_rows(to, stride, rows,
                           r.to_565 ? (lanes32)blended565(r, (lanes16)under, &ink, coverage)
                                    : blended32(r, under, covered(&ink, coverage)));
            }
        }
    }
    return dot;
}

typedef const weft_dot *small_kernel(stencils *s, const weft_dot *dot, const weft_dot *end);

#define DEFINE_SMALL(name, to_565, adds, big_endian, blue_first) \
    static WEFT_NOINLINE const weft_dot *name(stencils *s, const weft_dot *dot, \
                                              const weft_dot *end) { \
        return blend_small_as((dot_recipe){to_565, adds, big_endian, false}, blue_first, s, dot, \
                              end); \
    }
DEFINE_SMALL(add_small_565, true, true, false, false)
DEFINE_SMALL(over_small_565, true, false, false, false)
DEFINE_SMALL(add_small_565be, true, true, true, false)
DEFINE_SMALL(over_small_565be, true, false, true, false)
DEFINE_SMALL(add_small_32, false, true, false, s->blue_first)
DEFINE_SMALL(over_small_32, false, false, false, s->blue_first)

/* Null if stencils do not pay, or do not fit. */
WEFT_INLINE small_kernel *start_stencils(stencils *s, dot_recipe r, const weft_target *target,
                                         const weft_dots *dots, weft_box area) {
    s->last_x = area.x1 - area.x0 - SMALL;
    s->last_y = area.y1 - area.y0 - SMALL;
    if (r.three_bytes || s->last_x < 0 || s->last_y < 0 || dots->count < FEWEST_FOR_STENCILS)
        return NULL;
    s->corner = weft_target_at(target, area.x0, area.y0, pixel_size_of(r));
    s->stride = (ptrdiff_t)target->stride;
    s->left = area.x0;
    s->top = area.y0 - dots->base;
    s->sizes = 0;
    s->to_565 = r.to_565;
    s->blue_first = target->format == WEFT_FORMAT_BGRA8888;
    if (!r.to_565) return r.adds ? add_small_32 : over_small_32;
    if (r.big_endian) return r.adds ? add_small_565be : over_small_565be;
    return r.adds ? add_small_565 : over_small_565;
}

#endif
