/* Surfaces: pixels that calls draw into before they return, in call order. */
#ifndef WEFT_SURFACE_H
#define WEFT_SURFACE_H

#include "texture.h"

/* A handle, with the guarantees of weft_texture. It takes one of limits.textures. */
typedef struct weft_surface {
    uint64_t id;
} weft_surface;

typedef struct weft_surface_desc {
    weft_format format;
    uint32_t width, height; /* either may be 0 */
    /* The caller's pixels, taken as they are. Left out, the surface owns its pixels, and they start
     * transparent black. */
    weft_block pixels;
    size_t stride; /* of the caller's pixels; left out, rows are packed */
} weft_surface_desc;

WEFT_API weft_status weft_surface_create(weft_renderer *renderer, const weft_surface_desc *desc,
                                         weft_surface *surface);

/* Starts drawing, with no clip and no failure. At the same size the pixels are kept; at a new one
 * they start transparent black, and a caller's pixels must have room for it. A refused size leaves
 * the surface as it was. The canvas lives as long as the surface. */
WEFT_API weft_status weft_surface_begin(weft_renderer *renderer, weft_surface surface,
                                        uint32_t width, uint32_t height, weft_canvas **canvas);

/* Ends drawing, and returns the first failure since the beginning. */
WEFT_API weft_status weft_surface_end(weft_renderer *renderer, weft_surface surface);

/* The pixels, to read at any time, or to write between a begin and an end. The view holds until the
 * size changes; it is empty for an unknown surface. */
WEFT_API weft_pixels weft_surface_pixels(const weft_renderer *renderer, weft_surface surface);

/* The surface as a texture, which follows its pixels and is freed with it. */
WEFT_API weft_texture weft_surface_texture(weft_surface surface);

WEFT_API weft_status weft_surface_free(weft_renderer *renderer, weft_surface surface);

#endif
