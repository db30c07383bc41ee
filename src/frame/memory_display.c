#include "pixel/turn.h"

#include "weft/display.h"

static bool copy_in(void *user, weft_box area, const weft_pixels *pixels) {
    weft_pixels into = weft_pixels_in(user, area);
    if (into.data != pixels->data) weft_copy_turned(&into, pixels, 0);
    return true;
}

weft_display weft_memory_display(weft_pixels *screen) {
    if (!screen || !screen->data) return (weft_display){0};
    if (!screen->stride) screen->stride = (size_t)screen->width * weft_pixel_size(screen->format);
    return (weft_display){.width = (uint32_t)screen->width,
                          .height = (uint32_t)screen->height,
                          .format = screen->format,
                          .send = copy_in,
                          .user = screen,
                          .framebuffer = screen->data,
                          .stride = screen->stride,
                          .window_cost = 256}; /* going through the commands once more */
}
