#include "frame/screen.h"

#include "frame/log.h"

/* A strip holds its regions one after the other, each aligned to 4 bytes for DMA. Only one at the
 * canvas's right edge can need padding, and there is at most one of those for each row. */
static void lay_out_strips(weft_screen *screen, weft_layout *layout, const weft_plan *plan) {
    bool sent_in_place = plan->display.wait && !plan->turns;
    screen->strip_count = plan->threads * (sent_in_place ? 2 : 1);
    screen->strips = weft_place(layout, screen->strip_count, sizeof *screen->strips);
    size_t row_bytes = weft_round_up(weft_row_bytes(plan), 4);
    for (uint32_t i = 0; i < screen->strip_count; i++) {
        uint8_t *pixels = weft_place_pixels(layout, (size_t)plan->band_rows, row_bytes);
        if (screen->strips) screen->strips[i] = (weft_buffer){pixels, 0};
    }
}

static void lay_out_frame(weft_screen *screen, weft_layout *layout, const weft_plan *plan) {
    weft_pixels *frame = &screen->frame;
    *frame = (weft_pixels){NULL, weft_row_bytes(plan), plan->canvas.x1, plan->canvas.y1,
                           plan->display.format};
    if (plan->draws_in_display) {
        frame->data = plan->display.framebuffer;
        frame->stride = plan->display.stride;
    } else if (plan->strips) {
        lay_out_strips(screen, layout, plan);
    } else {
        frame->data = weft_place_pixels(layout, (size_t)frame->height, frame->stride);
    }
}

/* `screen` is all zero but for its plan. */
static void lay_out(weft_screen *screen, weft_layout *layout) {
    const weft_plan *plan = &screen->plan;
    int32_t width = plan->canvas.x1, height = plan->canvas.y1;
    weft_place(layout, 1, sizeof *screen);
    weft_lay_out_list(&screen->list, layout, plan->commands, plan->command_bytes);
    if (plan->finds_changes) screen->changes = weft_lay_out_changes(layout, plan->parts);
    weft_lay_out_executor(&screen->executor, layout, height, plan->band_rows, plan->commands);
    weft_lay_out_output(&screen->output, layout, plan);
    screen->changed = weft_lay_out_cells(layout, width, height, plan->cell_shift);
    /* A single buffer is owed the frame's changes or everything, so it needs no bits of its own. */
    screen->owed[0] = screen->changed;
    for (uint32_t i = 0; i < plan->display.buffers && plan->display.buffers > 1; i++)
        screen->owed[i] = weft_lay_out_cells(layout, width, height, plan->cell_shift);
    screen->bands = weft_place(layout, (size_t)plan->band_count, sizeof *screen->bands);
    if (screen->bands)
        weft_zero_words(screen->bands, (size_t)plan->band_count * sizeof(weft_band) / 4);
    screen->busy_bands = weft_place(layout, (size_t)plan->band_count, sizeof *screen->busy_bands);
    lay_out_frame(screen, layout, plan);
}

size_t weft_screen_size(const weft_plan *plan) {
    weft_screen screen = {.plan = *plan};
    weft_layout dry_run = {0};
    lay_out(&screen, &dry_run);
    return weft_heap_cost(dry_run.size);
}

weft_plan weft_choose_plan(const weft_display *display, const weft_frame_config *config,
                           size_t fast_bytes, size_t usable_bytes, size_t taken_bytes) {
    weft_plan plan = weft_make_plan(display, config, config->mode == WEFT_MODE_STRIPS);
    if (config->mode != WEFT_MODE_AUTO || display->whole_frames_only) return plan;
    bool fits = weft_frame_bytes(&plan) + WEFT_SPARE_BYTES <= fast_bytes &&
                taken_bytes <= usable_bytes &&
                weft_screen_size(&plan) <= usable_bytes - taken_bytes;
    return fits ? plan : weft_make_plan(display, config, true);
}

static void release_growth(weft_screen *screen, weft_heap *heap) {
    weft_wait_for_all(&screen->output);
    weft_release_list(&screen->list);
    weft_release_changes(&screen->changes, heap);
    weft_release_array(heap, &screen->executor.bins);
}

void weft_close_screen(weft_renderer *renderer) {
    weft_screen *screen = renderer->pipeline->screen;
    if (!screen) return;
    release_growth(screen, &renderer->heap);
    weft_release(&renderer->heap, screen, screen->size);
}

static void start(weft_renderer *renderer, weft_screen *screen, const weft_plan *plan,
                  size_t size) {
    weft_pipeline *pipeline = renderer->pipeline;
    *screen = (weft_screen){.size = size, .plan = *plan, .list.heap = &renderer->heap};
    lay_out(screen, &(weft_layout){(uint8_t *)screen, 0});
    if (plan->strips && pipeline->config.slow_memory.size >= weft_frame_bytes(plan))
        screen->frame.data = pipeline->config.slow_memory.data;
    screen->frame_is_blank = screen->parts_are_stale = screen->all_is_owed = true;
    screen->output.stats = &pipeline->stats;
    screen->output.clock_ns = screen->executor.clock_ns = pipeline->clock_ns;
    screen->output.user = screen->executor.user = pipeline->user;

    pipeline->screen = screen;
    pipeline->capture.data = NULL;
    pipeline->drew_unsplit = false;
    pipeline->canvas.list = &screen->list;
    pipeline->canvas.box = plan->canvas;
    pipeline->canvas.only_strips = !screen->frame.data;
    pipeline->stats.mode = plan->strips ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE;
    pipeline->stats.band_rows = (uint32_t)plan->band_rows;
    renderer->format = plan->display.format;
}

/* A block seldom has room for two screens, so the old one is used again, with what follows it. */
static bool stretch(weft_screen *screen, weft_heap *heap, size_t size) {
    if (weft_heap_can_grow(heap)) return false;
    if (size <= screen->size) return true;
    uint8_t *more = weft_allocate(heap, size - screen->size);
    if (more == (uint8_t *)screen + screen->size) return true;
    weft_release(heap, more, size - screen->size);
    return false;
}

weft_status weft_open_screen(weft_renderer *renderer, const weft_display *display) {
    weft_pipeline *pipeline = renderer->pipeline;
    weft_screen *screen = pipeline->screen;
    weft_heap *heap = &renderer->heap;
    size_t usable_bytes = weft_heap_can_grow(heap) ? SIZE_MAX : heap->block_size;
    size_t fast_bytes = pipeline->config.fast_bytes ? pipeline->config.fast_bytes : usable_bytes;
    if (fast_bytes < usable_bytes) usable_bytes = fast_bytes;
    weft_plan plan = weft_choose_plan(display, &pipeline->config, fast_bytes, usable_bytes,
                                      heap->bytes - (screen ? screen->size : 0));
    size_t size = weft_screen_size(&plan);

    if (screen && stretch(screen, heap, size)) {
        release_growth(screen, heap);
        size = size < screen->size ? screen->size : size; /* textures must not take the way back */
    } else {
        screen = weft_allocate(heap, size);
        if (!screen) return WEFT_ERROR_OUT_OF_MEMORY;
        weft_close_screen(renderer);
    }
    start(renderer, screen, &plan, size);
    weft_log_frame_mode(pipeline, plan.strips ? usable_bytes : fast_bytes);
    return WEFT_OK;
}
