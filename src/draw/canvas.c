#include "draw/canvas.h"

#include "draw/order.h"

weft_status weft_draw_at_once(weft_canvas *canvas, weft_command *command) {
    weft_slot_changed(canvas->renderer, canvas->surface);
    command->kind->draw(command, &canvas->target, weft_box_of(command->bounds));
    return WEFT_OK;
}

static weft_delivery *plain_delivery(const weft_canvas *canvas) {
    return canvas->surface ? weft_draw_at_once : NULL;
}

void weft_begin_canvas(weft_canvas *canvas, int32_t width, int32_t height) {
    canvas->box = canvas->clip = (weft_box){0, 0, width, height};
    canvas->clip_count = canvas->rounded_count = 0;
    canvas->deliver = plain_delivery(canvas);
    canvas->order = (weft_order){0};
    canvas->first_failure = WEFT_OK;
    canvas->last_failure = (weft_failure){WEFT_OK, 0};
    canvas->begun = true;
    canvas->sort = NULL;
}

weft_status weft_refuse_at(weft_canvas *canvas, weft_status status, size_t position) {
    if (!canvas) return status;
    if (canvas->first_failure == WEFT_OK) canvas->first_failure = status;
    canvas->last_failure = (weft_failure){status, position};
    return status;
}

weft_status weft_refuse(weft_canvas *canvas, weft_status status) {
    return weft_refuse_at(canvas, status, 0);
}

weft_status weft_drop(weft_canvas *canvas) {
    canvas->list->dropped++;
    return weft_refuse(canvas, WEFT_ERROR_COMMANDS_DROPPED);
}

const void *weft_keep(weft_canvas *canvas, const void *data, size_t size, bool lasting) {
    if (!canvas->list || lasting) return data;
    void *copy = weft_list_take(canvas->list, size <= PTRDIFF_MAX ? size : PTRDIFF_MAX);
    if (copy) weft_copy(copy, data, size);
    return copy;
}

weft_box weft_canvas_box(const weft_canvas *canvas) {
    return canvas ? canvas->box : (weft_box){0, 0, 0, 0};
}

weft_box weft_canvas_clip(const weft_canvas *canvas) {
    return canvas ? canvas->clip : (weft_box){0, 0, 0, 0};
}

weft_failure weft_last_failure(const weft_canvas *canvas) {
    return canvas ? canvas->last_failure : (weft_failure){WEFT_ERROR_NULL, 0};
}

static weft_status check_begun(const weft_canvas *canvas) {
    return !canvas ? WEFT_ERROR_NULL : canvas->begun ? WEFT_OK : WEFT_ERROR_NOT_BEGUN;
}

weft_status weft_push_clip(weft_canvas *canvas, weft_box box) {
    weft_status status = check_begun(canvas);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (canvas->clip_count == WEFT_MAX_CLIPS) return weft_refuse(canvas, WEFT_ERROR_CLIP_OVERFLOW);
    canvas->outer_clips[canvas->clip_count++] = weft_bounds_of(canvas->clip);
    box = weft_box_intersect(box, canvas->clip);
    canvas->clip = weft_box_is_empty(box) ? (weft_box){0, 0, 0, 0} : box;
    return WEFT_OK;
}

weft_status weft_pop_clip(weft_canvas *canvas) {
    weft_status status = check_begun(canvas);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if (canvas->clip_count == 0) return weft_refuse(canvas, WEFT_ERROR_CLIP_UNDERFLOW);
    canvas->clip = weft_box_of(canvas->outer_clips[--canvas->clip_count]);
    if (canvas->rounded_count &&
        canvas->rounded_clips[canvas->rounded_count - 1].depth == canvas->clip_count)
        canvas->rounded_count--;
    if (!canvas->rounded_count) canvas->deliver = plain_delivery(canvas);
    return WEFT_OK;
}

weft_status weft_set_order(weft_canvas *canvas, weft_order order) {
    weft_status status = check_begun(canvas);
    if (status != WEFT_OK) return weft_refuse(canvas, status);
    if ((uint32_t)order.sort > WEFT_SORT_Y) return weft_refuse(canvas, WEFT_ERROR_BAD_ENUM);
    canvas->order = order;
    canvas->sort = weft_sort_list;
    return WEFT_OK;
}
