/* Draws texels that are stretched along the axes, unfiltered, at about the speed of a 1:1 blit.
 *
 * Where the kernels cannot enlarge texels by shuffling them, each row is widened once into a short
 * buffer, which then serves all the rows of pixels that show it. On the way it turns out whether
 * they are opaque. */
#ifndef WEFT_RASTER_STRETCH_H
#define WEFT_RASTER_STRETCH_H

#include "raster/fit.h"

/* `paint` has texels and no mapping. `box` is not empty, and lies within both fits. */
void weft_paint_stretched(const weft_target *target, weft_paint paint, weft_fit x, weft_fit y,
                          weft_box box);

#endif
