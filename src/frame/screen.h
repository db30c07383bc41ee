/* All that a renderer keeps for one display, in one piece of memory that a dry run measures. */
#ifndef WEFT_FRAME_SCREEN_H
#define WEFT_FRAME_SCREEN_H

#include "draw/canvas.h"
#include "frame/changes.h"
#include "frame/executor.h"
#include "frame/output.h"

typedef struct weft_band {
    weft_ticket ticket; /* of the last transfer from its rows of the framebuffer */
    uint32_t pixels_drawn;
} weft_band;

typedef struct weft_screen {
    size_t size;
    weft_plan plan;
    weft_list list;
    weft_changes changes;
    weft_executor executor;
    weft_output output;

    weft_cells changed;                /* since the last frame */
    weft_cells owed[WEFT_MAX_BUFFERS]; /* to each of the display's buffers */

    /* The whole picture: the framebuffer or, in strips, the slow memory. It may have no data. */
    weft_pixels frame;
    bool frame_is_blank;  /* it holds nothing yet */
    bool parts_are_stale; /* the picture is not what the last frame's parts describe */
    bool all_is_owed;

    weft_band *bands;
    uint16_t *busy_bands; /* those that this frame works on */
    weft_buffer *strips;
    uint32_t strip_count, next_strip;
} weft_screen;

/* The part of a renderer that lasts from display to display. */
typedef struct weft_pipeline {
    weft_canvas canvas;
    weft_screen *screen;
    weft_frame_config config;
    weft_frame_stats stats;
    uint64_t frames_begun;
    weft_pixels capture;
    weft_profile *profile;
    bool drew_unsplit; /* the last frame did, in slow memory */
    void (*log)(void *user, const char *line);
    uint32_t (*clock_ns)(void *user);
    void *user;
} weft_pipeline;

/* Chooses the frame mode. Of the fast memory, the renderer may use `usable_bytes`, and beside the
 * screen it has taken `taken_bytes`. */
weft_plan weft_choose_plan(const weft_display *display, const weft_frame_config *config,
                           size_t fast_bytes, size_t usable_bytes, size_t taken_bytes);

size_t weft_screen_size(const weft_plan *plan);

/* The display has been checked. Changes nothing if it fails. */
weft_status weft_open_screen(weft_renderer *renderer, const weft_display *display);

void weft_close_screen(weft_renderer *renderer);

#endif
