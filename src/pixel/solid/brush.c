#include "base/compiler.h" /* first, since this is no kernel */

#include "pixel/solid/shared.h"

const weft_solid_kernels *weft_solid_kernels_for(weft_cpu cpu) {
    return WEFT_FOR_CPU(cpu, &weft_solid, avx2, &weft_solid_portable);
}

static uint8_t source_of(const weft_texels *texels) {
    if (texels->key || texels->keep || texels->stride / 2 * (size_t)texels->height > INT32_MAX)
        return WEFT_SOURCE_OTHER;
    if (texels->format <= WEFT_FORMAT_BGRA8888) return WEFT_SOURCE_32;
    return weft_is_565(texels->format) ? WEFT_SOURCE_565 : WEFT_SOURCE_OTHER;
}

static weft_level level_of(const uint8_t *rows, int32_t pitch, weft_box box) {
    weft_level level = {.rows = rows,
                        .pitch = pitch,
                        .x = box.x0,
                        .y = box.y0,
                        .width = box.x1 - box.x0,
                        .height = box.y1 - box.y0};
#if WEFT_HAS_X86
    level.sides = (uint32_t)level.width | (uint32_t)level.height << 16;
    level.steps = 1 | (uint32_t)pitch << 16;
#endif
    return level;
}

static void load_levels(weft_brush3 *brush) {
    const weft_level *full = brush->levels;
    size_t size = brush->source == WEFT_SOURCE_32 ? 4 : brush->source == WEFT_SOURCE_565 ? 2 : 0;
    brush->last_level = 31 - __builtin_clz((uint32_t)weft_min(full->width, full->height));

    for (int32_t i = 1; i <= brush->last_level; i++) {
        weft_box box = weft_level_box(full->width, full->height, i);
        size_t first = (size_t)box.y0 * (size_t)full->pitch + (size_t)box.x0;
        brush->levels[i] = level_of(full->rows + first * size, full->pitch, box);
    }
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
    int32_t pitch = (int32_t)(texels->stride >> (brush->source == WEFT_SOURCE_32 ? 2 : 1));
    int32_t height =
        brush->coat.mipmaps ? weft_image_height_in_sheet(texels->height) : texels->height;
    brush->levels[0] = level_of(texels->rows, pitch, (weft_box){0, 0, texels->width, height});
    if (brush->coat.mipmaps) load_levels(brush);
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
    size_t size = weft_pixel_size(target->format);
    bool has_pitch = target->stride % size == 0 && target->stride <= INT32_MAX;
    brush->pixel_pitch = has_pitch ? (int32_t)(target->stride / size) : 0;
    brush->depth_pitch = tile->area.x1 - tile->area.x0;
    brush->format = target->format;
    brush->source = WEFT_SOURCE_WHITE;
    brush->levels[0] = (weft_level){0};
    brush->last_level = 0;
    if (coat->texels) load_texels(brush);
    load_units(brush);
    bool needs_all = coat->foggy || coat->cover != WEFT_COVER_OPAQUE;
    brush->value_count = needs_all ? WEFT_VALUES : coat->texels ? WEFT_A : WEFT_U;
    kernels->choose_fills(brush);
}
