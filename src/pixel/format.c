#include "pixel/format.h"

#include "base/heap.h"

uint32_t weft_format_bits(weft_format format) {
    static const uint8_t bits[] = {32, 32, 24, 16, 16, 32, 16, 8, 1, 2, 4, 8};
    _Static_assert(WEFT_COUNT(bits) == WEFT_FORMAT_INDEX8 + 1, "one entry a format");
    return (size_t)format < WEFT_COUNT(bits) ? bits[format] : 0;
}

bool weft_is_aligned(weft_format format, const void *data, size_t stride) {
    uint32_t bits = weft_format_bits(format);
    size_t low_bits = bits == 32 ? 3 : bits == 16 ? 1 : 0;
    return (((uintptr_t)data | stride) & low_bits) == 0;
}

weft_pixels weft_pixels_in(const weft_pixels *pixels, weft_box box) {
    size_t offset =
        (size_t)box.y0 * pixels->stride + (size_t)box.x0 * weft_pixel_size(pixels->format);
    return (weft_pixels){(uint8_t *)pixels->data + offset, pixels->stride, box.x1 - box.x0,
                         box.y1 - box.y0, pixels->format};
}

weft_texels weft_texels_of(const weft_pixels *pixels) {
    return (weft_texels){.rows = pixels->data,
                         .stride = pixels->stride,
                         .width = pixels->width,
                         .height = pixels->height,
                         .format = (uint8_t)pixels->format,
                         .opaque = !weft_is_32(pixels->format)};
}

uint32_t weft_key_for(weft_format format, weft_color rgb) {
    uint32_t narrowed = weft_to_565(weft_pack(rgb));
    return (weft_format_bits(format) == 16 ? WEFT_WIDEN_565(narrowed) : weft_pack(rgb)) |
           WEFT_OPAQUE;
}

void weft_store_pixel(uint8_t *pixel, uint32_t format, uint32_t color) {
    if (format == WEFT_FORMAT_BGRA8888) color = WEFT_SWAP_RED_BLUE(color);
    if (weft_is_565(format)) color = weft_to_565(color);
    if (format == WEFT_FORMAT_RGB565BE) color = color >> 8 | color << 8;
    for (size_t i = 0; i < weft_pixel_size(format); i++) pixel[i] = (uint8_t)(color >> 8 * i);
}

static bool holds(const weft_pixels *pixels, int32_t x, int32_t y) {
    return pixels && pixels->data && weft_is_target_format(pixels->format) && x >= 0 && y >= 0 &&
           x < pixels->width && y < pixels->height;
}

weft_color weft_pixel_at(const weft_pixels *pixels, int32_t x, int32_t y) {
    if (!holds(pixels, x, y)) return (weft_color){0, 0, 0, 0};
    uint32_t aligned = 0; /* the view need not be */
    weft_texels texels = weft_texels_of(pixels);
    texels.rows = (const uint8_t *)&aligned;
    weft_copy(&aligned, weft_pixels_in(pixels, weft_box_at(x, y, 1, 1)).data,
              weft_pixel_size(pixels->format));
    uint32_t color = weft_texel(&texels, 0, 0);
    return (weft_color){(uint8_t)color, (uint8_t)(color >> 8), (uint8_t)(color >> 16),
                        (uint8_t)(color >> 24)};
}

void weft_set_pixel(const weft_pixels *pixels, int32_t x, int32_t y, weft_color color) {
    if (holds(pixels, x, y))
        weft_store_pixel(weft_pixels_in(pixels, weft_box_at(x, y, 1, 1)).data, pixels->format,
                         weft_pack(color));
}
