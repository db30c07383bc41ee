/* Clears, rectangles, images and sprites.
 *
 * In every descriptor a field left out means the default. Memory that a call points to may die when
 * the call returns, unless `lasting` promises that it stays unchanged until the frame ends.
 * Every draw checks its canvas, then its enumerations, then its numbers, then its texture, even
 * when it would cover nothing. */
#ifndef WEFT_DRAW_H
#define WEFT_DRAW_H

#include "canvas.h"
#include "texture.h"

typedef enum weft_filter { WEFT_FILTER_NEAREST, WEFT_FILTER_BILINEAR } weft_filter;

typedef enum weft_wrap { WEFT_WRAP_CLAMP, WEFT_WRAP_REPEAT } weft_wrap;

/* Stores `color` in every pixel of the clip, alpha included, with no blending. In a frame, a clear
 * with no clip erases all that was drawn before it, and goes under all that follows, in any pass.
 */
WEFT_API weft_status weft_clear(weft_canvas *canvas, weft_color color);

typedef struct weft_fill {
    weft_rect rect;
    weft_color color;
    weft_blend blend;
} weft_fill;

WEFT_API weft_status weft_draw_fill(weft_canvas *canvas, const weft_fill *fill);

/* A texture stretched over a rectangle. */
typedef struct weft_image {
    weft_texture texture;
    weft_rect rect;
    weft_rect uv; /* 0 to 1 spans the texture, which all zero means too; reversed, it mirrors */
    weft_tint tint;
    weft_blend blend;
    weft_filter filter;
    weft_wrap wrap;
    weft_palette palette; /* replaces an indexed texture's own */
    bool lasting;
} weft_image;

WEFT_API weft_status weft_draw_image(weft_canvas *canvas, const weft_image *image);

/* Part of a texture, flipped, then turned by quarters; that picture is then scaled and rotated
 * about its pivot, and the pivot lands on `at`. No texel outside `source` is ever sampled. */
typedef struct weft_sprite {
    weft_texture texture;
    weft_box source; /* all zero: the whole texture */
    weft_vec2 at;
    weft_vec2 pivot;  /* in texels from the top left of the flipped and turned picture */
    weft_scale scale; /* negative mirrors about the pivot */
    float angle;      /* radians, clockwise */
    bool flip_x, flip_y;
    uint8_t turns; /* quarter turns clockwise, modulo 4 */
    bool lasting;
    weft_tint tint;
    weft_blend blend;
    weft_filter filter;
    weft_palette palette; /* replaces an indexed texture's own */
} weft_sprite;

WEFT_API weft_status weft_draw_sprite(weft_canvas *canvas, const weft_sprite *sprite);

/* A sprite that is only moved, flipped and tinted. There is no need to call this: where the
 * compiler can see that a weft_sprite is plain, the macro below does. That spares the call clearing
 * the larger descriptor, and a firmware whose sprites are all plain the code that scales and
 * rotates. */
typedef struct weft_plain_sprite {
    weft_texture texture;
    weft_box source;
    weft_vec2 at, pivot;
    weft_tint tint;
    weft_blend blend;
    bool flip_x, flip_y;
} weft_plain_sprite;

WEFT_API weft_status weft_draw_plain_sprite(weft_canvas *canvas, const weft_plain_sprite *sprite);

WEFT_ALWAYS_INLINE bool weft_sprite_is_plain(const weft_sprite *s) {
    return s && !s->scale.given && s->scale.x == 0 && s->scale.y == 0 && s->angle == 0 &&
           !s->turns && s->filter == WEFT_FILTER_NEAREST && !s->palette.colors && !s->palette.count;
}

WEFT_ALWAYS_INLINE weft_status weft_draw_sprite_as_plain(weft_canvas *canvas,
                                                         const weft_sprite *s) {
    /* Number by number, so that the caller's descriptor need never exist in memory. */
    weft_plain_sprite plain = {
        {s->texture.id},
        {s->source.x0, s->source.y0, s->source.x1, s->source.y1},
        {s->at.x, s->at.y},
        {s->pivot.x, s->pivot.y},
        {{s->tint.inverted.r, s->tint.inverted.g, s->tint.inverted.b, s->tint.inverted.a}},
        s->blend,
        s->flip_x,
        s->flip_y};
    return weft_draw_plain_sprite(canvas, &plain);
}

WEFT_ALWAYS_INLINE weft_status weft_draw_sprite_inline(weft_canvas *canvas, const weft_sprite *s) {
    bool plain = weft_sprite_is_plain(s);
    if (__builtin_constant_p(plain) && plain) return weft_draw_sprite_as_plain(canvas, s);
    return weft_draw_sprite(canvas, s);
}

#define weft_draw_sprite(...) weft_draw_sprite_inline(__VA_ARGS__)

#endif
