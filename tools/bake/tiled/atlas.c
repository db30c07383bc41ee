/* The tiles that a map uses: their image, and their tables. */
#include "tiled.h"

#include <stdlib.h>

static tile *tile_at(const map *m, guint index) {
    return &g_array_index(m->tiles, tile, index);
}

static const xml_node *animation_of(const tile *t) {
    const xml_node *node = g_hash_table_lookup(t->set->tiles, GUINT_TO_POINTER(t->id));
    return node ? xml_child(node, "animation") : NULL;
}

/* Its frames may add tiles. */
static weft_tile_record animate(map *m, tile t, GArray *frames) {
    const xml_node *animation = animation_of(&t);
    guint first = frames->len;
    int64_t end_ms = 0;
    if (!animation) return (weft_tile_record){0};
    XML_EACH(node, animation) {
        if (!xml_is(node, "frame")) continue;
        uint32_t id = (uint32_t)xml_int(node, "tileid", 0, TILE_AS_OBJECT - 1, -1);
        uint32_t number = use_tile(m, t.set, id, t.variant);
        end_ms += number ? xml_int(node, "duration", 0, UINT32_MAX / 256, 0) : 0;
        weft_frame_record frame = {weft_to_le32(number - 1), weft_to_le32(end_ms)};
        if (number) g_array_append_val(frames, frame);
    }
    if (frames->len - first > UINT8_MAX || frames->len > UINT16_MAX)
        xml_fail(animation, "too many frames: the limit is %d a tile and %d a map", UINT8_MAX,
                 UINT16_MAX);
    return (weft_tile_record){.frame_count = (uint8_t)(end_ms ? frames->len - first : 0),
                              .first_frame = weft_to_le16(first)};
}

static int taller_first(const void *a, const void *b, void *m) {
    return (int)tile_at(m, *(const guint *)b)->pixels.height -
           (int)tile_at(m, *(const guint *)a)->pixels.height;
}

/* Puts the tiles on shelves, and returns how high those are in all. */
static size_t shelve(const map *m, const GArray *order, uint32_t width, weft_tile_record *records) {
    size_t top = 0, bottom = 0;
    uint32_t x = width;
    for (guint n = 0; n < order->len; n++) {
        guint i = g_array_index(order, guint, n);
        const bitmap *pixels = &tile_at(m, i)->pixels;
        if (x + pixels->width > width) {
            x = 0;
            top = bottom;
            bottom += pixels->height;
        }
        records[i].u = weft_to_le16(x);
        records[i].v = weft_to_le16((int64_t)top);
        x += pixels->width;
    }
    return bottom;
}

/* As narrow as it can be: in a single column, each tile is one piece of memory. */
static bitmap lay_out(map *m, weft_tile_record *records) {
    g_autoptr(GArray) order = g_array_new(false, false, sizeof(guint));
    uint32_t width = 1;
    for (guint i = 0; i < m->tiles->len; i++) {
        g_array_append_val(order, i);
        width = MAX(width, tile_at(m, i)->pixels.width);
    }
    g_array_sort_with_data(order, taller_first, m);
    size_t height;
    while ((height = shelve(m, order, width, records)) > UINT16_MAX) width *= 2;
    return (bitmap){width, (uint32_t)height, NULL};
}

static weft_box source_of(const tile *t, const weft_tile_record *record) {
    return weft_box_at(weft_u16(record->u), weft_u16(record->v), (int32_t)t->pixels.width,
                       (int32_t)t->pixels.height);
}

static bool bake_atlas(map *m, weft_tile_record *records) {
    bitmap atlas = lay_out(m, records);
    if (bitmap_area(&atlas) > (size_t)IMAGE_MAX_PIXELS || atlas.width > UINT16_MAX)
        return xml_fail(m->root, "the tiles are too large: the limit is %d pixels",
                        IMAGE_MAX_PIXELS);
    g_autofree uint32_t *pixels = atlas.pixels = g_new0(uint32_t, bitmap_area(&atlas));
    for (guint i = 0; i < m->tiles->len; i++) {
        const bitmap *from = &tile_at(m, i)->pixels;
        uint32_t *to =
            pixels + (size_t)weft_u16(records[i].v) * atlas.width + weft_u16(records[i].u);
        for (size_t y = 0; y < from->height; y++)
            memcpy(to + y * atlas.width, from->pixels + y * from->width, from->width * sizeof *to);
    }
    if (!bake_inner_bitmap(&atlas, *m->options, m->pack)) return false;
    const GByteArray *stored = pack_at(m->pack, m->pack->entries->len - 1)->bytes;
    weft_texels texels = weft_texels_in((const weft_image_record *)stored->data);
    for (guint i = 0; i < m->tiles->len; i++)
        records[i].kind = weft_tile_kind(&texels, source_of(tile_at(m, i), &records[i]));
    return true;
}

static void append_shapes(map *m, weft_tiling_record *tiling) {
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(weft_shape_record));
    weft_box cell = {0, -weft_u16(m->lattice.cell_height), weft_u16(m->lattice.cell_width), 0};
    weft_box reach = cell;
    bool all_cells = true;
    for (guint i = 0; i < m->tiles->len; i++) {
        const tile *t = tile_at(m, i);
        int32_t width = (int32_t)t->pixels.width, height = (int32_t)t->pixels.height;
        weft_shape_record shape = {weft_to_le16(width), weft_to_le16(height), weft_to_le16(t->x),
                                   weft_to_le16(t->y)};
        g_array_append_val(shapes, shape);
        all_cells &= width == cell.x1 && height == -cell.y0 && !t->x && !t->y;
        if (m->transposes) width = height = MAX(width, height);
        reach = weft_box_union(reach, (weft_box){t->x, t->y - height, t->x + width, t->y});
    }
    int32_t sides[4] = {-reach.x0, cell.y0 - reach.y0, reach.x1 - cell.x1, reach.y1};
    for (size_t i = 0; i < 4; i++) tiling->reach[i] = weft_to_le16(sides[i]);
    if (!all_cells) tiling->shapes = entry_append_array(m->entry, shapes);
}

static weft_table append_ids(map *m) {
    g_autoptr(GArray) ids = g_array_new(false, false, sizeof(weft_le32));
    for (guint i = 0; i < m->tiles->len; i++) {
        const tile *t = tile_at(m, i);
        weft_le32 gid = weft_to_le32((t->set->first_gid + t->id) | (t->variant & ~TILE_AS_OBJECT));
        g_array_append_val(ids, gid);
    }
    return entry_append_array(m->entry, ids);
}

bool bake_tiles(map *m, weft_map_record *record) {
    g_autoptr(GArray) tiles = g_array_new(false, false, sizeof(weft_tile_record));
    g_autoptr(GArray) frames = g_array_new(false, false, sizeof(weft_frame_record));
    for (guint i = 0; i < m->tiles->len && !m->failed; i++) {
        weft_tile_record animated = animate(m, *tile_at(m, i), frames);
        g_array_append_val(tiles, animated);
    }
    record->atlas = weft_to_le32(tiles->len ? m->pack->entries->len : UINT32_MAX);
    if (m->failed || (tiles->len && !bake_atlas(m, (weft_tile_record *)tiles->data))) return false;
    record->tiling.lattice = m->lattice;
    record->tiling.tiles = entry_append_array(m->entry, tiles);
    record->tiling.frames = entry_append_array(m->entry, frames);
    append_shapes(m, &record->tiling);
    record->ids = append_ids(m);
    return weft_overlap_is_bounded(&record->tiling) ||
           xml_fail(
               m->root,
               "a tile is too large for the grid: the limit is %d cells; make it an image layer",
               WEFT_MOST_OVERLAPPING);
}
