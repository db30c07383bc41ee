/* What the calls that draw shapes share: checking a style, and turning it into a command's ink. */
#ifndef WEFT_DRAW_SHAPE_STYLE_H
#define WEFT_DRAW_SHAPE_STYLE_H

#include "draw/textured.h"
#include "raster/shape/pen.h"

/* A style while its call runs. */
typedef struct weft_styling {
    const weft_style *style;
    weft_ink ink;
    union {
        weft_shading shading;
        struct {
            weft_picture picture;
            weft_source source; /* which the picture may point into */
        };
    };
} weft_styling;

/* Checks the canvas, the descriptor and its style, which lies `style_offset` bytes into it. */
weft_status weft_check_style(const weft_canvas *canvas, const void *descriptor,
                             size_t style_offset);

/* The first failure among `status` and the check of `count` floats against a limit. */
weft_status weft_check_numbers(weft_status status, const void *numbers, size_t count, float limit);

WEFT_INLINE bool weft_is_given(weft_width width) {
    return width.given || !weft_is_zero(width.pixels);
}

/* A checked radius or width, in 256ths. */
WEFT_INLINE int32_t weft_snap_size(float size) {
    return weft_max(weft_snap(size), 0);
}

/* Makes the ink of a checked style, for a shape with this extent in 256ths. It lasts as long as
 * `styling` or the frame. False if there is no room. */
bool weft_make_ink(weft_canvas *canvas, weft_styling *styling, weft_box extent);

/* Draws or records a copy of a command of `size` bytes, complete but for its base, at a site that
 * may be empty. */
weft_status weft_submit_copy(weft_canvas *canvas, const weft_kind *kind, weft_site site,
                             weft_command *command, size_t size, uint32_t flags);

#endif
