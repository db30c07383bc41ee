/* Those particles of a batch that touch one stripe of the canvas. */
#ifndef WEFT_RASTER_PARTICLES_H
#define WEFT_RASTER_PARTICLES_H

#include "pixel/shape/shape.h"
#include "raster/material.h"

typedef struct weft_particles_command {
    weft_command base;
    weft_material material; /* with no texture, they are soft dots */
    weft_dots dots;
} weft_particles_command;

extern const weft_kind weft_particles_kind;

#endif
