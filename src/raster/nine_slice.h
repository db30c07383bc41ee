/* A picture cut in nine, as one command. */
#ifndef WEFT_RASTER_NINE_SLICE_H
#define WEFT_RASTER_NINE_SLICE_H

#include "raster/material.h"

/* One axis: the edges of the three slices, on the canvas and in the texture. */
typedef struct weft_slicing {
    int32_t at[4], texel[4];
    int32_t tile; /* the middle repeats after this many pixels */
} weft_slicing;

typedef struct weft_nine_slice_command {
    weft_command base;
    weft_material material;
    weft_slicing x, y;
    uint32_t hollow;
} weft_nine_slice_command;

extern const weft_kind weft_nine_slice_kind;

#endif
