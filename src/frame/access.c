/* What a program may ask of its frames, beside drawing them. */
#include "frame/bands.h"

static weft_status check_screen(const weft_renderer *renderer) {
    if (!renderer) return WEFT_ERROR_NULL;
    return renderer->pipeline->screen ? WEFT_OK : WEFT_ERROR_NO_DISPLAY;
}

weft_status weft_frame_wait(weft_renderer *renderer) {
    weft_status status = check_screen(renderer);
    if (status != WEFT_OK) return status;
    weft_output *output = &renderer->pipeline->screen->output;
    weft_wait_for_all(output);
    return output->failed ? WEFT_ERROR_DISPLAY_FAILED : WEFT_OK;
}

weft_status weft_mark_all_dirty(weft_renderer *renderer) {
    weft_status status = check_screen(renderer);
    if (status != WEFT_OK) return status;
    weft_screen *screen = renderer->pipeline->screen;
    screen->parts_are_stale = screen->all_is_owed = true;
    return WEFT_OK;
}

weft_status weft_capture_next_frame(weft_renderer *renderer, const weft_pixels *into) {
    weft_status status = into && into->data ? check_screen(renderer) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    const weft_plan *plan = &renderer->pipeline->screen->plan;
    if (into->format != plan->display.format || into->width != plan->canvas.x1 ||
        into->height != plan->canvas.y1 || into->stride < weft_row_bytes(plan))
        return WEFT_ERROR_DATA_LENGTH;
    renderer->pipeline->capture = *into;
    return WEFT_OK;
}

weft_status weft_framebuffer(weft_renderer *renderer, weft_pixels *pixels) {
    weft_status status = pixels ? check_screen(renderer) : WEFT_ERROR_NULL;
    if (status != WEFT_OK) return status;
    weft_screen *screen = renderer->pipeline->screen;
    if (renderer->open_frame) return WEFT_ERROR_FRAME_OPEN;
    if (screen->plan.strips) return WEFT_ERROR_NEEDS_WHOLE_FRAMES;
    weft_wait_for_all(&screen->output);
    weft_fill_blank_frame(renderer);
    *pixels = screen->frame;
    return weft_mark_all_dirty(renderer);
}

weft_status weft_set_profile(weft_renderer *renderer, weft_profile *profile) {
    if (!renderer) return WEFT_ERROR_NULL;
    if (profile && profile->count > WEFT_MAX_PROFILE_KINDS) return WEFT_ERROR_BAD_CONFIG;
    renderer->pipeline->profile = profile;
    return WEFT_OK;
}
