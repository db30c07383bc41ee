/* Plain memory, for --png. */
#include "screen.h"

#include "base/report.h"

#include <stdlib.h>

static bool wanted(const play_options *options) {
    return options->png != NULL;
}

static bool open_memory(screen *self, const play_options *options) {
    uint32_t width = self->display.width, height = self->display.height;
    size_t stride = (size_t)width * weft_format_bits(options->format) / 8;
    self->picture = (weft_pixels){calloc(height, stride), stride, (int32_t)width, (int32_t)height,
                                  options->format};
    if (!self->picture.data) return FAIL("out of memory for a display of %ux%u", width, height);
    self->display = weft_memory_display(&self->picture);
    return true;
}

static void close_memory(screen *self) {
    free(self->picture.data);
}

const screen_kind memory_screen = {.wanted = wanted, .open = open_memory, .close = close_memory};
