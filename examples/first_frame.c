/* Draws one frame into memory, and saves it as first_frame.png. */
#include <png.h>
#include <stdio.h>
#include <weft/weft.h>

enum { WIDTH = 320, HEIGHT = 240 };

static void draw(weft_canvas *canvas) {
    weft_rect screen = weft_rect_of(weft_canvas_box(canvas));
    weft_rect card = weft_anchor_rect(screen, WEFT_ANCHOR_CENTER, (weft_vec2){220, 110}, 0);
    weft_stop stops[] = {{0, weft_rgb(240, 68, 122)}, {1, weft_rgb(255, 154, 98)}};
    weft_gradient sunset = {{card.x0, card.y0}, {card.x1, card.y1}, stops, .count = 2};

    weft_clear(canvas, weft_rgb(20, 22, 48));
    weft_draw_shadow(canvas, &(weft_shadow){card, .radius = 16, .blur = 24,
                                            .style.color = weft_rgba(240, 68, 122, 140)});
    weft_draw_rectangle(canvas, &(weft_rectangle){card, .radius = 16, .style.gradient = &sunset});
    weft_draw_text(canvas, &(weft_text){.utf8 = "Hello, Weft",
                                        .at = weft_anchor_point(card, WEFT_ANCHOR_CENTER),
                                        .align = WEFT_ALIGN_CENTER,
                                        .valign = WEFT_VALIGN_MIDDLE,
                                        .scale = 3});
}

static int fail(const char *cause) {
    fprintf(stderr, "first_frame: %s\n", cause);
    return 1;
}

int main(void) {
    static uint8_t pixels[HEIGHT][WIDTH][3];
    weft_pixels screen = {pixels, sizeof pixels[0], WIDTH, HEIGHT, WEFT_FORMAT_RGB888};
    weft_display display = weft_memory_display(&screen);
    weft_config config = {.allocator = weft_system_allocator(), .display = &display};
    weft_renderer *renderer;
    weft_status status = weft_renderer_create(&config, &renderer);
    if (status != WEFT_OK) return fail(weft_status_message(status));

    draw(weft_frame_begin(renderer));
    status = weft_frame_end(renderer); /* also reports the first draw call that failed */
    weft_renderer_free(renderer);
    if (status != WEFT_OK) return fail(weft_status_message(status));

    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = PNG_FORMAT_RGB};
    bool saved = png_image_write_to_file(&image, "first_frame.png", 0, pixels, 0, NULL);
    return saved ? 0 : fail(image.message);
}
