/* Tiles and cells, as packs and run-time tilesets both hold them. */
#ifndef WEFT_ASSET_TILING_H
#define WEFT_ASSET_TILING_H

#include "asset/records.h"
#include "asset/store.h"
#include "base/box.h"

#include "weft/tilemap.h"

/* A tiling's tables, found. */
typedef struct weft_tiling {
    const weft_tile_record *tiles;
    const weft_shape_record *shapes; /* null if every tile is just its cell */
    const weft_frame_record *frames;
    uint32_t count;
    int32_t cell_width, cell_height;
} weft_tiling;

WEFT_INLINE weft_tiling weft_tiling_in(const weft_tiling_record *record) {
    return (weft_tiling){weft_table_at(record, record->tiles),
                         record->shapes.count.raw ? weft_table_at(record, record->shapes) : NULL,
                         weft_table_at(record, record->frames),
                         weft_u32(record->tiles.count),
                         weft_u16(record->lattice.cell_width),
                         weft_u16(record->lattice.cell_height)};
}

WEFT_INLINE weft_box weft_tile_source(const weft_tiling *tiling, uint32_t tile) {
    const weft_shape_record *shape = tiling->shapes ? &tiling->shapes[tile] : NULL;
    return weft_box_at(weft_u16(tiling->tiles[tile].u), weft_u16(tiling->tiles[tile].v),
                       shape ? weft_u16(shape->width) : tiling->cell_width,
                       shape ? weft_u16(shape->height) : tiling->cell_height);
}

/* The tile that shows in place of an animated one. */
uint32_t weft_frame_at(const weft_tiling *tiling, const weft_tile_record *tile, uint32_t time_ms);

WEFT_INLINE uint32_t weft_shown_tile(const weft_tiling *tiling, uint32_t tile, uint32_t time_ms) {
    const weft_tile_record *record = &tiling->tiles[tile];
    return WEFT_UNLIKELY(record->frame_count) ? weft_frame_at(tiling, record, time_ms) : tile;
}

/* A cell in its 32-bit form. A pack's cells are `swapped` on a big-endian processor. */
WEFT_INLINE uint32_t weft_cell_in(const void *cells, uint32_t type, bool swapped, size_t index) {
    if (type == WEFT_CELL_8) return ((const uint8_t *)cells)[index];
    if (type == WEFT_CELL_32) {
        uint32_t cell = ((const weft_raw32 *)cells)[index];
        return WEFT_BIG_ENDIAN && swapped ? __builtin_bswap32(cell) : cell;
    }
    uint32_t cell = ((const weft_raw16 *)cells)[index];
    if (WEFT_BIG_ENDIAN && swapped) cell = __builtin_bswap16((uint16_t)cell);
    return (cell & 0xE000) << 16 | (cell & 0x1FFF);
}

/* Whether so many cells stay within WEFT_MAX_MAP_SIDE. */
bool weft_lattice_holds(const weft_lattice_record *lattice, uint32_t columns, uint32_t rows);

/* What a tile may cover, from the top left of an unshifted cell. */
weft_box weft_tile_reach(const weft_tiling_record *tiling);

/* A draw looks at every cell whose tile may reach a pixel, so their number has a limit. */
#define WEFT_MOST_OVERLAPPING 65536
bool weft_overlap_is_bounded(const weft_tiling_record *tiling);

/* WEFT_TILE_CLEAR and so on. */
uint8_t weft_tile_kind(const weft_texels *texels, weft_box source);

/* What a tileset made at run time holds. Its tiles and frames follow it. */
typedef struct weft_tileset_state {
    size_t size;
    weft_texture texture;
    uint64_t content; /* of the texture, when its tiles' kinds were noted */
    weft_box extent;  /* of its tiles in the texture */
    weft_tiling_record tiling;
} weft_tileset_state;

weft_slot *weft_find_tileset(const weft_renderer *renderer, weft_tileset tileset);

/* Brings the tiles' kinds up to date with the texture. */
void weft_survey_tiles(weft_tileset_state *state, const weft_slot *texture,
                       const weft_texels *texels);

#endif
