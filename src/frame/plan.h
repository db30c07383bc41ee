/* What a configuration and a display come to: the frame mode, the bands and the buffers. */
#ifndef WEFT_FRAME_PLAN_H
#define WEFT_FRAME_PLAN_H

#include "pixel/format.h"

#include "weft/renderer.h"

typedef struct weft_plan {
    weft_display display; /* with its defaults filled in */
    weft_box canvas;
    uint32_t turns;
    bool strips;
    bool draws_in_display;   /* in the framebuffer that it offers */
    bool turns_into_display; /* the same, with no buffer between */
    bool finds_changes;
    int32_t band_rows, band_count;
    int32_t cell_shift;
    uint32_t threads;
    uint32_t commands, parts;
    size_t command_bytes;
} weft_plan;

/* What WEFT_MODE_AUTO leaves of fast memory beside a framebuffer. */
#define WEFT_SPARE_BYTES ((size_t)64 * 1024)

weft_status weft_check_frame_config(const weft_frame_config *config);
weft_status weft_check_display(const weft_display *display, const weft_frame_config *config,
                               const weft_limits *limits);

/* Both have been checked. */
weft_plan weft_make_plan(const weft_display *display, const weft_frame_config *config, bool strips);

static inline size_t weft_row_bytes(const weft_plan *plan) {
    return (size_t)plan->canvas.x1 * weft_pixel_size(plan->display.format);
}

static inline uint64_t weft_frame_bytes(const weft_plan *plan) {
    return (uint64_t)weft_row_bytes(plan) * (uint32_t)plan->canvas.y1;
}

static inline weft_box weft_band_box(const weft_plan *plan, int32_t band) {
    return (weft_box){0, band * plan->band_rows, plan->canvas.x1,
                      weft_min((band + 1) * plan->band_rows, plan->canvas.y1)};
}

#endif
