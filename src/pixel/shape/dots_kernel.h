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
#include "pixel/shape/dots_vectors.h"
#else
#include "pixel/shape/dots_words.h"
#endif

typedef struct dot_recipe {
    bool to_565, adds, big_endian, three_bytes;
} dot_recipe;

/* From 1 - x^2 - y^2 in 16 bits, to twice its 32nds for RGB565 and otherwise to 255ths. */
WEFT_INLINE lanes16 falloff(dot_recipe r, lanes16 room) {
    lanes16 fine = (room >> 8) * (room >> 8) + 255;
    return r.to_565 ? ((fine >> 10) + 1) & 0x7E : fine >> 8;
}

WEFT_INLINE lanes16 blended565(dot_recipe r, lanes16 under, const dot_ink *ink,
                               lanes16 twice_level) {
    if (r.big_endian) under = swap_bytes16(under);
    if (!r.adds) under = scaled565(under, 32 - ((twice_level * ink_level(ink) + 32) >> 6));
    under = add_scaled565(under, ink, twice_level);
    return r.big_endian ? swap_bytes16(under) : under;
}

WEFT_INLINE lanes32 blended32(dot_recipe r, lanes32 under, lanes32 source) {
    return r.adds ? add_saturated8(source, under) : over8(source, under);
}

WEFT_INLINE void blend_565(dot_recipe r, uint8_t *to, part p, const dot_ink *ink,
                           lanes16 twice_level) {
    store16(to, p, blended565(r, load16(to, p), ink, twice_level));
}

WEFT_INLINE void blend_32(dot_recipe r, uint8_t *to, lanes32 source) {
    part p = whole_part(COLUMNS);
    if (r.three_bytes)
        store24(to, p, blended32(r, load24(to, p), source));
    else
        store32(to, p, blended32(r, load32(to, p), source));
}

/* `rows` rows of one vector's columns. `room` is 1 - x^2, and `y` the first row's offset. */
WEFT_INLINE void blend_columns(dot_recipe r, uint8_t *to, size_t stride, int32_t rows,
                               const dot_ink *ink, lanes16 room, int32_t y, int32_t step) {
    lanes16 offsets = splat16((uint32_t)y), steps = splat16((uint32_t)step);
    if (WEFT_VECTORS && r.to_565) {
        for (; rows > 1; rows -= 2, to += 2 * stride, offsets += steps + steps)
            blend_565(
                r, to, (part){COLUMNS, (int32_t)(stride / 2), false}, ink,
                falloff(r, subtract_or_zero16(room, squared(offsets + (steps & second_row())))));
    }
    for (; rows > 0; rows--, to += stride, offsets += steps) {
        lanes16 left = falloff(r, subtract_or_zero16(room, squared(offsets)));
        if (!WEFT_VECTORS && LANE(left, 0) == 0) continue;
        if (r.to_565)
            blend_565(r, to, (part){COLUMNS, 0, false}, ink, left);
        else
            blend_32(r, to, covered(ink, left));
    }
}

/* `x` is from the dot's left side to the vector's first column. */
WEFT_INLINE lanes16 room_of(dot_recipe r, dot_scale scale, int32_t x, int32_t first,
                            int32_t count) {
    lanes16 columns = lane_columns(r.to_565) + splat16((uint32_t)x);
    lanes16 offsets = columns * splat16((uint32_t)scale.step) + splat16((uint32_t)scale.first);
    return only_columns(0xFFFF - squared(offsets), columns, first, count);
}

WEFT_INLINE size_t pixel_size_of(dot_recipe r) {
    return r.to_565 ? 2 : r.three_bytes ? 3 : 4;
}

WEFT_INLINE void blend_dot(dot_recipe r, const weft_target *target, weft_dot dot, int32_t base,
                           weft_box area, dot_scale *scale) {
    int32_t left = dot.x, top = base + dot.y;
    weft_box box = weft_box_intersect(weft_box_at(left, top, dot.size, dot.size), area);
    if (weft_box_is_empty(box)) return;
    if (scale->size != dot.size) *scale = dot_scale_of(dot.size);
    dot_ink ink = ink_as_factors(r.to_565, dot.color, target->format == WEFT_FORMAT_BGRA8888);
    for (int32_t x = box.x0; x < box.x1; x += COLUMNS) {
        int32_t start = weft_min(x, area.x1 - COLUMNS);
        blend_columns(r, weft_target_at(target, start, box.y0, pixel_size_of(r)), target->stride,
                      box.y1 - box.y0, &ink, room_of(r, *scale, start - left, x - left, box.x1 - x),
                      scale->first + (box.y0 - top) * scale->step, scale->step);
    }
}

#if WEFT_VECTORS
#include "pixel/shape/dots_small.h"
#endif

WEFT_INLINE void blend_dots(dot_recipe r, weft_target target, weft_dots dots, weft_box area) {
    dot_scale scale = {0, 0, 0};
#if WEFT_VECTORS
    stencils small;
    small_kernel *blend_small = start_stencils(&small, r, &target, &dots, area);
#endif
    for (const weft_dot *dot = dots.items, *end = dot + dots.count; dot != end; dot++) {
#if WEFT_VECTORS
        if (blend_small && (dot = blend_small(&small, dot, end)) == end) return;
#endif
        blend_dot(r, &target, *dot, dots.base, area, &scale);
    }
}

void WEFT_SET_DOTS(const weft_target *target, const weft_dots *dots, weft_box area) {
    uint32_t format = target->format;
    bool adds = dots->adds, swaps = format == WEFT_FORMAT_RGB565BE;
#if WEFT_VECTORS
    if (area.x1 - area.x0 < COLUMNS) {
        weft_dots_kernel *narrower = WEFT_MASKS ? weft_dots_avx2 : weft_dots_portable;
        narrower(target, dots, area);
        return;
    }
#endif
    if (WEFT_SMALLEST)
        blend_dots((dot_recipe){weft_is_565(format), adds, swaps, format == WEFT_FORMAT_RGB888},
                   *target, *dots, area);
    else if (WEFT_VECTORS && adds && format == WEFT_FORMAT_RGB565)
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
