/* Chooses how an image is stored, and stores it. */
#include "bitmap.h"

#include "base/report.h"

#include <stdlib.h>

bitmap bitmap_of(image *picture, uint32_t key) {
    bitmap result = {picture->width, picture->height, (uint32_t *)picture->rgba};
    for (size_t i = 0; i < bitmap_area(&result); i++) {
        uint32_t straight = GUINT32_FROM_LE(result.pixels[i]);
        result.pixels[i] = straight == key ? 0 : weft_premultiply(straight);
    }
    *picture = (image){0};
    return result;
}

bool bitmap_read(input *file, uint32_t key, bitmap *result) {
    image picture;
    if (!image_read(file, &picture)) return false;
    *result = bitmap_of(&picture, key);
    return true;
}

typedef struct survey {
    bool opaque, mask;
    palette palette;      /* of every colour; its count is 257 if there are more */
    uint16_t slots[1024]; /* a hash table of its indices + 1 */
} survey;

static uint16_t *slot_for(survey *s, uint32_t color) {
    for (uint32_t at = color * 0x9E3779B1u >> 22;; at++) {
        uint16_t *slot = &s->slots[at % G_N_ELEMENTS(s->slots)];
        if (!*slot || s->palette.colors[*slot - 1] == color) return slot;
    }
}

static void take_survey(const bitmap *b, survey *s) {
    *s = (survey){.opaque = true, .mask = true};
    for (size_t i = 0; i < bitmap_area(b); i++) {
        uint32_t color = b->pixels[i];
        s->opaque &= color >= WEFT_OPAQUE;
        s->mask &= color == (color >> 24) * 0x01010101u;
        if (s->palette.count > 256) continue;
        uint16_t *slot = slot_for(s, color);
        if (*slot || ++s->palette.count > 256) continue;
        s->palette.colors[s->palette.count - 1] = color;
        *slot = (uint16_t)s->palette.count;
    }
}

static weft_format narrow_format(const bake_options *options) {
    return weft_is_565(options->format) ? options->format : WEFT_FORMAT_RGB565;
}

static weft_format wide_format(const bake_options *options) {
    return options->format == WEFT_FORMAT_BGRA8888 ? options->format : WEFT_FORMAT_RGBA8888;
}

static size_t row_bytes(const bitmap *b, weft_format format) {
    return ((size_t)b->width * weft_format_bits(format) + 7) / 8;
}

static weft_format direct_format(const survey *s, const bake_options *options) {
    if (options->texels == TEXELS_RGB565) return narrow_format(options);
    if (options->texels == TEXELS_RGBA8888) return wide_format(options);
    if (s->mask && !s->opaque) return WEFT_FORMAT_A8;
    if (weft_is_565(options->format)) return options->format;
    bool three_bytes = options->texels != TEXELS_FAST || options->format == WEFT_FORMAT_RGB888;
    return s->opaque && three_bytes ? WEFT_FORMAT_RGB888 : wide_format(options);
}

static weft_format choose_format(const bitmap *b, const survey *s, const bake_options *options) {
    if (options->texels == TEXELS_A8) return WEFT_FORMAT_A8;
    weft_format direct = direct_format(s, options), indexed = WEFT_FORMAT_INDEX1;
    if (s->palette.count > 256 || (options->texels > TEXELS_SMALL && !options->colors))
        return direct;
    while (1u << weft_format_bits(indexed) < s->palette.count) indexed++;
    size_t planes = weft_is_565(direct) && !s->opaque ? 2 : 1;
    bool smaller = row_bytes(b, indexed) * b->height + s->palette.count * sizeof(weft_color) <
                   row_bytes(b, direct) * b->height * planes;
    return smaller || options->colors ? indexed : direct;
}

static void store_texel(uint8_t *row, uint32_t x, weft_format format, uint32_t color, survey *s) {
    uint32_t bits = weft_format_bits(format);
    if (weft_is_indexed(format))
        row[x * bits / 8] |= (uint8_t)((*slot_for(s, color) - 1u) << (8 - bits - x * bits % 8));
    else if (format == WEFT_FORMAT_A8)
        row[x] = (uint8_t)(color >> 24);
    else
        weft_store_pixel(row + x * bits / 8, format, color);
}

static void append_rows(GByteArray *entry, weft_image_record *record, const bitmap *b, survey *s) {
    weft_format format = weft_u16(record->format);
    size_t stride = row_bytes(b, format);
    g_autofree uint8_t *rows = g_malloc0(stride * b->height);
    for (size_t y = 0; y < b->height; y++)
        for (uint32_t x = 0; x < b->width; x++)
            store_texel(rows + y * stride, x, format, b->pixels[y * b->width + x], s);
    record->rows = entry_append(entry, rows, stride * b->height, 1);
    if (!weft_is_indexed(format)) return;
    for (uint32_t i = 0; i < s->palette.count; i++)
        s->palette.colors[i] = GUINT32_TO_LE(s->palette.colors[i]);
    record->palette = entry_append(entry, s->palette.colors, s->palette.count, sizeof(weft_color));
}

static weft_table append_plane(GByteArray *entry, const uint8_t *rows, size_t stride, size_t width,
                               size_t height) {
    weft_table table = {weft_to_le32(entry->len), weft_to_le32((int64_t)(width * height))};
    for (size_t y = 0; y < height; y++) g_byte_array_append(entry, rows + y * stride, (guint)width);
    entry_append(entry, NULL, 0, 1);
    return table;
}

/* The planes are those that a renderer with no vectors prepares, so they draw the same. */
static bool append_narrow(GByteArray *entry, weft_image_record *record, bitmap *b) {
    for (size_t i = 0; i < bitmap_area(b); i++) b->pixels[i] = GUINT32_TO_LE(b->pixels[i]);
    weft_config config = {.allocator = weft_system_allocator(),
                          .format = weft_u16(record->format),
                          .cpu = WEFT_CPU_PORTABLE};
    weft_texture_desc desc = {WEFT_FORMAT_RGBA8888, b->width, b->height, b->pixels,
                              .size = bitmap_area(b) * 4};
    weft_renderer *renderer = NULL;
    weft_texture texture;
    weft_status status = weft_renderer_create(&config, &renderer);
    if (status == WEFT_OK) status = weft_texture_create(renderer, &desc, &texture);
    if (status == WEFT_OK) {
        const weft_texels *t = weft_find_slot(renderer, texture.id)->texels.prepared;
        record->rows = append_plane(entry, t->rows, t->stride, (size_t)b->width * 2, b->height);
        record->keep = append_plane(entry, t->keep, t->stride / 2, b->width, b->height);
        record->runs = append_plane(entry, t->runs, t->stride / 2, b->width, b->height);
        if (t->adds) record->flags = weft_to_le16(WEFT_IMAGE_ADDS);
    }
    weft_renderer_free(renderer);
    return status == WEFT_OK || FAIL("%s", weft_status_message(status));
}

/* A mask is an image's alpha, or if it has none, its green. */
static void make_mask(bitmap *b, bool opaque) {
    for (size_t i = 0; i < bitmap_area(b); i++)
        b->pixels[i] = (b->pixels[i] >> (opaque ? 8 : 24) & 255) * 0x01010101u;
}

/* Drops what the options ask to, and what the display could not show. */
static void simplify(bitmap *b, survey *s, const bake_options *options) {
    bool narrow = options->texels == TEXELS_RGB565 ||
                  (weft_is_565(options->format) && options->texels < TEXELS_RGB565);
    if (options->texels == TEXELS_A8 || options->colors) take_survey(b, s);
    if (options->texels == TEXELS_A8) {
        make_mask(b, s->opaque);
    } else if (options->colors && s->palette.count > options->colors) {
        palette chosen = choose_palette(b, options->colors);
        reduce_colors(b, &chosen, options->dither);
    } else if (narrow && !options->colors) {
        reduce_colors(b, NULL, options->dither);
    }
    take_survey(b, s);
}

bool bake_bitmap(bitmap *b, const char *name, const bake_options *options, pack_writer *pack) {
    static const char *const names[] = {"rgba8888",      "bgra8888",      "rgb888",
                                        "rgb565",        "rgb565be",      [WEFT_FORMAT_A8] = "a8",
                                        "1-bit palette", "2-bit palette", "4-bit palette",
                                        "8-bit palette"};
    survey s;
    simplify(b, &s, options);
    weft_format format = choose_format(b, &s, options);
    weft_image_record record = {weft_to_le32(b->width),
                                weft_to_le32(b->height),
                                weft_to_le16(options->grid_width),
                                weft_to_le16(options->grid_height),
                                weft_to_le16(format),
                                .flags = weft_to_le16(s.opaque ? WEFT_IMAGE_OPAQUE : 0)};
    g_autoptr(GByteArray) entry = entry_new(sizeof record);
    bool narrow = weft_is_565(format) && !s.opaque;
    if (!narrow) append_rows(entry, &record, b, &s);
    if (narrow && !append_narrow(entry, &record, b)) return false;
    memcpy(entry->data, &record, sizeof record);
    return pack_add(pack, WEFT_ASSET_IMAGE, name, g_steal_pointer(&entry), "%ux%u, %s%s", b->width,
                    b->height, names[format], narrow ? " with alpha" : "");
}

bool bake_inner_bitmap(bitmap *b, bake_options options, pack_writer *pack) {
    options.grid_width = options.grid_height = 0;
    if (options.texels == TEXELS_AUTO) options.texels = TEXELS_FAST;
    return bake_bitmap(b, "", &options, pack);
}

static bool fits_grid(const input *file, const bitmap *b, const bake_options *options) {
    uint32_t width = options->grid_width, height = options->grid_height;
    return !width || (b->width % width == 0 && b->height % height == 0) ||
           FAIL("%s: %ux%u is not a whole number of %ux%u frames; --for gives one file its own "
                "--grid",
                file->path, b->width, b->height, width, height);
}

static bool import(input *file, const char *name, const bake_options *options, pack_writer *pack) {
    bitmap b = {0};
    bool done = bitmap_read(file, 0, &b) && fits_grid(file, &b, options) &&
                bake_bitmap(&b, name, options, pack);
    free(b.pixels);
    return done;
}

const importer image_importer = {IMAGE_KINDS, image_recognises, import};
