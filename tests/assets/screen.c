#include "screen.h"

weft_pixels screen_pixels(void) {
    static weft_color pixels[SCREEN_SIDE][SCREEN_SIDE];
    return (weft_pixels){pixels, sizeof *pixels, SCREEN_SIDE, SCREEN_SIDE, WEFT_FORMAT_RGBA8888};
}

weft_renderer *open_screen(weft_frame_config frame) {
    static weft_pixels pixels;
    pixels = screen_pixels();
    weft_display display = weft_memory_display(&pixels);
    return rig_renderer((weft_config){.display = &display, .frame = frame});
}

weft_canvas *begin_frame(weft_renderer *renderer) {
    weft_canvas *canvas = weft_frame_begin(renderer);
    assert_ok(weft_clear(canvas, BLACK));
    return canvas;
}

weft_frame_stats end_frame(weft_renderer *renderer) {
    assert_ok(weft_frame_end(renderer));
    return weft_last_frame(renderer);
}
