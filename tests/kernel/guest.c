/* guest drm|fbdev BITS BUFFERS ROTATION
 * Runs under QEMU. After each frame it prints what was sent, and waits for a line. */
#include "frames.h"
#include "machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <weft/linux.h>

static uint32_t number(const char *text) {
    return (uint32_t)strtoul(text, NULL, 10);
}

int main(int argc, char **argv) {
    if (argc != 5) return 2;
    weft_linux_config device = {.width = MACHINE_WIDTH,
                                .height = MACHINE_HEIGHT,
                                .bits = number(argv[2]),
                                .buffers = number(argv[3])};
    weft_linux_error error;
    weft_linux *screen =
        (strcmp(argv[1], "drm") == 0 ? weft_drm_open : weft_fbdev_open)(&device, &error);
    if (!screen) return puts(error.message), 1;
    weft_config config = {.allocator = weft_system_allocator(),
                          .frame = {.rotation = number(argv[4]), .band_rows = 8}};
    weft_linux_configure(screen, &config);
    weft_renderer *renderer = NULL;
    weft_status status = weft_renderer_create(&config, &renderer);
    for (int i = 0; status == WEFT_OK && i < FRAME_COUNT; i++) {
        draw_frame(weft_frame_begin(renderer), i);
        status = weft_frame_end(renderer);
        printf("format=%d buffers=%u sent=%u areas=%u $\n", config.display->format,
               config.display->buffers, (unsigned)weft_last_frame(renderer).bytes_sent,
               weft_last_frame(renderer).windows_sent);
        if (getchar() == EOF) break;
    }
    if (status != WEFT_OK) puts(weft_status_message(status));
    weft_renderer_free(renderer);
    weft_linux_close(screen);
    return status != WEFT_OK;
}
