/* Texels copied 1:1 over the bounds, maybe flipped; or, unflipped, repeating the whole texture. */
#ifndef WEFT_RASTER_BLIT_H
#define WEFT_RASTER_BLIT_H

#include "raster/material.h"

typedef struct weft_blit_command {
    weft_command base;
    weft_material material;
    uint16_t u, v; /* at the top left of the bounds */
    bool flip_x, flip_y;
} weft_blit_command;

extern const weft_batched_kind weft_blit_kind;

#endif
