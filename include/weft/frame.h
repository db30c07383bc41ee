/* Frames: draw everything, every time, and only what changed is drawn and sent. */
#ifndef WEFT_FRAME_H
#define WEFT_FRAME_H

#include "canvas.h"
#include "renderer.h"

/* Starts recording. If that fails, draws on the result fail and weft_frame_end says why. Beginning
 * twice keeps the open frame and counts as a failure in it. */
WEFT_API weft_canvas *weft_frame_begin(weft_renderer *renderer);

/* Orders, draws and sends the frame, and returns its first failure. What was accepted is drawn even
 * then. A frame that neither a clear nor a few large opaque draws cover is drawn over the one
 * before it. */
WEFT_API weft_status weft_frame_end(weft_renderer *renderer);

/* Returns once the display has finished every transfer. */
WEFT_API weft_status weft_frame_wait(weft_renderer *renderer);

/* Draws and sends all of the next frame, for a screen that has lost its picture. */
WEFT_API weft_status weft_mark_all_dirty(weft_renderer *renderer);

/* Swaps or resizes the display, between frames; the next frame is a first frame. The old display
 * must still answer `wait`. A refused display leaves the old one in use. */
WEFT_API weft_status weft_set_display(weft_renderer *renderer, const weft_display *display);

/* Copies all of the next frame that ends into `*into`, upright as it was drawn. The view must have
 * the canvas's size and the display's format, and its pixels must last until then. weft_set_display
 * cancels it. */
WEFT_API weft_status weft_capture_next_frame(weft_renderer *renderer, const weft_pixels *into);

/* The framebuffer, upright, to read or write between frames; not there in strips. The next frame is
 * sent whole: over what was written if it does not clear, and in its place if it does. */
WEFT_API weft_status weft_framebuffer(weft_renderer *renderer, weft_pixels *pixels);

/* Of the last frame that ended. */
typedef struct weft_frame_stats {
    weft_frame_mode mode; /* WEFT_MODE_WHOLE or WEFT_MODE_STRIPS, also before the first frame */
    uint32_t band_rows;
    uint32_t commands_submitted; /* on screen and inside the clip; a large mesh makes several */
    uint32_t commands_executed;  /* those that had a changed, uncovered area to draw */
    uint32_t commands_dropped;
    uint32_t commands_peak; /* the most submitted in any frame so far */
    size_t command_bytes_peak;
    uint32_t windows_sent;
    uint64_t pixels_drawn; /* the area redrawn, each pixel counted once */
    uint64_t bytes_sent;
    /* With config.clock_ns, the time in weft_frame_end: all of it, and of that the time to order
     * and find changes, and the time in the display's callbacks. */
    uint32_t total_ns, changes_ns, send_ns;
} weft_frame_stats;

WEFT_API weft_frame_stats weft_last_frame(const weft_renderer *renderer);

#define WEFT_MAX_PROFILE_KINDS 16

typedef struct weft_kind_profile {
    const char *name; /* "fill", "sprite", "mesh" and so on */
    uint32_t draws;   /* a command counts once for each band and region that it is drawn in */
    uint64_t pixels;  /* of its bounds there */
    uint64_t ns;      /* with config.clock_ns */
} weft_kind_profile;

typedef struct weft_profile {
    weft_kind_profile kinds[WEFT_MAX_PROFILE_KINDS];
    uint32_t count;
} weft_profile;

/* Adds later frames' work to `*profile`, until it is called with null. Profiled frames are drawn on
 * one thread, and read the clock around every draw. */
WEFT_API weft_status weft_set_profile(weft_renderer *renderer, weft_profile *profile);

#endif
