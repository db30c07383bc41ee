/* A frame, from its beginning to its end: order, survey, find changes, then draw and send. */
#include "frame/bands.h"
#include "frame/log.h"
#include "pixel/turn.h"

weft_canvas *weft_frame_begin(weft_renderer *renderer) {
    if (!renderer) return NULL;
    weft_pipeline *pipeline = renderer->pipeline;
    weft_screen *screen = pipeline->screen;
    if (renderer->open_frame) {
        weft_refuse(&pipeline->canvas, WEFT_ERROR_FRAME_OPEN);
    } else if (screen) {
        renderer->open_frame = ++pipeline->frames_begun;
        weft_empty_list(&screen->list);
        screen->list.dropped = 0;
        weft_begin_canvas(&pipeline->canvas, screen->plan.canvas.x1, screen->plan.canvas.y1);
    }
    return &pipeline->canvas;
}

static bool owes_all(const weft_screen *screen) {
    return screen->all_is_owed || screen->output.failed;
}

/* The frame is drawn over the last one, so even the same commands give a new picture. */
static void mark_overlay(weft_pipeline *pipeline, bool tracked) {
    weft_screen *screen = pipeline->screen;
    const weft_executor *executor = &screen->executor;
    if (screen->frame.data) {
        if (!tracked) weft_mark_all_cells(&screen->changed);
        weft_mark_commands(executor->commands, executor->count, &screen->changed);
        screen->parts_are_stale |= executor->count > 0;
    } else if (executor->count || owes_all(screen) || pipeline->capture.data) {
        /* The last one was not kept, so the clear colour has to stand in for it. */
        weft_mark_all_cells(&screen->changed);
        screen->parts_are_stale = true;
        if (executor->count || !screen->frame_is_blank)
            weft_refuse(&pipeline->canvas, WEFT_ERROR_NEEDS_SLOW_MEMORY);
    }
}

static void find_changes(weft_renderer *renderer) {
    weft_screen *screen = renderer->pipeline->screen;
    const weft_executor *executor = &screen->executor;
    weft_cells *changed = &screen->changed;
    bool tracked = screen->plan.finds_changes && !(executor->flags & WEFT_COMMAND_UNTRACKED);
    weft_clear_cells(changed);
    if (!executor->covers) {
        mark_overlay(renderer->pipeline, tracked);
        return;
    }
    if (tracked)
        weft_collect_parts(&screen->changes, &renderer->heap, executor->commands, executor->count);
    if (tracked && !screen->parts_are_stale)
        weft_mark_changes(&screen->changes, changed);
    else
        weft_mark_all_cells(changed);
    if (executor->flags & WEFT_COMMAND_UNSPLITTABLE)
        weft_spread_changes(executor->commands, executor->count, changed);
    screen->parts_are_stale = !tracked;
}

/* Adds the frame's changes to what each buffer is owed, and returns whether there is work to do. If
 * nothing changed, the buffer on show is right, and the others can wait. */
static bool update_debts(weft_pipeline *pipeline) {
    weft_screen *screen = pipeline->screen;
    bool all = owes_all(screen);
    if (all) weft_forget_sent(&screen->output);
    screen->all_is_owed = false;
    for (uint32_t i = 0; i < screen->plan.display.buffers; i++) {
        if (all) weft_mark_all_cells(&screen->owed[i]);
        weft_add_cells(&screen->owed[i], &screen->changed);
    }
    /* Strips are the only place where such a frame exists. */
    bool captures_strips = pipeline->capture.data && !screen->frame.data;
    if (captures_strips) weft_mark_all_cells(&screen->owed[screen->output.page]);
    return all || captures_strips || screen->changed.any;
}

static void note_unsplit(weft_pipeline *pipeline) {
    const weft_screen *screen = pipeline->screen;
    bool unsplit = screen->plan.strips && screen->executor.flags & WEFT_COMMAND_UNSPLITTABLE;
    if (unsplit == pipeline->drew_unsplit) return;
    pipeline->drew_unsplit = unsplit;
    weft_log_unsplit(pipeline);
}

static void start_stats(weft_pipeline *pipeline) {
    const weft_screen *screen = pipeline->screen;
    weft_frame_stats last = pipeline->stats;
    uint32_t submitted = screen->list.count + screen->list.dropped;
    size_t bytes = weft_list_bytes(&screen->list);
    pipeline->stats = (weft_frame_stats){
        .mode = screen->plan.strips && !pipeline->drew_unsplit ? WEFT_MODE_STRIPS : WEFT_MODE_WHOLE,
        .band_rows = last.band_rows,
        .commands_submitted = submitted,
        .commands_dropped = screen->list.dropped,
        .commands_peak = submitted > last.commands_peak ? submitted : last.commands_peak,
        .command_bytes_peak = bytes > last.command_bytes_peak ? bytes : last.command_bytes_peak};
}

static void present(weft_renderer *renderer) {
    weft_pipeline *pipeline = renderer->pipeline;
    weft_screen *screen = pipeline->screen;
    weft_cells *owed = &screen->owed[screen->output.page];
    weft_draw_and_send(renderer);
    weft_clear_cells(owed);
    pipeline->stats.commands_executed = weft_count_executed(&screen->executor);
}

static uint32_t now(const weft_pipeline *pipeline) {
    return pipeline->clock_ns ? pipeline->clock_ns(pipeline->user) : 0;
}

weft_status weft_frame_end(weft_renderer *renderer) {
    if (!renderer) return WEFT_ERROR_NULL;
    weft_pipeline *pipeline = renderer->pipeline;
    weft_screen *screen = pipeline->screen;
    if (!renderer->open_frame) return screen ? WEFT_ERROR_NOT_BEGUN : WEFT_ERROR_NO_DISPLAY;
    uint32_t start = now(pipeline);
    pipeline->canvas.begun = false;
    if (pipeline->canvas.sort) pipeline->canvas.sort(&screen->list);
    weft_survey(&screen->executor, &screen->list, screen->plan.canvas);
    screen->executor.profile = pipeline->profile;
    find_changes(renderer);
    bool has_work = update_debts(pipeline);
    note_unsplit(pipeline);
    start_stats(pipeline);
    pipeline->stats.changes_ns = now(pipeline) - start;

    if (has_work)
        present(renderer);
    else /* or a still screen would never learn that its last transfer failed */
        weft_wait_for_all(&screen->output);
    if (screen->output.failed) weft_refuse(&pipeline->canvas, WEFT_ERROR_DISPLAY_FAILED);
    if (pipeline->capture.data && screen->frame.data)
        weft_copy_turned(&pipeline->capture, &screen->frame, 0);
    pipeline->capture.data = NULL;
    renderer->open_frame = 0;
    pipeline->stats.total_ns = now(pipeline) - start;
    return pipeline->canvas.first_failure;
}

weft_frame_stats weft_last_frame(const weft_renderer *renderer) {
    return renderer ? renderer->pipeline->stats : (weft_frame_stats){0};
}
