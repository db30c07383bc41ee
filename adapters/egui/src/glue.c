#include "glue.h"

weft_status weft_egui_create(weft_renderer **renderer) {
    weft_config config = {.allocator = weft_system_allocator(),
                          .limits = {.surface_pixels = 8192 * 8192, .textures = 4096},
                          .frame.mode = WEFT_MODE_WHOLE};
    return weft_renderer_create(&config, renderer);
}

weft_status weft_egui_show_on(weft_renderer *renderer, weft_surface surface, weft_send send,
                              void *user) {
    weft_pixels pixels = weft_surface_pixels(renderer, surface);
    weft_display display = weft_memory_display(&pixels);
    display.send = send;
    display.user = user;
    return weft_set_display(renderer, &display);
}
