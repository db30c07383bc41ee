/* The section on sampling. */
#include "model_parts.h"

static weft_color indexed_texel(const model_paint *paint, uint32_t index) {
    const random_texture *texture = paint->texture;
    weft_palette palette = paint->palette.colors
                               ? paint->palette
                               : (weft_palette){texture->palette.colors, texture->palette.count};
    if (index >= palette.count) return (weft_color){0};
    weft_color color = palette.colors[index], key = texture->key;
    bool is_key = color.r == key.r && color.g == key.g && color.b == key.b;
    return texture->keyed && is_key ? (weft_color){0} : color;
}

static weft_color direct_texel(const random_texture *texture, uint32_t raw) {
    weft_format format = texture->layout.format;
    bool alpha_plane = format == WEFT_FORMAT_RGB565_A8;
    bool straight = alpha_plane || format == WEFT_FORMAT_RGBA8888_STRAIGHT;
    weft_format stored = alpha_plane ? WEFT_FORMAT_RGB565 : format;
    int channels[4];
    model_unpack(stored, format == WEFT_FORMAT_A8 ? raw * 0x01010101U : raw, channels);
    if (alpha_plane) channels[3] = (int)(raw >> 16);

    bool is_key = texture->keyed;
    for (int i = 0; i < 3; i++) {
        int max = model_channel_max(stored, i);
        is_key = is_key && channels[i] == rounded_product(max, channel_of(texture->key, i));
        channels[i] = rounded_product(model_widen(channels[i], max), straight ? channels[3] : 255);
    }
    return is_key ? (weft_color){0} : color_from(channels);
}

static uint32_t wrapped(int64_t index, int64_t first, int64_t end, weft_wrap wrap) {
    if (wrap == WEFT_WRAP_REPEAT) return (uint32_t)((index % end + end) % end);
    if (index < first) return (uint32_t)first;
    return (uint32_t)(index < end ? index : end - 1);
}

static weft_color texel_at(const model_paint *paint, int64_t u, int64_t v) {
    const random_texture *texture = paint->texture;
    uint32_t raw = raw_texel(&texture->layout, (const uint8_t *)texture->words,
                             wrapped(u, paint->texels.x0, paint->texels.x1, paint->wrap),
                             wrapped(v, paint->texels.y0, paint->texels.y1, paint->wrap));
    return raw_is_indexed(texture->layout.format) ? indexed_texel(paint, raw)
                                                  : direct_texel(texture, raw);
}

static int64_t wrapping_minus(int64_t value, uint64_t amount) {
    return (int64_t)((uint64_t)value - amount);
}

static int64_t nearest_index(const model_plane *plane, int x, int y) {
    bool grows = plane->gx != 0 ? plane->gx > 0 : plane->gy > 0;
    return wrapping_minus(model_plane_at(plane, x, y), grows ? 1 : 0) >> 32;
}

static weft_color between(weft_color a, weft_color b, int64_t position) {
    int f = (int)(position >> 24 & 255);
    int channels[4];
    for (int i = 0; i < 4; i++)
        channels[i] = (channel_of(a, i) * (256 - f) + channel_of(b, i) * f + 128) >> 8;
    return color_from(channels);
}

weft_color model_sample(const model_paint *paint, const model_plane *planes, int x, int y) {
    if (!paint->texture) return weft_rgb(255, 255, 255);
    if (paint->filter == WEFT_FILTER_NEAREST)
        return texel_at(paint, nearest_index(&planes[U], x, y), nearest_index(&planes[V], x, y));

    int64_t qu = wrapping_minus(model_plane_at(&planes[U], x, y), 1U << 31);
    int64_t qv = wrapping_minus(model_plane_at(&planes[V], x, y), 1U << 31);
    int64_t u = qu >> 32, v = qv >> 32;
    return between(between(texel_at(paint, u, v), texel_at(paint, u + 1, v), qu),
                   between(texel_at(paint, u, v + 1), texel_at(paint, u + 1, v + 1), qu), qv);
}
