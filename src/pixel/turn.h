/* Copying pixels between views of one format, as they are or turned. */
#ifndef WEFT_PIXEL_TURN_H
#define WEFT_PIXEL_TURN_H

#include "pixel/format.h"

/* `to` has the size of `from` after `turns` quarter turns clockwise. */
void weft_copy_turned(const weft_pixels *to, const weft_pixels *from, uint32_t turns);

/* Where the pixels of a copy come from. */
typedef struct weft_route {
    const uint8_t *corner; /* for its top left */
    ptrdiff_t right, down; /* for a step that way in it; `right` is no step forwards along a row */
} weft_route;

/* Pixels of 2 to 4 bytes, whatever the format of `to`. With caches, columns of single bytes too. */
void weft_copy_along(const weft_pixels *to, weft_route from, int32_t size);

/* Where `box` of a picture of this size lands when the picture is turned. */
weft_box weft_turn_box(weft_box box, int32_t width, int32_t height, uint32_t turns);

#endif
