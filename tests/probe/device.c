#include "device.h"

#include <stdlib.h>

static uint32_t clock_ns(void *user) {
    return ((test_device *)user)->now_ns;
}

static bool send(void *user, weft_box area, const weft_pixels *pixels) {
    (void)area, (void)pixels;
    test_device *device = user;
    device->now_ns += 500000;
    device->sends++;
    return true;
}

static const char *scene_name(void *user, uint32_t index) {
    (void)user;
    return (const char *[]){"first", "second \"one\"\n", "broken", NULL}[index];
}

static weft_status open_scene(void *user, uint32_t index) {
    if (index == 2) return WEFT_ERROR_OUT_OF_MEMORY;
    ((test_device *)user)->scene = index;
    return WEFT_OK;
}

void device_start(test_device *device, int (*read)(void *),
                  void (*write)(void *, const char *, size_t)) {
    weft_display display = {.width = DEVICE_WIDTH,
                            .height = DEVICE_HEIGHT,
                            .format = device->format,
                            .send = send,
                            .user = device,
                            .slow_bus = true};
    weft_config config = device->config;
    config.allocator = weft_system_allocator();
    config.display = &display;
    config.frame.mode = WEFT_MODE_STRIPS;
    config.clock_ns = device->has_no_clock ? NULL : clock_ns;
    config.user = device;
    device->now_ns = UINT32_MAX - 100000000; /* it wraps during a measurement */
    weft_probe_config probe = {read, write, scene_name, open_scene, device};
    if (weft_renderer_create(&config, &device->renderer) != WEFT_OK ||
        weft_probe_open(&device->probe, &probe) != WEFT_OK)
        abort();
}

weft_color device_color_at(int32_t x, int32_t y) {
    uint32_t bits = (uint32_t)(y * 1000 + x / (y % 4 == 0 ? 200 : y % 4)) * 2654435761U;
    return weft_rgb((uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8));
}

static void draw(const weft_pixels *pixels, weft_box area, const void *data) {
    (void)data;
    for (int32_t y = area.y0; y < area.y1; y++)
        for (int32_t x = area.x0; x < area.x1; x++)
            weft_set_pixel(pixels, x - area.x0, y - area.y0, device_color_at(x, y));
}

void device_run_frame(test_device *device) {
    device->now_ns += 1000000;
    weft_probe_begin_frame(&device->probe, device->renderer);
    device->now_ns += 2000000;
    weft_probe_count(&device->probe, "tile map", 1500, 10);
    weft_probe_count(&device->probe, "tile map", 1000, 5);
    weft_canvas *canvas = weft_frame_begin(device->renderer);
    weft_draw_custom(canvas, &(weft_custom){.draw = draw,
                                            .bounds = weft_canvas_box(canvas),
                                            .version = 1,
                                            .splittable = true,
                                            .opaque = true});
    if (weft_frame_end(device->renderer) != WEFT_OK) abort();
    weft_probe_end_frame(&device->probe, device->renderer);
}
