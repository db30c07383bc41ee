/* Soft dots, written once over an instruction set's vocabulary, as WEFT_SET_DOTS.
 *
 * Coverage is (1 - x^2 - y^2)^2, worked out where it is drawn, so every size costs the same. A
 * vector may reach past its dot, where it changes nothing, but never past the area. */
#ifndef WEFT_PIXEL_SHAPE_DOTS_KERNEL_H
#define WEFT_PIXEL_SHAPE_DOTS_KERNEL_H

#include "base/box.h"

/* A vector holds this many pixels of a row; of RGB565, it holds two such rows. */
enum { COLUMNS = LANES32 };

/* Offsets from a dot's centre count 2^15 to its radius, which is a quarter more than half its side.
 */
typedef struct dot_scale {
    int32_t size, step, first;
} dot_scale;

WEFT_INLINE dot_scale dot_scale_of(int32_t size) {
    int32_t half_step = 65535 / (2 * size + 1);
    return (dot_scale){size, 2 * half_step, (1 - size) * half_step};
}

#if WEFT_VECTORS
typedef int16_t ints16 __attribute__((vector_size(VECTOR_BYTES)));

WEFT_INLINE lanes16 squared(lanes16 offsets) {
    lanes16 coarse = (lanes16)((ints16)(offsets + 64) >> 7);
    return coarse * coarse;
}

/* Which column each 16-bit lane belongs to. */
WEFT_INLINE lanes16 lane_columns(bool to_565) {
    lanes16 columns = splat16(0);
    WEFT_UNROLL for (int32_t i = 0; i < LANES16; i++) {
        columns[i] = (uint16_t)(to_565 ? i % COLUMNS : i / 2);
    }
    return columns;
}

WEFT_INLINE lanes16 second_row(void) {
    lanes16 mask = splat16(0);
    WEFT_UNROLL for (int32_t i = COLUMNS; i < LANES16; i++) mask[i] = 0xFFFF;
    return mask;
}

WEFT_INLINE lanes16 only_columns(lanes16 values, lanes16 columns, int32_t first, int32_t count) {
    columns -= (uint16_t)first;
    return values & (lanes16)(columns < (uint16_t)count);
}

WEFT_INLINE lanes16 scaled565(lanes16 pixels, lanes16 level) {
    return mix565(pixels, level, splat16(0), splat16(0), splat16(0));
}

/* Each channel is moved to the top of the lane, where sums saturate. */
WEFT_INLINE lanes16 add_scaled565(lanes16 under, lanes16 color, lanes16 level) {
    lanes16 red = add_unwrapped16(under & 0xF800, (color >> 11 << 6) * level + 1024);
    lanes16 green = add_unwrapped16(under >> 5 << 10, (color & 0x07E0) * level + 512);
    lanes16 blue = add_unwrapped16(under << 11, ((color & 31) << 6) * level + 1024);
    return (red & 0xF800) | green >> 10 << 5 | blue >> 11;
}

/* `coverage` is in both halves of each lane. */
WEFT_INLINE lanes32 covered(uint32_t color, lanes16 coverage) {
    return (lanes32)(multiply16_by(coverage, even_factors_of(color)) |
                     multiply16_by(coverage, even_factors_of(color >> 8)) << 8);
}
#else
WEFT_INLINE lanes16 squared(lanes16 offset) {
    int32_t coarse = (int32_t)(offset + 64) >> 7;
    return (uint32_t)(coarse * coarse);
}

WEFT_INLINE lanes16 lane_columns(bool to_565) {
    (void)to_565;
    return 0;
}

WEFT_INLINE lanes16 second_row(void) {
    return 0;
}

WEFT_INLINE lanes16 only_columns(lanes16 value, lanes16 column, int32_t first, int32_t count) {
    (void)column, (void)first, (void)count;
    return value;
}

WEFT_INLINE lanes16 scaled565(lanes16 pixel, lanes16 level) {
    return mix565(pixel, level, 0, 0, 0) & 0xFFFF;
}

WEFT_INLINE lanes16 add_scaled565(lanes16 under, lanes16 color, lanes16 level) {
    uint32_t sum = spread565(under) + ((spread565(color) * level + 0x02008010) >> 5 & SPREAD_565);
    uint32_t carries = sum & 0x08010020;
    if (carries) sum = (sum | (carries - (carries >> 5)) | (carries >> 6 & 1 << 21)) & SPREAD_565;
    return sum | sum >> 16;
}

WEFT_INLINE lanes32 covered(uint32_t color, lanes16 coverage) {
    return weft_scale_color(color, coverage);
}
#endif

typedef struct dot_recipe {
    bool to_565, adds, big_endian, three_bytes;
} dot_recipe;

/* From 1 - x^2 - y^2 in 16 bits, to 32nds for RGB565 and otherwise to 255ths. */
WEFT_INLINE lanes16 falloff(dot_recipe r, lanes16 room) {
    lanes16 fine = (room >> 8) * (room >> 8) + 255;
    return r.to_565 ? ((fine >> 10) + 1) >> 1 : fine >> 8;
}

WEFT_INLINE void blend_565(dot_recipe r, uint8_t *to, part p, uint32_t color, lanes16 level) {
    lanes16 under = load16(to, p);
    if (r.big_endian) under = swap_bytes16(under);
    if (!r.adds) under = scaled565(under, 32 - ((level * splat16(color >> 16) + 16) >> 5));
    under = add_scaled565(under, splat16(color & 0xFFFF), level);
    store16(to, p, r.big_endian ? swap_bytes16(under) : under);
}

WEFT_INLINE void blend_32(dot_recipe r, uint8_t *to, uint32_t color, lanes16 coverage) {
    part p = {COLUMNS / 2, COLUMNS / 2, true};
    lanes32 source = covered(color, coverage);
    lanes32 under = r.three_bytes ? load24(to, p) : load32(to, p);
    under = r.adds ? add_saturated8(source, under) : over8(source, under);
    if (r.three_bytes)
        store24(to, p, under);
    else
        store32(to, p, under);
}

/* `rows` rows of one vector's columns. `room` is 1 - x^2, and `y` the first row's offset. */
WEFT_INLINE void blend_columns(dot_recipe r, uint8_t *to, size_t stride, int32_t rows,
                               uint32_t color, lanes16 room, int32_t y, int32_t step) {
    lanes16 offsets = splat16((uint32_t)y), steps = splat16((uint32_t)step);
    if (WEFT_VECTORS && r.to_565) {
        for (; rows > 1; rows -= 2, to += 2 * stride, offsets += steps + steps)
            blend_565(
                r, to, (part){COLUMNS, (int32_t)(stride / 2), false}, color,
                falloff(r, subtract_or_zero16(room, squared(offsets + (steps & second_row())))));
    }
    for (; rows > 0; rows--, to += stride, offsets += steps) {
        lanes16 left = falloff(r, subtract_or_zero16(room, squared(offsets)));
        if (!WEFT_VECTORS && LANE(left, 0) == 0) continue;
        if (r.to_565)
            blend_565(r, to, (part){COLUMNS, 0, false}, color, left);
        else
            blend_32(r, to, color, left);
    }
}

/* For RGB565, the pixel in the low half and the alpha's level above it. */
WEFT_INLINE uint32_t dot_color(dot_recipe r, uint32_t color, uint32_t format) {
    if (r.to_565) return weft_to_565(color) | WEFT_LEVEL(color >> 24) << 16;
    return format == WEFT_FORMAT_BGRA8888 ? WEFT_SWAP_RED_BLUE(color) : color;
}

/* `x` is from the dot's left side to the vector's first column. */
WEFT_INLINE lanes16 room_of(dot_recipe r, dot_scale scale, int32_t x, int32_t first,
                            int32_t count) {
    lanes16 columns = lane_columns(r.to_565) + splat16((uint32_t)x);
    lanes16 offsets = columns * splat16((uint32_t)scale.step) + splat16((uint32_t)scale.first);
    return only_columns(0xFFFF - squared(offsets), columns, first, count);
}

#if WEFT_VECTORS
/* Small dots are most of them. Their coverage is kept while the size stays the same, between clear
 * rows, so that every one is the same few vectors with no branch, however the area cuts it. */
enum { SMALL = 8, SMALL_TILES = SMALL / COLUMNS };

typedef struct stencil {
    int32_t size;
    _Alignas(VECTOR_BYTES) uint8_t rows[SMALL_TILES][3 * SMALL * VECTOR_BYTES];
} stencil;

WEFT_INLINE ptrdiff_t stencil_stride(dot_recipe r) {
    return r.to_565 ? VECTOR_BYTES / 2 : VECTOR_BYTES;
}

WEFT_INLINE void cut_stencil(dot_recipe r, stencil *s, int32_t size) {
    dot_scale scale = dot_scale_of(size);
    s->size = size;
    for (int32_t tile = 0; tile < SMALL_TILES; tile++) {
        lanes16 room = room_of(r, scale, tile * COLUMNS, 0, size);
        for (int32_t y = 0; y < SMALL; y++) {
            lanes16 offsets = splat16((uint32_t)(scale.first + y * scale.step));
            lanes16 left = falloff(r, subtract_or_zero16(room, squared(offsets)));
            if (r.to_565) left &= ~second_row();
            *(loose_vector *)&s->rows[tile][(SMALL + y) * stencil_stride(r)] =
                (lanes32)(left & splat16(y < size ? 0xFFFF : 0));
        }
    }
}

/* The dot has rows in the area, and SMALL columns from `to` lie in it. `skipped` is how far below
 * the dot's top `to` is. */
WEFT_INLINE void blend_small(dot_recipe r, const stencil *s, uint8_t *to, size_t stride,
                             int32_t skipped, uint32_t color) {
    WEFT_UNROLL for (int32_t tile = 0; tile < SMALL_TILES; tile++) {
        const uint8_t *from = &s->rows[tile][(SMALL + skipped) * stencil_stride(r)];
        uint8_t *row = to + (ptrdiff_t)tile * stencil_stride(r);
        WEFT_UNROLL for (int32_t y = 0; y < SMALL; y += r.to_565 ? 2 : 1) {
            lanes16 coverage = (lanes16) * (const loose_vector *)(from + y * stencil_stride(r));
            if (r.to_565)
                blend_565(r, row, (part){COLUMNS, (int32_t)(stride / 2), false}, color, coverage);
            else
                blend_32(r, row, color, coverage);
            row += r.to_565 ? 2 * stride : stride;
        }
    }
}
#endif

WEFT_INLINE void blend_dots(dot_recipe r, weft_target target, weft_dots dots, weft_box area) {
    size_t pixel_size = r.to_565 ? 2 : r.three_bytes ? 3 : 4;
    dot_scale scale = {0, 0, 0};
#if WEFT_VECTORS
    stencil small = {0};
    int32_t largest = !r.three_bytes && area.y1 - area.y0 >= SMALL ? SMALL : 0;
#endif
    for (const weft_dot *dot = dots.items; dot != dots.items + dots.count; dot++) {
        int32_t left = dot->x, top = dots.base + dot->y;
#if WEFT_VECTORS
        if (WEFT_LIKELY(dot->size <= largest && left >= area.x0 && left <= area.x1 - SMALL &&
                        top > area.y0 - SMALL && top < area.y1)) {
            if (WEFT_UNLIKELY(small.size != dot->size)) cut_stencil(r, &small, dot->size);
            int32_t y = weft_clamp(top, area.y0, area.y1 - SMALL);
            blend_small(r, &small, weft_target_at(&target, left, y, pixel_size), target.stride,
                        y - top, dot_color(r, dot->color, target.format));
            continue;
        }
#endif
        weft_box box = weft_box_intersect(weft_box_at(left, top, dot->size, dot->size), area);
        if (weft_box_is_empty(box)) continue;
        if (scale.size != dot->size) scale = dot_scale_of(dot->size);
        uint32_t color = dot_color(r, dot->color, target.format);
        for (int32_t x = box.x0; x < box.x1; x += COLUMNS) {
            int32_t start = weft_min(x, area.x1 - COLUMNS);
            blend_columns(r, weft_target_at(&target, start, box.y0, pixel_size), target.stride,
                          box.y1 - box.y0, color,
                          room_of(r, scale, start - left, x - left, box.x1 - x),
                          scale.first + (box.y0 - top) * scale.step, scale.step);
        }
    }
}

void WEFT_SET_DOTS(const weft_target *target, const weft_dots *dots, weft_box area) {
    uint32_t format = target->format;
    bool adds = dots->adds, swaps = format == WEFT_FORMAT_RGB565BE;
#if WEFT_VECTORS
    if (area.x1 - area.x0 < COLUMNS) {
        weft_dots_portable(target, dots, area);
        return;
    }
#endif
    if (WEFT_VECTORS && adds && format == WEFT_FORMAT_RGB565)
        blend_dots((dot_recipe){true, true, false, false}, *target, *dots, area);
    else if (WEFT_VECTORS && adds && weft_is_32(format))
        blend_dots((dot_recipe){false, true, false, false}, *target, *dots, area);
    else if (weft_is_565(format))
        blend_dots((dot_recipe){true, adds, swaps, false}, *target, *dots, area);
    else
        blend_dots((dot_recipe){false, adds, false, format == WEFT_FORMAT_RGB888}, *target, *dots,
                   area);
}

#endif
