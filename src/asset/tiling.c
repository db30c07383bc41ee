#include "asset/tiling.h"

#include "asset/pack.h"

uint32_t weft_frame_at(const weft_tiling *tiling, const weft_tile_record *tile, uint32_t time_ms) {
    const weft_frame_record *frame = &tiling->frames[weft_u16(tile->first_frame)];
    uint32_t phase = time_ms % weft_u32(frame[tile->frame_count - 1].end_ms);
    while (phase >= weft_u32(frame->end_ms)) frame++;
    return weft_u32(frame->tile);
}

bool weft_lattice_holds(const weft_lattice_record *lattice, uint32_t columns, uint32_t rows) {
    return columns <= WEFT_MAX_MAP_SIDE / (uint32_t)weft_u16(lattice->step_x) &&
           rows <= 2 * WEFT_MAX_MAP_SIDE / (uint32_t)weft_u16(lattice->half_steps_y) &&
           (lattice->rows != WEFT_ROWS_DIAGONAL ||
            (rows <= WEFT_MAX_MAP_SIDE / (uint32_t)weft_u16(lattice->step_x) &&
             columns <= 2 * WEFT_MAX_MAP_SIDE / (uint32_t)weft_u16(lattice->half_steps_y)));
}

weft_box weft_tile_reach(const weft_tiling_record *tiling) {
    const weft_lattice_record *lattice = &tiling->lattice;
    const weft_le16 *reach = tiling->reach;
    return (weft_box){-weft_u16(reach[0]), -weft_u16(reach[1]),
                      weft_u16(lattice->cell_width) + weft_u16(lattice->shift) + weft_u16(reach[2]),
                      weft_u16(lattice->cell_height) + weft_u16(reach[3])};
}

bool weft_overlap_is_bounded(const weft_tiling_record *tiling) {
    weft_box reach = weft_tile_reach(tiling);
    int32_t along = (reach.x1 - reach.x0) / weft_u16(tiling->lattice.step_x) + 1;
    int32_t rows = (reach.y1 - reach.y0) * 2 / weft_u16(tiling->lattice.half_steps_y) + 1;
    return along <= WEFT_MOST_OVERLAPPING / rows;
}

uint8_t weft_tile_kind(const weft_texels *texels, weft_box source) {
    if (texels->opaque) return WEFT_TILE_OPAQUE;
    bool any_clear = false, any_opaque = false;
    for (int32_t y = source.y0; y < source.y1; y++) {
        for (int32_t x = source.x0; x < source.x1; x++) {
            uint32_t texel = weft_texel(texels, x, y);
            if (texel && texel < WEFT_OPAQUE) return WEFT_TILE_BLENDED;
            any_clear |= !texel;
            any_opaque |= texel != 0;
        }
    }
    return !any_opaque ? WEFT_TILE_CLEAR : any_clear ? WEFT_TILE_CUT_OUT : WEFT_TILE_OPAQUE;
}

static const weft_map_record *find_map(const weft_renderer *renderer, weft_map map) {
    weft_slot *slot = NULL;
    return weft_find_entry(renderer, map.id, WEFT_ASSET_MAP, &slot);
}

weft_status weft_map_query(const weft_renderer *renderer, weft_map map, weft_map_info *info) {
    if (!renderer || !info) return WEFT_ERROR_NULL;
    const weft_map_record *record = find_map(renderer, map);
    if (!record) return WEFT_ERROR_UNKNOWN_MAP;
    const weft_le32 *box = record->box;
    *info =
        (weft_map_info){{weft_i32(box[0]), weft_i32(box[1]), weft_i32(box[2]), weft_i32(box[3])},
                        weft_u16(record->tiling.lattice.cell_width),
                        weft_u16(record->tiling.lattice.cell_height),
                        weft_u32(record->layers.count),
                        record->background};
    return WEFT_OK;
}

uint32_t weft_map_find_layer(const weft_renderer *renderer, weft_map map, const char *name) {
    const weft_map_record *record = find_map(renderer, map);
    if (!record || !name) return UINT32_MAX;
    const weft_layer_record *layers = weft_table_at(record, record->layers);
    for (uint32_t i = 0; i < weft_u32(record->layers.count); i++)
        if (weft_is_named(record, layers[i].name, name)) return i;
    return UINT32_MAX;
}

uint32_t weft_map_cell(const weft_renderer *renderer, weft_map map, uint32_t layer, int32_t column,
                       int32_t row) {
    const weft_map_record *record = find_map(renderer, map);
    if (!record || layer >= weft_u32(record->layers.count)) return 0;
    const weft_layer_record *found =
        (const weft_layer_record *)weft_table_at(record, record->layers) + layer;
    uint32_t x = (uint32_t)column - weft_u32(found->first_column);
    uint32_t y = (uint32_t)row - weft_u32(found->first_row), columns = weft_u32(found->columns);
    if (found->type != WEFT_LAYER_TILES || x >= columns || y >= weft_u32(found->rows)) return 0;
    uint32_t cell = weft_cell_in(weft_table_at(record, found->items), weft_u16(found->cell_type),
                                 true, (size_t)y * columns + x);
    uint32_t tile = (cell & WEFT_TILE_NUMBER) - 1;
    if (tile >= weft_u32(record->ids.count)) return 0;
    const weft_le32 *ids = weft_table_at(record, record->ids);
    return weft_u32(ids[tile]) | (cell & ~WEFT_TILE_NUMBER);
}
