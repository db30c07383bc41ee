#include "player.h"

#include "base/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static bool succeeded(const player *self, weft_status status) {
    if (status == WEFT_ERROR_CPU_UNSUPPORTED) return FAIL("--cpu: %s", weft_status_message(status));
    return status == WEFT_OK || FAIL("%s: %s", self->title, weft_status_message(status));
}

static void log_line(void *user, const char *line) {
    (void)user;
    fprintf(stderr, "%s\n", line);
}

static uint64_t now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static uint32_t clock_ns(void *user) {
    (void)user;
    return (uint32_t)now_ns();
}

static void size_stage(player *self) {
    const weft_display *display = &self->screen->display;
    bool sideways = self->screen->rotation % 180;
    self->stage.width = (int32_t)(sideways ? display->height : display->width);
    self->stage.height = (int32_t)(sideways ? display->width : display->height);
}

/* In strips, a scene that knows its needs runs as on a device, so that its stats hold there. */
static bool provide_memory(player *self, weft_config *config) {
    if (!self->needs.commands || config->frame.mode != WEFT_MODE_STRIPS) {
        config->allocator = weft_system_allocator();
        return true;
    }

    size_t size = weft_memory_needed(config) + self->needs.texture_bytes;
    self->block = malloc(size + 1); /* a size of 0 is for weft_renderer_create to explain */
    config->memory = (weft_block){self->block, size + 1};
    return self->block || succeeded(self, WEFT_ERROR_OUT_OF_MEMORY);
}

bool player_open(player *self) {
    size_stage(self);
    self->needs = self->scene->needs(&self->stage);
    weft_config config = {.display = &self->screen->display,
                          .cpu = self->options->cpu,
                          .limits.surface_pixels = PLAY_MAX_PIXELS,
                          .frame = self->options->frame,
                          .log = self->options->verbose ? log_line : NULL,
                          .clock_ns = self->screen->simulated ? clock_ns : NULL};
    config.frame.rotation = self->screen->rotation;
    config.frame.jobs = self->jobs;
    demo_configure(&self->needs, &config);
    if (!provide_memory(self, &config)) return false;
    if (!succeeded(self, weft_renderer_create(&config, &self->stage.renderer))) return false;
    self->stage.state = calloc(1, self->needs.state_bytes + 1); /* never null for a size of 0 */
    return succeeded(self, self->stage.state ? self->scene->open(&self->stage)
                                             : WEFT_ERROR_OUT_OF_MEMORY);
}

void player_close(player *self) {
    if (self->stage.state && self->scene->close) self->scene->close(&self->stage);
    weft_renderer_free(self->stage.renderer);
    free(self->stage.state);
    free(self->block);
    self->block = NULL;
    self->stage.renderer = NULL;
    self->stage.state = NULL;
}

bool player_resize(player *self) {
    size_stage(self);
    if (!self->block && self->scene->needs(&self->stage).detail == self->needs.detail)
        return succeeded(self, weft_set_display(self->stage.renderer, &self->screen->display));
    player_close(self);
    return player_open(self);
}

static weft_vec2 on_canvas(const player *self, weft_vec2 at) {
    float right = (float)self->stage.width - 1, bottom = (float)self->stage.height - 1;
    switch (self->options->frame.rotation) {
    case 90: return (weft_vec2){at.y, bottom - at.x};
    case 180: return (weft_vec2){right - at.x, bottom - at.y};
    case 270: return (weft_vec2){right - at.y, at.x};
    default: return at;
    }
}

/* The renderer does not count a framebuffer that it borrows, but a device pays for it. */
static size_t ram_bytes(const player *self) {
    const weft_display *display = &self->screen->display;
    bool borrowed = display->framebuffer && self->options->frame.rotation == 0 &&
                    weft_last_frame(self->stage.renderer).mode == WEFT_MODE_WHOLE;
    return weft_renderer_memory(self->stage.renderer).peak_bytes + self->needs.state_bytes +
           self->screen->driver_bytes + (borrowed ? display->stride * display->height : 0);
}

bool player_step(player *self, demo_pointer pointer, stats *totals) {
    demo_stage *stage = &self->stage;
    stage->pointer = pointer;
    stage->pointer.at = on_canvas(self, pointer.at);
    if (self->scene->update) self->scene->update(stage);

    uint64_t start = now_ns();
    self->scene->draw(stage, weft_frame_begin(stage->renderer));
    weft_status status = weft_frame_end(stage->renderer);
    uint64_t elapsed = now_ns() - start;

    weft_frame_stats frame = weft_last_frame(stage->renderer);
    stats_add(totals, frame, elapsed - frame.send_ns, ram_bytes(self));
    stage->frame++;
    return succeeded(self, status);
}
