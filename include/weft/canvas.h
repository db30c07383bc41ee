/* The state of a canvas: its size, clip, order and failures. */
#ifndef WEFT_CANVAS_H
#define WEFT_CANVAS_H

#include "geometry.h"
#include "status.h"

#define WEFT_MAX_CLIPS 32
#define WEFT_MAX_ROUNDED_CLIPS 4

/* The whole canvas: x1 is its width and y1 its height. */
WEFT_API weft_box weft_canvas_box(const weft_canvas *canvas);

/* What the pushed clips leave of the canvas. */
WEFT_API weft_box weft_canvas_clip(const weft_canvas *canvas);

/* Limits later draws to the part of `box` inside the current clip. */
WEFT_API weft_status weft_push_clip(weft_canvas *canvas, weft_box box);

/* The same with round, anti-aliased corners, for draws of every kind. No more of the radius is used
 * than half the shorter side, or 8192 pixels. */
WEFT_API weft_status weft_push_rounded_clip(weft_canvas *canvas, weft_box box, float radius);

/* Undoes the last push of either kind. */
WEFT_API weft_status weft_pop_clip(weft_canvas *canvas);

/* Passes are drawn from low to high. Any other number is a pass of your own. */
enum { WEFT_PASS_WORLD = 0, WEFT_PASS_UI = 64 };

typedef enum weft_sort {
    WEFT_SORT_KEY, /* by `key`; with the key left out, that is call order */
    WEFT_SORT_Y    /* by the bottom edge of each call's pixels before clipping, top first */
} weft_sort;

/* A frame is drawn by pass, then layer, then key or y, and then in call order. */
typedef struct weft_order {
    int8_t pass;
    int16_t layer;
    weft_sort sort;
    int32_t key;
} weft_order;

/* Sets the order of later draws. It starts all zero. A surface always draws in call order. */
WEFT_API weft_status weft_set_order(weft_canvas *canvas, weft_order order);

typedef struct weft_failure {
    weft_status status;
    size_t position; /* in a mesh: of the offending index, or of the offending vertex */
} weft_failure;

/* The most recent refused call since the canvas was begun; WEFT_OK if there is none. */
WEFT_API weft_failure weft_last_failure(const weft_canvas *canvas);

#endif
