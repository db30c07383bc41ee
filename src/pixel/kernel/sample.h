/* From a mapping's coordinates to texels: wrapping, indexing and filtering. */
#ifndef WEFT_PIXEL_KERNEL_SAMPLE_H
#define WEFT_PIXEL_KERNEL_SAMPLE_H

#include "pixel/sets/steps.h"

/* Repeats only a power of two. */
WEFT_INLINE ints32 wrap(ints32 texel, int32_t start, int32_t end, bool repeat) {
    return repeat ? texel & (end - 1) : clamp32(texel, start, end - 1);
}

WEFT_INLINE lanes32 index_of(recipe r, const brush *b, ints32 x, ints32 y) {
    lanes32 column = b->three_byte_texels ? (lanes32)x * 3 : (lanes32)x;
    return (lanes32)y * b->pitch + (r.compact ? column + b->first_index : column);
}

WEFT_INLINE lanes32 nearest_index(recipe r, const brush *b, const cursor *c) {
    return index_of(r, b, wrap(ramp_at(r, b, c, RAMP_U, 0), b->window.x0, b->window.x1, b->repeat),
                    wrap(ramp_at(r, b, c, RAMP_V, 0), b->window.y0, b->window.y1, b->repeat));
}

typedef struct texel_pair {
    ints32 first;
    lanes32 weight; /* of the second, 0 to 256 */
} texel_pair;

/* Clamps the weight and not the texels, so that the two are always neighbours in memory. */
WEFT_INLINE texel_pair clamped_pair(ints32 fine, int32_t start, int32_t end) {
    fine = clamp32(fine, start * 256, (end - 1) * 256);
    ints32 first = min32(fine >> 8, (ints32)splat32((uint32_t)end - 2));
    return (texel_pair){first, (lanes32)(fine - (ints32)((lanes32)first << 8))};
}

typedef struct texel_square {
    lanes32 index; /* of its top left */
    lanes32 across, down;
} texel_square;

WEFT_INLINE texel_square square_at(recipe r, const brush *b, const cursor *c) {
    texel_pair x = clamped_pair(ramp_at(r, b, c, RAMP_U, 8), b->window.x0, b->window.x1);
    texel_pair y = clamped_pair(ramp_at(r, b, c, RAMP_V, 8), b->window.y0, b->window.y1);
    return (texel_square){index_of(r, b, x.first, y.first), x.weight, y.weight};
}

/* Vectors a block of sample_any: enough to pay for its calls, and few enough for a small stack. */
enum { BLOCK_VECTORS = WEFT_VECTORS ? 16 : 4 };

static WEFT_NOINLINE void wrap_block(ints32 *texels, const ints32 *fine, int32_t vectors,
                                     int32_t next, int32_t start, int32_t end, bool repeat) {
    bool divides = repeat && end & (end - 1);
    for (int32_t i = 0; i < vectors; i++) {
        ints32 texel = (fine[i] >> 8) + next;
        texels[i] = divides ? texel : wrap(texel, start, end, repeat);
    }
    if (divides) weft_wrap_all((int32_t *)texels, vectors * LANES32, end);
}

static WEFT_NOINLINE void load_block(lanes32 *colors, const brush *b, const ints32 *x,
                                     const ints32 *y, int32_t vectors) {
    if (weft_is_indexable(b->texels)) {
        for (int32_t i = 0; i < vectors; i++) colors[i] = index_of((recipe){0}, b, x[i], y[i]);
        weft_load_texels((uint32_t *)colors, vectors * LANES32, b->texels, 0);
    } else {
        for (int32_t i = 0; i < vectors * LANES32; i++)
            ((uint32_t *)colors)[i] =
                weft_load_texel(b->texels, ((const int32_t *)x)[i], ((const int32_t *)y)[i]);
    }
    if (has_work(&b->decoder)) decode_all(&b->decoder, colors, vectors);
}

/* Any texels through any mapping, at up to a block of coordinates in 256ths. */
WEFT_INLINE void sample_any(lanes32 *colors, const brush *b, const ints32 *u, const ints32 *v,
                            int32_t vectors) {
    ints32 x[2][BLOCK_VECTORS], y[2][BLOCK_VECTORS];
    lanes32 corners[4][BLOCK_VECTORS];
    for (int32_t next = 0; next <= b->bilinear; next++) {
        wrap_block(x[next], u, vectors, next, b->window.x0, b->window.x1, b->repeat);
        wrap_block(y[next], v, vectors, next, b->window.y0, b->window.y1, b->repeat);
    }
    for (int32_t i = 0; i < (b->bilinear ? 4 : 1); i++)
        load_block(b->bilinear ? corners[i] : colors, b, x[i % 2], y[i / 2], vectors);
    for (int32_t i = 0; b->bilinear && i < vectors; i++)
        colors[i] =
            mix_corners((lanes32[]){corners[0][i], corners[1][i], corners[2][i], corners[3][i]},
                        (lanes32)u[i] & 255, (lanes32)v[i] & 255);
}

#endif
