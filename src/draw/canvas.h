/* What every draw call does: check, build one command, and hand it to a canvas, which draws it at
 * once or records it. The call cannot tell which, so both give the same bytes. */
#ifndef WEFT_DRAW_CANVAS_H
#define WEFT_DRAW_CANVAS_H

#include "asset/store.h"
#include "base/fixed.h"
#include "draw/list.h"

#include "weft/draw.h"

/* What is left to do for a complete command. */
typedef weft_status weft_delivery(weft_canvas *canvas, weft_command *command);

typedef struct weft_rounded_clip {
    weft_box box;
    int32_t radius; /* in 256ths */
    uint8_t depth;  /* how many clips lie outside it */
} weft_rounded_clip;

struct weft_canvas {
    weft_renderer *renderer;
    weft_list *list;        /* of a frame */
    weft_slot *surface;     /* or, with `target`, of a surface */
    weft_delivery *deliver; /* null if recording is all that a command needs */
    weft_target target;
    weft_box box, clip;
    weft_order order;
    void (*sort)(weft_list *list); /* null until an order is set, so that it is linked only then */
    weft_status first_failure;
    weft_failure last_failure;
    bool begun;
    bool only_strips; /* no memory holds a whole frame */
    uint8_t clip_count, rounded_count;
    weft_bounds outer_clips[WEFT_MAX_CLIPS];
    weft_rounded_clip rounded_clips[WEFT_MAX_ROUNDED_CLIPS];
};

void weft_begin_canvas(weft_canvas *canvas, int32_t width, int32_t height);

/* The delivery of a surface. */
weft_delivery weft_draw_at_once;

/* Notes the failure, and returns it. Takes a null canvas. */
weft_status weft_refuse_at(weft_canvas *canvas, weft_status status, size_t position);
weft_status weft_refuse(weft_canvas *canvas, weft_status status);

/* Counts a call that found no room. */
weft_status weft_drop(weft_canvas *canvas);

/* The first check of every call. */
WEFT_HELPER weft_status weft_check_call(const weft_canvas *canvas, const void *descriptor) {
    if (!canvas || !descriptor) return WEFT_ERROR_NULL;
    if (!canvas->begun) return WEFT_ERROR_NOT_BEGUN;
    bool in_use = canvas->surface && weft_slot_in_use(canvas->renderer, canvas->surface);
    return in_use ? WEFT_ERROR_TEXTURE_IN_USE : WEFT_OK;
}

WEFT_HELPER bool weft_is_blend(weft_blend blend) {
    return (uint32_t)blend <= WEFT_BLEND_DITHER;
}

WEFT_HELPER bool weft_is_finite_vec2(weft_vec2 v) {
    return weft_is_finite(v.x) && weft_is_finite(v.y);
}

WEFT_HELPER bool weft_is_finite_rect(weft_rect rect) {
    return weft_is_finite(rect.x0) && weft_is_finite(rect.y0) && weft_is_finite(rect.x1) &&
           weft_is_finite(rect.y1);
}

WEFT_LONG_HELPER weft_status weft_check_scale(weft_scale scale) {
    if (scale.given)
        return weft_is_finite(scale.x) && weft_is_finite(scale.y) ? WEFT_OK : WEFT_ERROR_NOT_FINITE;
    return weft_is_zero(scale.x) && weft_is_zero(scale.y) ? WEFT_OK : WEFT_ERROR_BARE_SCALE;
}

WEFT_HELPER weft_vec2 weft_scale_factors(weft_scale scale) {
    return scale.given ? (weft_vec2){scale.x, scale.y} : (weft_vec2){1, 1};
}

/* `size` bytes that last as long as the canvas needs them: `data` itself, or a copy. Null if there
 * is no room. */
const void *weft_keep(weft_canvas *canvas, const void *data, size_t size, bool lasting);

/* Where a call's pixels are. */
typedef struct weft_site {
    weft_box visible; /* inside the clip */
    int32_t bottom;   /* before clipping, for sorting */
} weft_site;

WEFT_HELPER weft_site weft_site_of(const weft_canvas *canvas, weft_box box) {
    return (weft_site){weft_box_intersect(box, canvas->clip), box.y1};
}

/* Starts a command of `size` bytes at a site that is not empty: in the frame's list, or else in
 * `local`. Null if the list is full. Fill it in, then call weft_finish. */
WEFT_HELPER void *weft_start(weft_canvas *canvas, const weft_kind *kind, weft_site site,
                             void *local, size_t size) {
    weft_command *command = canvas->list ? weft_list_append(canvas->list, size) : local;
    if (!command) return NULL;
    command->kind = kind;
    command->bounds = weft_bounds_of(site.visible);
    command->key = canvas->order.sort == WEFT_SORT_Y ? site.bottom : canvas->order.key;
    command->layer = canvas->order.layer;
    command->pass = canvas->order.pass;
    return command;
}

WEFT_HELPER weft_status weft_finish(weft_canvas *canvas, weft_command *command, uint32_t flags) {
    command->flags = (uint8_t)flags;
    return canvas->deliver ? canvas->deliver(canvas, command) : WEFT_OK;
}

#endif
