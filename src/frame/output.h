/* The way from drawn pixels to the display: skipping tiles that it already has, turning, and
 * knowing when a buffer is free again. It all runs on the caller's thread. */
#ifndef WEFT_FRAME_OUTPUT_H
#define WEFT_FRAME_OUTPUT_H

#include "frame/cells.h"
#include "frame/plan.h"

#include "weft/frame.h"

/* Transfers are numbered. A buffer is free once the last one that read it has finished. */
typedef uint32_t weft_ticket;

typedef struct weft_buffer {
    uint8_t *pixels;
    weft_ticket ticket;
} weft_buffer;

typedef struct weft_output {
    const weft_plan *plan;
    weft_ticket started, finished;
    uint32_t page; /* the display's back buffer */
    bool failed;   /* so what the display holds is not known */

    weft_buffer turned[2];
    uint32_t turned_count, next_turned;

    /* What each page last got in each tile; null unless the bus is slow. */
    uint64_t *tile_hashes;
    size_t tile_columns, tile_rows_a_band;
    weft_cells differing;

    weft_frame_stats *stats;
    uint32_t (*clock_ns)(void *user);
    void *user;
} weft_output;

void weft_lay_out_output(weft_output *output, weft_layout *layout, const weft_plan *plan);

/* Assumes nothing more about what the display holds. */
void weft_forget_sent(weft_output *output);

void weft_wait_for(weft_output *output, weft_ticket ticket);

static inline void weft_wait_for_all(weft_output *output) {
    weft_wait_for(output, output->started);
}

/* Sends `region` of one band, which `pixels` is. If the display may still be reading them
 * afterwards, `*ticket` says until when. A display that takes only whole frames gets them at the
 * end. */
void weft_send_region(weft_output *output, const weft_pixels *pixels, weft_box region,
                      weft_ticket *ticket);

/* Ends a frame in which something changed. `frame` is all of it, if there is such a thing. */
void weft_finish_output(weft_output *output, const weft_pixels *frame);

#endif
