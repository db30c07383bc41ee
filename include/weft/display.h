/* A display is where frames go: a few callbacks, and what the screen behind them can do. */
#ifndef WEFT_DISPLAY_H
#define WEFT_DISPLAY_H

#include "geometry.h"
#include "pixels.h"

#define WEFT_MAX_BUFFERS 3

/* Callbacks run inside the renderer's calls, on the caller's thread, and return false on failure.
 * Everything here is in the display's own orientation. */
typedef struct weft_display {
    uint32_t width, height;
    weft_format format;

    /* Puts `pixels`, whose rows need not be packed, into `area` of the screen or of its back
     * buffer. If it fails, it must have stopped reading them. */
    bool (*send)(void *user, weft_box area, const weft_pixels *pixels);
    /* Given, `send` may return while the memory of its pixels is still being read. Transfers finish
     * in order; this returns once at most `pending` of them are unfinished, and fails if one has
     * failed since it was last called. */
    bool (*wait)(void *user, uint32_t pending);
    /* Optional. Follows the last `send` of a frame; a frame with no change does not call it.
     * With several buffers, it shows the back buffer and moves on to the next one. */
    bool (*present)(void *user);
    void *user;

    /* A single buffer in ordinary memory may be offered here. Where it can, the renderer then draws
     * straight into it, and passes `send` the pixels that are already in place. */
    void *framebuffer;
    size_t stride;

    bool whole_frames_only; /* `send` cannot take a part of the screen */
    bool slow_bus;          /* worth hashing drawn tiles, to skip those that came out the same */
    uint32_t buffers;       /* shown in turn: 1 (the default) to WEFT_MAX_BUFFERS */
    uint32_t alignment;   /* of an area's edges: a power of two up to 32 that divides both sides */
    uint32_t window_cost; /* one more `send` costs as much as this many pixels */
} weft_display;

/* A display that is just `*screen`, which must last as long as the renderer uses it. */
WEFT_API weft_display weft_memory_display(weft_pixels *screen);

#endif
