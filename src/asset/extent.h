/* How many bytes an image takes, without overflow. */
#ifndef WEFT_ASSET_EXTENT_H
#define WEFT_ASSET_EXTENT_H

#include "pixel/format.h"

typedef struct weft_extent {
    size_t row_bytes, stride;
    size_t size; /* up to the end of the last row, of the last plane */
    bool packed; /* no stride was given */
} weft_extent;

/* A `stride` of 0 means packed rows. False if a size is too large to address. */
bool weft_measure(weft_format format, uint32_t width, uint32_t height, size_t stride,
                  weft_extent *extent);

/* Whether `size` bytes at `data` are such an image. */
weft_status weft_check_filled(const weft_extent *extent, weft_format format, const void *data,
                              size_t size);

#endif
