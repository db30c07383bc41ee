/* One colour over the bounds. */
#ifndef WEFT_RASTER_FILL_H
#define WEFT_RASTER_FILL_H

#include "raster/command.h"

typedef struct weft_fill_command {
    weft_command base;
    uint32_t color, blend;
} weft_fill_command;

extern const weft_batched_kind weft_fill_kind;

#endif
