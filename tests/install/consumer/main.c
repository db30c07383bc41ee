/* Valid as C and as C++. */
#include <stdio.h>
#include <string.h>
#include <weft/weft.h>

int main(void) {
    static weft_color memory[8][8];
    weft_pixels screen = {memory, sizeof memory[0], 8, 8, WEFT_FORMAT_RGBA8888};
    weft_display display = weft_memory_display(&screen);
    weft_config config;
    memset(&config, 0, sizeof config);
    config.allocator = weft_system_allocator();
    config.display = &display;
    weft_renderer *renderer = NULL;
    if (weft_renderer_create(&config, &renderer) != WEFT_OK) return 1;

    weft_canvas *canvas = weft_frame_begin(renderer);
    weft_fill fill = {{2, 2, 6, 6}, weft_rgba(255, 0, 0, 128), WEFT_BLEND_OVER};
    weft_clear(canvas, weft_rgb(0, 0, 255));
    weft_draw_fill(canvas, &fill);
    weft_status status = weft_frame_end(renderer);
    weft_renderer_free(renderer);
    printf("%s %d %d\n", weft_status_name(status), memory[3][3].r, memory[3][3].b);
    return 0;
}
