/* Rectangles, circles and arcs: a contour, less an inner one, within a wedge.
 *
 * A row's coverage changes only in a few short spans. Those are worked out pixel by pixel, and one
 * pixel speaks for each run between them, so a shape costs its outline and not its area. */
#ifndef WEFT_RASTER_SHAPE_ROUND_H
#define WEFT_RASTER_SHAPE_ROUND_H

#include "raster/shape/contour.h"

typedef struct weft_round_command {
    weft_shape_command shape;
    weft_rounded outer;
    int32_t width;  /* of the outline, in 256ths; 0: filled */
    uint16_t start; /* of an arc */
    uint16_t sweep; /* 0: all the way round */
    uint32_t capped;
} weft_round_command;

extern const weft_kind weft_round_kind;

/* The contour's edge fades over `blur` to either side; its radius is no less where it can be. */
typedef struct weft_shadow_command {
    weft_shape_command shape;
    weft_rounded outer;
    int32_t blur; /* in 256ths, at least 128 */
} weft_shadow_command;

extern const weft_kind weft_shadow_kind;

#endif
