#include "pixel/solid/shared.h"

const weft_solid_kernels *weft_solid_kernels_for(weft_cpu cpu) {
#if WEFT_HAS_X86
    if (cpu == WEFT_CPU_AVX2) return &weft_solid_avx2;
    if (cpu == WEFT_CPU_SSE2) return &weft_solid_sse2;
#endif
#if WEFT_HAS_NEON
    if (cpu == WEFT_CPU_NEON) return &weft_solid_neon;
#endif
    (void)cpu;
    return &weft_solid_portable;
}

static uint8_t source_of(const weft_texels *texels) {
    if (texels->key || texels->keep || texels->stride / 2 * (size_t)texels->height > INT32_MAX)
        return WEFT_SOURCE_OTHER;
    if (texels->format <= WEFT_FORMAT_BGRA8888) return WEFT_SOURCE_32;
    return weft_is_565(texels->format) ? WEFT_SOURCE_565 : WEFT_SOURCE_OTHER;
}

static void load_texels(weft_brush3 *brush) {
    const weft_texels *texels = brush->coat.texels;
    brush->source = source_of(texels);
    if (brush->source == WEFT_SOURCE_OTHER && texels->prepared &&
        weft_is_32(texels->prepared->format) && !weft_is_565(texels->format)) {
        texels = brush->coat.texels = texels->prepared;
        brush->source = source_of(texels);
    }
    bool blue_first = brush->source == WEFT_SOURCE_32 && texels->format == WEFT_FORMAT_BGRA8888;
    brush->texel_red = blue_first ? 16 : 0;
    brush->pitch = (int32_t)(texels->stride >> (brush->source == WEFT_SOURCE_32 ? 2 : 1));
    int32_t height =
        brush->coat.mipmaps ? weft_image_height_in_sheet(texels->height) : texels->height;
    brush->level = (weft_level){texels->rows, 0, 0, texels->width, height};
    if (brush->coat.mipmaps)
        brush->last_level = 31 - __builtin_clz((uint32_t)weft_min(texels->width, height));
}

static void load_units(weft_brush3 *brush) {
    static const float narrow_steps[3] = {31, 63, 31};
    weft_coat *coat = &brush->coat;
    bool narrow_texels = brush->source == WEFT_SOURCE_565 && !coat->bilinear;
    for (int32_t i = 0; i < 3; i++) {
        float steps = weft_is_565(brush->format) ? narrow_steps[i] : 255;
        brush->units[i] = steps / (narrow_texels ? narrow_steps[i] : 255) * WEFT_COLOR_UNIT;
        coat->tint[i] *= brush->units[i];
        brush->fog[i] = (int32_t)((float)(coat->fog_color >> 8 * i & 255) * steps * (128.0f / 255));
    }
    coat->tint[3] *= coat->cover == WEFT_COVER_OPAQUE ? 0 : WEFT_COLOR_UNIT;
}

void weft_load_brush3(weft_brush3 *brush, const weft_solid_kernels *kernels, const weft_coat *coat,
                      const weft_tile *tile) {
    const weft_target *target = tile->target;
    brush->coat = *coat;
    brush->area = tile->area;
    brush->pixels =
        weft_target_at(target, tile->area.x0, tile->area.y0, weft_pixel_size(target->format));
    brush->depths = tile->depths;
    brush->stride = target->stride;
    brush->format = target->format;
    brush->source = WEFT_SOURCE_WHITE;
    brush->level = (weft_level){0};
    brush->last_level = 0;
    if (coat->texels) load_texels(brush);
    load_units(brush);
    bool needs_all = coat->foggy || coat->cover != WEFT_COVER_OPAQUE;
    brush->value_count = needs_all ? WEFT_VALUES : coat->texels ? WEFT_A : WEFT_U;
    kernels->choose_fills(brush);
}

static float squared_texels(const weft_level *level, weft_vec2 step) {
    float u = step.x * (float)level->width, v = step.y * (float)level->height;
    return u * u + v * v;
}

/* The level nearest to log2 of the longer step in texels, from the exponent of its square. */
weft_level weft_choose_level(const weft_brush3 *brush, weft_vec2 right, weft_vec2 down) {
    const weft_level *full = &brush->level;
    float across = squared_texels(full, right), along = squared_texels(full, down);
    float squared = (across > along ? across : along) * (2 / (WEFT_UV_UNIT * WEFT_UV_UNIT));
    int32_t exponent = (int32_t)(weft_magnitude(squared) >> 24) - 127;
    int32_t number = weft_min(exponent >> 1, brush->last_level);
    if (number <= 0) return *full;
    weft_box box = weft_level_box(full->width, full->height, number);
    size_t size = brush->source == WEFT_SOURCE_32 ? 4 : brush->source == WEFT_SOURCE_565 ? 2 : 0;
    size_t first = (size_t)box.y0 * (size_t)brush->pitch + (size_t)box.x0;
    return (weft_level){full->rows + first * size, box.x0, box.y0, box.x1 - box.x0,
                        box.y1 - box.y0};
}
