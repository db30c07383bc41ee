#ifndef WEFT_DRAW_SURFACE_H
#define WEFT_DRAW_SURFACE_H

#include "asset/store.h"

/* For anything that is drawn to. */
weft_status weft_check_surface_size(const weft_limits *limits, uint32_t width, uint32_t height);

/* Frees a surface, with no checks. */
void weft_release_surface(weft_renderer *renderer, weft_slot *slot);

#endif
