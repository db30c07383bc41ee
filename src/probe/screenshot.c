#include "probe/screenshot.h"

#include "frame/screen.h"

#define LINE_BYTES 120
#define LONGEST_RUN 128

/* A count byte below 128 is followed by count + 1 pixels, and any other by one pixel that stands
 * for count - 127. */
typedef struct runs {
    uint8_t bytes[LINE_BYTES];
    size_t size;
    uint8_t *literals; /* the count of the last run, if more pixels can join it */
} runs;

static bool same_pixel(const uint8_t *a, const uint8_t *b, size_t size) {
    while (size && a[size - 1] == b[size - 1]) size--;
    return size == 0;
}

/* Takes pixels from the first `count`, and returns how many. */
static size_t add_run(runs *r, const uint8_t *pixels, size_t count, size_t pixel_size) {
    size_t equal = 1;
    while (equal < count && equal < LONGEST_RUN &&
           same_pixel(pixels, pixels + equal * pixel_size, pixel_size))
        equal++;
    if (equal == 1 && r->literals) {
        ++*r->literals;
    } else {
        r->literals = equal == 1 ? &r->bytes[r->size] : NULL;
        r->bytes[r->size++] = (uint8_t)(equal == 1 ? 0 : equal + 127);
    }
    for (size_t i = 0; i < pixel_size; i++) r->bytes[r->size++] = pixels[i];
    return equal;
}

static void write_row(weft_probe *probe, const uint8_t *row, weft_box area, int32_t y) {
    size_t pixel_size = weft_pixel_size(probe->display.format), count = (size_t)(area.x1 - area.x0);
    probe->checksum = weft_crc32(probe->checksum, row, count * pixel_size);
    for (size_t x = 0; x < count;) {
        weft_reply line;
        runs r = {.size = 0};
        weft_reply_begin(&line, probe, "pixels");
        weft_reply_number(&line, (size_t)area.x0 + x);
        weft_reply_number(&line, (uint32_t)y);
        while (x < count && r.size + 1 + pixel_size <= LINE_BYTES)
            x += add_run(&r, row + x * pixel_size, count - x, pixel_size);
        weft_reply_base64(&line, r.bytes, r.size);
        weft_reply_send(&line);
    }
}

static bool send(void *user, weft_box area, const weft_pixels *pixels) {
    weft_probe *probe = user;
    for (int32_t y = 0; y < pixels->height; y++)
        write_row(probe, (uint8_t *)pixels->data + (size_t)y * pixels->stride, area, area.y0 + y);
    return probe->display.send(probe->display.user, area, pixels);
}

static bool wait_for(void *user, uint32_t pending) {
    const weft_display *display = &((weft_probe *)user)->display;
    return display->wait(display->user, pending);
}

static bool present(void *user) {
    const weft_display *display = &((weft_probe *)user)->display;
    return !display->present || display->present(display->user);
}

void weft_begin_screenshot(weft_probe *probe, weft_renderer *renderer) {
    weft_plan *plan = &renderer->pipeline->screen->plan;
    weft_display *display = &plan->display;
    probe->display = *display;
    probe->checksum = 0;
    display->send = send;
    display->wait = display->wait ? wait_for : NULL;
    display->present = present;
    display->user = probe;
    weft_mark_all_dirty(renderer);

    weft_reply line;
    weft_reply_begin(&line, probe, "picture");
    weft_reply_number(&line, display->width);
    weft_reply_number(&line, display->height);
    weft_reply_number(&line, display->format);
    weft_reply_number(&line, plan->turns * 90);
    weft_reply_send(&line);
}

void weft_end_screenshot(weft_probe *probe, weft_renderer *renderer) {
    weft_display *display = &renderer->pipeline->screen->plan.display;
    if (display->user != probe) {
        weft_reply_error(probe, "the display changed during the screenshot");
        return;
    }
    *display = probe->display;
    weft_reply line;
    weft_reply_begin(&line, probe, "checksum");
    weft_reply_number(&line, probe->checksum);
    weft_reply_send(&line);
    weft_reply_ok(probe);
}
