#include "screenshot.h"

#include "base/report.h"
#include "image/image.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { BAR_WIDTH = 40 };

typedef struct screenshot {
    uint32_t width, height, format, rotation; /* of the display */
    weft_pixels upright;
    uint32_t pixels_taken, checksum;
    bool checked, shows_progress;
    int percent_shown;
} screenshot;

static void show_progress(screenshot *self) {
    static const char full[BAR_WIDTH + 1] = "########################################";
    int percent = (int)(self->pixels_taken * 100ULL / (self->width * self->height));
    if (!self->shows_progress || percent == self->percent_shown) return;
    self->percent_shown = percent;
    /* The cursor goes back to the start, so that an error can write over the bar. */
    fprintf(stderr, "[%-*.*s] %3d%%\r", BAR_WIDTH, percent * BAR_WIDTH / 100, full, percent);
}

static void restart(void *state) {
    screenshot *self = state;
    free(self->upright.data);
    *self = (screenshot){.shows_progress = isatty(STDERR_FILENO), .percent_shown = -1};
}

static bool take_header(screenshot *self, const char *text) {
    uint32_t n[4];
    if (self->upright.data || !after_numbers(text, n, 4) || !n[0] || !n[1] ||
        (uint64_t)n[0] * n[1] > IMAGE_MAX_PIXELS || n[2] > WEFT_FORMAT_RGB565BE || n[3] % 90)
        return false;
    self->width = n[0], self->height = n[1], self->format = n[2], self->rotation = n[3];
    uint32_t width = n[3] % 180 ? n[1] : n[0], height = n[3] % 180 ? n[0] : n[1];
    size_t stride = (size_t)width * weft_format_bits(self->format) / 8;
    self->upright = (weft_pixels){calloc(height, stride), stride, (int32_t)width, (int32_t)height,
                                  self->format};
    return self->upright.data;
}

static bool put_pixel(screenshot *self, uint32_t x, uint32_t y, const uint8_t *pixel, size_t size) {
    if (x >= self->width || y >= self->height) return false;
    uint32_t right = self->width - 1 - x, below = self->height - 1 - y;
    uint32_t columns[] = {x, y, right, below}, rows[] = {y, right, below, x};
    uint32_t turns = self->rotation / 90 % 4;
    memcpy((uint8_t *)self->upright.data + rows[turns] * self->upright.stride +
               columns[turns] * size,
           pixel, size);
    self->checksum = (uint32_t)crc32(self->checksum, pixel, (uInt)size);
    return self->pixels_taken++ < self->width * self->height;
}

static size_t from_base64(const char *text, uint8_t *bytes, size_t room) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    for (uint32_t bits = 0, count = 0; *text && size < room && strchr(digits, *text); text++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, *text) - digits);
        count += 6;
        if (count >= 8) bytes[size++] = (uint8_t)(bits >> (count -= 8));
    }
    return size;
}

static bool take_runs(screenshot *self, const char *text) {
    uint32_t at[2];
    text = after_numbers(text, at, 2);
    if (!text || !self->upright.data) return false;
    uint8_t bytes[256];
    size_t size = from_base64(text, bytes, sizeof bytes);
    size_t pixel_size = weft_format_bits(self->format) / 8;
    for (size_t i = 0; i < size;) {
        size_t count = bytes[i] % 128 + 1U, step = bytes[i] < 128 ? pixel_size : 0;
        const uint8_t *pixel = &bytes[i + 1];
        i += 1 + pixel_size + (count - 1) * step;
        if (i > size) return false;
        for (; count; count--, pixel += step)
            if (!put_pixel(self, at[0]++, at[1], pixel, pixel_size)) return false;
    }
    show_progress(self);
    return true;
}

static bool take(void *state, const char *line) {
    screenshot *self = state;
    uint32_t checksum;
    if (after_word(line, "picture")) return take_header(self, after_word(line, "picture"));
    if (after_word(line, "pixels")) return take_runs(self, after_word(line, "pixels"));
    self->checked = after_numbers(after_word(line, "checksum"), &checksum, 1) &&
                    checksum == self->checksum && self->upright.data &&
                    self->pixels_taken == self->width * self->height;
    return self->checked;
}

bool device_screenshot(probe_link *link, const char *path) {
    screenshot self = {0};
    bool done = link_ask(link, "screenshot", &(reply_sink){restart, take, &self}) &&
                (self.checked || FAIL("the screenshot came without its checksum"));
    if (done && self.shows_progress) fputc('\n', stderr);
    done = done && image_write_png(path, &self.upright);
    free(self.upright.data);
    return done;
}
