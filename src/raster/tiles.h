/* A layer of tiles from one texture. */
#ifndef WEFT_RASTER_TILES_H
#define WEFT_RASTER_TILES_H

#include "raster/lattice.h"
#include "raster/material.h"

typedef struct weft_tiles_command {
    weft_command base;
    weft_material material;
    weft_grid grid;
    uint32_t time_ms;
} weft_tiles_command;

extern const weft_kind weft_tiles_kind;

/* Whether opaque tiles cover all of its bounds. */
bool weft_tiles_hide(const weft_tiles_command *layer);

#endif
