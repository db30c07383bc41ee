/* Triangles and quads, as spans.
 *
 * Each edge writes where it crosses each row, and a row's span runs from its least crossing to its
 * greatest. That needs no sorting and no winding, and an edge gives the same pixels to both shapes
 * that share it. */
#ifndef WEFT_RASTER_CONVEX_H
#define WEFT_RASTER_CONVEX_H

#include "raster/plane.h"

/* Paints what the corners enclose of `area`, which is not empty. */
void weft_paint_convex(const weft_target *target, const weft_paint *paint,
                       const weft_corners *corners, weft_box area);

#endif
