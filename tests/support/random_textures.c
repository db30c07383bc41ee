#include "random_parts.h"

/* The library may prepare each of these in its own way. */
typedef enum texel_style { OPAQUE, CUT_OUT, SOFT_EDGED, NOISY, TEXEL_STYLES } texel_style;

static weft_color styled_color(random_source *source, texel_style style) {
    weft_color color = random_color(source);
    if (style == NOISY || (style == SOFT_EDGED && random_one_in(source, 3))) return color;
    if (style != OPAQUE && random_one_in(source, 2)) return (weft_color){0};
    return weft_rgb(color.r, color.g, color.b);
}

void make_palette(random_source *source, random_palette *palette, uint32_t most) {
    texel_style style = (texel_style)random_below(source, TEXEL_STYLES);
    *palette = (random_palette){.count = most};
    if (random_one_in(source, 3)) palette->count = 1 + random_below(source, most);
    /* The colours past the count are there to be noticed, should they be read. */
    for (uint32_t i = 0; i < most; i++) palette->colors[i] = styled_color(source, style);
}

static uint32_t rgb565_of(weft_color color) {
    return (color.r * 31U + 127) / 255 << 11 | (color.g * 63U + 127) / 255 << 5 |
           (color.b * 31U + 127) / 255;
}

static uint32_t four_bytes(uint32_t first, uint32_t second, uint32_t third, uint32_t fourth) {
    return first | second << 8 | third << 16 | fourth << 24;
}

static uint32_t raw_of(weft_format format, weft_color color) {
    uint32_t rgb565 = rgb565_of(color);
    switch (format) {
    case WEFT_FORMAT_BGRA8888: return four_bytes(color.b, color.g, color.r, color.a);
    case WEFT_FORMAT_RGB565: return rgb565;
    case WEFT_FORMAT_RGB565BE: return rgb565 >> 8 | (rgb565 & 255) << 8;
    case WEFT_FORMAT_RGB565_A8: return rgb565 | (uint32_t)color.a << 16;
    case WEFT_FORMAT_A8: return color.a;
    default: return four_bytes(color.r, color.g, color.b, color.a);
    }
}

static uint32_t random_raw(random_source *source, const random_texture *texture,
                           texel_style style) {
    if (raw_is_indexed(texture->layout.format)) return random_bits(source);
    weft_color color = styled_color(source, style);
    if (texture->keyed && random_one_in(source, 3))
        color = (weft_color){texture->key.r, texture->key.g, texture->key.b, color.a};
    return raw_of(texture->layout.format, color);
}

/* Runs of one alpha, long and short, with the lowest bits varied so that a wrong texel shows. */
static void make_texels(random_source *source, const random_texture *texture,
                        const raw_layout *layout, uint8_t *bytes) {
    static const uint32_t run_lengths[] = {1, 4, 24};
    texel_style style = (texel_style)random_below(source, TEXEL_STYLES);
    uint32_t run_length = RANDOM_PICK(source, run_lengths);
    random_bytes(source, bytes, raw_size(layout));
    uint32_t raw = random_raw(source, texture, style);
    for (uint32_t y = 0; y < layout->height; y++) {
        for (uint32_t x = 0; x < layout->width; x++) {
            if (random_one_in(source, run_length)) raw = random_raw(source, texture, style);
            bool varies = raw != 0 && !texture->keyed && layout->format != WEFT_FORMAT_A8;
            raw_set_texel(layout, bytes, x, y, varies ? raw ^ random_below(source, 32) : raw);
        }
    }
}

/* Gives the layout a stride, and takes rows off until it fits. */
static void fit_layout(random_source *source, raw_layout *layout, size_t room) {
    uint32_t bits = weft_format_bits(layout->format);
    size_t alignment = bits == 16 || bits == 32 ? bits / 8 : 1;
    if (random_one_in(source, 3))
        layout->stride =
            raw_packed_stride(layout->format, layout->width) + alignment * random_below(source, 6);
    while (raw_size(layout) > room) layout->height--;
}

static uint32_t random_side(random_source *source, uint32_t most) {
    if (random_one_in(source, 4)) return 1U << random_below(source, 6);
    return 1 + random_below(source, most);
}

void make_texture(random_source *source, random_texture *texture) {
    raw_layout *layout = &texture->layout;
    *layout = (raw_layout){.format = (weft_format)random_below(source, WEFT_FORMAT_INDEX8 + 1)};
    if (random_one_in(source, 4)) layout->format = WEFT_FORMAT_RGBA8888;
    layout->width = random_side(source, 72);
    layout->height = random_side(source, 20);
    fit_layout(source, layout, RANDOM_TEXTURE_BYTES);

    bool indexed = raw_is_indexed(layout->format);
    make_palette(source, &texture->palette, indexed ? 1U << weft_format_bits(layout->format) : 1);
    texture->key = texture->palette.colors[random_below(source, texture->palette.count)];
    texture->keyed = random_one_in(source, 4);
    texture->borrowed = random_one_in(source, 3);
    texture->version = random_one_in(source, 4) ? 0 : 1;
    texture->handle = (weft_texture){0};
    make_texels(source, texture, layout, (uint8_t *)texture->words);
}

weft_texture_desc random_texture_desc(const random_texture *texture) {
    const raw_layout *layout = &texture->layout;
    weft_texture_desc desc = {.format = layout->format,
                              .width = layout->width,
                              .height = layout->height,
                              .data = texture->words,
                              .size = raw_size(layout),
                              .stride = layout->stride,
                              .keyed = texture->keyed,
                              .key = texture->key,
                              .version = texture->borrowed ? texture->version : 0};
    if (raw_is_indexed(layout->format))
        desc.palette = (weft_palette){texture->palette.colors, texture->palette.count};
    return desc;
}

void make_update(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    call->texture = (int32_t)random_below(source, RANDOM_TEXTURES);
    const random_texture *texture = &scene->textures[call->texture];
    random_update *update = &call->update;
    *update = (random_update){.layout.format = texture->layout.format};
    update->x = random_below(source, texture->layout.width);
    update->y = random_below(source, texture->layout.height);
    update->layout.width = 1 + random_below(source, texture->layout.width - update->x);
    update->layout.height = 1 + random_below(source, texture->layout.height - update->y);
    fit_layout(source, &update->layout, RANDOM_PATCH_BYTES);
    make_texels(source, texture, &update->layout, update->bytes);
}

weft_status run_update(random_case *scene, const random_call *call, weft_canvas *canvas) {
    (void)canvas;
    random_texture *texture = &scene->textures[call->texture];
    const random_update *update = &call->update;
    const raw_layout *layout = &update->layout;
    weft_texture_patch patch = {update->x,     update->y,        layout->width, layout->height,
                                update->bytes, raw_size(layout), layout->stride};
    if (texture->version != 0) texture->version++;
    weft_status status =
        texture->borrowed
            ? weft_texture_set_version(scene->renderer, texture->handle, texture->version)
            : weft_texture_update(scene->renderer, texture->handle, &patch);
    if (status != WEFT_OK) return status;

    for (uint32_t y = 0; y < layout->height; y++)
        for (uint32_t x = 0; x < layout->width; x++)
            raw_set_texel(&texture->layout, (uint8_t *)texture->words, update->x + x, update->y + y,
                          raw_texel(layout, update->bytes, x, y));
    return WEFT_OK;
}
