/* Triangles and quads, as spans.
 *
 * Every row is crossed by one edge going down and one going up, and its span lies between the two.
 * That needs no sorting and no winding, and an edge gives the same pixels to both shapes that share
 * it. */
#ifndef WEFT_RASTER_CONVEX_H
#define WEFT_RASTER_CONVEX_H

#include "raster/plane.h"

/* Paints what the corners enclose of `area`, which is not empty and lies in weft_corners_box. */
void weft_paint_convex(const weft_target *target, const weft_paint *paint,
                       const weft_corners *corners, weft_box area);

#endif
