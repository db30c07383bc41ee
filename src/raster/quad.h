/* An upright textured rectangle: what images, unrotated sprites and most of a mesh come down to. */
#ifndef WEFT_RASTER_QUAD_H
#define WEFT_RASTER_QUAD_H

#include "base/box.h"
#include "raster/plane.h"

/* From `start` to `end` on the screen, a texture coordinate goes from `from` to `to`. All snapped.
 */
typedef struct weft_stretch {
    int32_t start, end, from, to;
} weft_stretch;

typedef struct weft_quad {
    weft_stretch x, y;
    bool transposed; /* v runs along x, and u along y */
} weft_quad;

/* From any finite positions and texel coordinates; cut to the near range. */
weft_stretch weft_stretch_of(float start, float end, float from, float to);

WEFT_HELPER weft_box weft_quad_box(const weft_quad *quad) {
    return (weft_box){weft_pixel_after(quad->x.start), weft_pixel_after(quad->y.start),
                      weft_pixel_after(quad->x.end), weft_pixel_after(quad->y.end)};
}

/* Whether each pixel along the stretch takes the next texel, unmixed; `*texel` is that of `pixel`.
 */
WEFT_HELPER bool weft_stretch_is_direct(weft_stretch s, bool bilinear, int32_t pixel,
                                        int32_t *texel) {
    int32_t length = s.end - s.start, along = weft_pixel_centre(pixel) - s.start;
    bool grows = s.to == s.from + length;
    int32_t at = grows ? s.from + along : s.from - along;
    *texel = (at - grows) >> 8;
    return (grows || s.to == s.from - length) && (!bilinear || (at & 255) == 128);
}

/* Whether `box` of the quad is a 1:1 copy of texels, and if so, from where. */
WEFT_HELPER bool weft_quad_is_direct(const weft_quad *quad, bool bilinear, weft_box box,
                                     weft_blit *blit) {
    *blit = weft_blit_of(box, 0, 0);
    return !quad->transposed && weft_stretch_is_direct(quad->x, bilinear, box.x0, &blit->u) &&
           weft_stretch_is_direct(quad->y, bilinear, box.y0, &blit->v);
}

WEFT_HELPER bool weft_is_reversed(weft_stretch stretch) {
    return stretch.to < stretch.from;
}

/* Whether a blit of the quad reads only texels of `window`. */
WEFT_HELPER bool weft_blit_is_within(const weft_quad *quad, weft_blit blit, weft_box window) {
    int32_t u = weft_is_reversed(quad->x) ? blit.u - blit.width + 1 : blit.u;
    int32_t v = weft_is_reversed(quad->y) ? blit.v - blit.height + 1 : blit.v;
    return weft_box_contains(window, (weft_box){u, v, u + blit.width, v + blit.height});
}

/* Sets the ramps of a mapping whose filter is already chosen. */
void weft_map_quad(weft_mapping *mapping, const weft_quad *quad);

#endif
