/* The two calls whose large descriptors are filled in here, so that Rust need not mirror them. */
#ifndef WEFT_EGUI_GLUE_H
#define WEFT_EGUI_GLUE_H

#include "weft/weft.h"

typedef bool (*weft_send)(void *user, weft_box area, const weft_pixels *pixels);

weft_status weft_egui_create(weft_renderer **renderer);

/* Frames are drawn straight into the surface, and `send` hears of each area that changed. */
weft_status weft_egui_show_on(weft_renderer *renderer, weft_surface surface, weft_send send,
                              void *user);

#endif
