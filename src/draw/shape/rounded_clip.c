#include "draw/shape/rounded_clip.h"

/* Takes the last command out of a frame again. */
static weft_status withdraw(weft_canvas *canvas, weft_status status) {
    if (canvas->list) canvas->list->count--;
    return status;
}

/* Wraps the command once for each clip whose corners it touches. */
static weft_status deliver_clipped(weft_canvas *canvas, weft_command *command) {
    weft_clipped_command locals[WEFT_MAX_ROUNDED_CLIPS];
    for (size_t i = 0; i < canvas->rounded_count; i++) {
        weft_rounded clip = weft_rounded_clip_at(canvas, i);
        if (!weft_touches_corner(clip, weft_box_of(command->bounds))) continue;
        if (command->flags & WEFT_COMMAND_UNSPLITTABLE)
            return withdraw(canvas, weft_refuse(canvas, WEFT_ERROR_NOT_SPLITTABLE));
        weft_clipped_command *wrapper =
            canvas->list ? weft_list_take(canvas->list, sizeof *wrapper) : &locals[i];
        if (!wrapper) return withdraw(canvas, weft_drop(canvas));
        *wrapper = (weft_clipped_command){*command, command, clip};
        command = &wrapper->base;
        command->kind = &weft_clipped_kind.kind;
        command->flags &= WEFT_COMMAND_UNTRACKED | WEFT_COMMAND_PREPARED;
    }
    if (!canvas->list) return weft_draw_at_once(canvas, command);
    weft_list_commands(canvas->list)[canvas->list->count - 1] = command;
    return WEFT_OK;
}

weft_status weft_push_rounded_clip(weft_canvas *canvas, weft_box box, float radius) {
    if (!weft_is_finite(radius)) return weft_refuse(canvas, WEFT_ERROR_NOT_FINITE);
    if (canvas && canvas->begun && canvas->rounded_count == WEFT_MAX_ROUNDED_CLIPS)
        return weft_refuse(canvas, WEFT_ERROR_CLIP_OVERFLOW);
    weft_status status = weft_push_clip(canvas, box);
    if (status != WEFT_OK || !canvas) return status;
    const int32_t far = WEFT_MAX_COORDINATE;
    box = (weft_box){weft_clamp(box.x0, -far, far), weft_clamp(box.y0, -far, far),
                     weft_clamp(box.x1, -far, far), weft_clamp(box.y1, -far, far)};
    int32_t most = weft_min(box.x1 - box.x0, box.y1 - box.y0) * 128;
    int32_t used = weft_min(weft_snap(weft_limit(radius, WEFT_MAX_RADIUS)), most);
    if (used <= 0) return WEFT_OK;
    canvas->rounded_clips[canvas->rounded_count++] =
        (weft_rounded_clip){box, used, (uint8_t)(canvas->clip_count - 1)};
    canvas->deliver = deliver_clipped;
    return WEFT_OK;
}
