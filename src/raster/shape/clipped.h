/* Any command, inside a rounded clip.
 *
 * In a corner it keeps a small tile of pixels, lets the command draw there, and takes back what the
 * clip does not cover. So no other kind needs to know of rounded clips, or pays for them. */
#ifndef WEFT_RASTER_SHAPE_CLIPPED_H
#define WEFT_RASTER_SHAPE_CLIPPED_H

#include "raster/shape/contour.h"

typedef struct weft_clipped_command {
    weft_command base;
    weft_command *inner;
    weft_rounded clip; /* on whole pixels */
} weft_clipped_command;

extern const weft_prepared_kind weft_clipped_kind;

/* The columns and the rows between the corners. */
WEFT_INLINE weft_box weft_between_corners(weft_rounded clip) {
    weft_box between = weft_touched(clip.box, -((clip.radius + 255) & ~255));
    return (weft_box){between.x0, between.y0, weft_max(between.x0, between.x1),
                      weft_max(between.y0, between.y1)};
}

WEFT_INLINE bool weft_touches_corner(weft_rounded clip, weft_box box) {
    weft_box between = weft_between_corners(clip);
    return (box.x0 < between.x0 || box.x1 > between.x1) &&
           (box.y0 < between.y0 || box.y1 > between.y1);
}

#endif
