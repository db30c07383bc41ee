#include "asset/prepare.h"

static uint8_t wide_format(const weft_renderer *renderer) {
    return renderer->format == WEFT_FORMAT_BGRA8888 ? WEFT_FORMAT_BGRA8888 : WEFT_FORMAT_RGBA8888;
}

/* Changes that lose nothing and keep the size are made in the copy itself. */
static uint8_t copy_format(const weft_renderer *renderer, uint8_t given) {
    if (weft_is_32(given)) return wide_format(renderer);
    return weft_is_565(given) && weft_is_565(renderer->format) ? (uint8_t)renderer->format : given;
}

static bool has_vectors(const weft_renderer *renderer) {
    return renderer->kernels->cpu != WEFT_CPU_PORTABLE;
}

static bool needs_preparing(const weft_renderer *renderer, const weft_texels *copy) {
    if (copy->format == WEFT_FORMAT_A8) return copy->key != 0;
    /* On a microcontroller, a palette is chosen to save memory. */
    if (weft_is_indexed(copy->format)) return WEFT_HAS_CACHES;
    if (weft_is_565(renderer->format)) return !weft_is_565(copy->format) || copy->key;
    return !weft_is_32(copy->format);
}

static weft_texels lay_out_prepared(weft_layout *layout, const weft_renderer *renderer,
                                    const weft_texels *copy) {
    bool narrow = weft_is_565(renderer->format);
    size_t width = (size_t)copy->width, height = (size_t)copy->height;
    weft_texels prepared = {.stride = width * (narrow ? 2 : 4),
                            .width = copy->width,
                            .height = copy->height,
                            .format = narrow ? (uint8_t)renderer->format : wide_format(renderer)};
    prepared.rows = weft_place_pixels(layout, height, prepared.stride);
    if (narrow) prepared.keep = weft_place_pixels(layout, height, width);
    if (narrow && !has_vectors(renderer)) prepared.runs = weft_place(layout, height, width);
    return prepared;
}

static size_t row_bytes(const weft_texels *texels) {
    return ((size_t)texels->width * weft_format_bits((weft_format)texels->format) + 7) / 8;
}

weft_created *weft_lay_out_texture(weft_layout *layout, const weft_renderer *renderer,
                                   const weft_texels *given, weft_texels *copy) {
    weft_created *created = weft_place(layout, 1, sizeof *created);
    weft_color *colors = weft_place(layout, given->palette.count, sizeof *colors);
    *copy = *given;
    copy->format = copy_format(renderer, given->format);
    copy->key = weft_is_32(given->format) ? 0 : given->key;
    copy->stride = row_bytes(given);
    copy->palette.colors = colors;
    size_t alpha_bytes = given->format == WEFT_FORMAT_RGB565_A8 ? (size_t)given->width : 0;
    copy->rows = weft_place_pixels(layout, (size_t)given->height, copy->stride + alpha_bytes);
    weft_texels prepared = {0};
    if (needs_preparing(renderer, copy)) prepared = lay_out_prepared(layout, renderer, copy);
    if (!created) return NULL;
    *created = (weft_created){
        .prepared = prepared, .given_key = given->key, .given_format = given->format};
    copy->prepared = prepared.rows ? &created->prepared : NULL;
    weft_copy(colors, given->palette.colors, given->palette.count * sizeof *colors);
    return created;
}

/* The texture owns this memory; it is const only to those who draw from it. */
static uint8_t *writable(const uint8_t *plane, size_t stride, int32_t y) {
    return (uint8_t *)plane + (size_t)y * stride;
}

static void copy_bits(uint8_t *to, size_t first_bit, const uint8_t *from, size_t bits) {
    size_t whole_bytes = first_bit % 8 ? 0 : bits / 8;
    weft_copy(to + first_bit / 8, from, whole_bytes);
    for (size_t i = whole_bytes * 8; i < bits; i++) {
        uint8_t *byte = to + (first_bit + i) / 8;
        uint32_t mask = 0x80u >> (first_bit + i) % 8;
        *byte = (uint8_t)(from[i / 8] & 0x80 >> i % 8 ? *byte | mask : *byte & ~mask);
    }
}

static void copy_row(const weft_texels *copy, const weft_texels *given, weft_blit at, int32_t row) {
    size_t bits = weft_format_bits((weft_format)copy->format);
    copy_bits(writable(copy->rows, copy->stride, at.y), (size_t)at.x * bits,
              given->rows + (size_t)row * given->stride, (size_t)at.width * bits);
    if (copy->format != WEFT_FORMAT_RGB565_A8) return;
    const uint8_t *alphas = writable(copy->rows, copy->stride, copy->height);
    const uint8_t *given_alphas = given->rows + (size_t)given->height * given->stride;
    weft_copy(writable(alphas, copy->stride / 2, at.y) + at.x,
              given_alphas + (size_t)row * (given->stride / 2), (size_t)at.width);
}

static void convert(const weft_renderer *renderer, const weft_texels *to, weft_texels from,
                    weft_blit at) {
    weft_target target = {.data = (uint8_t *)to->rows,
                          .stride = to->stride,
                          .paint = renderer->kernels->paint,
                          .format = to->format};
    from.prepared = NULL;
    from.opaque = false;
    weft_paint paint = weft_paint_of(&from, WEFT_WHITE, WEFT_BLEND_COPY);
    weft_paint_blits(&target, &paint, &at, 1);
}

/* The row still holds the bytes as given. A kernel loads each pixel before it stores it. */
static void convert_in_place(const weft_renderer *renderer, const weft_slot *slot, weft_blit at) {
    weft_texels as_given = slot->texels;
    as_given.format = slot->created->given_format;
    as_given.key = weft_is_32(as_given.format) ? slot->created->given_key : 0;
    if (as_given.format != slot->texels.format || as_given.key)
        convert(renderer, &slot->texels, as_given, at);
}

void weft_find_runs(uint8_t *runs, const uint8_t *colors, const uint8_t *keep, int32_t width) {
    int32_t length = 0;
    for (ptrdiff_t x = width - 1; x >= 0; x--) {
        uint8_t kind = weft_run_kind(colors + x * 2, keep[x]);
        bool continues = length && (runs[x + 1] & 3) == kind;
        length = continues ? weft_min(length + 1, WEFT_LONGEST_RUN) : 1;
        runs[x] = (uint8_t)(length << 2 | kind);
    }
}

/* Notes what the row's alpha rules out, and for narrow texels stores it. */
static void scan_alpha(weft_texels *copy, weft_texels *prepared, weft_blit at) {
    uint8_t *keep = prepared->keep ? writable(prepared->keep, prepared->stride / 2, at.y) : NULL;
    const weft_color *wide = (const void *)writable(copy->rows, copy->stride, at.y);
    bool is_wide = weft_is_32(copy->format);
    for (int32_t x = at.x; x < at.x + at.width && (keep || copy->opaque); x++) {
        uint32_t color = is_wide ? weft_pack(wide[x]) : weft_texel(copy, x, at.y);
        if (color < WEFT_OPAQUE) copy->opaque = false;
        if (!keep) continue;
        keep[x] = (uint8_t)(32 - WEFT_LEVEL(color >> 24));
        prepared->adds |= weft_color_adds(color);
    }
    if (keep && prepared->runs)
        weft_find_runs(writable(prepared->runs, prepared->stride / 2, at.y),
                       writable(prepared->rows, prepared->stride, at.y), keep, copy->width);
}

void weft_write_texels(const weft_renderer *renderer, weft_slot *slot, const weft_texels *given,
                       int32_t x, int32_t y) {
    weft_texels *copy = &slot->texels, *prepared = &slot->created->prepared;
    if (given->width == copy->width && given->height == copy->height) {
        copy->opaque = true;
        prepared->adds = false;
    }
    /* A row at a time, so that the later steps find it in cache. */
    for (int32_t row = 0; row < given->height; row++) {
        weft_blit at = {x, y + row, given->width, 1, x, y + row};
        copy_row(copy, given, at, row);
        convert_in_place(renderer, slot, at);
        if (prepared->rows) convert(renderer, prepared, *copy, at);
        if (!given->opaque || prepared->keep) scan_alpha(copy, prepared, at);
    }
    prepared->opaque = copy->opaque;
}
