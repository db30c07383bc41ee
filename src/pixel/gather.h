/* Texels of any format from anywhere, a block at a time, so that what differs between formats and
 * wrap modes is decided outside the loops. No instruction set does this better than plain code. */
#ifndef WEFT_PIXEL_GATHER_H
#define WEFT_PIXEL_GATHER_H

#include "pixel/format.h"

/* The texels `next` after these coordinates in 256ths, clamped to the range or, from 0, repeating
 * it. */
void weft_wrap_all(int32_t *texels, const int32_t *fine, int32_t count, int32_t next, int32_t start,
                   int32_t end, bool repeat);

/* Premultiplied colours. `count` is at least 1. */
void weft_gather(uint32_t *colors, const weft_texels *texels, const int32_t *x, const int32_t *y,
                 int32_t count);

#endif
