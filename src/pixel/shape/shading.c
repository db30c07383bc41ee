/* A gradient is shaded into a short buffer, which the ordinary kernels then draw with any blend on
 * any target. Along an axis on which it does not change, the buffer is used again. */
#include "base/box.h"
#include "pixel/shape/shape.h"

enum { BUFFER_PIXELS = WEFT_HAS_CACHES ? 512 : 64, DITHER_PERIOD = 4 };

static uint32_t buffer_format(uint32_t target_format, bool opaque) {
    bool fits = weft_is_565(target_format) ? opaque : target_format != WEFT_FORMAT_RGB888;
    return fits ? target_format : WEFT_FORMAT_RGBA8888;
}

static void shade(const weft_target *target, weft_shading_row row, bool level, weft_raw32 *buffer) {
    size_t size = weft_pixel_size(row.format), period = DITHER_PERIOD * size / 4;
    size_t words = ((size_t)row.count * size + 3) / 4;
    if (level) row.count = DITHER_PERIOD;
    WEFT_FOR_CPU(target->cpu, weft_shade, avx2, weft_shade_portable)(&row, (uint8_t *)buffer);
    if (!level) return;
    /* Two words are a period of RGB565, and four of anything. */
    uint32_t a = buffer[0], b = buffer[1], c = buffer[period - 2], d = buffer[period - 1];
    for (weft_raw32 *word = buffer; word < buffer + words; word += 4) {
        word[0] = a;
        word[1] = b;
        word[2] = c;
        word[3] = d;
    }
}

void weft_paint_shading(const weft_target *target, const weft_shading *shading, weft_box box,
                        uint32_t blend) {
    _Alignas(WEFT_HAS_CACHES ? 32 : 4) weft_raw32 buffer[BUFFER_PIXELS];
    weft_texels texels = {.rows = (const uint8_t *)buffer,
                          .width = BUFFER_PIXELS,
                          .height = 1,
                          .format = (uint8_t)buffer_format(target->format, shading->opaque),
                          .opaque = shading->opaque};
    weft_paint paint = weft_paint_of(&texels, WEFT_WHITE, blend);
    bool dithered = weft_is_565(target->format), level = !shading->radial && shading->dx == 0;
    int32_t height = box.y1 - box.y0;
    int32_t period = shading->radial || shading->dy ? height : dithered ? DITHER_PERIOD : 1;
    for (int32_t y = box.y0; y < box.y0 + weft_min(period, height); y++) {
        for (int32_t x = box.x0; x < box.x1; x += BUFFER_PIXELS) {
            weft_blit blit = {x, y, weft_min(BUFFER_PIXELS, box.x1 - x), period == 1 ? height : 1,
                              0, 0};
            if (!level || x == box.x0)
                shade(target,
                      (weft_shading_row){shading, x, y, blit.width, texels.format, dithered}, level,
                      buffer);
            for (; blit.y < box.y1; blit.y += period * blit.height)
                weft_paint_blits(target, &paint, &blit, 1);
        }
    }
}
