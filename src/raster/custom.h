/* A user's own command. */
#ifndef WEFT_RASTER_CUSTOM_H
#define WEFT_RASTER_CUSTOM_H

#include "raster/command.h"

#include "weft/custom.h"

typedef struct weft_custom_command {
    weft_command base;
    weft_custom custom;
} weft_custom_command;

extern const weft_kind weft_custom_kind;

#endif
