/* The kernels that shapes and particles bring: gradients, soft dots, and mixing by coverage. */
#ifndef WEFT_PIXEL_SHAPE_SHAPE_H
#define WEFT_PIXEL_SHAPE_SHAPE_H

#include "base/endian.h"
#include "base/fixed.h"
#include "pixel/sets/sets.h"

#include "weft/particles.h"
#include "weft/shapes.h"

/* A gradient runs from 0 to 1 << WEFT_SHADING_BITS, and its stops lie on a coarser scale. */
enum { WEFT_SHADING_BITS = 20, WEFT_STOP_BITS = 12 };

typedef struct weft_shading_stop {
    uint32_t color;
    int32_t at;      /* above that of the stop before */
    int32_t inverse; /* 256 << WEFT_STOP_BITS over the way to the next stop, rounded up */
} weft_shading_stop;

/* A linear gradient is x_origin + dx * x + dy * y. A radial one is the length of the vector
 * (x_origin + dx * x, y_origin + dy * y). Neither step is larger than the whole gradient. */
typedef struct weft_shading {
    int64_t x_origin, y_origin;
    int32_t dx, dy;
    uint16_t count; /* at least 2 */
    bool radial, opaque;
    weft_shading_stop stops[WEFT_MAX_STOPS]; /* only `count` are kept */
} weft_shading;

WEFT_INLINE size_t weft_shading_size(const weft_shading *shading) {
    return offsetof(weft_shading, stops) + shading->count * sizeof *shading->stops;
}

/* Paints a box, which is not empty. */
void weft_paint_shading(const weft_target *target, const weft_shading *shading, weft_box box,
                        uint32_t blend);

/* A row of a gradient, on its way to a buffer that is aligned and padded to 16 pixels. */
typedef struct weft_shading_row {
    const weft_shading *shading;
    int32_t x, y, count; /* at most 512 */
    uint8_t format;      /* of the buffer */
    bool dithered;       /* to the steps of RGB565 */
} weft_shading_row;

typedef void weft_shading_kernel(const weft_shading_row *row, uint8_t *buffer);
weft_shading_kernel weft_shade_portable, weft_shade_sse2, weft_shade_avx2, weft_shade_neon;

/* A square, `size` pixels from `x` and from `y` rows below a base. */
typedef struct weft_dot {
    int16_t x;
    uint8_t y, size;
    uint32_t color;
} weft_dot;

typedef struct weft_dots {
    const weft_dot *items;
    uint32_t count;
    int32_t base;
    bool adds;
} weft_dots;

/* A frame's dots are dealt out to stripes of rows. */
enum { WEFT_STRIPE_ROWS = 32 };

/* A dot, counted from WEFT_MAX_PARTICLE_SIZE above `stripe`: the top of the first that it is seen
 * in. */
typedef struct weft_placed_dot {
    weft_dot dot;
    int32_t stripe, end; /* its rows end at `end`; if none is seen, so does `stripe` */
} weft_placed_dot;

/* Places `count` finite particles that lie `stride` bytes apart. It writes up to a multiple of 8.
 */
typedef void weft_placing_kernel(const weft_particle *first, size_t stride, uint32_t count,
                                 weft_box clip, weft_placed_dot *placed);
weft_placing_kernel weft_place_portable, weft_place_sse2, weft_place_avx2, weft_place_neon;

/* Unlike other kernels, these clip to `area`. */
typedef void weft_dots_kernel(const weft_target *target, const weft_dots *dots, weft_box area);
weft_dots_kernel weft_dots_portable, weft_dots_sse2, weft_dots_avx2, weft_dots_avx512,
    weft_dots_neon;

/* Takes back, from `count` pixels that were just painted, the share that they do not cover. */
void weft_mix_back(uint8_t *pixels, const uint8_t *before, const uint8_t *coverage, int32_t count,
                   uint32_t format);

#endif
