/* A display of one's own: the terminal, with two pixels to a character. As on a microcontroller,
 * there is no heap and no framebuffer, and only what changed is sent. */
#include <stdio.h>
#include <threads.h>
#include <weft/weft.h>

enum { WIDTH = 80, HEIGHT = 40, FRAMES = 90 };

/* The upper half block takes the text's colour, and the rest of its cell the background's. */
static bool send(void *stream, weft_box area, const weft_pixels *pixels) {
    for (int32_t y = 0; y < pixels->height; y += 2) {
        fprintf(stream, "\033[%d;%dH", (area.y0 + y) / 2 + 1, area.x0 + 1);
        for (int32_t x = 0; x < pixels->width; x++) {
            weft_color top = weft_pixel_at(pixels, x, y), bottom = weft_pixel_at(pixels, x, y + 1);
            fprintf(stream, "\033[38;2;%d;%d;%d;48;2;%d;%d;%dm\u2580", top.r, top.g, top.b,
                    bottom.r, bottom.g, bottom.b);
        }
    }
    return !ferror(stream);
}

static bool present(void *stream) {
    fprintf(stream, "\033[0m\033[%dH", HEIGHT / 2 + 1);
    return fflush(stream) == 0;
}

static void draw(weft_canvas *canvas, int frame) {
    weft_vec2 turn = weft_sincos(2 * WEFT_PI * (float)frame / FRAMES);
    weft_clear(canvas, weft_rgb(20, 22, 48));
    weft_draw_text(canvas, &(weft_text){.utf8 = "Weft", .at = {30, 16}});
    weft_draw_circle(canvas, &(weft_circle){.center = {40 + 30 * turn.x, 20 + 13 * turn.y},
                                            .radius = 5,
                                            .style.color = weft_rgb(255, 154, 98)});
}

int main(void) {
    static uint64_t memory[1024];
    weft_display display = {.width = WIDTH,
                            .height = HEIGHT,
                            .format = WEFT_FORMAT_RGB888,
                            .send = send,
                            .present = present,
                            .user = stdout,
                            .alignment = 2}; /* so that no character is cut in half */
    weft_config config = {.memory = {memory, sizeof memory},
                          .display = &display,
                          .limits.textures = 1,
                          .frame = {.band_rows = 8, .commands = 16}};
    weft_renderer *renderer = NULL;
    weft_status status = weft_renderer_create(&config, &renderer);
    uint64_t sent = 0;
    fputs("\033[2J", stdout);
    for (int frame = 0; frame < FRAMES && status == WEFT_OK; frame++) {
        draw(weft_frame_begin(renderer), frame);
        status = weft_frame_end(renderer);
        sent += weft_last_frame(renderer).bytes_sent;
        thrd_sleep(&(struct timespec){.tv_nsec = 25000000}, NULL);
    }
    weft_renderer_free(renderer);
    if (status != WEFT_OK) {
        fprintf(stderr, "own_display: %s\n", weft_status_message(status));
        return 1;
    }
    printf("Sent %d%% of the pixels.\n", (int)(100 * sent / 3 / FRAMES / WIDTH / HEIGHT));
    return 0;
}
