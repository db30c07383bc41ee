/* A row of a gradient, written once over an instruction set's vocabulary, as WEFT_SET_SHADE.
 *
 * Colours come straight from the stops. A table of them would be a kilobyte for each gradient. */
#ifndef WEFT_PIXEL_SHAPE_SHADE_KERNEL_H
#define WEFT_PIXEL_SHAPE_SHADE_KERNEL_H

#include "base/measure.h"
#include "pixel/sets/steps.h"

enum { RADIUS_BITS = 10, WHOLE_WAY = 1 << WEFT_SHADING_BITS };

typedef struct shader {
    ints32 along;    /* the next pixels' place in a linear gradient, or x in a radial one */
    lanes32 dither;  /* the next pixels' thresholds, in a byte for each channel */
    uint32_t matrix; /* a row of thresholds, that of the next pixel in the lowest byte */
    int32_t step, y_squared;
    weft_root_follower follower;
} shader;

/* No row is long enough to come back from this far out. */
WEFT_INLINE int32_t saturated(int64_t value) {
    return value > 1 << 30 ? 1 << 30 : value < -(1 << 30) ? -(1 << 30) : (int32_t)value;
}

WEFT_INLINE ints32 in_radii(ints32 offset) {
    return clamp32(offset, -WHOLE_WAY, WHOLE_WAY) >> (WEFT_SHADING_BITS - RADIUS_BITS);
}

/* Exact on every set: a float holds these squares, and rounds no root up to a whole number. */
WEFT_INLINE ints32 roots(shader *s, ints32 squares) {
#ifdef WEFT_FLOAT_ROOTS
    (void)s;
    return WEFT_FLOAT_ROOTS(squares);
#else
    for (int32_t i = 0; i < LANES32; i++)
        LANE(squares, i) = weft_follow_root(&s->follower, LANE(squares, i));
    return squares;
#endif
}

WEFT_INLINE ints32 next_places(shader *s, bool radial) {
    ints32 along = s->along;
    s->along += s->step;
    if (!radial) return along >> (WEFT_SHADING_BITS - WEFT_STOP_BITS);
    along = in_radii(along);
    return roots(s, along * along + s->y_squared) << (WEFT_STOP_BITS - RADIUS_BITS);
}

WEFT_INLINE lanes32 replaced(lanes32 value, lanes32 where, uint32_t by) {
    if (!WEFT_VECTORS) return splat32(by);
    return (value & ~where) | (by & where);
}

WEFT_INLINE lanes32 colors_at(const weft_shading *shading, ints32 place) {
    const weft_shading_stop *stop = shading->stops, *last = stop + shading->count - 1;
    place = clamp32(place, stop->at, last->at);
    lanes32 from = splat32(stop->color), to = splat32(stop[1].color);
    lanes32 start = splat32((uint32_t)stop->at), inverse = splat32((uint32_t)stop->inverse);
    while (++stop != last) {
        lanes32 past = (lanes32)((stop->at - 1 - place) >> 31);
        if (!WEFT_VECTORS && all_zero32(past)) break;
        from = replaced(from, past, stop->color);
        to = replaced(to, past, stop[1].color);
        start = replaced(start, past, (uint32_t)stop->at);
        inverse = replaced(inverse, past, (uint32_t)stop->inverse);
    }
    lanes32 weight = ((lanes32)place - start) * inverse >> WEFT_STOP_BITS;
    return lerp_even_bytes(from & 0x00FF00FF, to & 0x00FF00FF, weight) |
           lerp_even_bytes(from >> 8 & 0x00FF00FF, to >> 8 & 0x00FF00FF, weight) << 8;
}

WEFT_INLINE uint32_t next_thresholds(shader *s) {
    uint32_t threshold = s->matrix & 7;
    s->matrix = s->matrix >> 8 | s->matrix << 24;
    return threshold * 0x01010001 | threshold >> 1 << 8;
}

/* Each channel's step is in its top bits. The subtraction undoes the widening of a step to 8 bits,
 * so a colour that RGB565 has stays flat, and no sum carries. */
WEFT_INLINE lanes32 dithered(lanes32 colors, lanes32 thresholds) {
    return colors - ((colors >> 5 & 0x00070007) | (colors >> 6 & 0x0300)) + (thresholds & 0xFFFFFF);
}

WEFT_BULKY lanes32 next_colors(shader *s, const weft_shading *shading) {
    if (!WEFT_VECTORS) s->dither = splat32(next_thresholds(s));
    return colors_at(shading, next_places(s, shading->radial));
}

WEFT_INLINE lanes32 next_565(shader *s, const weft_shading *shading) {
    lanes32 colors = next_colors(s, shading);
    colors = dithered(colors, s->dither);
    return (colors << 8 & 0xF800) | (colors >> 5 & 0x07E0) | (colors >> 19 & 31);
}

/* Colours that blending on RGB565 has no need to round, alpha included. */
WEFT_INLINE lanes32 on_steps(lanes32 colors, lanes32 thresholds) {
    lanes32 level = ((colors >> 24) + (colors >> 31) + (thresholds >> 24)) >> 3;
    lanes32 steps = dithered(colors, thresholds) & 0x00F8FCF8;
    return steps | (steps >> 5 & 0x00070007) | (steps >> 6 & 0x0300) |
           WEFT_SNAPPED_ALPHA(level) << 24;
}

WEFT_INLINE void start_shader(shader *s, const weft_shading_row *row) {
    /* The 4x4 Bayer matrix, halved. */
    static const uint32_t matrix[4] = {0x05010400, 0x03070206, 0x04000501, 0x02060307};
    const weft_shading *shading = row->shading;
    int64_t down = shading->y_origin + (int64_t)shading->dy * row->y;
    int32_t first =
        saturated(shading->x_origin + (int64_t)shading->dx * row->x + (shading->radial ? 0 : down));
    uint32_t turn = (uint32_t)row->x % 4 * 8, thresholds = matrix[row->y & 3];
    s->matrix = thresholds >> turn | thresholds << (-turn & 31);
    s->step = shading->dx * LANES32;
    WEFT_UNROLL for (int32_t i = 0; i < LANES32; i++) {
        LANE(s->along, i) = first + shading->dx * i;
        LANE(s->dither, i) = WEFT_VECTORS ? next_thresholds(s) : 0;
    }
    ints32 x = in_radii(s->along), y = in_radii(splat_int(saturated(down)));
    s->y_squared = LANE(y, 0) * LANE(y, 0);
    s->follower = (weft_root_follower){0, 0};
#ifndef WEFT_FLOAT_ROOTS
    if (shading->radial)
        s->follower.root =
            (int32_t)weft_whole_root((uint32_t)(LANE(x, 0) * LANE(x, 0) + s->y_squared));
#endif
    (void)x;
}

void WEFT_SET_SHADE(const weft_shading_row *row, uint8_t *restrict buffer) {
    const weft_shading *shading = row->shading;
    uint32_t format = row->format;
    shader s;
    start_shader(&s, row);
    for (int32_t left = weft_is_565(format) ? row->count : 0; left > 0; left -= LANES16) {
        lanes32 first = next_565(&s, shading);
        lanes16 pixels = low_halves(first, WEFT_VECTORS ? next_565(&s, shading) : first);
        store16(buffer, whole_part(LANES16),
                format == WEFT_FORMAT_RGB565BE ? swap_bytes16(pixels) : pixels);
        buffer += (size_t)LANES16 * 2;
    }
    for (int32_t left = weft_is_565(format) ? 0 : row->count; left > 0; left -= LANES32) {
        lanes32 colors = next_colors(&s, shading);
        if (row->dithered) colors = on_steps(colors, s.dither);
        if (format == WEFT_FORMAT_BGRA8888) colors = WEFT_SWAP_RED_BLUE(colors);
        store32(buffer, whole_part(LANES32), colors);
        buffer += (size_t)LANES32 * 4;
    }
}

#endif
