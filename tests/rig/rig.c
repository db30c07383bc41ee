#include "rig.h"

#include <stdlib.h>
#include <string.h>

enum { GUARD_BYTE = 0xA5 };

weft_cpu rig_next_cpu(weft_cpu cpu) {
    while (cpu++ < WEFT_CPU_AVX512) {
        weft_config config = {.allocator = weft_system_allocator(), .cpu = cpu};
        weft_renderer *renderer = NULL;
        weft_status status = weft_renderer_create(&config, &renderer);
        weft_renderer_free(renderer);
        if (status == WEFT_OK) return cpu;
        assert_status(status, WEFT_ERROR_CPU_UNSUPPORTED);
    }
    return WEFT_CPU_AUTO;
}

weft_renderer *rig_renderer(weft_config config) {
    if (!config.memory.data && !config.allocator.allocate)
        config.allocator = weft_system_allocator();
    weft_renderer *renderer = NULL;
    assert_ok(weft_renderer_create(&config, &renderer));
    return renderer;
}

test_rig rig_open(weft_format format, int32_t width, int32_t height) {
    return rig_open_with((weft_config){.format = format}, format, width, height);
}

test_rig rig_open_with(weft_config config, weft_format format, int32_t width, int32_t height) {
    /* An odd number of pixels, so that rows start at every alignment that the format allows. */
    test_rig rig = {.renderer = rig_renderer(config), .guard = raw_packed_stride(format, 17)};
    size_t row = raw_packed_stride(format, (uint32_t)width), stride = row + rig.guard;
    size_t size = stride * (size_t)height;
    rig.memory = malloc(rig.guard + size);
    assert_non_null(rig.memory);
    memset(rig.memory, GUARD_BYTE, rig.guard + size);
    uint8_t *pixels = rig.memory + rig.guard;
    for (size_t y = 0; y < (size_t)height; y++) memset(pixels + y * stride, 0, row);

    weft_surface_desc desc = {format, (uint32_t)width, (uint32_t)height, {pixels, size}, stride};
    assert_ok(weft_surface_create(rig.renderer, &desc, &rig.surface));
    assert_ok(weft_surface_begin(rig.renderer, rig.surface, desc.width, desc.height, &rig.canvas));
    rig.pixels = (weft_pixels){pixels, stride, width, height, format};
    return rig;
}

void rig_close(test_rig *rig) {
    weft_renderer_free(rig->renderer);
    for (size_t y = 0; y <= (size_t)rig->pixels.height; y++)
        for (size_t i = 0; i < rig->guard; i++)
            if (rig->memory[y * rig->pixels.stride + i] != GUARD_BYTE)
                fail_msg("guard byte %zu before row %zu was written", i, y);
    free(rig->memory);
}

weft_texture rig_texture(const test_rig *rig, const weft_color *texels, uint32_t width,
                         uint32_t height) {
    weft_texture_desc desc = {
        .width = width, .height = height, .data = texels, .size = sizeof *texels * width * height};
    weft_texture texture;
    assert_ok(weft_texture_create(rig->renderer, &desc, &texture));
    return texture;
}

raw_layout rig_layout(const weft_pixels *pixels) {
    return (raw_layout){pixels->format, (uint32_t)pixels->width, (uint32_t)pixels->height,
                        pixels->stride};
}

uint32_t rig_raw(const weft_pixels *pixels, int32_t x, int32_t y) {
    raw_layout layout = rig_layout(pixels);
    return raw_texel(&layout, pixels->data, (uint32_t)x, (uint32_t)y);
}

uint32_t rig_hex(weft_color color) {
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

weft_color rig_at(const test_rig *rig, int32_t x, int32_t y) {
    return weft_pixel_at(&rig->pixels, x, y);
}

int rig_count(const test_rig *rig, weft_color color) {
    int count = 0;
    for (int32_t y = 0; y < rig->pixels.height; y++)
        for (int32_t x = 0; x < rig->pixels.width; x++)
            count += rig_hex(rig_at(rig, x, y)) == rig_hex(color);
    return count;
}

static uint8_t *row_of(const weft_pixels *pixels, int32_t y) {
    return (uint8_t *)pixels->data + (size_t)y * pixels->stride;
}

static size_t row_bytes(const weft_pixels *pixels) {
    return raw_packed_stride(pixels->format, (uint32_t)pixels->width);
}

void rig_fill_with_noise(const weft_pixels *pixels, uint32_t seed) {
    random_source source = {seed};
    for (int32_t y = 0; y < pixels->height; y++)
        random_bytes(&source, row_of(pixels, y), row_bytes(pixels));
}

bool rig_same_in(const weft_pixels *found, const weft_pixels *expected, weft_box area) {
    for (int32_t y = area.y0; y < area.y1; y++) {
        if (memcmp(row_of(found, y), row_of(expected, y), row_bytes(found)) == 0) continue;
        for (int32_t x = area.x0; x < area.x1; x++) {
            if (rig_raw(found, x, y) == rig_raw(expected, x, y)) continue;
            print_error("Pixel (%d, %d) is 0x%X and not 0x%X, with its first byte lowest\n", x, y,
                        rig_raw(found, x, y), rig_raw(expected, x, y));
            return false;
        }
    }
    return true;
}

bool rig_same(const weft_pixels *found, const weft_pixels *expected) {
    return rig_same_in(found, expected, (weft_box){0, 0, found->width, found->height});
}
