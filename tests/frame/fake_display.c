#include "fake_display.h"

#include <stdlib.h>
#include <string.h>

enum { ROW_PADDING = 4 };

static size_t pixel_size(const weft_pixels *pixels) {
    return weft_format_bits(pixels->format) / 8;
}

static uint8_t *at(const weft_pixels *pixels, int32_t x, int32_t y) {
    return (uint8_t *)pixels->data + (size_t)y * pixels->stride + (size_t)x * pixel_size(pixels);
}

static size_t row_bytes(const weft_pixels *pixels) {
    return (size_t)pixels->width * pixel_size(pixels);
}

static void poison(const weft_pixels *pixels) {
    for (int32_t y = 0; y < pixels->height; y++)
        memset(at(pixels, 0, y), POISON, row_bytes(pixels));
}

weft_pixels new_pixels(int32_t width, int32_t height, weft_format format) {
    weft_pixels pixels = {NULL, 0, width, height, format};
    pixels.stride = row_bytes(&pixels) + ROW_PADDING;
    pixels.data = malloc(pixels.stride * (size_t)height);
    assert_non_null(pixels.data);
    memset(pixels.data, POISON, pixels.stride * (size_t)height);
    return pixels;
}

static uint64_t checksum_of(const weft_pixels *pixels) {
    uint64_t sum = 0;
    size_t size = row_bytes(pixels);
    for (int32_t y = 0; y < pixels->height; y++) {
        const uint8_t *row = at(pixels, 0, y);
        for (size_t i = 0; i < size; i++) sum = sum * 31 + row[i];
    }
    return sum;
}

static void complete(fake_display *fake, const fake_transfer *transfer) {
    const weft_pixels *from = &transfer->pixels;
    weft_pixels into = fake->pages[transfer->page];
    into = (weft_pixels){at(&into, transfer->area.x0, transfer->area.y0), into.stride, from->width,
                         from->height, into.format};
    if (into.data == from->data) return;
    for (int32_t y = 0; y < from->height; y++)
        memcpy(at(&into, 0, y), at(from, 0, y), row_bytes(from));
    if (transfer->lost) poison(&into);
    if (fake->poisons) poison(from);
}

static void finish_oldest(fake_display *fake) {
    const fake_transfer *transfer = &fake->queue[fake->finished++ % FAKE_QUEUE];
    if (checksum_of(&transfer->pixels) != transfer->checksum)
        fail_msg("a buffer was written during its transfer");
    complete(fake, transfer);
    fake->lost_one |= transfer->lost;
}

static bool strikes(fake_display *fake, fake_fault fault) {
    if (fake->fault != fault || fake->before_fault-- > 0) return false;
    fake->fault = FAULT_NONE;
    return true;
}

static bool answer(fake_display *fake, bool failed) {
    fake->refused |= failed;
    return !failed;
}

static void check_window(const weft_display *desc, weft_box area, const weft_pixels *pixels) {
    int32_t width = (int32_t)desc->width, height = (int32_t)desc->height;
    assert_true(0 <= area.x0 && area.x0 < area.x1 && area.x1 <= width);
    assert_true(0 <= area.y0 && area.y0 < area.y1 && area.y1 <= height);
    assert_true(pixels->width == area.x1 - area.x0 && pixels->height == area.y1 - area.y0);
    assert_int_equal(pixels->format, desc->format);
    if (desc->alignment)
        assert_int_equal((uint32_t)(area.x0 | area.y0 | area.x1 | area.y1) % desc->alignment, 0);
    if (desc->whole_frames_only) assert_true(pixels->width == width && pixels->height == height);
}

static bool send(void *user, weft_box area, const weft_pixels *pixels) {
    fake_display *fake = user;
    check_window(&fake->desc, area, pixels);
    fake_transfer transfer = {area, *pixels, fake->back, 0, strikes(fake, FAULT_IN_FLIGHT)};
    if (strikes(fake, FAULT_IN_SEND) || (transfer.lost && !fake->desc.wait)) {
        complete(fake, &(fake_transfer){area, *pixels, fake->back, 0, true});
        return answer(fake, true);
    }
    if (fake->window_count < FAKE_WINDOWS) fake->windows[fake->window_count] = area;
    fake->window_count++;
    fake->bytes += row_bytes(pixels) * (size_t)pixels->height;
    if (!fake->desc.wait) {
        complete(fake, &transfer);
        return true;
    }
    if (fake->started - fake->finished == FAKE_QUEUE) finish_oldest(fake);
    transfer.checksum = checksum_of(pixels);
    fake->queue[fake->started++ % FAKE_QUEUE] = transfer;
    return true;
}

static bool wait_for(void *user, uint32_t pending) {
    fake_display *fake = user;
    while (fake->started - fake->finished > pending) finish_oldest(fake);
    bool failed = fake->lost_one;
    fake->lost_one = false;
    return answer(fake, failed);
}

static uint32_t page_count(const fake_display *fake) {
    return fake->desc.buffers ? fake->desc.buffers : 1;
}

static bool present(void *user) {
    fake_display *fake = user;
    if (strikes(fake, FAULT_IN_PRESENT)) return answer(fake, true);
    fake->presents++;
    fake->front = fake->back;
    fake->back = (fake->back + 1) % page_count(fake);
    return true;
}

void fake_display_open(fake_display *fake, weft_display desc, bool late, bool offers_framebuffer) {
    desc.send = send;
    desc.wait = late ? wait_for : NULL;
    desc.present = present;
    desc.user = fake;
    *fake = (fake_display){.desc = desc};
    for (uint32_t i = 0; i < page_count(fake); i++)
        fake->pages[i] = new_pixels((int32_t)desc.width, (int32_t)desc.height, desc.format);
    if (!offers_framebuffer) return;
    fake->desc.framebuffer = fake->pages[0].data;
    fake->desc.stride = fake->pages[0].stride;
}

void fake_display_close(fake_display *fake) {
    assert_int_equal(fake->started, fake->finished);
    for (uint32_t i = 0; i < page_count(fake); i++) {
        const weft_pixels *page = &fake->pages[i];
        for (int32_t y = 0; y < page->height; y++)
            for (int byte = 0; byte < ROW_PADDING; byte++)
                assert_int_equal(at(page, page->width, y)[byte], POISON);
        free(page->data);
    }
}

void fake_display_poison(fake_display *fake) {
    for (uint32_t i = 0; i < page_count(fake); i++) poison(&fake->pages[i]);
}

static const uint8_t *landing_of(const weft_pixels *turned, int32_t x, int32_t y,
                                 uint32_t rotation) {
    switch (rotation) {
    case 90: return at(turned, turned->width - 1 - y, x);
    case 180: return at(turned, turned->width - 1 - x, turned->height - 1 - y);
    case 270: return at(turned, y, turned->height - 1 - x);
    default: return at(turned, x, y);
    }
}

void assert_same_pixels(const weft_pixels *actual, const weft_pixels *picture, uint32_t rotation) {
    for (int32_t y = 0; y < picture->height; y++) {
        if (!rotation && memcmp(at(actual, 0, y), at(picture, 0, y), row_bytes(picture)) == 0)
            continue;
        for (int32_t x = 0; x < picture->width; x++)
            if (memcmp(landing_of(actual, x, y, rotation), at(picture, x, y),
                       pixel_size(picture)) != 0)
                fail_msg("pixel (%d, %d) differs", x, y);
    }
}

void assert_shows(const fake_display *fake, const weft_pixels *picture, uint32_t rotation) {
    assert_same_pixels(&fake->pages[fake->front], picture, rotation);
}
