/* The Tiled importer. Only the tiles that a map uses are kept, renumbered, in one atlas, so that a
 * layer is one command whatever tilesets it mixes. */
#ifndef TOOLS_BAKE_TILED_TILED_H
#define TOOLS_BAKE_TILED_TILED_H

#include "bake/bitmap.h"
#include "xml.h"

#include <asset/tiling.h>

#define MAP_MAX_CELLS (64 << 20) /* in all layers */
#define MAP_MAX_TILE_SIDE 8192

/* On a hexagonal map the diagonal flag turns a tile by 60 degrees, and this one by 120. */
#define TILE_TURN_120 0x10000000u

typedef enum orientation { ORTHOGONAL, ISOMETRIC, STAGGERED, HEXAGONAL } orientation;

typedef struct tileset {
    const xml_node *node;
    const bitmap *sheet; /* null for a collection of images */
    GHashTable *tiles;   /* the <tile> elements, by id */
    GHashTable *numbers; /* of the tiles in use, by id and variant */
    uint32_t first_gid;  /* 0 if only a template uses it */
    int32_t tile_width, tile_height, margin, spacing, offset_x, offset_y;
    weft_vec2 anchor; /* of its objects, from 0 to 1 */
    bool fits_grid, keeps_aspect;
} tileset;

typedef struct tile {
    tileset *set;
    uint32_t id;
    uint32_t variant; /* the flags of a turned hexagon, and TILE_AS_OBJECT */
    bitmap pixels;
    int32_t x, y; /* of its bottom left, from its cell's */
} tile;

/* An object has its own size, so it is never fitted to the grid. */
#define TILE_AS_OBJECT (TILE_TURN_120 / 2)

typedef struct map {
    const xml_node *root;
    const bake_options *options;
    pack_writer *pack;
    bool failed, infinite;
    orientation orientation;
    int32_t columns, rows, tile_width, tile_height;
    weft_lattice_record lattice;
    GHashTable *documents, *images, *sets; /* by path, by path and key, and by element */
    GPtrArray *numbered_sets;              /* by first gid */
    GArray *tiles, *layers;
    GByteArray *entry;
    int64_t cells;
    size_t tile_pixels;
    weft_box used_cells; /* of an infinite map */
    weft_rect offsets;   /* the extremes of the layers' */
    bool transposes;     /* some cell does */
} map;

/* files.c. Each file is read once. These give null when they fail. */
const xml_node *load_document(map *m, const xml_node *from, const char *path, const char *root);
const bitmap *load_image(map *m, const xml_node *node);
void free_bitmap(void *data);

/* tilesets.c */
tileset *load_tileset(map *m, const xml_node *reference);
void free_tileset(void *data);

/* A tile's number in the baked map, from 1. 0 if the tileset has no such tile, which is named. */
uint32_t use_tile(map *m, tileset *set, uint32_t id, uint32_t variant);

/* Null if no tileset has it. */
tileset *tileset_of(const map *m, uint32_t gid);

/* data.c. Fills `gids`, whose rows are `stride` apart, from a <data> or a <chunk>. */
bool decode_cells(const xml_node *node, uint32_t *gids, size_t width, size_t height, size_t stride);

/* lattice.c */
void read_lattice(map *m);

/* Where a layer whose first cell is this one has its origin. */
weft_vec2 cell_origin(const map *m, int32_t column, int32_t row);

/* Where an object is drawn. */
weft_vec2 object_position(const map *m, weft_vec2 position);

weft_box map_box(const map *m);

/* layers.c */
void bake_layers(map *m);

/* cells.c and objects.c fill in the rest of a layer. */
void bake_cells(map *m, const xml_node *node, weft_layer_record *layer, weft_vec2 *offset);
void bake_objects(map *m, const xml_node *node, weft_layer_record *layer);

/* atlas.c. Adds the atlas to the pack, and the tiles' tables to the map's entry. */
bool bake_tiles(map *m, weft_map_record *record);

#endif
