/* A texture that is scaled or rotated. */
#ifndef WEFT_RASTER_MAPPED_H
#define WEFT_RASTER_MAPPED_H

#include "raster/material.h"

/* Covers its bounds. */
typedef struct weft_scaled_command {
    weft_command base;
    weft_material material;
    weft_mapping mapping;
} weft_scaled_command;

/* Covers a quad. */
typedef struct weft_rotated_command {
    weft_scaled_command scaled;
    weft_vec2 corners[4];
} weft_rotated_command;

extern const weft_kind weft_scaled_kind, weft_rotated_kind;

#endif
