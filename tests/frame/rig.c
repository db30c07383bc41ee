#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static rig the_rig;

static void *poisoned(size_t size) {
    void *data = malloc(size);
    assert_non_null(data);
    return memset(data, POISON, size);
}

static void *allocate(void *user, size_t size) {
    rig *r = user;
    if (r->allocations >= r->allocations_allowed) return NULL;
    r->allocations++;
    r->live_allocations++;
    return poisoned(size);
}

static void release(void *user, void *data) {
    ((rig *)user)->live_allocations--;
    free(data);
}

static void keep_line(void *user, const char *line) {
    rig *r = user;
    r->log_lines++;
    snprintf(r->log, sizeof r->log, "%s", line);
}

static uint32_t tick(void *user) {
    return ((rig *)user)->clock += 10;
}

weft_display plain_display(uint32_t width, uint32_t height) {
    return (weft_display){.width = width, .height = height, .format = WEFT_FORMAT_RGB565};
}

int close_rig(void **state) {
    (void)state;
    rig *r = &the_rig;
    if (!r->config.display) return 0;
    weft_renderer_free(r->renderer);
    r->config.display = NULL;
    fake_display_close(&r->display);
    free(r->config.memory.data);
    free(r->config.frame.slow_memory.data);
    assert_int_equal(r->live_allocations, 0);
    return 0;
}

weft_status try_rig(rig_desc desc, rig **opened) {
    close_rig(NULL);
    rig *r = *opened = &the_rig;
    *r = (rig){.allocations_allowed = UINT32_MAX};
    if (!desc.display.width) desc.display.width = WIDTH;
    if (!desc.display.height) desc.display.height = HEIGHT;
    desc.display.format = WEFT_FORMAT_RGB565;
    fake_display_open(&r->display, desc.display, desc.late, desc.offers_framebuffer);
    r->display.poisons = desc.frame.mode == WEFT_MODE_STRIPS;
    if (desc.has_slow_memory)
        desc.frame.slow_memory = (weft_block){poisoned(FRAME_BYTES), FRAME_BYTES};
    r->config = (weft_config){.display = &r->display.desc,
                              .frame = desc.frame,
                              .log = keep_line,
                              .clock_ns = tick,
                              .user = r};
    size_t size = desc.in_block ? weft_memory_needed(&r->config) : desc.block_size;
    if (size)
        r->config.memory = (weft_block){poisoned(size), size};
    else
        r->config.allocator = (weft_allocator){allocate, release, r};
    weft_status status = weft_renderer_create(&r->config, &r->renderer);
    r->stats = weft_last_frame(r->renderer);
    return status;
}

rig *open_rig(rig_desc desc) {
    rig *r = NULL;
    assert_ok(try_rig(desc, &r));
    return r;
}

void begin_over_last(rig *r) {
    r->canvas = weft_frame_begin(r->renderer);
    r->display.window_count = 0;
}

void begin(rig *r) {
    begin_over_last(r);
    assert_ok(weft_clear(r->canvas, BLACK));
}

weft_status try_end(rig *r) {
    weft_status status = weft_frame_end(r->renderer);
    r->stats = weft_last_frame(r->renderer);
    return status;
}

void end(rig *r) {
    assert_ok(try_end(r));
}

weft_status fill(rig *r, int32_t x, int32_t y, int32_t width, int32_t height, weft_color color) {
    weft_rect rect = weft_rect_at((float)x, (float)y, (float)width, (float)height);
    return weft_draw_fill(r->canvas, &(weft_fill){.rect = rect, .color = color});
}

void show_square(rig *r, int32_t x, int32_t y, weft_color color) {
    begin(r);
    fill(r, x, y, 8, 8, color);
    end(r);
}

weft_texture_desc texels_of(const weft_color *colors, uint32_t width, uint32_t height) {
    return (weft_texture_desc){
        .width = width, .height = height, .data = colors, .size = sizeof *colors * width * height};
}

uint32_t shown_at(rig *r, int32_t x, int32_t y) {
    assert_ok(weft_frame_wait(r->renderer));
    return number_of(weft_pixel_at(&r->display.pages[r->display.front], x, y));
}

const char *windows_of(const rig *r) {
    static char text[FAKE_WINDOWS * 32];
    int length = 0;
    text[0] = '\0';
    for (uint32_t i = 0; i < r->display.window_count && i < FAKE_WINDOWS; i++) {
        weft_box box = r->display.windows[i];
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%d,%d %dx%d",
                           i ? "; " : "", box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
    }
    return text;
}
