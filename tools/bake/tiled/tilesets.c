/* Tilesets, and the pixels of each tile that is used. */
#include "tiled.h"

#include <stdlib.h>
#include <weft/maths.h>

static weft_vec2 anchor_of(const map *m, const xml_node *node) {
    uint32_t place = xml_choice(node, "objectalignment",
                                "unspecified|topleft|top|topright|left|center|right|bottomleft|"
                                "bottom|bottomright");
    if (!place) return (weft_vec2){m->orientation == ISOMETRIC ? 0.5f : 0, 1};
    uint32_t column = (place - 1) % 3, row = (place - 1) / 3;
    return (weft_vec2){(float)column / 2, (float)row / 2};
}

void free_tileset(void *data) {
    tileset *set = data;
    g_hash_table_unref(set->tiles);
    g_hash_table_unref(set->numbers);
    g_free(set);
}

tileset *load_tileset(map *m, const xml_node *reference) {
    const char *source = xml_text(reference, "source", NULL);
    const xml_node *node = source ? load_document(m, reference, source, "tileset") : reference;
    tileset *set = g_hash_table_lookup(m->sets, node);
    if (set || !node) return set;
    const xml_node *sheet = xml_child(node, "image"), *offset = xml_child(node, "tileoffset");
    set = g_new(tileset, 1);
    *set = (tileset){
        .node = node,
        .sheet = sheet ? load_image(m, sheet) : NULL,
        .tiles = g_hash_table_new(NULL, NULL),
        .numbers = g_hash_table_new(NULL, NULL),
        .tile_width = (int32_t)xml_int(node, "tilewidth", sheet != NULL, MAP_MAX_TILE_SIDE, 0),
        .tile_height = (int32_t)xml_int(node, "tileheight", sheet != NULL, MAP_MAX_TILE_SIDE, 0),
        .margin = (int32_t)xml_int(node, "margin", 0, UINT16_MAX, 0),
        .spacing = (int32_t)xml_int(node, "spacing", 0, UINT16_MAX, 0),
        .offset_x = (int32_t)xml_int(offset, "x", -MAP_MAX_TILE_SIDE, MAP_MAX_TILE_SIDE, 0),
        .offset_y = (int32_t)xml_int(offset, "y", -MAP_MAX_TILE_SIDE, MAP_MAX_TILE_SIDE, 0),
        .anchor = anchor_of(m, node),
        .fits_grid = xml_choice(node, "tilerendersize", "tile|grid"),
        .keeps_aspect = xml_choice(node, "fillmode", "stretch|preserve-aspect-fit")};
    g_hash_table_insert(m->sets, (void *)node, set);
    XML_EACH(child, node) {
        if (!xml_is(child, "tile")) continue;
        guint id = (guint)xml_int(child, "id", 0, TILE_AS_OBJECT - 1, -1);
        g_hash_table_insert(set->tiles, GUINT_TO_POINTER(id), child);
    }
    return set;
}

tileset *tileset_of(const map *m, uint32_t gid) {
    guint low = 0;
    for (guint high = m->numbered_sets->len; low < high;) {
        guint middle = (low + high) / 2;
        if (((tileset *)m->numbered_sets->pdata[middle])->first_gid <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? m->numbered_sets->pdata[low - 1] : NULL;
}

/* A part of an image; an empty one if there is no such tile. */
typedef struct cutting {
    const bitmap *from;
    weft_box box;
} cutting;

static cutting cut_from_sheet(const tileset *set, uint32_t id) {
    int32_t step_x = set->tile_width + set->spacing, step_y = set->tile_height + set->spacing;
    int32_t columns = ((int32_t)set->sheet->width - set->margin + set->spacing) / step_x;
    int32_t rows = ((int32_t)set->sheet->height - set->margin + set->spacing) / step_y;
    if (columns <= 0 || (int32_t)id / columns >= rows) return (cutting){0};
    return (cutting){set->sheet, weft_box_at(set->margin + (int32_t)id % columns * step_x,
                                             set->margin + (int32_t)id / columns * step_y,
                                             set->tile_width, set->tile_height)};
}

static cutting cut_from_collection(map *m, const tileset *set, uint32_t id) {
    const xml_node *node = g_hash_table_lookup(set->tiles, GUINT_TO_POINTER(id));
    const xml_node *picture = node ? xml_child(node, "image") : NULL;
    const bitmap *from = picture ? load_image(m, picture) : NULL;
    if (!from) return (cutting){0};
    int32_t x = (int32_t)xml_int(node, "x", 0, from->width - 1, 0);
    int32_t y = (int32_t)xml_int(node, "y", 0, from->height - 1, 0);
    int32_t width = (int32_t)from->width - x, height = (int32_t)from->height - y;
    if (MAX(width, height) > MAP_MAX_TILE_SIDE)
        xml_fail(node, "the tile is too large: the limit is %d pixels a side", MAP_MAX_TILE_SIDE);
    return (cutting){from, weft_box_at(x, y, (int32_t)xml_int(node, "width", 1, width, width),
                                       (int32_t)xml_int(node, "height", 1, height, height))};
}

/* Fills the tile with the cutting, scaled and then turned about their common centre. */
static void resample(tile *t, cutting c, weft_vec2 scale, weft_vec2 turn) {
    bitmap *to = &t->pixels;
    to->pixels = g_new0(uint32_t, bitmap_area(to));
    weft_vec2 center = {(float)(c.box.x0 + c.box.x1) / 2, (float)(c.box.y0 + c.box.y1) / 2};
    for (size_t row = 0; row < to->height; row++) {
        for (size_t column = 0; column < to->width; column++) {
            float x = (float)column + 0.5f - (float)to->width / 2;
            float y = (float)row + 0.5f - (float)to->height / 2;
            float u = center.x + (x * turn.x + y * turn.y) / scale.x;
            float v = center.y + (y * turn.x - x * turn.y) / scale.y;
            if (u >= (float)c.box.x0 && u < (float)c.box.x1 && v >= (float)c.box.y0 &&
                v < (float)c.box.y1)
                to->pixels[row * to->width + column] =
                    c.from->pixels[(size_t)v * c.from->width + (size_t)u];
        }
    }
}

/* The renderer only moves and flips a layer's tiles, so all else is done to their pixels here. */
static void make_pixels(const map *m, tile *t, cutting c) {
    int32_t width = c.box.x1 - c.box.x0, height = c.box.y1 - c.box.y0;
    weft_vec2 scale = {1, 1}, turn = {1, 0};
    if (t->set->fits_grid && !(t->variant & TILE_AS_OBJECT)) {
        scale =
            (weft_vec2){(float)m->tile_width / (float)width, (float)m->tile_height / (float)height};
        if (t->set->keeps_aspect) scale.x = scale.y = MIN(scale.x, scale.y);
        width = m->tile_width;
        height = m->tile_height;
    }
    t->x = (int32_t)((float)t->set->offset_x * scale.x);
    t->y = (int32_t)((float)t->set->offset_y * scale.y);
    int32_t sixths = !!(t->variant & WEFT_TILE_FLIP_DIAGONAL) + !!(t->variant & TILE_TURN_120) * 2;
    if (sixths) {
        turn = sixths == 3 ? (weft_vec2){-1, 0} : weft_sincos((float)sixths * WEFT_PI / 3);
        float across = ABS(turn.x), down = ABS(turn.y);
        int32_t more_x = (int32_t)(((float)width * (across - 1) + (float)height * down) / 2 + 1);
        int32_t more_y = (int32_t)(((float)height * (across - 1) + (float)width * down) / 2 + 1);
        t->x -= more_x;
        t->y += more_y;
        width += more_x * 2;
        height += more_y * 2;
    }
    if (t->variant & WEFT_TILE_FLIP_X) scale.x = -scale.x;
    if (t->variant & WEFT_TILE_FLIP_Y) scale.y = -scale.y;
    t->pixels = (bitmap){(uint32_t)width, (uint32_t)height, NULL};
    resample(t, c, scale, turn);
}

uint32_t use_tile(map *m, tileset *set, uint32_t id, uint32_t variant) {
    if (!set->fits_grid) variant &= ~TILE_AS_OBJECT;
    void *key = GUINT_TO_POINTER(id | variant), *known = NULL;
    if (m->failed || g_hash_table_lookup_extended(set->numbers, key, NULL, &known))
        return GPOINTER_TO_UINT(known);
    cutting c = set->sheet ? cut_from_sheet(set, id) : cut_from_collection(m, set, id);
    if (m->failed) return 0;
    if (c.from) {
        tile t = {set, id, variant, .x = 0};
        make_pixels(m, &t, c);
        g_array_append_val(m->tiles, t);
        m->tile_pixels += bitmap_area(&t.pixels);
    } else {
        xml_note(set->node, "the tileset \"%s\" has no tile %u, so that is not drawn",
                 xml_text(set->node, "name", ""), id);
    }
    if (m->tile_pixels > (size_t)IMAGE_MAX_PIXELS)
        xml_fail(m->root, "the tiles are too large: the limit is %d pixels", IMAGE_MAX_PIXELS);
    uint32_t number = c.from ? m->tiles->len : 0;
    g_hash_table_insert(set->numbers, key, GUINT_TO_POINTER(number));
    return number;
}
