/* Bands are taken in batches: threads draw a batch, then the caller's thread sends it, and a
 * display that sends in the background does so while the next batch is drawn. Whole frames and
 * strips differ only in where a region's pixels are. */
#include "frame/bands.h"

#include "pixel/turn.h"

typedef struct batch {
    const weft_renderer *renderer;
    weft_screen *screen;
    const weft_cells *to_draw, *to_send;
    bool already_drawn;    /* in one piece, into the frame */
    uint32_t first, count; /* of the busy bands */
    uint32_t jobs;
} batch;

/* One band of a batch. */
typedef struct visit {
    const batch *batch;
    int32_t index;
    weft_buffer *strip; /* null in whole frames */
    size_t used;        /* of the strip, by the regions so far */
    uint8_t thread;
} visit;

static visit visit_of(const batch *b, uint32_t index) {
    weft_screen *screen = b->screen;
    weft_buffer *strip = NULL;
    if (screen->plan.strips)
        strip = &screen->strips[(screen->next_strip + index) % screen->strip_count];
    return (visit){b, screen->busy_bands[b->first + index], strip, 0, (uint8_t)(index % b->jobs)};
}

static weft_ticket *ticket_of(const visit *v) {
    return v->strip ? &v->strip->ticket : &v->batch->screen->bands[v->index].ticket;
}

/* In a strip, regions are packed, so that each is one piece for DMA. */
static weft_pixels next_pixels(visit *v, weft_box region) {
    const weft_pixels *frame = &v->batch->screen->frame;
    if (!v->strip) return weft_pixels_in(frame, region);
    weft_pixels pixels = {v->strip->pixels + v->used,
                          (size_t)(region.x1 - region.x0) * weft_pixel_size(frame->format),
                          region.x1 - region.x0, region.y1 - region.y0, frame->format};
    v->used += weft_round_up(pixels.stride * (size_t)pixels.height, 4);
    return pixels;
}

static void fill_with_clear_color(const weft_renderer *renderer, const weft_pixels *pixels) {
    weft_target target = weft_target_of(renderer->kernels, pixels, 0, 0);
    weft_fill_box(&target, (weft_box){0, 0, pixels->width, pixels->height},
                  weft_pack(renderer->pipeline->config.clear_color), WEFT_BLEND_COPY);
}

void weft_fill_blank_frame(weft_renderer *renderer) {
    weft_screen *screen = renderer->pipeline->screen;
    if (screen->frame_is_blank && screen->frame.data)
        fill_with_clear_color(renderer, &screen->frame);
    screen->frame_is_blank = false;
}

static void execute(const batch *b, const weft_pixels *pixels, weft_box region, bool any_rows,
                    uint8_t thread) {
    weft_target target = weft_target_of(b->renderer->kernels, pixels, region.x0, region.y0);
    target.thread = thread;
    weft_execute(&b->screen->executor, &target, weft_bounds_of(region), NULL, any_rows);
}

static void draw_region(void *context, weft_box region) {
    visit *v = context;
    const batch *b = v->batch;
    weft_screen *screen = b->screen;
    weft_pixels pixels = next_pixels(v, region), kept = {0};
    if (v->strip && screen->frame.data) kept = weft_pixels_in(&screen->frame, region);
    if (kept.data && (b->already_drawn || !screen->executor.covers))
        weft_copy_turned(&pixels, &kept, 0);
    else if (v->strip && !screen->executor.covers)
        fill_with_clear_color(b->renderer, &pixels);
    if (b->already_drawn) return;
    execute(b, &pixels, region, false, v->thread);
    if (kept.data) weft_copy_turned(&kept, &pixels, 0);
    screen->bands[v->index].pixels_drawn += weft_box_area(region);
}

static void send_region(void *context, weft_box region) {
    visit *v = context;
    weft_pixels pixels = next_pixels(v, region);
    const weft_pixels *capture = &v->batch->renderer->pipeline->capture;
    if (capture->data && !v->batch->screen->frame.data) {
        weft_pixels into = weft_pixels_in(capture, region);
        weft_copy_turned(&into, &pixels, 0);
    }
    weft_send_region(&v->batch->screen->output, &pixels, region, ticket_of(v));
}

static void visit_regions(visit *v, const weft_cells *cells, weft_region_visitor *visitor) {
    const weft_plan *plan = &v->batch->screen->plan;
    weft_visit_regions(cells, weft_band_box(plan, v->index), plan->display.window_cost, visitor, v);
}

/* A framebuffer's band can be tall, and hold many regions and many commands. Its regions are drawn
 * together, so that its commands are read once. */
typedef struct gathering {
    visit visit; /* first, since a visitor is given its address */
    weft_regions regions;
} gathering;

static void draw_gathered(gathering *g) {
    const batch *b = g->visit.batch;
    weft_target target = weft_target_of(b->renderer->kernels, &b->screen->frame, 0, 0);
    target.thread = g->visit.thread;
    weft_regions *regions = &g->regions;
    if (regions->count > 1) weft_index_regions(regions);
    if (regions->count)
        weft_execute(&b->screen->executor, &target, regions->all,
                     regions->count > 1 ? regions : NULL, false);
    weft_empty_regions(regions);
}

static void gather_region(void *context, weft_box region) {
    gathering *g = context;
    g->visit.batch->screen->bands[g->visit.index].pixels_drawn += weft_box_area(region);
    while (!weft_add_region(&g->regions, region)) draw_gathered(g);
}

static WEFT_NOINLINE void draw_band_together(const batch *b, uint32_t index) {
    gathering g;
    g.visit = visit_of(b, index);
    weft_empty_regions(&g.regions);
    visit_regions(&g.visit, b->to_draw, gather_region);
    draw_gathered(&g);
}

static void draw_bands(void *context, uint32_t job) {
    const batch *b = context;
    bool together = WEFT_HAS_CACHES && !b->screen->plan.strips && !b->already_drawn;
    for (uint32_t i = job; i < b->count; i += b->jobs) {
        visit v = visit_of(b, i);
        if (together)
            draw_band_together(b, i);
        else
            visit_regions(&v, b->to_draw, draw_region);
    }
}

static void run_batch(batch *b, uint32_t count, uint32_t threads) {
    weft_screen *screen = b->screen;
    const weft_jobs *jobs = &b->renderer->pipeline->config.jobs;
    for (uint32_t i = 0; i < count; i++) {
        visit v = visit_of(b, i);
        weft_wait_for(&screen->output, *ticket_of(&v));
        screen->bands[v.index].pixels_drawn = 0;
    }
    /* A job for each band shares the work best, but only each thread has scratch of its own. */
    bool few_jobs = threads == 1 || screen->executor.flags & WEFT_COMMAND_PREPARED;
    b->count = count;
    b->jobs = few_jobs && threads < count ? threads : count;
    if (b->jobs > 1)
        jobs->run(jobs->user, draw_bands, b, b->jobs);
    else
        draw_bands(b, 0);
    for (uint32_t i = 0; i < count; i++) {
        visit v = visit_of(b, i);
        visit_regions(&v, b->to_send, send_region);
        screen->output.stats->pixels_drawn += screen->bands[v.index].pixels_drawn;
    }
    if (screen->plan.strips)
        screen->next_strip = (screen->next_strip + count) % screen->strip_count;
}

static uint32_t list_busy_bands(weft_screen *screen, const weft_cells *cells) {
    uint32_t count = 0;
    for (int32_t band = 0; band < screen->plan.band_count; band++)
        if (weft_has_cells_in_rows(cells, weft_band_box(&screen->plan, band)))
            screen->busy_bands[count++] = (uint16_t)band;
    return count;
}

static void add_region(void *context, weft_box region) {
    *(weft_box *)context = weft_box_union(*(weft_box *)context, region);
}

static void prepare_commands(weft_renderer *renderer, const batch *b) {
    const weft_plan *plan = &b->screen->plan;
    const weft_executor *executor = &b->screen->executor;
    weft_preparation preparation = {plan->canvas, weft_box_area(weft_band_box(plan, 0)),
                                    &renderer->heap, &renderer->pipeline->config.jobs,
                                    renderer->kernels->cpu};
    if (!b->already_drawn) preparation.area = (weft_box){INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t band = 0; band < plan->band_count; band++)
        weft_visit_regions(b->to_draw, weft_band_box(plan, band), plan->display.window_cost,
                           add_region, &preparation.area);
    renderer->scratch.shared = 0;
    for (uint32_t i = 0; i < executor->count; i++) {
        weft_command *command = executor->commands[i];
        if (command->flags & WEFT_COMMAND_PREPARED)
            ((const weft_prepared_kind *)command->kind)->prepare(command, &preparation);
    }
}

void weft_draw_and_send(weft_renderer *renderer) {
    weft_screen *screen = renderer->pipeline->screen;
    const weft_plan *plan = &screen->plan;
    const weft_cells *owed = &screen->owed[screen->output.page];
    bool unsplit = screen->executor.flags & WEFT_COMMAND_UNSPLITTABLE;
    /* A strip has to be drawn to be sent, while a framebuffer still holds what is owed. */
    batch b = {renderer, screen, plan->strips ? owed : &screen->changed, owed, unsplit, 0, 0, 1};

    if (screen->executor.flags & WEFT_COMMAND_PREPARED) prepare_commands(renderer, &b);
    if (plan->display.whole_frames_only || (unsplit && !plan->strips))
        weft_wait_for_all(&screen->output);
    if (!screen->executor.covers) weft_fill_blank_frame(renderer);
    screen->frame_is_blank = false;
    if (unsplit && screen->changed.any) {
        execute(&b, &screen->frame, plan->canvas, true, 0);
        screen->output.stats->pixels_drawn = weft_box_area(plan->canvas);
    }

    uint32_t busy = list_busy_bands(screen, owed);
    uint32_t threads = screen->executor.profile ? 1 : plan->threads;
    bool overlaps = plan->display.wait && !plan->display.whole_frames_only;
    uint32_t size = threads > 1 && !plan->strips && !overlaps ? busy : threads;
    for (; b.first < busy; b.first += size)
        run_batch(&b, busy - b.first < size ? busy - b.first : size, threads);
    weft_finish_output(&screen->output, &screen->frame);
}
