/* Tile maps: layers made at run time, and maps baked from Tiled. A layer is one command, whose
 * cost follows the tiles inside the clip and not the size of the map. */
#ifndef WEFT_TILEMAP_H
#define WEFT_TILEMAP_H

#include "draw.h"

/* A handle, with the guarantees of weft_texture. It takes one of limits.textures. */
typedef struct weft_tileset {
    uint64_t id;
} weft_tileset;

/* Cells that hold `tile` show it and the tiles after it in turn. */
typedef struct weft_tile_animation {
    uint32_t tile;
    uint8_t frames;
    uint16_t frame_ms;
} weft_tile_animation;

/* A texture cut into tiles. They are numbered from 1 along the rows, up to 65,535. */
typedef struct weft_tileset_desc {
    weft_texture texture;
    uint16_t tile_width, tile_height;
    uint16_t margin, spacing; /* around all the tiles, and between them */
    const weft_tile_animation *animations;
    uint32_t animation_count;
} weft_tileset_desc;

/* Notes which tiles are clear or opaque, and does so again when the texture has changed. It takes
 * 8 bytes a tile and a frame of animation, and about 64 more. */
WEFT_API weft_status weft_tileset_create(weft_renderer *renderer, const weft_tileset_desc *desc,
                                         weft_tileset *tileset);

/* Leaves the texture. Refused if the open frame has drawn the tileset. */
WEFT_API weft_status weft_tileset_free(weft_renderer *renderer, weft_tileset tileset);

/* A cell is a tile's number, where 0 and numbers past the last are empty. A 32-bit cell adds these
 * flags, which are Tiled's; the diagonal flip comes first. A 16-bit cell adds them shifted down by
 * 16, and an 8-bit cell has none. */
#define WEFT_TILE_FLIP_X 0x80000000u
#define WEFT_TILE_FLIP_Y 0x40000000u
#define WEFT_TILE_FLIP_DIAGONAL 0x20000000u
#define WEFT_TILE_NUMBER 0x0FFFFFFFu

typedef enum weft_cell_type { WEFT_CELL_8, WEFT_CELL_16, WEFT_CELL_32 } weft_cell_type;

#define WEFT_MAX_MAP_SIDE 1048576 /* in pixels, before scaling */

/* How a layer or a map is seen. Its pixel p lands on at + (p - scroll * parallax) * scale. */
typedef struct weft_map_view {
    weft_vec2 at;
    weft_vec2 scroll;    /* the camera, in the map's pixels */
    weft_scale parallax; /* a baked layer multiplies it by its own */
    weft_scale scale;    /* rounded to 256ths, up to 256; at 0 or below nothing is drawn */
    bool wrap_x, wrap_y; /* tile layers repeat for ever */
    weft_tint tint;
    uint32_t time_ms; /* for animated tiles */
} weft_map_view;

typedef struct weft_tiles {
    weft_tileset tileset;
    const void *cells; /* columns * rows, along the rows */
    weft_cell_type cell_type;
    uint32_t columns, rows;
    weft_map_view view;
    bool lasting; /* without it, a frame copies the cells inside the clip */
} weft_tiles;

WEFT_API weft_status weft_draw_tiles(weft_canvas *canvas, const weft_tiles *tiles);

/* A map of a pack, from weft_pack_map. */
typedef struct weft_map {
    uint64_t id;
} weft_map;

/* Draws those of the layers that were visible in Tiled, from the bottom up. */
typedef struct weft_map_layers {
    weft_map map;
    uint32_t first, count; /* left out, the count is all the rest */
    bool hidden_too;
    weft_map_view view;
} weft_map_layers;

WEFT_API weft_status weft_draw_map(weft_canvas *canvas, const weft_map_layers *layers);

typedef struct weft_map_info {
    weft_box box; /* in pixels, with its layers' offsets */
    uint32_t tile_width, tile_height;
    uint32_t layers;       /* groups are flattened */
    weft_color background; /* drawing leaves it to you */
} weft_map_info;

WEFT_API weft_status weft_map_query(const weft_renderer *renderer, weft_map map,
                                    weft_map_info *info);

/* The number of the first layer with this name, or UINT32_MAX. */
WEFT_API uint32_t weft_map_find_layer(const weft_renderer *renderer, weft_map map,
                                      const char *name);

/* A cell as Tiled saved it: a global tile id with its flags. 0 outside a tile layer. */
WEFT_API uint32_t weft_map_cell(const weft_renderer *renderer, weft_map map, uint32_t layer,
                                int32_t column, int32_t row);

#endif
