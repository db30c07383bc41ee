#include "cases.h"

#include <math.h>

static const struct {
    const char *name;
    weft_format format;
    bool borrowed, keyed, many_colors;
} sources[] = {{"rgba", WEFT_FORMAT_RGBA8888, false, false, false},
               {"rgb565", WEFT_FORMAT_RGB565, false, false, false},
               {"rgb565-keyed", WEFT_FORMAT_RGB565, false, true, false},
               {"rgb565a8", WEFT_FORMAT_RGB565_A8, false, false, false},
               {"rgb888", WEFT_FORMAT_RGB888, false, false, false},
               {"a8", WEFT_FORMAT_A8, false, false, false},
               {"index4", WEFT_FORMAT_INDEX4, false, false, false},
               {"index8", WEFT_FORMAT_INDEX8, false, false, false},
               {"borrowed-rgba", WEFT_FORMAT_RGBA8888, true, false, false},
               {"borrowed-straight", WEFT_FORMAT_RGBA8888_STRAIGHT, true, false, false},
               {"borrowed-rgb565", WEFT_FORMAT_RGB565, true, false, false},
               {"borrowed-keyed", WEFT_FORMAT_RGB565, true, true, false},
               {"borrowed-rgb565a8", WEFT_FORMAT_RGB565_A8, true, false, false},
               {"borrowed-index4", WEFT_FORMAT_INDEX4, true, false, false},
               {"borrowed-index8", WEFT_FORMAT_INDEX8, true, false, false},
               {"borrowed-256", WEFT_FORMAT_INDEX8, true, false, true}};

const char *source_name(size_t source) {
    return source < COUNT_OF(sources) ? sources[source].name : NULL;
}

/* Entry 0 is clear and entry 1 is the soft edge. */
static uint8_t entry_at(int32_t x, int32_t y, int32_t width, int32_t height, int32_t colors) {
    float reach = hypotf((float)(2 * x + 1 - width) / (float)width,
                         (float)(2 * y + 1 - height) / (float)height);
    return (uint8_t)(reach > 1 ? 0 : reach > 0.875F ? 1 : 2 + (x / 2 + y * 3) % (colors - 2));
}

static void put_texel(const weft_texture_desc *desc, uint8_t *data, int32_t x, int32_t y,
                      uint8_t entry) {
    weft_color color = desc->palette.colors[entry];
    weft_pixels view = {data, desc->stride, (int32_t)desc->width, (int32_t)desc->height,
                        desc->format};
    size_t at = (size_t)y * desc->stride;
    switch (desc->format) {
    case WEFT_FORMAT_A8: data[at + (size_t)x] = color.a; return;
    case WEFT_FORMAT_INDEX8: data[at + (size_t)x] = entry; return;
    case WEFT_FORMAT_INDEX4:
        data[at + (size_t)x / 2] |= (uint8_t)(x % 2 ? entry : entry << 4);
        return;
    case WEFT_FORMAT_RGBA8888_STRAIGHT: view.format = WEFT_FORMAT_RGBA8888; break;
    case WEFT_FORMAT_RGB565_A8:
        data[desc->stride * desc->height + at / 2 + (size_t)x] = color.a;
        view.format = WEFT_FORMAT_RGB565;
        break;
    default: break;
    }
    weft_set_pixel(&view, x, y, color);
}

weft_texture make_source(scope *owner, weft_renderer *renderer, size_t source, int32_t width,
                         int32_t height) {
    int32_t count = sources[source].many_colors ? 256 : 16;
    weft_color *colors = scope_allocate(owner, (size_t)count, sizeof *colors);
    for (int i = 1; i < count; i++)
        colors[i] = weft_rgba((uint8_t)(i * 15), 200, (uint8_t)(255 - i * 9), i == 1 ? 128 : 255);
    weft_texture_desc desc = {
        sources[source].format,
        (uint32_t)width,
        (uint32_t)height,
        .stride = ((size_t)width * weft_format_bits(sources[source].format) + 7) / 8,
        .palette = {colors, (uint32_t)count},
        .keyed = sources[source].keyed,
        .version = 1};
    desc.size = desc.stride * desc.height * 2;
    uint8_t *data = scope_allocate(owner, desc.size, 1);
    desc.data = data;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            put_texel(&desc, data, x, y, entry_at(x, y, width, height, count));
    weft_texture texture = {0};
    weft_status status = (sources[source].borrowed ? weft_texture_borrow : weft_texture_create)(
        renderer, &desc, &texture);
    if (status != WEFT_OK) fail("source %s: %s", sources[source].name, weft_status_message(status));
    return texture;
}
