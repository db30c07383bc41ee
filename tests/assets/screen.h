/* A renderer with a display in memory, for what only frames show. */
#ifndef TESTS_ASSETS_SCREEN_H
#define TESTS_ASSETS_SCREEN_H

#include "rig.h"

enum { SCREEN_SIDE = 128 };

/* There is one display, so use one such renderer at a time. */
weft_renderer *open_screen(weft_frame_config frame);
weft_pixels screen_pixels(void);

/* Begins a frame and clears it. */
weft_canvas *begin_frame(weft_renderer *renderer);
weft_frame_stats end_frame(weft_renderer *renderer);

#endif
