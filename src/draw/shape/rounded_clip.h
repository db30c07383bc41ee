/* The rounded clips of a canvas. */
#ifndef WEFT_DRAW_SHAPE_ROUNDED_CLIP_H
#define WEFT_DRAW_SHAPE_ROUNDED_CLIP_H

#include "draw/canvas.h"
#include "raster/shape/clipped.h"

WEFT_INLINE weft_rounded weft_rounded_clip_at(const weft_canvas *canvas, size_t index) {
    const weft_rounded_clip *clip = &canvas->rounded_clips[index];
    weft_box box = clip->box;
    return (weft_rounded){{box.x0 * 256, box.y0 * 256, box.x1 * 256, box.y1 * 256}, clip->radius};
}

static inline bool weft_touches_any_corner(const weft_canvas *canvas, weft_box box) {
    for (size_t i = 0; i < canvas->rounded_count; i++)
        if (weft_touches_corner(weft_rounded_clip_at(canvas, i), box)) return true;
    return false;
}

#endif
