/* The spans of a triangle, exactly. */
#ifndef WEFT_PIXEL_SOLID_OUTLINE_H
#define WEFT_PIXEL_SOLID_OUTLINE_H

#include "pixel/solid/solid.h"

/* Fills in the spans of `count` rows from `y`, all of which the corners reach. The corners run
 * clockwise. Spans are not clipped, so they say nothing of where a tile ends. */
void weft_outline(const weft_corner *const corners[3], int32_t y, int32_t count, weft_span *spans);

#endif
