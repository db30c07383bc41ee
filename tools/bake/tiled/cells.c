/* Tile layers. */
#include "tiled.h"

#define FLIPS (WEFT_TILE_FLIP_X | WEFT_TILE_FLIP_Y | WEFT_TILE_FLIP_DIAGONAL)

static weft_box box_of(const xml_node *node) {
    const int64_t most = WEFT_MAX_MAP_SIDE;
    return weft_box_at((int32_t)xml_int(node, "x", -most, most, 0),
                       (int32_t)xml_int(node, "y", -most, most, 0),
                       (int32_t)xml_int(node, "width", 0, most, -1),
                       (int32_t)xml_int(node, "height", 0, most, -1));
}

static weft_box joined(weft_box a, weft_box b) {
    return weft_box_is_empty(a) ? b : weft_box_is_empty(b) ? a : weft_box_union(a, b);
}

static weft_box extent_of(map *m, const xml_node *layer, const xml_node *data) {
    weft_box box = {0, 0, 0, 0};
    if (!m->infinite && !xml_child(data, "chunk")) box = box_of(layer);
    XML_EACH(chunk, data) if (xml_is(chunk, "chunk")) box = joined(box, box_of(chunk));
    /* Tiled sizes an infinite map in blocks of 16, whatever chunks it saves. */
    weft_box blocks = {box.x0 & ~15, box.y0 & ~15, (box.x1 + 15) & ~15, (box.y1 + 15) & ~15};
    m->used_cells = joined(m->used_cells, blocks);
    if (m->orientation >= STAGGERED) { /* which rows are shifted must not change */
        box.x0 &= ~1;
        box.y0 &= ~1;
    }
    return box;
}

static bool decode(const xml_node *data, weft_box box, uint32_t *gids) {
    size_t stride = (size_t)(box.x1 - box.x0);
    if (!xml_child(data, "chunk"))
        return weft_box_is_empty(box) ||
               decode_cells(data, gids, stride, (size_t)(box.y1 - box.y0), stride);
    XML_EACH(chunk, data) {
        weft_box c = xml_is(chunk, "chunk") ? box_of(chunk) : (weft_box){0, 0, 0, 0};
        if (!weft_box_is_empty(c) &&
            !decode_cells(chunk, gids + (size_t)(c.y0 - box.y0) * stride + (size_t)(c.x0 - box.x0),
                          (size_t)(c.x1 - c.x0), (size_t)(c.y1 - c.y0), stride))
            return false;
    }
    return true;
}

static uint32_t cell_of(map *m, const xml_node *layer, uint32_t gid) {
    uint32_t id = gid & WEFT_TILE_NUMBER;
    if (!id) return 0;
    tileset *set = tileset_of(m, id);
    if (!set || id - set->first_gid >= TILE_AS_OBJECT)
        return xml_fail(layer, "the layer uses tile %u, which no tileset has", id);
    bool turned = m->orientation == HEXAGONAL && gid & (WEFT_TILE_FLIP_DIAGONAL | TILE_TURN_120);
    uint32_t number = use_tile(m, set, id - set->first_gid, turned ? gid - id : 0);
    return number && !turned ? number | (gid & FLIPS) : number;
}

/* In the narrowest type that holds them all, over the cells' own memory. */
static void append_cells(map *m, weft_layer_record *layer, uint32_t *cells, size_t count) {
    uint32_t bits = 0;
    for (size_t i = 0; i < count; i++) bits |= cells[i];
    m->transposes |= (bits & WEFT_TILE_FLIP_DIAGONAL) != 0;
    weft_cell_type type = bits <= 255                 ? WEFT_CELL_8
                          : (bits & ~FLIPS) <= 0x1FFF ? WEFT_CELL_16
                                                      : WEFT_CELL_32;
    size_t size = (size_t)1 << type;
    for (size_t i = 0; i < count; i++) {
        weft_le32 cell = weft_to_le32(type == WEFT_CELL_16 ? cells[i] | cells[i] >> 16 : cells[i]);
        memcpy((uint8_t *)cells + i * size, &cell, size);
    }
    layer->cell_type = weft_to_le16(type);
    layer->items = entry_append(m->entry, cells, count, size);
}

void bake_cells(map *m, const xml_node *node, weft_layer_record *layer, weft_vec2 *offset) {
    const xml_node *data = xml_child(node, "data");
    if (!data) return;
    weft_box box = extent_of(m, node, data);
    uint32_t columns = (uint32_t)(box.x1 - box.x0), rows = (uint32_t)(box.y1 - box.y0);
    m->cells += (int64_t)columns * rows;
    if (m->cells > MAP_MAX_CELLS || !weft_lattice_holds(&m->lattice, columns, rows))
        xml_fail(
            node,
            "a layer of %ux%u is too large: the limit is %d cells in a map, and %d pixels a side",
            columns, rows, MAP_MAX_CELLS, WEFT_MAX_MAP_SIDE);
    if (m->failed) return;
    size_t count = (size_t)columns * rows;
    g_autofree uint32_t *cells = g_new0(uint32_t, count);
    if (!decode(data, box, cells)) return;
    for (size_t i = 0; i < count && !m->failed; i++) cells[i] = cell_of(m, node, cells[i]);
    append_cells(m, layer, cells, count);
    layer->first_column = weft_to_le32(box.x0);
    layer->first_row = weft_to_le32(box.y0);
    layer->columns = weft_to_le32(columns);
    layer->rows = weft_to_le32(rows);
    weft_vec2 origin = cell_origin(m, box.x0, box.y0);
    *offset = (weft_vec2){offset->x + origin.x, offset->y + origin.y};
}
