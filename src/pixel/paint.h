/* The one way that pixels get drawn: a paint, over rectangles or spans, into a target.
 *
 * Nothing here clips: every area lies inside its target, and every blit inside its texels. No
 * kernel reads or writes a byte outside the area, so threads may share a row. */
#ifndef WEFT_PIXEL_PAINT_H
#define WEFT_PIXEL_PAINT_H

#include "pixel/format.h"

#include "weft/renderer.h"

/* A value that is linear over the canvas: origin + dx * x + dy * y, modulo 2^64, with 32 fraction
 * bits. Exact sums are what makes a pixel independent of where its span or strip began. The steps
 * are multiples of 256. */
typedef struct weft_ramp {
    uint64_t origin, dx, dy;
} weft_ramp;

#define WEFT_RAMP_ONE ((uint64_t)1 << 32)

/* Where each pixel finds its texel. The ramps include the filter's offset, so their whole part is
 * the nearest texel, or the first of the two that are mixed. Within +-2^23 where it is drawn. */
typedef struct weft_mapping {
    weft_ramp u, v;
    weft_box window; /* texels clamp to it, or repeat it; it starts at 0 if they repeat */
    bool bilinear, repeat;
} weft_mapping;

struct weft_paint;
struct weft_stage;

/* The portable code for a paint's ramps. The paint names it, so that the linker can drop it. */
typedef void weft_follower(struct weft_stage *stage, const struct weft_paint *paint);
weft_follower weft_follow_mapping, weft_follow_shades;

/* Much shorter, for a mapping that is upright, unfiltered and always inside its window. */
weft_follower weft_follow_enlarging;

typedef struct weft_paint {
    const weft_texels *texels;   /* null: white */
    const weft_mapping *mapping; /* null: blits take their texels 1:1 */
    const weft_ramp *shades;     /* r, g, b and a, in place of `color` */
    weft_follower *follow;       /* with either of those two */
    uint32_t color;              /* the tint */
    uint8_t blend;
    bool flip_x, flip_y; /* 1:1 texels run backwards from (u, v) */
} weft_paint;

/* A rectangle, not empty, and for a 1:1 paint the texel at its top left. */
typedef struct weft_blit {
    int32_t x, y, width, height, u, v;
} weft_blit;

/* Pixels x0 <= x < x1 of a row; it may be empty. */
typedef struct weft_span {
    int32_t x0, x1;
} weft_span;

/* Either `count` blits, or `count` rows from `y` down. */
typedef struct weft_area {
    const weft_blit *blits;
    const weft_span *spans;
    int32_t count, y;
    /* With caches, each blit may have a colour and 1:1 texels of its own, alike to the paint's. */
    const uint32_t *colors;
    const weft_texels *const *texels;
} weft_area;

typedef struct weft_target weft_target;
typedef void weft_kernel(const weft_target *target, const weft_paint *paint, const weft_area *area);

/* The kernels of one instruction set. */
typedef struct weft_kernels {
    weft_kernel *paint;
    weft_cpu cpu;
} weft_kernels;

/* Pixels that hold a part of a canvas, whose top left is (x, y). */
struct weft_target {
    uint8_t *data;
    size_t stride;
    int32_t x, y;
    weft_kernel *paint;
    uint8_t format;
    uint8_t cpu;    /* the weft_cpu of `paint`, for commands that bring kernels of their own */
    uint8_t thread; /* whose scratch a prepared command may use */
};

/* Null if the processor or the build lacks that set. */
const weft_kernels *weft_kernels_for(weft_cpu cpu);

WEFT_LONG_HELPER weft_target weft_target_of(const weft_kernels *kernels, const weft_pixels *pixels,
                                            int32_t x, int32_t y) {
    return (weft_target){pixels->data,
                         pixels->stride,
                         x,
                         y,
                         kernels->paint,
                         (uint8_t)pixels->format,
                         (uint8_t)kernels->cpu,
                         0};
}

WEFT_HELPER uint8_t *weft_target_at(const weft_target *target, int32_t x, int32_t y, size_t size) {
    return target->data + (size_t)(y - target->y) * target->stride + (size_t)(x - target->x) * size;
}

WEFT_HELPER weft_blit weft_blit_of(weft_box box, int32_t u, int32_t v) {
    return (weft_blit){box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0, u, v};
}

WEFT_HELPER void weft_paint_blits(const weft_target *target, const weft_paint *paint,
                                  const weft_blit *blits, int32_t count) {
    target->paint(target, paint, &(weft_area){blits, NULL, count, 0, NULL, NULL});
}

WEFT_HELPER void weft_paint_spans(const weft_target *target, const weft_paint *paint, int32_t y,
                                  const weft_span *spans, int32_t count) {
    target->paint(target, paint, &(weft_area){NULL, spans, count, y, NULL, NULL});
}

/* A box, not empty, with any paint but a 1:1 one. */
WEFT_HELPER void weft_paint_box(const weft_target *target, const weft_paint *paint, weft_box box) {
    weft_blit blit = weft_blit_of(box, 0, 0);
    weft_paint_blits(target, paint, &blit, 1);
}

WEFT_LONG_HELPER weft_paint weft_paint_of(const weft_texels *texels, uint32_t color,
                                          uint32_t blend) {
    return (weft_paint){texels, NULL, NULL, NULL, color, (uint8_t)blend, false, false};
}

WEFT_HELPER void weft_set_mapping(weft_paint *paint, const weft_mapping *mapping) {
    paint->mapping = mapping;
    paint->follow = weft_follow_mapping;
}

/* After any mapping. */
WEFT_HELPER void weft_set_shades(weft_paint *paint, const weft_ramp shades[4]) {
    paint->shades = shades;
    paint->follow = weft_follow_shades;
}

/* A box, not empty, in one colour. */
WEFT_HELPER void weft_fill_box(const weft_target *target, weft_box box, uint32_t color,
                               uint32_t blend) {
    weft_paint paint = weft_paint_of(NULL, color, blend);
    weft_paint_box(target, &paint, box);
}

/* Whether two images, tints or plain colours take the same kernel. */
WEFT_HELPER bool weft_stored_alike(const weft_texels *a, const weft_texels *b) {
    return a->format == b->format && a->opaque == b->opaque && a->adds == b->adds &&
           a->key == b->key && !a->keep == !b->keep && !a->runs == !b->runs &&
           !a->prepared == !b->prepared;
}

WEFT_HELPER bool weft_texels_alike(const weft_texels *a, const weft_texels *b) {
    return a == b || (weft_stored_alike(a, b) &&
                      (!a->prepared || weft_stored_alike(a->prepared, b->prepared)));
}

WEFT_HELPER bool weft_tints_alike(uint32_t a, uint32_t b) {
    return (a == WEFT_WHITE) == (b == WEFT_WHITE) && (a >= WEFT_OPAQUE) == (b >= WEFT_OPAQUE);
}

WEFT_HELPER bool weft_colors_alike(uint32_t a, uint32_t b) {
    return a >= WEFT_OPAQUE ? b >= WEFT_OPAQUE
                            : b < WEFT_OPAQUE && weft_color_adds(a) == weft_color_adds(b);
}

/* Whether a paint leaves nothing of what was under it. */
WEFT_HELPER bool weft_hides(bool opaque_texels, uint32_t color, uint32_t blend) {
    return blend == WEFT_BLEND_COPY || (opaque_texels && color >= WEFT_OPAQUE &&
                                        (blend == WEFT_BLEND_OVER || blend == WEFT_BLEND_DITHER));
}

#endif
