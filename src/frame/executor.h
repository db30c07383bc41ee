/* Draws an ordered list into any rectangle of any pixels: a band, a strip or a changed region, on
 * any thread. A survey of the list tells it which commands lie near which rows, and which hide
 * others. */
#ifndef WEFT_FRAME_EXECUTOR_H
#define WEFT_FRAME_EXECUTOR_H

#include "draw/list.h"
#include "frame/regions.h"

#include "weft/frame.h"

/* Only large opaque commands hide others: under small ones, finding out costs more than drawing. */
#define WEFT_MAX_OCCLUDERS 8

typedef struct weft_occluder {
    weft_bounds bounds;
    uint32_t index;
} weft_occluder;

typedef struct weft_executor {
    /* For each `bin_rows` rows, a bit for each command. Unlike lists, their size is fixed. */
    weft_array bins;
    int32_t bin_rows, bin_count;
    uint32_t bin_words; /* 0 if there was no room: every band then looks at every command */

    weft_command *const *commands; /* from the last one that covers the canvas */
    uint32_t count;
    uint8_t *executed; /* a flag for each */
    uint32_t flags;    /* of all of them together */
    bool covers;       /* nothing of the last frame shows through */
    uint32_t occluder_count;
    weft_occluder occluders[WEFT_MAX_OCCLUDERS]; /* the topmost first */

    weft_profile *profile;
    uint32_t (*clock_ns)(void *user);
    void *user;
} weft_executor;

void weft_lay_out_executor(weft_executor *executor, weft_layout *layout, int32_t height,
                           int32_t band_rows, uint32_t commands);

void weft_survey(weft_executor *executor, weft_list *list, weft_box canvas);

/* Draws `area`, or only its indexed `regions` if there are any. It lies inside one band, unless
 * `any_rows`. */
void weft_execute(const weft_executor *executor, const weft_target *target, weft_bounds area,
                  const weft_regions *regions, bool any_rows);

uint32_t weft_count_executed(const weft_executor *executor);

#endif
