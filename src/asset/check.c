/* The checks of images, fonts and maps: all that drawing them relies on. */
#include "asset/pack.h"
#include "asset/prepare.h"
#include "asset/tiling.h"
#include "base/fixed.h"

static bool has_exactly(const weft_unchecked *entry, weft_table table, uint64_t bytes) {
    return weft_u32(table.count) == bytes && weft_table_fits(entry, table, 1);
}

/* A run is not empty, ends within its row, and holds only texels of its kind. */
static bool are_runs(const uint8_t *runs, const uint8_t *colors, const uint8_t *keep,
                     size_t width) {
    uint32_t next = 0;
    for (size_t x = width; x--; next = runs[x]) {
        uint32_t length = runs[x] >> 2, kind = runs[x] & 3;
        if (kind != weft_run_kind(colors + x * 2, keep[x]) || length == 0) return false;
        if (length > 1 && ((next & 3) != kind || next >> 2 < length - 1)) return false;
    }
    return true;
}

static bool check_narrow(const weft_unchecked *entry, const weft_image_record *image) {
    size_t width = weft_u32(image->width), height = weft_u32(image->height);
    if (!has_exactly(entry, image->keep, width * height) ||
        !has_exactly(entry, image->runs, image->runs.count.raw ? width * height : 0))
        return false;
    weft_texels texels = weft_texels_in(image);
    for (size_t i = 0; i < width * height; i++)
        if (texels.keep[i] > 32) return false;
    for (size_t i = 0; texels.runs && i < width * height; i += width)
        if (!are_runs(texels.runs + i, texels.rows + i * 2, texels.keep + i, width)) return false;
    return weft_is_565(texels.format);
}

bool weft_check_image(const weft_unchecked *entry) {
    const weft_image_record *image = entry->bytes;
    uint32_t width = weft_u32(image->width), height = weft_u32(image->height);
    uint32_t format = weft_u16(image->format), bits = weft_format_bits((weft_format)format);
    uint32_t colors = weft_u32(image->palette.count);
    if (width - 1 >= WEFT_MAX_TEXTURE_SIDE || height - 1 >= WEFT_MAX_TEXTURE_SIDE || !bits ||
        format == WEFT_FORMAT_RGB565_A8 ||
        !has_exactly(entry, image->rows, (uint64_t)((width * bits + 7) / 8) * height))
        return false;
    if (weft_u16(image->frame_width) > width || weft_u16(image->frame_height) > height ||
        !image->frame_width.raw != !image->frame_height.raw)
        return false;
    if (colors > 256 || weft_is_indexed(format) != (colors != 0) ||
        !weft_table_fits(entry, image->palette, sizeof(weft_color)))
        return false;
    return image->keep.count.raw ? check_narrow(entry, image) : !image->runs.count.raw;
}

static bool check_glyphs(const weft_font_record *font) {
    const weft_glyph_record *glyphs = weft_table_at(font, font->glyphs);
    uint32_t pairs_end = 0;
    for (uint32_t i = 0; i < weft_u32(font->glyphs.count); i++) {
        const weft_glyph_record *glyph = &glyphs[i];
        uint32_t stride = (weft_u16(glyph->width) * weft_u32(font->bits) + 7) / 8;
        uint64_t end = weft_u32(glyph->mask) + (uint64_t)stride * weft_u16(glyph->height);
        if (end > weft_u32(font->masks.count) || weft_u16(glyph->pairs_end) < pairs_end)
            return false;
        if (!glyph->width.raw != !glyph->height.raw) return false;
        if (i > 1 && weft_u32(glyph->code_point) <= weft_u32(glyph[-1].code_point)) return false;
        pairs_end = weft_u16(glyph->pairs_end);
    }
    return pairs_end <= weft_u32(font->pairs.count);
}

bool weft_check_font(const weft_unchecked *entry) {
    const weft_font_record *font = entry->bytes;
    uint32_t bits = weft_u32(font->bits), count = weft_u32(font->glyphs.count);
    return (bits == 1 || bits == 8) && count >= 2 && count <= 65536 &&
           weft_table_fits(entry, font->glyphs, sizeof(weft_glyph_record)) &&
           weft_table_fits(entry, font->pairs, sizeof(weft_pair_record)) &&
           weft_table_fits(entry, font->masks, 1) && check_glyphs(font);
}

/* A frame's own animation is never followed, so there can be no cycle. */
static bool check_tiles(const weft_tiling_record *tiling, const weft_image_record *atlas) {
    weft_tiling t = weft_tiling_in(tiling);
    for (uint32_t i = 0; i < t.count; i++) {
        weft_box source = weft_tile_source(&t, i);
        const weft_tile_record *tile = &t.tiles[i];
        uint32_t end = (uint32_t)weft_u16(tile->first_frame) + tile->frame_count;
        if (!atlas || weft_box_is_empty(source) || source.x1 > weft_i32(atlas->width) ||
            source.y1 > weft_i32(atlas->height) || tile->kind > WEFT_TILE_BLENDED ||
            end > weft_u32(tiling->frames.count) ||
            (tile->frame_count && !t.frames[end - 1].end_ms.raw))
            return false;
    }
    for (uint32_t i = 0; i < weft_u32(tiling->frames.count); i++)
        if (weft_u32(t.frames[i].tile) >= t.count) return false;
    return true;
}

static bool check_tiling(const weft_unchecked *entry, const weft_map_record *map) {
    const weft_tiling_record *tiling = &map->tiling;
    const weft_lattice_record *lattice = &tiling->lattice;
    return lattice->cell_width.raw && lattice->cell_height.raw && lattice->step_x.raw &&
           lattice->half_steps_y.raw && lattice->rows <= WEFT_ROWS_ALTERNATE &&
           weft_overlap_is_bounded(tiling) &&
           weft_table_fits(entry, tiling->tiles, sizeof(weft_tile_record)) &&
           weft_table_fits(entry, tiling->shapes, sizeof(weft_shape_record)) &&
           weft_table_fits(entry, tiling->frames, sizeof(weft_frame_record)) &&
           weft_table_fits(entry, map->ids, sizeof(weft_le32)) &&
           map->ids.count.raw == tiling->tiles.count.raw &&
           (!tiling->shapes.count.raw || tiling->shapes.count.raw == tiling->tiles.count.raw) &&
           check_tiles(tiling, weft_earlier_image(entry, map->atlas));
}

static bool check_cells(const weft_unchecked *entry, const weft_layer_record *layer) {
    const weft_map_record *map = entry->bytes;
    uint32_t columns = weft_u32(layer->columns), rows = weft_u32(layer->rows);
    return weft_u16(layer->cell_type) <= WEFT_CELL_32 &&
           weft_lattice_holds(&map->tiling.lattice, columns, rows) &&
           weft_u32(layer->items.count) == (uint64_t)columns * rows &&
           weft_table_fits(entry, layer->items, (size_t)1 << weft_u16(layer->cell_type));
}

/* Objects need no more: they are drawn as sprites, which check their own numbers. */
static bool check_layer(const weft_unchecked *entry, const weft_layer_record *layer) {
    if (!weft_name_fits(entry, layer->name) || !weft_is_near(weft_f32(layer->x)) ||
        !weft_is_near(weft_f32(layer->y)) || !weft_is_near(weft_f32(layer->parallax_x)) ||
        !weft_is_near(weft_f32(layer->parallax_y)))
        return false;
    switch (layer->type) {
    case WEFT_LAYER_TILES: return check_cells(entry, layer);
    case WEFT_LAYER_IMAGE: return weft_earlier_image(entry, layer->image) != NULL;
    case WEFT_LAYER_OBJECTS:
        return weft_table_fits(entry, layer->items, sizeof(weft_object_record));
    default: return false;
    }
}

bool weft_check_map(const weft_unchecked *entry) {
    const weft_map_record *map = entry->bytes;
    if (!check_tiling(entry, map) ||
        !weft_table_fits(entry, map->layers, sizeof(weft_layer_record)))
        return false;
    const weft_layer_record *layers = weft_table_at(map, map->layers);
    for (uint32_t i = 0; i < weft_u32(map->layers.count); i++)
        if (!check_layer(entry, &layers[i])) return false;
    return true;
}
